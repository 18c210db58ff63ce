import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { statOf } from "./paths.ts";

/** With its parents. Node's `recursive` tries for ever where a folder that exists answers ENOENT, as /proc does. */
export function makeFolder(path: string, mode?: number): void {
  if (dirname(path) !== path && !statOf(dirname(path))) makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    if (!statOf(path)?.isDirectory()) throw error;
  }
}

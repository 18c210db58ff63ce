import { isAbsolute, relative, resolve } from "node:path";
import type { Location } from "./result.ts";

/** Turns a path as Ansible gives it into the path that a result holds. */
export type Locate = (path: string) => string;

/** `workspaces` are spellings of one folder: Ansible resolves some symbolic links and not others. */
export function locator(directory: string, workspaces: string[]): Locate {
  return (path) => {
    const absolute = resolve(directory, path);
    const inside = workspaces.map((root) => relative(root, absolute)).find((rest) => !rest.startsWith("../"));
    return inside ?? absolute;
  };
}

/** From Ansible's `file:line`. */
export function locateTask(path: string, locate: Locate): Location {
  const [, file, line] = /^(.+):(\d+)$/s.exec(path) ?? [];
  return file && !file.startsWith("<") ? { file: locate(file), line: Number(line) } : { file: null, line: null };
}

export function isInWorkspace(location: Location): location is Location & { file: string } {
  return location.file !== null && !isAbsolute(location.file);
}

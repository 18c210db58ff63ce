import { readFileSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { InputProblem, shown } from "./problem.ts";
import { tidy } from "./tidy.ts";

const MAX_FILE_BYTES = 16 * 1024 * 1024;

export function expandHome(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}

export function resolvePath(directory: string, path: string): string {
  return resolve(directory, expandHome(path));
}

/** Undefined for anything that is not a path to something, such as text too long to be one. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function notFound(path: string, directory: string): InputProblem {
  return new InputProblem(
    `${shown(path)} was not found in ${directory}. Check the path and the directory input, and that the repository is checked out.`,
  );
}

/** Reads UTF-8, or the UTF-16 that some Windows tools save. */
export function readText(path: string): string {
  if ((statOf(path)?.size ?? 0) > MAX_FILE_BYTES) throw new InputProblem(`${path} is over the limit of 16 MiB.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputProblem(`${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString();
}

/** The tidied content of the file that `text` names, or undefined if it names none. */
export function contentOfFile(text: string, directory: string): string | undefined {
  const path = resolvePath(directory, text);
  return statOf(path)?.isFile() ? tidy(readText(path)) : undefined;
}

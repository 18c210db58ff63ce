import { accessSync, constants, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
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

/** With its links followed, or as it is if nothing is there. */
export function realPathOf(path: string): string {
  return statOf(path) ? realpathSync(path) : path;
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

/** Checked before the run, so that a deployment's report is not lost to a typing mistake. Its folders may be missing. */
export function fileToWrite(text: string, directory: string): string {
  if (/^(?:true|false|yes|no)$/i.test(text) || /[\n\0]|\/$/.test(text)) {
    throw new InputProblem(`${shown(text)} is not the path of a file. Give one such as reports/ansible.html.`);
  }
  const path = resolvePath(directory, text);
  let nearest = path;
  while (!statOf(nearest)) nearest = dirname(nearest);
  const isRightKind = nearest === path ? statOf(path)?.isFile() : statOf(nearest)?.isDirectory();
  if (!isRightKind) throw new InputProblem(`${nearest} is not a ${nearest === path ? "file" : "folder"}.`);
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    throw new InputProblem(`${nearest} cannot be written by this user.`);
  }
  return path;
}

import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export function which(name: string, path = ""): string | undefined {
  return path
    .split(delimiter)
    .filter((folder) => folder !== "")
    .map((folder) => resolve(folder, name))
    .find(isExecutableFile);
}

function isExecutableFile(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The Python that a script's first line names by its full path, and its flags. */
export function shebangOf(script: string): { python: string; flags: string } | undefined {
  const [fd, buffer] = [openSync(script, "r"), Buffer.alloc(512)];
  try {
    const [, python, flags = ""] =
      /^#! *(\/\S*python[\d.]*)(?: +(-\w+))? *\n/.exec(buffer.toString("utf8", 0, readSync(fd, buffer))) ?? [];
    return python ? { python, flags } : undefined;
  } finally {
    closeSync(fd);
  }
}

import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** A new folder holding `files`. One that starts with #! is made executable. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(process.env.TEST_SCRATCH, "t")));
  chmodSync(folder, 0o755);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

/** Copies files and folders of this repository into `folder`, and returns it. */
export function copyInto(folder, ...names) {
  for (const name of names) cpSync(join(root, name), join(folder, name), { recursive: true });
  return folder;
}

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

export const read = (...path) => readFileSync(join(...path), "utf8");

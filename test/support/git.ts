import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderWith } from "./folders.ts";

const SETTINGS = [
  "user.name=Test",
  "user.email=test@example.com",
  "protocol.file.allow=always",
  "init.defaultBranch=main",
];

export const git = (cwd, ...args) =>
  execFileSync("git", [...SETTINGS.flatMap((each) => ["-c", each]), ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

/** A null removes the file. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content === null) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), content);
  }
}

/** Returns the commit's id. */
export function commit(folder, files = {}) {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message=Change");
  return git(folder, "rev-parse", "HEAD");
}

export function repositoryWith(files) {
  const folder = folderWith(files);
  git(folder, "init", "--quiet");
  commit(folder);
  return folder;
}

/** With two commits, each of just these files. */
export function repositoryChangedTo(first, second) {
  const folder = repositoryWith(first);
  git(folder, "rm", "-rqf", ".");
  commit(folder, second);
  return folder;
}

// Reads Git's own files, since starting git would cost more than the rest of the reports together.
import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Checkout } from "../result/result.ts";
import { repositoryUrl } from "./context.ts";

/** The checkouts that hold these files of the workspace, the first file's first. */
export function checkoutsOf(files: string[], workspace: string): Checkout[] {
  const folders = new Set(files.filter((file) => !isAbsolute(file)).map(dirname));
  const rootOf = (folder: string): string =>
    folder === "." || existsSync(join(workspace, folder, ".git")) ? folder : rootOf(dirname(folder));
  return [...new Set([...folders].map(rootOf))].map((root) => describe(root, workspace));
}

function textOf(...path: string[]): string {
  try {
    return readFileSync(resolve(...path), "utf8").trim();
  } catch {
    return "";
  }
}

/** In a submodule or a worktree, .git is a file that names the real folder. */
export function gitFolderOf(root: string, workspace: string): string {
  return resolve(workspace, root, /^gitdir: (.+)/.exec(textOf(workspace, root, ".git"))?.[1] ?? ".git");
}

function describe(root: string, workspace: string): Checkout {
  const git = gitFolderOf(root, workspace);
  const common = resolve(git, textOf(git, "commondir"));
  const origin = /^\[remote "origin"\][^[]*?^\s*url *= *(\S+)/m.exec(textOf(common, "config"))?.[1];
  const repository = origin ? repositoryAt(origin) : process.env.GITHUB_REPOSITORY;
  const own = repository?.toLowerCase() === process.env.GITHUB_REPOSITORY?.toLowerCase();
  const commit = headOf(git, common) ?? (own ? process.env.GITHUB_SHA : undefined) ?? null;
  const url = repository && commit ? repositoryUrl(repository, `blob/${commit}`) : undefined;
  return { path: root === "." ? "" : root, commit, url: url ?? null, own };
}

function headOf(git: string, common: string): string | undefined {
  const head = textOf(git, "HEAD");
  const branch = /^ref: (.+)/.exec(head)?.[1];
  const packed = (): string | undefined =>
    textOf(common, "packed-refs")
      .split("\n")
      .find((line) => line.endsWith(` ${branch}`));
  return /^[0-9a-f]{40,64}/.exec(branch ? textOf(common, branch) || packed() || "" : head)?.[0];
}

/** `owner/name`, if a remote is this workflow's repository, even through a mirror, or another on the same server. */
function repositoryAt(remote: string): string | undefined {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY } = process.env;
  if (!GITHUB_REPOSITORY) return undefined;
  const [, host, name] = /([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  const isHere = host === /\/\/([\w.-]+)/.exec(GITHUB_SERVER_URL)?.[1];
  return isHere || name?.toLowerCase() === GITHUB_REPOSITORY.toLowerCase() ? name : undefined;
}

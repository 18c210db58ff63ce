import { dirname, isAbsolute, join } from "node:path";
import type { Checkout } from "../result/result.ts";
import { repositoryUrl } from "./context.ts";
import { askGit } from "./git.ts";
import { isCheckout } from "./tracked-files.ts";

/** The checkouts that hold these files of the workspace, the first file's first. */
export function checkoutsOf(files: string[], workspace: string): Checkout[] {
  const folders = new Set(files.filter((file) => !isAbsolute(file)).map(dirname));
  const rootOf = (folder: string): string =>
    folder === "." || isCheckout(join(workspace, folder)) ? folder : rootOf(dirname(folder));
  return [...new Set([...folders].map(rootOf))].map((root) => describe(root, workspace));
}

function describe(root: string, workspace: string): Checkout {
  const ask = (...args: string[]): string | undefined => askGit(join(workspace, root), ...args)?.trim();
  const origin = ask("config", "--local", "--get", "remote.origin.url");
  const repository = origin ? repositoryAt(origin) : process.env.GITHUB_REPOSITORY;
  const own = repository?.toLowerCase() === process.env.GITHUB_REPOSITORY?.toLowerCase();
  const commit = ask("rev-parse", "--verify", "HEAD") ?? (own ? process.env.GITHUB_SHA : undefined) ?? null;
  const url = repository && commit ? repositoryUrl(repository, `blob/${commit}`) : undefined;
  return { path: root === "." ? "" : root, commit, url: url ?? null, own };
}

/** `owner/name`, if a remote is this workflow's repository, even through a mirror, or another on the same server. */
function repositoryAt(remote: string): string | undefined {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY } = process.env;
  if (!GITHUB_REPOSITORY) return undefined;
  const [, host, name] = /([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  const isHere = host === /\/\/([\w.-]+)/.exec(GITHUB_SERVER_URL)?.[1];
  return isHere || name?.toLowerCase() === GITHUB_REPOSITORY.toLowerCase() ? name : undefined;
}

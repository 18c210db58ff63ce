import { spawnSync } from "node:child_process";

const PATIENCE_MS = 5000;

/**
 * What git prints for the checkout at `root`; undefined if git is missing, fails or hangs. With the repository named,
 * git takes none above `root` for it, and reads one that another user owns, as in a container job.
 */
export function askGit(root: string, ...args: string[]): string | undefined {
  // Of the commands used here, only a file system monitor could run a program that the repository names.
  const options = ["--git-dir=.git", "--work-tree=.", "--literal-pathspecs", "-c", "core.fsmonitor="];
  const { status, stdout } = spawnSync("git", [...options, ...args], {
    cwd: root,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: PATIENCE_MS,
    killSignal: "SIGKILL",
  });
  return status === 0 ? stdout : undefined;
}

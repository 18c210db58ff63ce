// The one way to start git.
import { spawnSync } from "node:child_process";
import { oneLine } from "../text/words.ts";

const QUESTION_TIMEOUT_MS = 5000;
const NOT_FOUND = 127;

/** A hook sets some of these for its own repository. Git's other variables may hold the login for a fetch. */
const LOCAL_VARIABLES = ["GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_SHALLOW_FILE"];
const SETTINGS = ["core.fsmonitor=", "core.hooksPath=/dev/null", "core.quotePath=true"];

export class GitFailed extends Error {}

/** Runs a command so that a timeout or a cancellation can end it. */
export type RunCommand = (file: string, args: string[]) => Promise<{ code: number; stdout: string; stderr: string }>;

/** Returns what git prints, or throws `GitFailed`. */
export type Git = (...args: string[]) => Promise<string>;

/** Another work tree for the same repository. */
export interface WorkTree {
  folder: string;
  index: string;
  settings: string[];
}

/** With --git-dir, git never uses a repository above `root`, and reads one that another user owns, as in a container job. */
function envArguments(root: string, args: string[], other?: WorkTree): string[] {
  return [
    ...LOCAL_VARIABLES.flatMap((name) => ["-u", name]),
    ...["GIT_TERMINAL_PROMPT=0", "GIT_OPTIONAL_LOCKS=0", ...(other ? [`GIT_INDEX_FILE=${other.index}`] : [])],
    ...["git", "-C", other?.folder ?? root, `--git-dir=${root}/.git`, "--work-tree=.", "--literal-pathspecs"],
    ...[...SETTINGS, ...(other?.settings ?? [])].flatMap((setting) => ["-c", setting]),
    ...args,
  ];
}

/** For the checkout at the absolute path `root`. */
export function gitAt(run: RunCommand, root: string, other?: WorkTree): Git {
  return async (...args) => {
    const { code, stdout, stderr } = await run("/usr/bin/env", envArguments(root, args, other));
    if (code === 0) return stdout;
    // A full disk gives a line for each file.
    const cause = oneLine(stderr.split("\n", 3).join(" ")) || `exit code ${code}`;
    throw new GitFailed(code === NOT_FOUND ? "git is not installed" : `git ${args[0]} failed (${cause})`);
  };
}

/** A quick question, for a report, which is written even after a stop. Undefined if git is missing, fails or hangs. */
export function askGit(root: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("/usr/bin/env", envArguments(root, args), {
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: QUESTION_TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  return status === 0 ? stdout : undefined;
}

export function undefinedIfGitFailed(error: unknown): undefined {
  if (!(error instanceof GitFailed)) throw error;
}

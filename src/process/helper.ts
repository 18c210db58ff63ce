import type { Command } from "./child.ts";

export interface HelperOptions {
  /** Takes stdout and stderr as they come, which are then not kept. */
  onOutput?: (chunk: Buffer) => void;
}

export interface HelperResult {
  code: number;
  stdout: string;
  stderr: string;
}

export type RunHelper = (command: Command, options?: HelperOptions) => Promise<HelperResult>;

/** How long to wait for a daemon that inherited the output. The library's default is ten seconds. */
const DAEMON_GRACE_MS = 500;

/**
 * The library closes stdin only if given an input, and crashes with EPIPE if the command has exited before
 * even an empty one is written. It calls `stdin.end(input)`, where a function means "write nothing".
 */
const NO_INPUT = (() => {}) as unknown as Buffer;

/** Runs a short command, such as ssh-add or Galaxy, with stdin closed. */
export const runHelper: RunHelper = async ({ file, args, cwd, env }, { onOutput } = {}) => {
  const { exec } = await import("@actions/exec");
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  // The library splits its first argument into words.
  const code = await exec(`"${file.replaceAll('"', '\\"')}"`, args, {
    cwd,
    env,
    input: NO_INPUT,
    silent: true,
    ignoreReturnCode: true,
    delay: DAEMON_GRACE_MS,
    listeners: {
      stdout: onOutput ?? ((chunk) => stdout.push(chunk)),
      stderr: onOutput ?? ((chunk) => stderr.push(chunk)),
    },
  });
  // It gives null after a death by signal.
  return { code: code ?? 1, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
};

import { fstatSync } from "node:fs";
import { isatty } from "node:tty";
import { InputProblem } from "../inputs/problem.ts";
import { exitCodeOf } from "../process/exit-status.ts";
import { sinkOf } from "../process/stdout.ts";
import type { LogEnding } from "../report/log-ending.ts";
import type { Frontend, StepReport } from "../step/frontend.ts";
import { findKeyboard } from "./keyboard.ts";

const REFUSED = {
  "--detailed-exit-code": "Ansible's own 2 means that a host failed. Read the changes from --json",
  "--report": "stdout is Ansible's. Use --json or --summary-file",
};

/** Stands in for ansible-playbook: the caller gets Ansible's streams and exit code. */
export class PassthroughMode {
  /** What differs from the command's usual front end. */
  readonly frontend: Partial<Frontend>;
  #ansiblesCode: number | undefined;
  #signal: NodeJS.Signals | undefined;

  constructor(words: string[], switches: Set<string>) {
    for (const [flag, why] of Object.entries(REFUSED)) {
      if (switches.has(flag)) throw new InputProblem(`${flag} cannot go with --passthrough, since ${why}.`);
    }
    for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => (this.#signal ??= signal));
    const [stdout, stderr] = [sinkOf(process.stdout), sinkOf(process.stderr)];
    const isJoined = areOneFile(1, 2);
    this.frontend = {
      colour: isatty(1),
      print: () => undefined,
      foldMarks: undefined,
      debug: switches.has("--debug") ? (line) => void stderr(Buffer.from(`debug: ${line}\n`)) : undefined,
      // A terminal of our own has only one stream.
      keyboard: isJoined && isatty(0) ? findKeyboard() : undefined,
      passthrough: {
        words,
        streams: isJoined ? [stdout] : [stdout, stderr],
        readsTerminal: isatty(0),
        onExit: (code) => (this.#ansiblesCode = code),
      },
    };
  }

  /** Explains a red verdict if Ansible has not, and returns the exit code. */
  finish({ verdict, unwritten, result: { fault } }: StepReport, { message }: LogEnding): number {
    for (const { text } of unwritten) process.stderr.write(`ansible-playbook-action: ${text}\n`);
    const code = this.#ansiblesCode;
    if (verdict.status === "success") return code ?? 0;
    // These signals would have killed a plain ansible-playbook, so the caller gets that exit code.
    if (verdict.status === "cancelled" && this.#signal) return exitCodeOf(null, this.#signal);
    const isStoppedByUs = fault !== null && fault.reason !== "ansible_error" && fault.reason !== "cancelled";
    if (!code || isStoppedByUs) {
      const detail = fault?.detail ? `${fault.detail}\n` : "";
      process.stderr.write(`ansible-playbook-action: ${verdict.reason}: ${message}\n${detail}`);
    }
    return code || 1;
  }
}

/** As after `2>&1`, where only one pipe keeps the order of the two streams. */
function areOneFile(first: number, second: number): boolean {
  const [a, b] = [fstatSync(first, { bigint: true }), fstatSync(second, { bigint: true })];
  return a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
}

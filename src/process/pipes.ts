import { spawn } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import type { Child, Command, Exit, OutputSink } from "./child.ts";
import { exitCodeOf } from "./exit-status.ts";
import { readFifo } from "./fifo.ts";

/** Runs a command with stdin closed. Its stdout and stderr share one pipe, which keeps their order. */
export function startOnPipes(command: Command, fifo: string, sink: OutputSink): Child {
  const output = readFifo(fifo, sink);
  // Opened apart from the reader's ends, because Ansible refuses to start on non-blocking stdio.
  const childEnd = openSync(fifo, constants.O_WRONLY);
  const exited = new Promise<Exit>((resolve, reject) => {
    // A session of its own has no /dev/tty, so nothing in it can wait for a keyboard.
    spawn(command.file, command.args, {
      cwd: command.cwd,
      env: command.env,
      stdio: ["ignore", childEnd, childEnd],
      detached: true,
    })
      .on("error", reject)
      .on("exit", (code, signal) => resolve({ code: exitCodeOf(code, signal), signal, drained: true }));
  });
  closeSync(childEnd);
  return { exit: exited.finally(() => output.drain()) };
}

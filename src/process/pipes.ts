import { closeSync, constants, openSync } from "node:fs";
import type { Child, Command, OutputSink } from "./child.ts";
import { readFifo } from "./fifo.ts";
import { spawnUntilExit } from "./spawn.ts";

/** Runs a command with stdin closed. Its stdout and stderr share one pipe, which keeps their order. */
export function startOnPipes(command: Command, fifo: string, sink: OutputSink): Child {
  const output = readFifo(fifo, sink);
  // Opened apart from the reader's ends, because Ansible refuses to start on non-blocking stdio.
  const childEnd = openSync(fifo, constants.O_WRONLY);
  // A session of its own has no /dev/tty, so nothing in it can wait for a keyboard.
  const exited = spawnUntilExit(command, { stdio: ["ignore", childEnd, childEnd], detached: true });
  closeSync(childEnd);
  return { exit: exited.finally(() => output.drain()) };
}

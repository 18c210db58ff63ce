import { closeSync, constants, openSync } from "node:fs";
import type { Child, Command, OutputSink } from "./child.ts";
import { makeFifos, readFifo } from "./fifo.ts";
import { spawnUntilExit } from "./spawn.ts";

/**
 * Runs a command as our caller would have: with our stdin, terminal and process group.
 * `sinks` take its stdout and its stderr. A single one takes both, in their order.
 */
export function startInPlace(command: Command, fifoPrefix: string, sinks: OutputSink[]): Child {
  const pipes = sinks.map((sink, index) => ({ sink, path: `${fifoPrefix}-${index}` }));
  makeFifos(pipes.map(({ path }) => path));
  const readers = pipes.map(({ path, sink }) => readFifo(path, sink));
  // Opened apart from the readers' ends, which do not block.
  const ends = pipes.map(({ path }) => openSync(path, constants.O_WRONLY));
  const exited = spawnUntilExit(command, { stdio: ["inherit", ends[0], ends.at(-1)] });
  for (const end of ends) closeSync(end);
  return { exit: exited.finally(() => Promise.all(readers.map((reader) => reader.drain()))) };
}

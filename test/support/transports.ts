import { join } from "node:path";
import { makeFifos } from "../../src/process/fifo.ts";
import { startOnPipes } from "../../src/process/pipes.ts";
import { loadTerminal } from "../../src/process/terminal.ts";
import { folderWith, root } from "./folders.ts";

const startOnTerminal = await loadTerminal(join(root, "dist/keeper.js"));

export const TRANSPORTS = {
  pipes(command, sink) {
    const fifo = join(folderWith(), "out");
    makeFifos([fifo]);
    return startOnPipes(command, fifo, sink);
  },
  /** As on macOS. */
  "polled pipes"(command, sink) {
    process.env.PLAYBOOK_ACTION_POLL_PIPES = "1";
    try {
      return TRANSPORTS.pipes(command, sink);
    } finally {
      delete process.env.PLAYBOOK_ACTION_POLL_PIPES;
    }
  },
  terminal: (command, sink) => startOnTerminal(command, { columns: 80, rows: 24 }, sink),
};

export const shell = (script, cwd) => ({
  file: "/bin/bash",
  args: ["-c", script],
  cwd,
  env: { PATH: process.env.PATH, "with-dash": "kept" },
});

export const blockEventLoop = (ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

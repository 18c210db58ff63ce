// The first process in the pseudo-terminal: `keeper MARKER FILE ARGS...`.
// node-pty drops unread output 200 ms after that process exits. So the keeper runs the command,
// writes the marker and the exit status behind its output, and lives until the reader has seen them.
import { spawn, spawnSync } from "node:child_process";
import { openSync, writeSync } from "node:fs";
import { exitCodeOf } from "./exit-status.ts";

const [marker, file = "", ...args] = process.argv.slice(2);

/** The end of a session hangs up its foreground group. Handing the foreground to a dead group spares daemons. */
function leaveForeground(): void {
  spawnSync("/bin/sh", ["-m", "-c", "kill -9 $$"], { stdio: "inherit", timeout: 500, killSignal: "SIGKILL" });
}

function finish(code: number, signal: string | null): void {
  leaveForeground();
  // A fresh open blocks when the terminal is full, even if the command left its own descriptors non-blocking.
  writeSync(openSync("/dev/tty", "w"), `${marker}${code},${signal ?? ""};`);
  setInterval(() => {}, 60_000);
}

for (const signal of ["SIGINT", "SIGTERM", "SIGQUIT"]) process.on(signal, () => {});

spawn(file, args, { stdio: "inherit" })
  .on("error", (error) => {
    writeSync(2, `${error.message}\n`);
    finish(127, null);
  })
  .on("exit", (code, signal) => finish(exitCodeOf(code, signal), signal));

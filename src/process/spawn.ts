import { type SpawnOptions, spawn } from "node:child_process";
import type { Command, Exit } from "./child.ts";
import { exitCodeOf } from "./exit-status.ts";

/** Starts the command at once. The caller drains its output before passing the exit on. */
export function spawnUntilExit({ file, args, cwd, env }: Command, options: SpawnOptions): Promise<Exit> {
  return new Promise((resolve, reject) => {
    spawn(file, args, { cwd, env, ...options })
      .on("error", reject)
      .on("exit", (code, signal) => resolve({ code: exitCodeOf(code, signal), signal, drained: true }));
  });
}

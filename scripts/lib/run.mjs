import { spawnSync } from "node:child_process";
import { root } from "./root.mjs";

/** Runs a command in the repository with its output shown, and says whether it succeeded. */
export function succeeds(file, args, options = {}) {
  return spawnSync(file, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"], ...options }).status === 0;
}

export function isOnPath(name) {
  return spawnSync("sh", ["-c", 'command -v "$0"', name]).status === 0;
}

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export async function until(holds, what = holds.toString()) {
  const deadline = Date.now() + 90_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Never happened: ${what}`);
    await sleep(20);
  }
}

/** The command lines of the living processes that mention `text`. */
export function processesWith(text) {
  const lines = execFileSync("ps", ["-Aww", "-o", "state=,command="], { encoding: "utf8" }).split("\n");
  return lines.filter((line) => line.includes(text) && !line.trimStart().startsWith("Z"));
}

export function isAlive(pid) {
  try {
    return !execFileSync("ps", ["-o", "state=", "-p", String(pid)], { encoding: "utf8" })
      .trim()
      .startsWith("Z");
  } catch {
    return false;
  }
}

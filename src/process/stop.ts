import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { findTagged, listProcesses } from "./process-table.ts";

/** The runner allows 7.5 s in all, and the reports are still to be written after this. */
const STAGES: { signal: NodeJS.Signals; untilMs: number }[] = [
  { signal: "SIGINT", untilMs: 1500 },
  { signal: "SIGTERM", untilMs: 3000 },
  { signal: "SIGKILL", untilMs: 4500 },
];
const RESCAN_MS = 50;

export const TAG_VARIABLE = "PLAYBOOK_ACTION_STEP";

export interface StopTarget {
  /** The value of TAG_VARIABLE in the run's processes. */
  tag: string;
  asRoot: boolean;
  /** A process that is not to be signalled. */
  spare: number | undefined;
}

/** Stops all that this process started, gently at first. Returns the ids of the processes that outlived SIGKILL. */
export async function stopDescendants(target: StopTarget): Promise<number[]> {
  const began = performance.now();
  const descendants = new Descendants(target);
  for (const { signal, untilMs } of STAGES) {
    const signalled = new Set<number>();
    do {
      const living = descendants.living();
      if (living.length === 0) return [];
      const fresh = living.filter((pid) => !signalled.has(pid));
      send(signal, fresh);
      for (const pid of fresh) signalled.add(pid);
      await sleep(RESCAN_MS);
    } while (performance.now() - began < untilMs);
  }
  return descendants.living();
}

/** Remembers its members between scans, because a process whose parent dies can no longer be traced. */
class Descendants {
  readonly #target: StopTarget;
  #members = new Set<number>();

  constructor(target: StopTarget) {
    this.#target = target;
  }

  living(): number[] {
    const { tag, asRoot, spare } = this.#target;
    const known = new Set([...this.#members, ...findTagged(`${TAG_VARIABLE}=${tag}`, asRoot)]);
    const table = listProcesses().filter(({ pid }) => pid !== process.pid);
    let before: number;
    do {
      before = known.size;
      for (const { pid, parent, group } of table) {
        if (parent === process.pid || known.has(parent) || known.has(group)) known.add(pid);
      }
    } while (known.size > before);
    this.#members = new Set(table.map(({ pid }) => pid).filter((pid) => known.has(pid)));
    return [...this.#members].filter((pid) => pid !== spare);
  }
}

function send(signal: NodeJS.Signals, pids: number[]): void {
  const refused = pids.filter((pid) => {
    try {
      process.kill(pid, signal);
      return false;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "EPERM";
    }
  });
  if (refused.length === 0) return;
  // The run started these through sudo, so only sudo can end them. `kill` may exist only as a shell builtin.
  const kill = ["sh", "-c", `kill -s ${signal.slice(3)} ${refused.join(" ")}`];
  spawnSync("sudo", ["-n", ...kill], { stdio: "ignore", timeout: 1000 });
}

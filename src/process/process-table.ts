import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
}

const SCAN = { encoding: "latin1", timeout: 1000, maxBuffer: 64 * 1024 * 1024 } as const;

/** Every process but the zombies. */
export function listProcesses(): ProcessEntry[] {
  const rows = process.platform === "linux" ? procRows() : psRows();
  return rows
    .filter(([, state]) => state !== undefined && !state.startsWith("Z"))
    .map(([pid, , parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));
}

/** The processes whose environment holds `tag`. It finds daemons, which have left their parents. */
export function findTagged(tag: string, asRoot: boolean): number[] {
  if (process.platform !== "linux") {
    const lines = spawnSync("ps", ["-AEww", "-o", "pid=,command="], SCAN).stdout?.split("\n") ?? [];
    return lines.filter((line) => line.includes(tag)).map((line) => Number.parseInt(line, 10));
  }
  if (!asRoot) return procIds().filter((pid) => readProc(pid, "environ").includes(tag));
  const files = procIds().map((pid) => `/proc/${pid}/environ`);
  const found = spawnSync("sudo", ["-n", "grep", "-lsaF", tag, ...files], SCAN).stdout ?? "";
  return (found.match(/\d+/g) ?? []).map(Number);
}

/** Tells a living process from a later one with the same id. Empty where there is no /proc, and so no container job. */
export function identityOf(pid: number): string {
  const [state, ...rest] = statFields(pid);
  const startTime = rest[18];
  return state === "Z" || !startTime ? "" : `${pid} ${startTime}`;
}

function procIds(): number[] {
  return readdirSync("/proc").map(Number).filter(Number.isInteger);
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return ""; // It has exited, or it is another user's.
  }
}

/** The fields after the program's name, which can hold spaces and brackets. None if the process is gone. */
function statFields(pid: number): string[] {
  const stat = readProc(pid, "stat");
  return stat ? stat.slice(stat.lastIndexOf(")") + 2).split(" ") : [];
}

function procRows(): string[][] {
  return procIds().flatMap((pid) => {
    const fields = statFields(pid);
    return fields.length > 0 ? [[String(pid), ...fields.slice(0, 3)]] : [];
  });
}

function psRows(): string[][] {
  const ps = spawnSync("ps", ["-A", "-o", "pid=,state=,ppid=,pgid="], SCAN);
  const rows = (ps.stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([pid]) => Number(pid) !== ps.pid);
}

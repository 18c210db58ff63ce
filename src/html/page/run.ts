import { decodeMarks } from "../../result/marks.ts";
import type { Finding, PageData, PageTask } from "../page-data.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

export interface Task extends PageTask {
  number: number;
  /** A letter's code for each host. */
  codes: Uint8Array;
  findings: Finding[];
}

export const tasks: Task[] = data.tasks.map((task, number) => ({
  ...task,
  number,
  codes: decodeMarks(task.marks, data.hosts.length),
  findings: [],
}));
for (const finding of data.findings) tasks[finding.task]?.findings.push(finding);

/** By letter, worst first. Each has a sign of its own, so that nothing rests on colour. */
export const OUTCOMES: Record<string, { sign: string; name: string }> = {
  f: { sign: "✕", name: "failed" },
  u: { sign: "!", name: "unreachable" },
  x: { sign: "…", name: "running when it stopped" },
  n: { sign: "N", name: "notified, never run" },
  r: { sign: "R", name: "rescued" },
  i: { sign: "I", name: "ignored" },
  k: { sign: "?", name: "unchecked" },
  c: { sign: "Δ", name: data.checkMode ? "would change" : "changed" },
  w: { sign: "W", name: "not applied" },
  o: { sign: "✓", name: "ok" },
  p: { sign: "○", name: "skipped by check mode" },
  s: { sign: "–", name: "skipped" },
};

export const letterOf = (task: Task, host: number): string => String.fromCharCode(task.codes[host] || 45);

/** The positions in a set of hosts. Not decodeMarks, which would cost the whole fleet for one host. */
export function membersOf(set: string): number[] {
  const members: number[] = [];
  let at = 0;
  for (const [, letter, times] of set.matchAll(/(\D)(\d*)/g)) {
    const end = at + Number(times || 1);
    if (letter !== "-") while (at < end) members.push(at++);
    at = end;
  }
  return members;
}

const STATE_NAMES: Record<string, string> = { incomplete: "cut short" };
const states = new Map(
  Object.entries(data.states).flatMap(([state, set]) =>
    membersOf(set).map((host) => [host, STATE_NAMES[state] ?? state]),
  ),
);

export const stateOf = (host: number): string => states.get(host) ?? "ok";
export const nameOf = (host: number): string => data.hosts[host] ?? "";
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

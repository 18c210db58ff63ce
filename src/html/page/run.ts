import { decodeMarks, forEachMark, type MarkName, nameOfMark } from "../../result/marks.ts";
import type { Finding, PageData, PageTask } from "../page-data.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

export interface Task extends PageTask {
  number: number;
  /** A mark for each host. */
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

/** Worst first. Each has a sign of its own, so that nothing rests on colour. */
export const OUTCOMES: Record<MarkName, { sign: string; name: string }> = {
  failed: { sign: "✕", name: "failed" },
  unreachable: { sign: "!", name: "unreachable" },
  running: { sign: "…", name: "running when it stopped" },
  notified: { sign: "N", name: "notified, never run" },
  rescued: { sign: "R", name: "rescued" },
  ignored: { sign: "I", name: "ignored" },
  unchecked: { sign: "?", name: "unchecked" },
  changed: { sign: "Δ", name: data.checkMode ? "would change" : "changed" },
  withheld: { sign: "W", name: "not applied" },
  ok: { sign: "✓", name: "ok" },
  idle: { sign: "○", name: "skipped by check mode" },
  skipped: { sign: "–", name: "skipped" },
};

export const markOf = (task: Task, host: number): MarkName | undefined => nameOfMark(task.codes[host] ?? 0);

/** The positions in a set of hosts. Not decodeMarks, which would cost the whole fleet for one host. */
export function membersOf(set: string): number[] {
  const members: number[] = [];
  forEachMark(set, data.hosts.length, (host) => members.push(host));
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

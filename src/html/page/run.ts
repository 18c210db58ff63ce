import { decodeMarks, forEachMark, type MarkName, markAt, nameOfMark } from "../../result/marks.ts";
import type { PageData, PageTask } from "../page-data.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

export interface Task extends PageTask {
  number: number;
  /** A mark for each host. */
  codes: Uint8Array;
  /** Another play has a task of its name. */
  hasTwin: boolean;
}

const playsByName = new Map<string, Set<string>>();
for (const { name, play } of data.tasks) playsByName.set(name, (playsByName.get(name) ?? new Set<string>()).add(play));

export const tasks: Task[] = data.tasks.map((task, number) => ({
  ...task,
  number,
  codes: decodeMarks(task.marks, data.hosts.length),
  hasTwin: playsByName.get(task.name)?.size !== 1,
}));

/** By when each first came up, which for a handler is later than its place in the list. One that never did stays put. */
export const tasksInOrder: Task[] = (() => {
  let at = -1;
  const placed = tasks.map((task) => {
    at = task.turns[0]?.at ?? at;
    return { task, at };
  });
  return placed.sort((a, b) => a.at - b.at).map(({ task }) => task);
})();

/** Worst first. Each has a sign of its own, so that nothing rests on colour. */
export const OUTCOMES: Record<MarkName, { sign: string; name: string }> = {
  failed: { sign: "✕", name: "failed" },
  unreachable: { sign: "!", name: "unreachable" },
  running: { sign: "…", name: "running when it stopped" },
  notified: { sign: "N", name: "notified, never run" },
  rescued: { sign: "R", name: "rescued" },
  ignored: { sign: "I", name: "ignored" },
  unchecked: { sign: "?", name: "unchecked" },
  changed: { sign: "Δ", name: "changed" },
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

export const isIn = (set: string, host: number): boolean => markAt(set, host) !== 0;

export const nameOfOutcome = (mark: MarkName, { isPreview }: Task): string =>
  mark === "changed" && isPreview ? "would change" : OUTCOMES[mark].name;

export const groups = data.groups.map((group) => ({ ...group, members: membersOf(group.hosts) }));
const groupsByHost = new Map(groups.flatMap((group) => group.members.map((host) => [host, group])));

export const outcomeOf = (host: number): string => groupsByHost.get(host)?.outcome ?? "";
export const isBad = (host: number): boolean => groupsByHost.get(host)?.isBad ?? false;
export const nameOf = (host: number): string => data.hosts[host] ?? "";
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

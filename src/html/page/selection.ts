import { MARK } from "../../result/marks.ts";
import type { Finding } from "../page-data.ts";
import { data, membersOf, nameOf, stateOf, type Task, tasks } from "./run.ts";

/** The marks that each filter stands for. */
export const FILTERS = {
  failed: [MARK.failed, MARK.unreachable, MARK.running, MARK.notified],
  changed: [MARK.changed, MARK.withheld],
  rescued: [MARK.rescued],
  unchecked: [MARK.unchecked],
};
export type Filter = keyof typeof FILTERS;

export interface Selection {
  hosts: number[];
  tasks: Task[];
  findings: Finding[];
}

const FILTER_OF_FINDING: Record<Finding["kind"], Filter> = {
  failure: "failed",
  handled: "rescued",
  diff: "changed",
  command: "unchecked",
};

/** Each word of the search narrows the hosts if it is part of a host's name, and else the tasks. */
export function select(search: string, filters: Filter[]): Selection {
  let [hosts, chosen] = [data.hosts.map((_, host) => host), tasks];
  const taskWords: string[] = [];
  for (const word of search.toLowerCase().split(/\s+/).filter(Boolean)) {
    const named = hosts.filter((host) => nameOf(host).toLowerCase().includes(word));
    if (named.length > 0) hosts = named;
    else taskWords.push(word);
  }
  // The whole of it may be a task's name, though a word of it is in a host's.
  const whole = tasks.filter((task) => textOf(task).includes(search.trim().toLowerCase()));
  if (taskWords.length > 0 && whole.length > 0) [hosts, chosen] = [data.hosts.map((_, host) => host), whole];
  else chosen = tasks.filter((task) => taskWords.every((word) => textOf(task).includes(word)));
  if (filters.length > 0) [hosts, chosen] = filtered(hosts, chosen, filters);
  return { hosts, tasks: chosen, findings: findingsFor(hosts, chosen, filters) };
}

function textOf({ name, play, places, findings }: Task): string {
  const texts = [
    name,
    play,
    ...places.map(({ text }) => text),
    ...findings.flatMap(({ label, text }) => [label, text]),
  ];
  return texts.join("\n").toLowerCase();
}

function filtered(hosts: number[], among: Task[], filters: Filter[]): [number[], Task[]] {
  const wanted = new Uint8Array(128);
  for (const mark of filters.flatMap((filter) => FILTERS[filter])) wanted[mark] = 1;
  const has = ({ codes }: Task, host: number): boolean => wanted[codes[host] ?? 0] === 1;
  const withFailed = filters.includes("failed");
  const isCause = ({ findings }: Task): boolean => withFailed && findings.some(({ kind }) => kind === "failure");
  const chosen = among.filter((task) => isCause(task) || hosts.some((host) => has(task, host)));
  return [
    hosts.filter((host) => (withFailed && stateOf(host) !== "ok") || chosen.some((task) => has(task, host))),
    chosen,
  ];
}

function findingsFor(hosts: number[], chosen: Task[], filters: Filter[]): Finding[] {
  const [members, numbers] = [new Set(hosts), new Set(chosen.map(({ number }) => number))];
  const passes = ({ kind, label }: Finding): boolean =>
    filters.length === 0 ||
    (label === "cause" && filters.includes("rescued")) ||
    (filters.includes(FILTER_OF_FINDING[kind]) && (kind !== "handled" || label === "rescued"));
  return data.findings.filter(
    (finding) =>
      numbers.has(finding.task) &&
      passes(finding) &&
      (hosts.length === data.hosts.length || membersOf(finding.hosts).some((host) => members.has(host))),
  );
}

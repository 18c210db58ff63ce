import { MARK } from "../../result/marks.ts";
import type { PageEntry, PageExcerpt, PageSection } from "../page-data.ts";
import { data, groups, membersOf, nameOf, type Task, tasks } from "./run.ts";
import type { State } from "./state.ts";

/** The marks that each filter of tasks stands for, and its sections. */
export const FILTERS: Record<string, { marks: number[]; topics: PageSection["topic"][] }> = {
  failed: {
    marks: [MARK.failed, MARK.unreachable, MARK.running, MARK.notified],
    topics: ["failure", "problem", "mistake"],
  },
  changed: { marks: [MARK.changed, MARK.withheld], topics: ["change", "refusal", "rendered"] },
  rescued: { marks: [MARK.rescued], topics: ["rescued", "failure"] },
  unchecked: { marks: [MARK.unchecked], topics: ["unchecked"] },
};

export interface Selection {
  hosts: number[];
  tasks: Task[];
  sections: PageSection[];
  /** Of a set, the hosts that are selected. */
  among(set: string): number[];
}

export function select(state: State): Selection {
  const filters = state.tasks.split(",").flatMap((name) => (Object.hasOwn(FILTERS, name) && FILTERS[name]) || []);
  const all = groups.find(({ outcome }) => outcome === state.outcome)?.members ?? data.hosts.map((_, host) => host);
  const only = data.hosts.includes(state.only) ? [data.hosts.indexOf(state.only)] : all;
  let { hosts, words } = searched(state.search.trim().toLowerCase(), only);
  const fits = (texts: string[]): boolean => words.every((word) => texts.join("\n").toLowerCase().includes(word));
  let chosen = tasks.filter((task) => words.length === 0 || fits(textsOf(task)));
  if (filters.length > 0)
    [hosts, chosen] = filtered(
      hosts,
      chosen,
      filters.flatMap(({ marks }) => marks),
    );
  if (state.sort === "slowest") chosen = chosen.toSorted((a, b) => b.duration - a.duration);
  const members = new Set(hosts);
  const among = (set: string): number[] => membersOf(set).filter((host) => members.has(host));
  const isSelected = (set: string): boolean =>
    set === "" || hosts.length === data.hosts.length || among(set).length > 0;
  const numbers = new Set(chosen.map(({ number }) => number));
  const isOfTheFile = ({ path }: PageExcerpt): boolean => !state.file || path === state.file;
  const entriesOf = ({ entries }: PageSection): PageEntry[] =>
    entries
      .filter(
        (entry) => (entry.task < 0 ? fits(textsOfEntry(entry)) : numbers.has(entry.task)) && isSelected(entry.hosts),
      )
      .map((entry) => ({
        ...entry,
        excerpts: entry.excerpts.filter((each) => isSelected(each.hosts) && isOfTheFile(each)),
      }))
      .filter(({ excerpts }) => !state.file || excerpts.length > 0);
  const isWhole =
    hosts.length === data.hosts.length && chosen.length === tasks.length && words.length === 0 && !state.file;
  const sections = data.sections
    .filter(({ topic }) => filters.length === 0 || filters.some(({ topics }) => topics.includes(topic)))
    .map((section) => (isWhole ? section : { ...section, table: [], entries: entriesOf(section) }))
    .filter(({ entries }) => isWhole || entries.length > 0);
  return { hosts, tasks: chosen, sections, among };
}

/** Each word narrows the hosts if it is a host's name or part of one, and else the tasks. */
function searched(search: string, all: number[]): { hosts: number[]; words: string[] } {
  let hosts = all;
  const words: string[] = [];
  for (const word of search.split(/\s+/).filter(Boolean)) {
    const named = hosts.filter((host) => nameOf(host).toLowerCase().includes(word));
    const exact = named.filter((host) => nameOf(host).toLowerCase() === word);
    if (named.length > 0) hosts = exact.length > 0 ? exact : named;
    else words.push(word);
  }
  // The whole of it may be a task's name, though a word of it is in a host's.
  const isPhrase = words.length > 0 && tasks.some((task) => textsOf(task).join("\n").toLowerCase().includes(search));
  return isPhrase ? { hosts: all, words: [search] } : { hosts, words };
}

const textsOfEntry = ({ name, remarks, excerpts }: PageEntry): string[] => [
  name,
  ...remarks,
  ...excerpts.flatMap(({ caption, text }) => [caption, text]),
];

const textsOf = ({ name, play, places, entries }: Task): string[] => [
  name,
  play,
  ...places.map(({ text }) => text),
  ...entries.flatMap(textsOfEntry),
];

function filtered(hosts: number[], among: Task[], marks: number[]): [number[], Task[]] {
  const wanted = new Uint8Array(128);
  for (const mark of marks) wanted[mark] = 1;
  const has = ({ codes }: Task, host: number): boolean => wanted[codes[host] ?? 0] === 1;
  // A rescued failure can be the cause of a fatal one.
  const failures = marks.includes(MARK.failed) ? data.sections.filter(({ topic }) => topic === "failure") : [];
  const causes = new Set(failures.flatMap(({ entries }) => entries.map(({ task }) => task)));
  const chosen = among.filter((task) => causes.has(task.number) || hosts.some((host) => has(task, host)));
  return [hosts.filter((host) => chosen.some((task) => has(task, host))), chosen];
}

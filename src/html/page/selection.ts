import { MARK } from "../../result/marks.ts";
import type { PageEntry, PageExcerpt, PageSection } from "../page-data.ts";
import { data, groups, membersOf, type Task, tasks, tasksInOrder } from "./run.ts";
import { type Found, finderOf, textOfEntry, textOfExcerpt, textOfTask } from "./search.ts";
import type { State } from "./state.ts";

/** The marks that each filter of tasks stands for, and its sections. */
export const FILTERS: Record<string, { marks: number[]; topics: PageSection["topic"][] }> = {
  failed: {
    marks: [MARK.failed, MARK.unreachable, MARK.running, MARK.notified],
    topics: ["failure", "trouble", "problem"],
  },
  changed: { marks: [MARK.changed, MARK.withheld], topics: ["change", "rendered"] },
  rescued: { marks: [MARK.rescued], topics: ["rescued", "failure"] },
  unchecked: { marks: [MARK.unchecked], topics: ["unchecked"] },
};

/** `members` are those of its hosts that are selected. */
export type SelectedExcerpt = PageExcerpt & { members: number[] };
export type SelectedEntry = Omit<PageEntry, "excerpts"> & { members: number[]; excerpts: SelectedExcerpt[] };
export type SelectedSection = Omit<PageSection, "entries"> & { entries: SelectedEntry[] };

export interface Selection {
  hosts: number[];
  tasks: Task[];
  sections: SelectedSection[];
}

type Finder = (text: string) => Found;

export function select(state: State): Selection {
  const filters = state.tasks.split(",").flatMap((name) => (Object.hasOwn(FILTERS, name) && FILTERS[name]) || []);
  const all = groups.find(({ outcome }) => outcome === state.outcome)?.members ?? data.hosts.map((_, host) => host);
  const among = data.hosts.includes(state.only) ? [data.hosts.indexOf(state.only)] : all;
  const find = finderOf(state.search, among);
  const found = data.sections.map((section) => ({
    ...section,
    entries: section.entries.flatMap((entry) => selected(entry, find, state.file, section.topic === "refusal")),
  }));
  let [hosts, chosen] = searched(among, find, found);
  const marks = filters.flatMap((filter) => filter.marks);
  if (filters.length > 0) [hosts, chosen] = filtered(hosts, chosen, marks);
  if (state.sort === "slowest") chosen = chosen.toSorted((a, b) => b.duration - a.duration);
  const numbers = new Set([-1, ...chosen.map(({ number }) => number)]);
  const isWhole = among.length === data.hosts.length && !state.search.trim() && !state.file;
  const isRefused = found.some(({ topic, entries }) => topic === "refusal" && entries.length > 0);
  const sections = found.flatMap((section) => {
    // A refusal is why the step failed, whatever its tasks did, and its advice goes with it.
    if (section.topic === "refusal") return section.entries.length > 0 || (isRefused && !section.title) ? section : [];
    if (filters.length === 0 && isWhole) return section;
    const isWanted = filters.length === 0 || filters.some(({ topics }) => topics.includes(section.topic));
    const entries = section.entries.filter(({ task }) => numbers.has(task));
    return isWanted && entries.length > 0 ? { ...section, table: [], entries } : [];
  });
  return { hosts, tasks: chosen, sections };
}

/** The entry, with only the hosts and texts that fit. With `isPaired`, a host that fits keeps all its texts. */
function selected(entry: PageEntry, find: Finder, file: string, isPaired: boolean): SelectedEntry[] {
  const [head, own] = [textOfEntry(entry), membersOf(entry.hosts)];
  const candidates = entry.excerpts
    .filter(({ path }) => !file || path === file)
    .map((excerpt) => {
      const { isWhole, hosts } = find(`${head}\n${textOfExcerpt(excerpt)}`);
      const all = excerpt.hosts === "" ? own : membersOf(excerpt.hosts);
      return { excerpt, all, isWhole, fitting: all.filter((host) => hosts.has(host)) };
    });
  const byHead = file ? undefined : find(head);
  const byExcerpts = new Set(candidates.flatMap(({ fitting }) => fitting));
  const members = own.filter((host) => byHead?.hosts.has(host) || byExcerpts.has(host));
  const excerpts = candidates.flatMap(({ excerpt, all, isWhole, fitting }) => {
    const shown = isPaired ? all.filter((host) => byExcerpts.has(host)) : fitting;
    if (all.length > 0 ? shown.length === 0 : !isWhole) return [];
    return { ...excerpt, members: excerpt.hosts === "" && shown.length === members.length ? [] : shown };
  });
  const fits = members.length > 0 || excerpts.length > 0 || (own.length === 0 && byHead?.isWhole);
  return fits ? [{ ...entry, members, excerpts }] : [];
}

/** The hosts and tasks that fit by their names, or by something that is said of them. */
function searched(among: number[], find: Finder, sections: SelectedSection[]): [number[], Task[]] {
  const entries = sections.flatMap((section) => section.entries);
  const byName = tasks.map((task) => find(textOfTask(task)));
  const withEntries = new Set(entries.map(({ task }) => task));
  const sets = [
    new Set(entries.flatMap(({ members }) => members)),
    ...[...new Set([find(""), ...byName])].map(({ hosts }) => hosts),
  ];
  return [
    among.filter((host) => sets.some((set) => set.has(host))),
    tasksInOrder.filter(({ number }) => withEntries.has(number) || byName[number]?.hosts.size),
  ];
}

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

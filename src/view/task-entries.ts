// Tasks with their commands and diffs.
import { distinctHosts, groupBy, indexBy, taskKey } from "../result/grouping.ts";
import type { Diff, Refusal, Result, TaskHosts, Unplanned } from "../result/result.ts";
import { fileOf, planEntries } from "../result/tally.ts";
import type { Entry, Excerpt, Table, Words } from "./view.ts";

export type Listed = TaskHosts & Partial<Refusal & Unplanned>;

const OMITTED = {
  binary: "The content is binary.",
  large: "The diff is too large to show. The log may have it.",
  no_log: "There is no diff: the task is no_log.",
};

export const APPROVED = "Approved:";

const BARE_DIFF = { path: "", attributes: "", size: "", remark: "" };

const byTask = <T extends TaskHosts>(all: T[]): Map<string, [T, ...T[]]> => indexBy(all, ({ task }) => taskKey(task));

export function taskEntries(listed: Listed[], result: Result): Entry[] {
  if (listed.length === 0) return [];
  const [diffsByTask, previewsByTask] = [byTask(result.diffs), byTask(planEntries(result, "change"))];
  return [...byTask(listed)].map(([key, group]) => {
    const hosts = distinctHosts(group);
    const some = (names: string[]): string[] => (new Set(names).size < hosts.length ? names : []);
    const sides = groupBy(group, ({ approved = "" }) => approved);
    const diffs = sharedOut(diffsByTask.get(key) ?? [], sides);
    const commands = group[0].shown === undefined ? sharedOut(previewsByTask.get(key) ?? [], sides) : sides;
    const isPaired = group.some(({ approved }) => approved);
    const pairs = sides.flatMap((side, at): Excerpt[] => {
      const own = diffs[at]?.map((diff) => diffExcerpt(diff, some)) ?? [];
      const now = own.length > 0 ? own : commandExcerpts(commands[at] ?? [], some);
      return isPaired ? [...approvedExcerpts(side, some), ...now.map((each) => ({ ...each, caption: "Now:" }))] : now;
    });
    const excerpts = [...pairs, ...editExcerpts(group, some)];
    return { task: group[0].task, hosts, remarks: remarksOn(group, some), excerpts };
  });
}

/** For each group, the entries that have some of its hosts, with only those. */
function sharedOut<T extends TaskHosts>(entries: T[], groups: TaskHosts[][]): T[][] {
  const groupOf = new Map(groups.flatMap((group, at) => distinctHosts(group).map((host) => [host, String(at)])));
  const shares = groups.map((): T[] => []);
  for (const entry of entries)
    for (const [at, hosts] of indexBy(entry.hosts, (host) => groupOf.get(host) ?? "-1"))
      shares[Number(at)]?.push({ ...entry, hosts });
  return shares;
}

/** Why a task is refused or unplanned. */
function remarksOn(group: Listed[], some: (hosts: string[]) => string[]): Words[] {
  const alike = groupBy(group, ({ differs, difference }) => JSON.stringify([differs, difference]));
  return alike.flatMap((entries): Words[] => {
    const [{ differs = [], difference }] = entries;
    const hosts = some(distinctHosts(entries));
    const on: Words = hosts.length > 0 ? [" on ", { hosts }] : [];
    return [
      ...(differs.length > 0 ? [["What differs", ...on, ": ", { names: differs }]] : []),
      ...(difference ? [["It counts", ...on, " because ", { text: `${difference}.` }]] : []),
    ];
  });
}

function approvedExcerpts(side: [Listed, ...Listed[]], some: (hosts: string[]) => string[]): Excerpt[] {
  const [{ approved: text }] = side;
  const diff = text?.startsWith("@@") ? BARE_DIFF : undefined;
  return text ? [{ caption: APPROVED, hosts: some(distinctHosts(side)), text, diff }] : [];
}

function editExcerpts(entries: Listed[], some: (hosts: string[]) => string[]): Excerpt[] {
  return entries.flatMap(({ hosts, edited = [] }) =>
    edited.length > 0
      ? { caption: "Changed on the host, as by hand:", hosts: some(hosts), text: edited.join("\n"), diff: BARE_DIFF }
      : [],
  );
}

function commandExcerpts(entries: Listed[], some: (hosts: string[]) => string[]): Excerpt[] {
  const variants = groupBy(
    entries.filter(({ shown }) => shown),
    ({ hosts }) => hosts.join(),
  );
  return variants.map((alike) => ({
    caption: "",
    hosts: some(alike[0].hosts),
    text: alike.map(({ shown }) => shown).join("\n"),
  }));
}

function diffExcerpt(diff: Diff, some: (hosts: string[]) => string[]): Excerpt {
  const { hosts, text, omitted, attributes } = diff;
  const remark = omitted ? (text ? "The diff is cut here. The log has all of it." : OMITTED[omitted]) : "";
  const size = attributes ? "" : sizeText(diff.added, diff.removed);
  return {
    caption: "",
    hosts: some(hosts),
    text: attributes ? "" : text,
    diff: { path: fileOf(diff), attributes, size, remark },
  };
}

const sizeText = (added: number, removed: number): string => (added + removed > 0 ? `+${added} −${removed}` : "");

/** The most that any one host gets. */
function largestSize(diffs: Diff[]): string {
  const byHost = new Map<string, [number, number]>();
  for (const { hosts, added, removed } of diffs.filter(({ attributes }) => !attributes)) {
    for (const host of hosts)
      byHost.set(host, [(byHost.get(host)?.[0] ?? 0) + added, (byHost.get(host)?.[1] ?? 0) + removed]);
  }
  const most = (at: 0 | 1): number => [...byHost.values()].reduce((max, counts) => Math.max(max, counts[at]), 0);
  return sizeText(most(0), most(1));
}

export function fileTable(diffs: Diff[]): Table {
  const files = groupBy(
    diffs.filter(({ path }) => path),
    fileOf,
  );
  const rows = files.map((group): Words[] => {
    const [size, names] = [largestSize(group), [...new Set(group.map((diff) => diff.attributes).filter(Boolean))]];
    const change: Words = names.length > 0 ? [size && `${size}, `, { names }] : [size || (group[0].omitted ?? "")];
    return [[{ names: [fileOf(group[0])] }], change, [{ hosts: distinctHosts(group) }]];
  });
  return { header: ["File", "Change", "Hosts"], rows, noun: "file" };
}

// What has changed since `compare_with`: first what a reader would miss, then the largest changes, and the rest folded.
import { distinctHosts, groupBy } from "../result/grouping.ts";
import { isOfAFile, placeKey, type RenderedChange } from "../result/rendered.ts";
import type { Result } from "../result/result.ts";
import { taskCount } from "../result/tally.ts";
import { plural } from "../text/words.ts";
import { taskEntries } from "./task-entries.ts";
import type { Entry, Excerpt, Section, Words } from "./view.ts";

const MAX_UNFOLDED = 5;
const MAX_SUMMARIES = 12;
const KINDS: Partial<Record<RenderedChange["kind"], { list: string; remark: string }>> = {
  new: { list: "New", remark: "It is new" },
  gone: { list: "Gone", remark: "It is gone" },
  on: { list: "Switched on", remark: "It now runs" },
  off: { list: "Switched off", remark: "It no longer runs" },
  moved: { list: "Now at another point of the run", remark: "" },
};

type Group = [RenderedChange, ...RenderedChange[]];
type Names = (change: RenderedChange) => string[] | string;

const namesIn = (changes: RenderedChange[], of: Names): string[] => [...new Set(changes.flatMap(of))];
const byReach = (a: { hosts: string[] }, b: { hosts: string[] }): number => b.hosts.length - a.hosts.length;

/** Each name once, with all its hosts. */
function hostsByName(changes: RenderedChange[], of: Names): { name: string; hosts: string[] }[] {
  const named = changes.flatMap((change) => [of(change)].flat().map((name) => ({ ...change, name })));
  return groupBy(named, ({ name }) => name)
    .map((group) => ({ name: group[0].name, hosts: distinctHosts(group) }))
    .sort(byReach);
}

function easyToMiss(rendered: RenderedChange[]): Entry[] {
  const lines = (start: string, changes: RenderedChange[], of: Names): Entry[] =>
    groupBy(hostsByName(changes, of), ({ hosts }) => hosts.join()).map((group) => ({
      subject: [`${start}: `, { names: group.map(({ name }) => name) }],
      hosts: group[0].hosts,
    }));
  const ofKind = (wanted: string): RenderedChange[] => rendered.filter(({ kind }) => kind === wanted);
  const moves = [...ofKind("joins"), ...ofKind("leaves")].flatMap(({ kind, hosts, task }): Entry[] => {
    const verb = hosts.length > 1 ? kind.slice(0, -1) : kind;
    const rest = kind === "leaves" ? ", and what it did there stays" : "";
    return task.file
      ? []
      : [{ subject: [{ names: hosts }, ` ${verb} the play `, { names: [task.name] }, rest], hosts: [] }];
  });
  const others = rendered.filter(({ kind }) => kind !== "joins" && kind !== "unrendered");
  return [
    ...moves,
    ...lines("No longer managed, and so left as it is", rendered, ({ remains }) => remains),
    ...Object.entries(KINDS).flatMap(([kind, { list }]) =>
      lines(list, ofKind(kind), ({ task }) => (task.file ? task.name : `the play ${task.name}`)),
    ),
    ...lines("Handlers that could fire", others, ({ handlers }) => handlers),
  ];
}

/** Whether the diff says more than the summary does. */
function needsDiff(change: RenderedChange): boolean {
  const { kind, summary } = change;
  if (isOfAFile(change)) return !["gone", "off", "removed"].includes(kind);
  return !summary || /…|^an item/.test(summary) || (kind === "added" && !summary.endsWith("packages"));
}

function entryOf(group: Group): Entry {
  const hosts = distinctHosts(group);
  const some = (names: string[]): string[] => (names.length < hosts.length ? names : []);
  const summaries = hostsByName(group, ({ summary, kind }) => summary || KINDS[kind]?.remark || []).map(
    (each): Words => [{ text: each.name }, ...(some(each.hosts).length > 0 ? [" on ", { hosts: each.hosts }] : [])],
  );
  const excerpts = group
    .filter((each) => each.diff && needsDiff(each))
    .sort(byReach)
    .map(
      (each): Excerpt => ({
        caption: "",
        hosts: some(each.hosts),
        text: each.diff,
        diff: { path: each.path ?? "", attributes: "", size: "", remark: "" },
      }),
    );
  const [causes, more] = [namesIn(group, (each) => each.causes), summaries.length - MAX_SUMMARIES];
  const remarks: Words[] = [
    ...summaries.slice(0, MAX_SUMMARIES),
    ...(more > 0 ? [[`And ${more} more, which the result file has.`]] : []),
    ...(causes.length > 0 ? [["Because of ", { names: causes }]] : []),
    ...(group.some(({ complete }) => !complete) ? [["⚠️ It may differ in more than this shows."]] : []),
  ];
  return { task: group[0].task, hosts, remarks, excerpts };
}

const entriesOf = (changes: RenderedChange[]): Entry[] => groupBy(changes, placeKey).map(entryOf).sort(byReach);

/** One line for the tasks that are in doubt for one reason. */
function unrenderedEntry(group: Group): Entry {
  const [{ summary, causes, task }] = group;
  const tasks = namesIn(group, (each) => each.task.name);
  const why: Words[] = [
    ...(summary ? [[{ text: summary }]] : []),
    ...(causes.length > 0 ? [["Because of ", { names: causes }]] : []),
  ];
  const [first = [], ...rest] = task.file ? [[{ names: tasks }], ...why] : why;
  return { subject: first, hosts: distinctHosts(group), remarks: rest };
}

export function renderedSections(result: Result): Section[] {
  const { rendered, comparison } = result;
  const unrendered = rendered.filter(({ kind }) => kind === "unrendered");
  const shown = rendered.filter(
    ({ kind, task }) => !["unrendered", "joins", "leaves", "moved"].includes(kind) && (task.file || kind === "changed"),
  );
  const [entries, ofNewHosts] = [
    entriesOf(shown),
    entriesOf(rendered.filter(({ kind, task }) => kind === "joins" && task.file)),
  ];
  const [drift, rest] = [comparison?.drift ?? [], entries.slice(MAX_UNFOLDED)];
  const section = { topic: "rendered", isPublic: true } as const;
  return [
    {
      topic: "change",
      title: `⚠️ ${plural(taskCount(drift), "task")} would change for another reason`,
      intro: [["These hosts are not as the old commit leaves them. The apply would overwrite that too."]],
      entries: taskEntries(drift, result).map((entry) => ({ ...entry, excerpts: [] })),
    },
    { ...section, title: "Easy to miss", entries: easyToMiss(rendered) },
    { ...section, title: "What would differ", entries: entries.slice(0, MAX_UNFOLDED) },
    { ...section, title: plural(rest.length, "more task"), entries: rest, isFolded: true },
    {
      ...section,
      title: `${plural(ofNewHosts.length, "task")} on the hosts that join`,
      entries: ofNewHosts,
      isFolded: true,
    },
    {
      ...section,
      title: "⚠️ Changed, and not rendered",
      entries: groupBy(unrendered, ({ task, summary, causes }) => `${!task.file} ${summary} ${causes}`)
        .map(unrenderedEntry)
        .sort(byReach),
    },
  ];
}

import { distinctHosts, groupBy, indexBy, taskKey } from "../result/grouping.ts";
import type { Diff, Refusal, Result, TaskHosts, Unplanned } from "../result/result.ts";
import { fileOf, planEntries, previewedChanges, taskCount } from "../result/tally.ts";
import { splitTaskName } from "../text/task-name.ts";
import { plural } from "../text/words.ts";
import { blocks, code, codeList, folded, prose, table } from "./markdown.ts";
import { leftOut, type MarkdownWriter } from "./markdown-writer.ts";

const MAX_UNFOLDED_TASKS = 10;
const MAX_UNFOLDED_FILES = 20;
const OMITTED = {
  binary: "The content is binary.",
  large: "The diff is too large to show. The log may have it.",
  no_log: "There is no diff: the task is no_log.",
};

type Listed = TaskHosts & Partial<Refusal & Unplanned>;
type Group<T> = [T, ...T[]];
const byTask = <T extends TaskHosts>(entries: T[]): Group<T>[] => groupBy(entries, ({ task }) => taskKey(task));
const roleOf = ({ task }: TaskHosts): string => splitTaskName(task.name).role;

/** What a run in check mode found. What it could not see comes first, and is never folded. */
export function planSection(result: Result, writer: MarkdownWriter): string {
  if (!result.checkMode) return "";
  const [unchecked, quiet, ran] = [
    planEntries(result, "unchecked"),
    planEntries(result, "quiet"),
    planEntries(result, "ran"),
  ];
  const changes = previewedChanges(result);
  const tasks = (entries: TaskHosts[]): string => plural(taskCount(entries), "task");
  const list = (entries: TaskHosts[], max: number): string => taskBlocks(entries, result, writer, max);
  return blocks(
    unchecked.length > 0 &&
      blocks(
        `### ⚠️ ${tasks(unchecked)} could not be previewed`,
        "A real run would run these, and they could change anything.",
        list(unchecked, writer.detail.planTasks),
      ),
    ran.length > 0 &&
      blocks(
        `### ${tasks(ran)} changed for real`,
        "These have `check_mode: false`.",
        list(ran, writer.detail.planTasks),
      ),
    changes.length > 0 &&
      blocks(
        `### ${tasks(changes)} would change`,
        fileTable(result.diffs, writer),
        roleBlocks(changes, result, writer),
      ),
    identityLine(result, writer),
    quiet.length > 0 &&
      folded(
        `${tasks(quiet)} with changed_when: false, skipped by check mode`,
        blocks(
          "Give these `check_mode: false`, so that later tasks whose conditions read their results can be previewed.",
          list(quiet, writer.detail.extras),
        ),
      ),
  );
}

const REFUSALS: [title: string, isOfIt: (refusal: Refusal) => boolean][] = [
  ["New since the approved plan", ({ isNew }) => isNew],
  ["Different from the approved plan", ({ isNew, cause }) => !isNew && cause === "source"],
  ["Different from the approved plan, because the host has changed", ({ cause }) => cause === "host"],
  ["In the approved plan, and no longer run", ({ cause }) => cause === "removed"],
  ["Run in another order than was approved", ({ cause }) => cause === "order"],
];

const NEXT_STEP =
  "To go on, plan again and approve that. On a pull request that is already merged, run its plan job again and then the apply; the new plan is labelled as made after the merge.";

/** What came of `approved_plan`. */
export function approvalSection(result: Result, writer: MarkdownWriter): string {
  const { outside = [], unplanned = [] } = result.approval ?? {};
  const part = (title: string, entries: Listed[]): string | false =>
    entries.length > 0 && blocks(`### ${title}`, taskBlocks(entries, result, writer, writer.detail.planTasks));
  return blocks(
    ...REFUSALS.map(([title, isOfIt]) => part(title, outside.filter(isOfIt))),
    outside.length > 0 && NEXT_STEP,
    part("⚠️ Changed outside the plan", unplanned),
  );
}

/** Why a task is refused or unplanned, and the side that was approved. */
function departureBlocks(group: Listed[], body: string, writer: MarkdownWriter): string {
  const differs = [...new Set(group.flatMap((entry) => entry.differs ?? []))];
  const difference = group.find((entry) => entry.difference)?.difference;
  const approved = group.find((entry) => entry.approved)?.approved ?? "";
  const before = writer.detail.perTask > 0 && writer.output(approved, approved.startsWith("@@") ? "diff" : "text");
  return blocks(
    differs.length > 0 && `What differs: ${codeList(differs, writer.detail.hostNames)}`,
    difference && prose(`It counts because ${difference}.`),
    before && blocks("Approved:", before, body && "Now:"),
    body,
  );
}

/** What a real run changed. */
export function changeSection(result: Result, writer: MarkdownWriter): string {
  if (result.checkMode || result.changes.length === 0) return "";
  return folded(
    `${plural(taskCount(result.changes), "task")} changed`,
    taskBlocks(result.changes, result, writer, writer.detail.extras),
  );
}

function roleBlocks(changes: TaskHosts[], result: Result, writer: MarkdownWriter): string {
  const shown = changes.slice(0, writer.detail.planTasks);
  const roles = groupBy(shown, roleOf);
  const role = (group: Group<TaskHosts>): string => {
    const [name, body] = [roleOf(group[0]), taskBlocks(group, result, writer, Infinity)];
    // A role has only harmless characters.
    const label = `${name ? `Role <code>${name}</code>` : "The playbook's own"}: ${plural(taskCount(group), "task")}`;
    if (changes.length > MAX_UNFOLDED_TASKS) return folded(label, body);
    return roles.length > 1 || name ? blocks(`#### ${label}`, body) : body;
  };
  return blocks(...roles.map(role), leftOut(changes.length - shown.length, "task"));
}

/** Each task with its hosts, and under it its commands and diffs. */
function taskBlocks(entries: Listed[], result: Result, writer: MarkdownWriter, max: number): string {
  const keyed = <T extends TaskHosts>(all: T[]): Map<string, T[]> => indexBy(all, ({ task }) => taskKey(task));
  const [diffsByTask, previewsByTask] = [keyed(result.diffs), keyed(planEntries(result, "change"))];
  const block = (group: Group<(typeof entries)[number]>): string => {
    const [key, hosts] = [taskKey(group[0].task), distinctHosts(group)];
    const own = new Set(hosts);
    const diffs = (diffsByTask.get(key) ?? []).filter((diff) => diff.hosts.some((host) => own.has(host)));
    const on = (some: string[]): string => (new Set(some).size < hosts.length ? ` on ${writer.hosts(some)}` : "");
    const described = group[0].shown === undefined ? (previewsByTask.get(key) ?? []) : group;
    const now = diffs.length > 0 ? diffBlocks(diffs, writer, on) : commandBlocks(described, writer, on);
    const body = departureBlocks(group, now, writer);
    return `- ${writer.task(group[0].task)} on ${writer.hosts(hosts)}${body && `\n\n${body.replace(/^(?=.)/gm, "  ")}\n`}`;
  };
  return writer.some(byTask(entries), max, "task", block, "\n");
}

function commandBlocks(entries: Listed[], writer: MarkdownWriter, on: (hosts: string[]) => string): string {
  if (!writer.showOutput || writer.detail.perTask === 0) return "";
  const variants = groupBy(
    entries.filter(({ shown }) => shown),
    ({ hosts }) => hosts.join(),
  );
  return writer.some(variants, writer.detail.perTask, "variant", (alike) =>
    blocks(on(alike[0].hosts).trim().replace(/.+/, "$&:"), writer.output(alike.map(({ shown }) => shown).join("\n"))),
  );
}

function diffBlocks(diffs: Diff[], writer: MarkdownWriter, on: (hosts: string[]) => string): string {
  if (writer.detail.perTask === 0) return "";
  return writer.some(diffs, writer.detail.perTask, "diff", (diff) => {
    const { hosts, text, omitted, attributes } = diff;
    const heading = `${diff.path ? code(fileOf(diff)) : ""}${on(hosts)}`.trim();
    if (attributes) return `${heading}: ${code(attributes)}`;
    if (!writer.showOutput) return heading && `${heading} ${lineCounts([diff])}`.trim();
    const remark = omitted && `_${text ? "The diff is cut here. The log has all of it." : OMITTED[omitted]}_`;
    return blocks(heading, writer.output(text, "diff"), remark);
  });
}

/** The most that any one host gets. */
function lineCounts(diffs: Diff[]): string {
  const byHost = new Map<string, [number, number]>();
  for (const { hosts, added, removed } of diffs.filter(({ attributes }) => !attributes)) {
    for (const host of hosts)
      byHost.set(host, [(byHost.get(host)?.[0] ?? 0) + added, (byHost.get(host)?.[1] ?? 0) + removed]);
  }
  const most = (at: 0 | 1): number => [...byHost.values()].reduce((max, counts) => Math.max(max, counts[at]), 0);
  return most(0) + most(1) > 0 ? `+${most(0)} −${most(1)}` : "";
}

function fileTable(diffs: Diff[], writer: MarkdownWriter): string {
  const files = groupBy(
    diffs.filter(({ path }) => path),
    fileOf,
  );
  if (files.length === 0 || writer.detail.extras === 0) return "";
  const rows = files.slice(0, writer.detail.planTasks).map((group) => {
    const attributes = [...new Set(group.map((diff) => diff.attributes).filter(Boolean))];
    const change = [lineCounts(group), codeList(attributes, 2)].filter(Boolean).join(", ") || (group[0].omitted ?? "");
    return [code(fileOf(group[0])), change, writer.hosts(distinctHosts(group))];
  });
  const body = blocks(table(["File", "Change", "Hosts"], rows), leftOut(files.length - rows.length, "file"));
  return files.length > MAX_UNFOLDED_FILES ? folded(plural(files.length, "file"), body) : body;
}

function identityLine({ plans }: Result, writer: MarkdownWriter): string {
  const entries = plans.flatMap((plan) => plan.entries).filter(({ kind }) => kind !== "quiet");
  const matched = (match: string): string[] =>
    entries.filter((each) => each.match === match).map(({ task }) => task.name);
  const clause = (names: string[], why: string): string[] =>
    names.length > 0 ? [`${codeList([...new Set(names)], Math.max(writer.detail.hostNames, 10))} (${why})`] : [];
  const varying = [
    ...clause(matched("tag"), "tagged plan_varies"),
    ...clause(
      plans.flatMap(({ varies }) => varies),
      "in plan_varies",
    ),
  ];
  return blocks(
    varying.length > 0 && `These may differ in the apply: ${varying.join("; ")}.`,
    ...clause(matched("no_log"), "no_log").map(
      (names) => `What these would change is hidden, and only their source is compared: ${names}.`,
    ),
  );
}

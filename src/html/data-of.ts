import { taskKey } from "../result/grouping.ts";
import { placeText, pulledInAt, sourceUrl } from "../result/location.ts";
import { decodeMarks, encodeMarks, MARK, MarksWriter, moreTelling } from "../result/marks.ts";
import { COUNT_NAMES, type Failure, type Location, type Result, type Task, type TaskRef } from "../result/result.ts";
import { previewedChanges } from "../result/tally.ts";
import { cutEnd } from "../text/cut.ts";
import { plural } from "../text/words.ts";
import { plainWords } from "../view/plain-words.ts";
import type { View } from "../view/view.ts";
import { targetOf } from "../view/view-of.ts";
import type { Bar, PageData, PageTask, Place } from "./page-data.ts";
import { sectionsOf } from "./sections-of.ts";
import { turnShortener } from "./turns-of.ts";

const MAX_BARS = 500;
const MAX_NOTES = 100;

export function dataOf(result: Result, view: View, helpPage: string): PageData {
  const named = [...view.hosts, ...view.sections.flatMap(({ entries }) => entries)].flatMap((each) => each.hosts);
  const hosts = [...new Set([...result.hosts.map(({ name }) => name), ...named])];
  const positions = new Map(hosts.map((name, position) => [name, position]));
  const members = new MarksWriter(hosts.length);
  const setOf = (names: string[]): string => {
    for (const name of names) members.set(positions.get(name) ?? -1, MARK.ok);
    return members.take();
  };
  const { tasks, numbers } = tasksOf(result, positions);
  const { sections, leftOut, shortened } = sectionsOf(view, {
    setOf,
    numberOf: (task) => numbers.get(taskKey(task)) ?? -1,
    placesOf: (location) => placesOf(location, result),
  });
  return {
    label: view.label,
    tone: view.tone,
    title: view.title,
    headline: view.headline,
    facts: [...view.facts.map((fact) => plainWords([fact], 0)), result.startedAt.replace(/T(.{5}).*/, " $1 UTC")],
    target: [...targetOf(result).map((words) => ({ text: plainWords(words, 20) })), ...commitOf(result)],
    notes: [
      ...[...view.problems, ...view.hints, ...view.notes.map(({ text }) => text)].slice(0, MAX_NOTES),
      ...(shortened > 0
        ? [`The page has only both ends of ${shortened} long texts. The result file has them whole.`]
        : []),
      ...(leftOut > 0 ? [`The page has no room for ${leftOut} messages and diffs. The result file has them all.`] : []),
    ],
    help:
      view.help && helpPage.startsWith("https://")
        ? { text: "What to do", url: `${helpPage}#${view.help}` }
        : undefined,
    duration: result.duration,
    hosts,
    counts: result.hosts.map(({ counts }) => COUNT_NAMES.map((name) => counts[name]).join(" ")),
    groups: view.hosts.map((group) => ({ ...group, hosts: setOf(group.hosts) })),
    tasks,
    sections,
    bars: barsOf(result).slice(0, MAX_BARS),
  };
}

/** A file from the first release has no marks, so what it lists is marked here. */
function tasksOf(result: Result, positions: Map<string, number>): { tasks: PageTask[]; numbers: Map<string, number> } {
  const tasks: PageTask[] = [];
  const numbers = new Map<string, number>();
  const previews = new Set(previewedChanges(result).map(({ task }) => taskKey(task)));
  const turnsOf = turnShortener(result.hosts.length);
  const add = (ref: TaskRef, task?: Task): void => {
    if (!numbers.has(taskKey(ref))) numbers.set(taskKey(ref), tasks.length);
    tasks.push({
      play: ref.play,
      name: cutEnd(ref.name, 300),
      places: placesOf(ref, result),
      duration: task?.duration ?? 0,
      marks: task?.marks ?? "",
      turns: task ? turnsOf(task) : [],
      isPreview: previews.has(taskKey(ref)),
    });
  };
  for (const task of result.tasks) add(task, task);
  const listed = [
    ...result.changes.map((entry) => ({ ...entry, mark: MARK.changed })),
    ...result.failures.map((entry) => ({ ...entry, mark: markOf(entry) })),
  ];
  for (const { task } of listed) if (!numbers.has(taskKey(task))) add(task);
  const unmarked = new Set(tasks.filter(({ marks }) => marks === ""));
  for (const { task, hosts, mark } of listed) {
    const row = tasks[numbers.get(taskKey(task)) ?? -1];
    if (!row || !unmarked.has(row)) continue;
    const marks = decodeMarks(row.marks, positions.size);
    for (const at of hosts.flatMap((name) => positions.get(name) ?? [])) marks[at] = moreTelling(marks[at] ?? 0, mark);
    row.marks = encodeMarks(marks);
  }
  return { tasks, numbers };
}

function commitOf({ checkouts: [checkout] }: Result): Place[] {
  if (!checkout?.commit) return [];
  return [{ text: `commit ${checkout.commit.slice(0, 7)}`, url: checkout.url?.replace(/\/blob(?=\/\w+$)/, "/commit") }];
}

function markOf({ outcome, kind }: Failure): number {
  if (outcome === "fatal") return MARK[kind];
  return outcome === "rescued" ? MARK.rescued : MARK.ignored;
}

function placesOf(location: Location, result: Result): Place[] {
  if (!location.file) return [];
  const linked = (place: Location): Place => ({ text: placeText(place), url: sourceUrl(place, result.checkouts) });
  const via = pulledInAt(location, result);
  if (via === undefined) return [linked(location)];
  return [{ text: placeText(location) }, ...(via ? [linked(via)] : [])];
}

function barsOf({ plays, hosts }: Result): Bar[] {
  const runs = new Map<string, number>();
  return plays.flatMap(({ name, position, start, duration, batches }) => {
    const key = `${position} ${name}`;
    const run = (runs.get(key) ?? 0) + 1;
    runs.set(key, run);
    const parts = batches.map(({ start, duration, hosts: members }, index): Bar => {
      const who =
        members.length <= 2 ? members.map((at) => hosts[at]?.name).join(", ") : plural(members.length, "host");
      return { start, duration, label: `Batch ${index + 1}: ${who}`, isBatch: true };
    });
    const label = cutEnd(name, 200) + (run > 1 ? `, attempt ${run}` : "");
    return [{ start, duration, label, isBatch: false }, ...(parts.length > 1 ? parts : [])];
  });
}

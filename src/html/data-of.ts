import { affectedLine, scopeSentence } from "../result/affected.ts";
import { taskKey } from "../result/grouping.ts";
import { placeText, pulledInAt, sourceUrl } from "../result/location.ts";
import { decodeMarks, encodeMarks, MARK, MarksWriter, moreTelling } from "../result/marks.ts";
import { type Failure, HOST_STATES, type Location, type Result, type TaskHosts } from "../result/result.ts";
import { causesOf, failuresThatWere, fileOf, hostsThatEnded, planEntries } from "../result/tally.ts";
import { unmatchedText, type Verdict } from "../result/verdict.ts";
import { cutEnd, cutMiddle } from "../text/cut.ts";
import { formatSeconds, listOf, plural } from "../text/words.ts";
import { failureText, joinAlike } from "../view/failure-text.ts";
import { hintsFor } from "../view/hints.ts";
import type { Bar, Finding, PageData, PageTask, Place } from "./page-data.ts";

/** Bytes for all messages and diffs. With a byte for each of a million marks, the page stays under 3 MB. */
const ROOM = 1_200_000;
const MAX_BARS = 500;

type Entry = TaskHosts & Pick<Finding, "kind" | "label" | "text">;

export function dataOf(result: Result, verdict: Verdict): PageData {
  const hosts = result.hosts.map(({ name }) => name);
  const positions = new Map(hosts.map((name, position) => [name, position]));
  const members = new MarksWriter(hosts.length);
  const setOf = (names: string[]): string => {
    for (const name of names) members.set(positions.get(name) ?? -1, MARK.ok);
    return members.take();
  };
  const { tasks, numbers } = tasksOf(result, positions);
  const entries = entriesOf(result);
  const findings: Finding[] = [];
  let room = ROOM;
  for (const { task, hosts, kind, label, text } of fairly(entries)) {
    const finding = { task: numbers.get(taskKey(task)) ?? -1, kind, label, hosts: setOf(hosts), text };
    room -= Buffer.byteLength(JSON.stringify(finding).replaceAll("<", "\\u003c"));
    if (room < 0) break;
    findings.push(finding);
  }
  const leftOut = entries.length - findings.length;
  return {
    title: result.title,
    status: verdict.status,
    message: verdict.headline ?? verdict.message,
    facts: [
      result.checkMode && "Check mode",
      plural(hosts.length, "host"),
      plural(tasks.length, "task"),
      formatSeconds(result.duration),
      result.startedAt.replace(/T(.{5}).*/, " $1 UTC"),
      result.ansibleVersion && `ansible-core ${result.ansibleVersion}`,
    ].filter((fact) => typeof fact === "string"),
    notes: [
      ...notesOf(result, verdict),
      ...(leftOut > 0 ? [`The page has no room for ${leftOut} messages and diffs. The result file has them all.`] : []),
    ],
    faultDetail: result.fault?.detail ?? "",
    checkMode: result.checkMode,
    duration: result.duration,
    hosts,
    states: Object.fromEntries(HOST_STATES.slice(0, -1).map((state) => [state, setOf(hostsThatEnded(result, state))])),
    tasks,
    findings,
    bars: barsOf(result).slice(0, MAX_BARS),
    attempts: result.attempts.map(({ hostCount, duration, recovered, remaining }) => ({
      hostCount,
      duration,
      recovered: recovered.length,
      remaining: remaining.length,
    })),
  };
}

function notesOf(result: Result, verdict: Verdict): string[] {
  const about = (what: string, entries: TaskHosts[] = []): string[] =>
    entries.map(({ task, hosts }) => `${what}: "${task.name}" on ${listOf(hosts)}.`);
  return [
    ...hintsFor(result),
    ...result.unmatched.map((each) => `${unmatchedText(each)}.`),
    ...[...verdict.notes, ...result.notes].map(({ text }) => text),
    ...about("Left undone", result.missed),
    ...about("Not approved", result.approval?.outside),
    ...about("Changed outside the plan", result.approval?.unplanned),
    ...about("Changed again by the second run", result.changedAgain),
    ...(result.narrowing && verdict.status !== "success" ? [scopeSentence(result)] : []),
    ...result.affected.map((entry) => `Affected: ${affectedLine(entry)}.`),
  ]
    .slice(0, 100)
    .map((text) => cutEnd(text, 500));
}

/** A file from the first release has no marks, so what it lists is marked here. */
function tasksOf(result: Result, positions: Map<string, number>): { tasks: PageTask[]; numbers: Map<string, number> } {
  const tasks: PageTask[] = [];
  const numbers = new Map<string, number>();
  const add = (ref: TaskHosts["task"], duration = 0, marks = ""): void => {
    if (!numbers.has(taskKey(ref))) numbers.set(taskKey(ref), tasks.length);
    tasks.push({ play: ref.play, name: cutEnd(ref.name, 300), places: placesOf(ref, result), duration, marks });
  };
  for (const task of result.tasks) add(task, task.duration, task.marks);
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

/** Most needed first. */
function entriesOf(result: Result): Entry[] {
  const failures = (kind: Entry["kind"], some: Failure[], label: (failure: Failure) => string): Entry[] =>
    joinAlike(some)
      .sort((a, b) => b.hosts.length - a.hosts.length)
      .map((failure) => ({ ...failure, kind, label: label(failure), text: failureText(failure) }));
  const handled = result.failures.filter(({ outcome, isCause }) => outcome !== "fatal" && !isCause);
  return [
    ...failures("failure", causesOf(result), () => "cause"),
    ...failures("failure", failuresThatWere(result, "fatal"), ({ kind }) => kind),
    ...planEntries(result, "unchecked").map(
      (each): Entry => ({ ...each, kind: "command", label: "unchecked", text: each.shown }),
    ),
    ...result.diffs.map((diff): Entry => {
      const text = diff.attributes || diff.text + (diff.omitted ? `(not shown in full: ${diff.omitted})` : "");
      return { ...diff, kind: "diff", label: fileOf(diff) || "diff", text: cutMiddle(text, 21_000) };
    }),
    ...failures("handled", handled, ({ outcome }) => outcome),
  ];
}

/** Each task's first few come before any task's many. */
function fairly(entries: Entry[]): Entry[] {
  const seen = new Map<string, number>();
  const [first, rest]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const key = entry.kind + taskKey(entry.task);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    (count <= 3 ? first : rest).push(entry);
  }
  return [...first, ...rest];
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

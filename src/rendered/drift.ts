// Pure: what a plan would change for another reason than the change since `compare_with`.

import { indexBy } from "../result/grouping.ts";
import { placeText } from "../result/location.ts";
import type { RenderedChange } from "../result/rendered.ts";
import type { Diff, Result, TaskHosts } from "../result/result.ts";
import { fileOf, previewedChanges } from "../result/tally.ts";
import { patternOf } from "./placeholders.ts";
import { changedLinesOf } from "./text-diff.ts";

/** By place alone, since a name can be rendered in a plan, and is as written here. */
function byTaskAndHost<T extends TaskHosts>(entries: T[]): (place: string, host: string) => T[] {
  const each = entries.flatMap((entry) =>
    entry.hosts.map((host) => ({ entry, key: `${placeText(entry.task)} ${host}` })),
  );
  const index = indexBy(each, ({ key }) => key);
  return (place, host) => index.get(`${place} ${host}`)?.map(({ entry }) => entry) ?? [];
}

/** Two programs can align a diff otherwise, so a line that is both removed and added does not count. */
function netLinesOf(diff: string): string[] {
  const lines = changedLinesOf(diff.replace(/^--- .*\n\+\+\+ .*\n/, ""));
  const all = new Set(lines);
  return lines.filter((line) => !all.has((line[0] === "+" ? "-" : "+") + line.slice(1)));
}

/** Only for a whole file can the two diffs be held against each other. */
function goesBeyond(diff: Diff, changes: RenderedChange[]): boolean {
  const isOfFiles = changes.every(
    ({ module, path }) => ["template", "copy"].includes(module) && path?.match(/^[^⟦]+$/),
  );
  if (!isOfFiles || !diff.path || diff.attributes) return false;
  const own = changes.filter(({ path }) => fileOf(diff).startsWith(path ?? ""));
  if (own.some(({ kind, complete, diff }) => kind !== "changed" || !complete || !diff)) return false;
  const patterns = own.flatMap((each) => changedLinesOf(each.diff)).map(patternOf);
  return own.length === 0 || netLinesOf(diff.text).some((line) => !patterns.some((pattern) => pattern.test(line)));
}

export function driftIn(plan: Result, rendered: RenderedChange[], followers: TaskHosts[]): TaskHosts[] {
  const causing = rendered.filter(({ kind }) => kind !== "moved");
  const [changesAt, followsAt, diffsAt] = [byTaskAndHost(causing), byTaskAndHost(followers), byTaskAndHost(plan.diffs)];
  // A handler's notifier is the change.
  const handlers = new Set(plan.tasks.flatMap((task) => (task.handler ? placeText(task) : [])));
  const hasDrifted = (place: string, host: string): boolean => {
    const changes = changesAt(place, host);
    if (changes.length === 0) return !handlers.has(place) && followsAt(place, host).length === 0;
    return diffsAt(place, host).some((diff) => goesBeyond(diff, changes));
  };
  return previewedChanges(plan)
    .map((entry) => ({
      task: entry.task,
      hosts: entry.hosts.filter((host) => hasDrifted(placeText(entry.task), host)),
    }))
    .filter(({ hosts }) => hosts.length > 0);
}

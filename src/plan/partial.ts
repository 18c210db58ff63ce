// Hosts that check mode cannot preview to the end, because later tasks will find what is not installed yet.
import type { Note } from "../result/result.ts";
import type { StoredPlan } from "../result/stored-plan.ts";
import type { Source } from "../source/source.ts";
import { listOf } from "../text/words.ts";
import { type CheckOutcome, kindOf } from "./check-outcomes.ts";

/**
 * The position of the task after which a host's preview is partial, or -1. That is the first that would install a
 * package. If a failure was tolerated before that, it is the first with work to do, since any such could be the cause.
 */
export function partialAfter(outcomes: (CheckOutcome | undefined)[]): number {
  const previews = outcomes.map((each) => each?.previews ?? []);
  const first = previews.findIndex((each, at) => outcomes[at]?.wasTolerated || each.some(({ installs }) => installs));
  if (!outcomes[first]?.wasTolerated) return first;
  return previews.findIndex((each) => ["change", "unchecked"].includes(kindOf(each) ?? ""));
}

export function notesOnPartial({ hosts, partialAfter }: StoredPlan): Note[] {
  const partial = hosts.filter((_, at) => (partialAfter[at] ?? -1) >= 0);
  const text = `The preview of ${listOf(partial)} is partial, because check mode installs nothing. Later tasks may do more there than this plan shows. Approving it approves their source.`;
  return partial.length > 0 ? [{ level: "notice", text }] : [];
}

/** For each task that reads results, those that could give them. All by the key that a task has in a run too. */
export function giversIn(source: Source | undefined): Record<string, string[]> {
  const givers = new Map<string, Set<string>>();
  for (const { task, readings } of [...new Set(source?.hosts.map((host) => source.tasksOn(host)))].flat()) {
    const numbers = readings.flatMap(({ condition, content }) => [...condition.results, ...content.results].flat());
    const keys = numbers.flatMap((number) => source?.tasks[number]?.skipping.key ?? []);
    const { key } = task.skipping;
    if (keys.length > 0) givers.set(key, new Set([...(givers.get(key) ?? []), ...keys]));
  }
  return Object.fromEntries([...givers].map(([key, keys]) => [key, [...keys]]));
}

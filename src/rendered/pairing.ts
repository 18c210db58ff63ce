// Pure: which of one host's renderings is which in the other commit, and which of them have moved.
import { diffArrays } from "diff";
import type { Rendering } from "../record/rendering-event.ts";
import { indexBy } from "../result/grouping.ts";
import type { Task } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { both, type Sides, type Site } from "./differing-tasks.ts";
import { optionsText, subjectOf } from "./options.ts";
import { shown, withoutNames } from "./placeholders.ts";

/** These leave a host as it is, wherever they stand. */
const HAVING_NO_PLACE = /^(?:debug|set_fact|include(?:_\w+)?|validate_argument_spec)$/;

/** A task, or one item of its loop. */
export interface Turn {
  rendering: Rendering;
  site: Site;
}

/** The same for two that would send the same. */
export const signatureOf = remembered(({ action, options, path, text }: Rendering): string =>
  digestOf(withoutNames(JSON.stringify([action, options, path, text]))),
);

export function pairUp(turns: Sides<Turn[]>): { pairs: Sides<Turn>[]; alone: Sides<Turn[]> } {
  const counts = both(turns, (some) => indexBy(some, ({ site }) => String(site.task.number)));
  const task = ({ site }: Turn): string => site.task.identity;
  const subject = ({ rendering }: Turn): string => shown(subjectOf(rendering));
  const isOnly = ({ site }: Turn, side: keyof Sides<Turn>): boolean =>
    counts[side].get(String(site.task.number))?.length === 1;
  // The surest first. An empty key pairs with nothing.
  const keys: ((turn: Turn, side: keyof Sides<Turn>) => string)[] = [
    (turn) => task(turn) + signatureOf(turn.rendering),
    (turn) => signatureOf(turn.rendering),
    (turn) => task(turn) + shown(optionsText(turn.rendering)),
    (turn) => task(turn) + subject(turn),
    (turn) => subject(turn) && turn.rendering.action + subject(turn),
    (turn, side) => (isOnly(turn, side) && turn.rendering.text === null ? task(turn) : ""),
  ];
  const pairs: Sides<Turn>[] = [];
  let alone = turns;
  for (const keyOf of keys) {
    const waiting = indexBy(alone.before.toReversed(), (turn) => keyOf(turn, "before"));
    waiting.delete("");
    const taken = new Set<Turn>();
    for (const after of alone.after) {
      const before = waiting.get(keyOf(after, "after"))?.pop();
      if (before) pairs.push({ before, after }) && taken.add(before).add(after);
    }
    alone = both(alone, (some) => some.filter((turn) => !taken.has(turn)));
  }
  return { pairs, alone };
}

interface Place {
  task: Task;
  id: unknown;
}

/** The rendered ones are in the order in which they ran, and the others go between them as they are written. */
function inOrder(turns: Turn[], pairOf: Map<Turn, unknown>, same: Site[]): Place[] {
  const waiting = same
    .flatMap(({ steps, digest }) => steps.map(({ task }) => ({ task, id: digest })))
    .sort((a, b) => b.task.number - a.task.number);
  const places: Place[] = [];
  for (const turn of turns.filter((each) => pairOf.has(each))) {
    while ((waiting.at(-1)?.task.number ?? Infinity) < turn.site.task.number) places.push(waiting.pop() as Place);
    places.push({ task: turn.site.task, id: pairOf.get(turn) });
  }
  return [...places, ...waiting.reverse()].filter(({ task }) => !HAVING_NO_PLACE.test(task.action));
}

/** The fewest that explain the new order. */
export function movedTasks(turns: Sides<Turn[]>, pairs: Sides<Turn>[], same: Sides<Site[]>): Task[] {
  const pairOf = new Map(pairs.flatMap((pair) => [pair.before, pair.after].map((turn) => [turn, pair] as const)));
  const { before, after } = both(turns, (some, side) => inOrder(some, pairOf, same[side]));
  const parts = diffArrays(before, after, { comparator: (a, b) => a.id === b.id });
  return [...new Set(parts.flatMap(({ added, value }) => (added ? value.map(({ task }) => task) : [])))];
}

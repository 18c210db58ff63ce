// Two roles that name one path on a host bear on each other.

import type { SourceEvent } from "../record/source-event.ts";
import { appendAt, groupBy } from "../result/grouping.ts";
import type { Step } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";

/** For each step that has any, the steps of other owners that could name one of its paths. */
export function sharersAmong(all: Step[], ownerOf: (step: Step) => unknown): Map<Step, Step[]> {
  const byPath = new Map<string, Step[]>();
  for (const step of all) for (const path of step.reading.paths) appendAt(byPath, path, step);
  const sharers = new Map<Step, Step[]>();
  const link = (some: Step[], others: Step[]): void => {
    for (const step of some)
      for (const other of others) if (ownerOf(step) !== ownerOf(other)) appendAt(sharers, step, other);
  };
  for (const [path, steps] of byPath) {
    link(steps, steps);
    for (const [other, others] of path.includes("*") ? byPath : []) {
      if (other === path || !patternOf(path).test(other)) continue;
      link(steps, others);
      link(others, steps);
    }
  }
  return sharers;
}

/** A delegated task names its paths on the delegate. Each result is a task, and one that must run with it on some hosts. */
export function* sharersOnDelegates({ tasks, hostLists }: SourceEvent): Generator<[number, number, string[]]> {
  const naming = tasks.flatMap(({ readings }, number) =>
    readings.filter(({ paths }) => paths.length > 0).map((reading) => ({ number, ...reading })),
  );
  const machines = remembered((list: number) => new Set(hostLists[list]));
  const delegated = naming.filter(({ delegates }) => delegates !== null);
  for (const alike of groupBy(delegated, ({ number, delegates, paths }) => `${number} ${delegates} ${paths}`)) {
    const [{ number, delegates, paths }] = alike;
    const [there, own] = [machines(delegates ?? -1), alike.flatMap(({ hosts }) => hostLists[hosts] ?? [])];
    const links = naming.flatMap((other): [number, number, string[]][] => {
      if (other.number === number || !overlap(paths, other.paths)) return [];
      const shared = [...machines(other.delegates ?? other.hosts)].filter((host) => there.has(host));
      const theirs = other.delegates === null ? shared : (hostLists[other.hosts] ?? []);
      return shared.length === 0
        ? []
        : [
            [number, other.number, theirs],
            [other.number, number, own],
          ];
    });
    yield* links.filter(([task]) => !tasks[task]?.changesNoHost);
  }
}

function overlap(some: string[], others: string[]): boolean {
  const fits = (pattern: string, path: string): boolean => pattern.includes("*") && patternOf(pattern).test(path);
  return some.some((path) => others.some((other) => path === other || fits(path, other) || fits(other, path)));
}

/** A `*` matches across folders only at the path's start, or as its whole last part. */
const patternOf = remembered((path: string): RegExp => {
  const escaped = path.replace(/[^\w/*]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return new RegExp(`^${escaped.replace(/^\*|(?<=\/)\*$/g, "[^]+").replaceAll("*", "[^/]*")}$`, "u");
});

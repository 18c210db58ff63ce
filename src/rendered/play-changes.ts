// Pure: how the plays themselves differ: their hosts, their order and the keywords that no task inherits.
import { diffArrays } from "diff";
import { NO_HOSTS } from "../narrow/new-playbooks.ts";
import type { Units } from "../narrow/units.ts";
import { indexBy, playRef } from "../result/grouping.ts";
import { type RenderedChange, renderedChange } from "../result/rendered.ts";
import { both, type Sides } from "./differing-tasks.ts";

/** The positions of the plays that both commits have. Those that are left over in equal numbers were renamed or named. */
function pairPlays(units: Sides<Units>): { pairs: Sides<number>[]; alone: Sides<number[]> } {
  const names = both(units, ({ event }) => event.plays.map(({ playbook, written }) => `${playbook} ${written}`));
  const [pairs, alone]: [Sides<number>[], Sides<number[]>] = [[], { before: [...names.before.keys()], after: [] }];
  const counts = both(names, (some) => indexBy(some, (name) => name));
  // Of two plays with no name, it would be the other that pairs with the one that has got a name.
  const isSure = (name: string): boolean =>
    names.before.length !== names.after.length || counts.before.get(name)?.length === counts.after.get(name)?.length;
  for (const [after, name] of names.after.entries()) {
    const at = isSure(name) ? alone.before.findIndex((before) => names.before[before] === name) : -1;
    if (at < 0) alone.after.push(after);
    else pairs.push({ before: alone.before.splice(at, 1)[0] ?? -1, after });
  }
  alone.before = alone.before.filter((play) => units.before.event.plays[play]?.written !== NO_HOSTS);
  if (alone.before.length !== alone.after.length) return { pairs, alone };
  const renamed = alone.after.map((after, at) => ({ before: alone.before[at] ?? -1, after }));
  return { pairs: [...pairs, ...renamed], alone: { before: [], after: [] } };
}

export interface PlayChanges {
  changes: RenderedChange[];
  /** By host: each commit's plays that have it, where the other commit's has not. */
  onlyIn(host: string): Sides<number[]>;
}

/** `keywords` has those of the plays that were rendered, by position. */
export function playChangesOf(units: Sides<Units>, keywords: Sides<Record<string, string[]>>): PlayChanges {
  const { pairs, alone } = pairPlays(units);
  const change = (side: keyof Sides<Units>, play: number, fields: Partial<RenderedChange>): RenderedChange =>
    renderedChange(playRef(units[side].event.plays[play]?.name ?? ""), { hosts: units[side].hostsOf(play), ...fields });
  const moves = pairs.map((pair) => {
    const hosts = both(pair, (play, side) => new Set(units[side].hostsOf(play)));
    const only = (own: Set<string>, other: Set<string>) => new Set([...own].filter((host) => !other.has(host)));
    return { pair, before: only(hosts.before, hosts.after), after: only(hosts.after, hosts.before) };
  });
  const inOrder = (side: keyof Sides<Units>) => pairs.toSorted((a, b) => a[side] - b[side]);
  const moved = diffArrays(inOrder("before"), inOrder("after")).flatMap(({ added, value }) => (added ? value : []));
  return {
    changes: [
      ...moves.map(({ pair, after }) => change("after", pair.after, { kind: "joins", hosts: [...after] })),
      ...moves.map(({ pair, before }) => change("before", pair.before, { kind: "leaves", hosts: [...before] })),
      ...alone.after.map((play) => change("after", play, { kind: "new" })),
      ...alone.before.map((play) => change("before", play, { kind: "gone" })),
      ...moved.map(({ after }) => change("after", after, { kind: "moved" })),
      ...pairs.flatMap((pair) => {
        const summary = summaryOf(pair, units, keywords);
        return summary ? change("after", pair.after, { summary }) : [];
      }),
    ],
    onlyIn: (host) => both(units, (_, side) => moves.flatMap((move) => (move[side].has(host) ? move.pair[side] : []))),
  };
}

function summaryOf(pair: Sides<number>, units: Sides<Units>, keywords: Sides<Record<string, string[]>>): string {
  const { before, after } = both(pair, (play, side) => ({
    gathering: units[side].event.plays[play]?.gathering,
    hosts: units[side].hostsOf(play),
    first: units[side].hostsOf(play)[0],
    keywords: keywords[side][play],
  }));
  const runsOnce = units.after.source.tasks.some(
    ({ play, once, changesNoHost }) => play === pair.after && once && !changesNoHost,
  );
  const inBoth = (own: string[], other: string[]): string[] => own.filter(Set.prototype.has, new Set(other));
  const isReordered = inBoth(before.hosts, after.hosts).join() !== inBoth(after.hosts, before.hosts).join();
  const [old, now] = [before.keywords, after.keywords].map((some) => some?.join(", ") || "the defaults");
  return [
    before.gathering !== after.gathering && "The play gathers other facts",
    before.keywords && after.keywords && old !== now && `The play's keywords: ${old} → ${now}`,
    isReordered && units.after.event.plays[pair.after]?.hasBatches && "Its batches take the hosts in another order",
    runsOnce &&
      before.first &&
      before.first !== after.first &&
      `What runs once may run on ${after.first}, not ${before.first}`,
  ]
    .filter(Boolean)
    .join(". ");
}

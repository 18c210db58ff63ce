// Sorts result files into the runs that they are parts of.

import type { Part } from "../inputs/result-files.ts";
import { groupBy } from "../result/grouping.ts";
import { FaultError, type Result } from "../result/result.ts";

/** The shards of one run, or one run that was not sharded. */
export type PartSet = [Part, ...Part[]];

/** What the shards of one run have in common. Null is unknown, as in a shard that broke early, and fits anything. */
const ASPECTS: [disagreement: string, read: (result: Result) => unknown][] = [
  ["the number of shards. Merge the files of one matrix only", ({ shard }) => shard?.total],
  [
    "the mode: one is from check mode or only listed its tasks, and the other is not. Run every shard alike",
    ({ checkMode, listOnly }) => [checkMode, listOnly],
  ],
  ["the tags. Run every shard alike", ({ target }) => target && [target.tags.toSorted(), target.skipTags.toSorted()]],
  ["the inventory. Give every shard the same one", ({ target }) => target?.inventory],
  [
    "the host list, so hosts may have been missed. Give every shard the same inventory and limit",
    ({ shard }) => shard?.fleet,
  ],
];

const indexOf = ({ result }: Part): number => result.shard?.index ?? 0;
const valuesOf = ({ result }: Part): (string | null)[] =>
  ASPECTS.map(([, read]) => read(result) ?? null).map((value) => (value === null ? null : JSON.stringify(value)));

/** Throws if shards look like parts of one run and are not. */
export function sortIntoRuns(parts: Part[]): PartSet[] {
  const byPlaybooks = groupBy(parts, ({ file, result }) => (result.shard ? JSON.stringify(result.playbooks) : file));
  return byPlaybooks.flatMap((group) => (group[0].result.shard ? sortShards(group) : [group]));
}

/** Such as `2/8`. */
export function missingFrom(set: PartSet): string[] {
  const total = set[0].result.shard?.total ?? 0;
  const present = new Set(set.map(indexOf));
  return Array.from({ length: total }, (_, position) => position + 1)
    .filter((index) => !present.has(index))
    .map((index) => `${index}/${total}`);
}

function sortShards(shards: Part[]): PartSet[] {
  const values = new Map(shards.map((shard) => [shard, valuesOf(shard)]));
  const unknowns = (shard: Part): number => values.get(shard)?.filter((value) => value === null).length ?? 0;
  const disagreement = (a: Part, b: Part): string | undefined => {
    const [left = [], right = []] = [values.get(a), values.get(b)];
    return ASPECTS.find((_, at) => left[at] !== null && right[at] !== null && left[at] !== right[at])?.[0];
  };
  const sets: PartSet[] = [];
  // The best known first, so that a set's first shard speaks for it.
  for (const shard of shards.toSorted((a, b) => unknowns(a) - unknowns(b))) {
    const fitting = sets.filter(([first]) => !disagreement(first, shard));
    const twinIn = (set: PartSet): Part | undefined => set.find((other) => indexOf(other) === indexOf(shard));
    const free = fitting.filter((set) => !twinIn(set));
    const set = free.find(([first]) => first.result.title === shard.result.title) ?? free[0];
    const twin = set ? undefined : fitting.map(twinIn).find((other) => other && isRepeat(other.result, shard.result));
    if (twin) {
      const name = `${indexOf(shard)}/${shard.result.shard?.total}`;
      throw refusal(twin, shard, `are duplicates of shard ${name}. Keep one, or give separate runs different titles`);
    }
    if (set) set.push(shard);
    else sets.push([shard]);
  }
  refuseHalves(
    sets.filter((set) => missingFrom(set).length > 0),
    disagreement,
  );
  return sets.map((set) => set.sort((a, b) => indexOf(a) - indexOf(b)));
}

function isRepeat(a: Result, b: Result): boolean {
  const names = new Set(a.hosts.map(({ name }) => name));
  const areApart = names.size > 0 && b.hosts.length > 0 && !b.hosts.some(({ name }) => names.has(name));
  return a.title === b.title && !areApart;
}

/** Two sets that each lack what the other has were meant as one run. */
function refuseHalves(partial: PartSet[], disagreement: (a: Part, b: Part) => string | undefined): void {
  for (const [at, set] of partial.entries()) {
    const indexes = new Set(set.map(indexOf));
    for (const other of partial.slice(at + 1)) {
      const difference = disagreement(set[0], other[0]);
      if (difference && !other.some((shard) => indexes.has(indexOf(shard)))) {
        throw refusal(set[0], other[0], `disagree on ${difference}`);
      }
    }
  }
}

function refusal(a: Part, b: Part, problem: string): FaultError {
  return new FaultError("invalid_input", `merge: ${a.file} and ${b.file} ${problem}.`);
}

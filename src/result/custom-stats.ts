import { distinct } from "./grouping.ts";
import { type CustomStats, isMapping, type Note } from "./result.ts";

type Values = Record<string, unknown>;

const HIDDEN = "***";

const isWhole = (value: unknown): value is number | bigint => typeof value === "bigint" || Number.isSafeInteger(value);

/** As `set_stats` aggregates: numbers add, lists and text join, mappings merge. */
function aggregate(a: unknown, b: unknown): unknown {
  if (a === HIDDEN || b === HIDDEN) return HIDDEN;
  if (isWhole(a) && isWhole(b)) {
    const sum = BigInt(a) + BigInt(b);
    return Number.isSafeInteger(Number(sum)) ? Number(sum) : sum;
  }
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  return overlay(a, b);
}

function overlay(a: unknown, b: unknown): unknown {
  return isMapping(a) && isMapping(b) ? joinValues(a, b, (_, x, y) => overlay(x, y)) : b;
}

function joinValues<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  join: (name: string, a: T, b: T) => T,
): Record<string, T> {
  const joined = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    joined.set(name, joined.has(name) ? join(name, joined.get(name) as T, value) : value);
  }
  return Object.fromEntries(joined);
}

/** As if `b`'s playbook had followed `a`'s in one run. */
export function addCustomStats(a: CustomStats, b: CustomStats): CustomStats {
  const add = (x: Values, y: Values): Values =>
    joinValues(x, y, (name, earlier, later) => (b.aggregated.includes(name) ? aggregate(earlier, later) : later));
  return {
    run: add(a.run, b.run),
    hosts: joinValues(a.hosts, b.hosts, (_, x, y) => add(x, y)),
    aggregated: distinct([...a.aggregated, ...b.aggregated]),
    ownShare: {},
    hidden: { ...a.hidden, ...b.hidden },
  };
}

/** As if the hosts of two shards had been in one run: what each shard repeats counts once. */
export function addShardStats(a: CustomStats, b: CustomStats): CustomStats {
  const own = Object.entries(b.run).flatMap(([name, value]) => {
    if (!Object.hasOwn(a.run, name) || !Object.hasOwn(b.ownShare, name)) return [[name, value]];
    return b.ownShare[name] === null ? [] : [[name, b.ownShare[name]]];
  });
  return addCustomStats(a, { ...b, run: Object.fromEntries(own) });
}

/** A retry saw only some hosts, so it adds run-wide values but replaces none. */
export function addRetryStats(before: CustomStats, retry: CustomStats): CustomStats {
  const isNew = ([name]: [string, unknown]): boolean => !Object.hasOwn(before.run, name);
  return {
    run: { ...retry.run, ...before.run },
    hosts: { ...before.hosts, ...retry.hosts },
    aggregated: distinct([...before.aggregated, ...retry.aggregated]),
    hidden: { ...before.hidden, ...retry.hidden },
    ownShare: { ...before.ownShare, ...Object.fromEntries(Object.entries(retry.ownShare).filter(isNew)) },
  };
}

/** For all but the output: a result file gets uploaded. */
export function withoutHiddenStats({ run, hosts, aggregated, ownShare, hidden }: CustomStats): CustomStats {
  const isHidden = (name: string): boolean => Object.hasOwn(hidden, name);
  const shown = (name: string): string => (isHidden(name) ? (hidden[name] as string) : name);
  const without = (values: Values): Values =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [shown(name), isHidden(name) ? HIDDEN : value]));
  return {
    run: without(run),
    hosts: Object.fromEntries(Object.entries(hosts).map(([host, values]) => [host, without(values)])),
    aggregated: aggregated.map(shown),
    ownShare: without(ownShare),
    hidden: Object.fromEntries(Object.values(hidden).map((name) => [name, name])),
  };
}

/** For a merge, whose output has only what the files kept. */
export function lostStatsNotes({ run, hosts, hidden }: CustomStats): Note[] {
  const all = [run, ...Object.values(hosts)];
  const lost = Object.keys(hidden).filter((name) => all.some((values) => values[name] === HIDDEN));
  const text = `custom_stats has *** for ${lost.join(", ")}, because a result file keeps no value that holds a secret.`;
  return lost.length > 0 ? [{ level: "notice", text }] : [];
}

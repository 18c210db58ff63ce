// What was last applied to each host, and what each is still owed, as it is stored.
import * as v from "valibot";
import { distinct } from "../result/grouping.ts";
import type { StateOnHost } from "./states.ts";

/** Raise it when digests come to mean something else. A record of an earlier format gives one full run. */
const FORMAT = 3;

const [text, texts] = [v.string(), v.array(v.string())];
const DEBT = v.object({
  /** These two are digests, and are empty if the source could not be read. */
  playbook: text,
  play: text,
  /** The position of its play. */
  position: v.number(),
  /** A digest of the names of all plays, which shows whether that position still means the same. */
  plays: text,
  /** A digest of the tags that its run had; empty if it ran all tasks. */
  selection: text,
  name: text,
  handler: v.object({ role: text, written: text, variant: v.nullable(text), body: text }),
  notifier: v.object({
    role: text,
    written: text,
    marks: texts,
    turn: text,
    scope: text,
    entry: text,
    inPostTasks: v.boolean(),
  }),
  isSure: v.boolean(),
});
const UNFINISHED = v.object({
  debts: v.array(DEBT),
  /** The handlers that a running apply can notify. It clears them at its end, so any that stay may be owed after a kill. */
  doubts: texts,
  /** For a unit that differs, the commit whose apply first chose it. */
  since: v.array(v.tuple([text, text])),
  /** The approved plan that was last applied, in a record of plans. */
  plan: text,
});
/** Its id, playbook, role, position in `states`, `own` and `isOwed`. */
const UNIT = v.tuple([text, text, text, v.number(), text, v.boolean()]);
const STORED = v.object({
  states: v.array(v.object({ digest: text, reads: texts })),
  unfinished: v.array(UNFINISHED),
  environments: v.array(
    v.object({ hostKeys: texts, files: texts, hosts: v.array(v.tuple([text, text, v.number(), v.array(UNIT)])) }),
  ),
  unread: v.array(v.tuple([v.number(), v.number()])),
  blind: text,
});

export type StoredDebt = v.InferOutput<typeof DEBT>;

/** Its playbook and role are digests. */
export interface Applied extends StateOnHost {
  playbook: string;
  role: string;
}

export interface HostEntry extends v.InferOutput<typeof UNFINISHED> {
  /** A digest; empty where files in the checkout say which host this is. */
  address: string;
  units: Map<string, Applied>;
}

/** By the digest of a host's name. */
export type Hosts = Map<string, HostEntry>;

/** Hosts that are reached in one way. `hostKeys` and `files` are digests of known_hosts and of a default inventory's paths. */
export interface Environment {
  hostKeys: string[];
  files: string[];
  hosts: Hosts;
}

export interface Contents {
  environments: Environment[];
  /** Versions that hold debts and were written over before they could be found, each with the time of that. */
  unread: [number: number, time: number][];
  /** The name of the newest entry from a writer that could not read, once this version includes what it said. */
  blind: string;
}

export const emptyContents = (): Contents => ({ environments: [], unread: [], blind: "" });

export const emptyEntry = (address = ""): HostEntry => ({
  address,
  units: new Map(),
  debts: [],
  doubts: [],
  since: [],
  plan: "",
});

export const entriesIn = ({ environments }: Contents): HostEntry[] =>
  environments.flatMap(({ hosts }) => [...hosts.values()]);

/** For when an apply may have happened that it does not know of. What hosts are owed stays. */
export function forgetWhatWasApplied(entries: Iterable<HostEntry>): void {
  for (const entry of entries) Object.assign(entry, { units: new Map(), plan: "" });
}

export function addUnfinished(entry: HostEntry, { debts, doubts }: Pick<HostEntry, "debts" | "doubts">): void {
  Object.assign(entry, { debts: distinct([...entry.debts, ...debts]), doubts: distinct([...entry.doubts, ...doubts]) });
}

/** An earlier release wrote it, by a rule that could leave a host stale. */
export class OutdatedRecord extends Error {}

export function parsed(content: string): Contents {
  const json = JSON.parse(content);
  const { format } = v.parse(v.object({ format: v.pipe(v.number(), v.maxValue(FORMAT)) }), json);
  if (format < FORMAT) throw new OutdatedRecord();
  const { states, unfinished, environments, ...rest } = v.parse(STORED, json);
  const unitsOf = (rows: v.InferOutput<typeof UNIT>[]): HostEntry["units"] =>
    new Map(
      rows.flatMap(([id, playbook, role, at, own, isOwed]) => {
        const state = states[at];
        return state ? [[id, { playbook, role, state, own, isOwed }] as const] : [];
      }),
    );
  return {
    ...rest,
    environments: environments.map(({ hosts, ...traits }) => ({
      ...traits,
      hosts: new Map(
        hosts.map(([key, address, at, units]) => [
          key,
          { ...emptyEntry(address), ...unfinished[at], units: unitsOf(units) },
        ]),
      ),
    })),
  };
}

/** Most hosts have the same rows, so each is written once and named by its number. */
class Table<T> {
  readonly rows: T[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(row: T, key = JSON.stringify(row)): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.rows.push(row) - 1);
    return this.#numbers.get(key) ?? -1;
  }
}

export function textOf({ environments, unread, blind }: Contents): string {
  const [states, unfinished] = [new Table<Applied["state"]>(), new Table<v.InferOutput<typeof UNFINISHED>>()];
  const rowOf = ([key, { address, units, debts, doubts, since, plan }]: [string, HostEntry]): unknown[] => [
    key,
    address,
    unfinished.numberOf({ debts, doubts, since, plan }),
    [...units].map(([id, { playbook, role, state, own, isOwed }]) => [
      id,
      playbook,
      role,
      states.numberOf(state, state.digest),
      own,
      !!isOwed,
    ]),
  ];
  const rows = environments.map(({ hostKeys, files, hosts }) => ({ hostKeys, files, hosts: [...hosts].map(rowOf) }));
  return JSON.stringify({
    format: FORMAT,
    states: states.rows,
    unfinished: unfinished.rows,
    environments: rows,
    unread,
    blind,
  });
}

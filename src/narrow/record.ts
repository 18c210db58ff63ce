// What was last applied to each host, in digests.

import { join } from "node:path";
import * as v from "valibot";
import { realPathOf } from "../inputs/paths.ts";
import type { Clock, Project, Services } from "../services/services.ts";
import { Sealer } from "../source/sealer.ts";
import { digestOf } from "../text/digest.ts";
import { type RecordStore, storeInCache, storeInFolder } from "./record-store.ts";
import type { Earlier, State } from "./states.ts";

/** Raise it when digests come to mean something else. A record of an earlier format gives one full run. */
const FORMAT = 2;
const TRIES = 6;

/** Its playbook and role are digests. */
export interface Applied extends Earlier {
  playbook: string;
  role: string;
}

/** By the digest of a host, and then by unit. */
export type Hosts = Map<string, Map<string, Applied>>;

const text = v.string();
const STORED = v.object({
  format: v.pipe(v.number(), v.maxValue(FORMAT)),
  states: v.array(v.object({ digest: text, reads: v.array(text) })),
  hosts: v.array(v.tuple([text, v.array(v.tuple([text, text, text, v.number(), text, v.boolean()]))])),
});

/** An earlier release wrote it, by a rule that could leave a host stale. */
export class OutdatedRecord extends Error {}

function parsed(content: string): Hosts {
  const { format, states, hosts } = v.parse(STORED, JSON.parse(content));
  if (format < FORMAT) throw new OutdatedRecord();
  const entries = hosts.map(([host, units]) => {
    const applied = units.flatMap(([id, playbook, role, at, own, isOwed]) => {
      const state = states[at];
      return state ? [[id, { playbook, role, state, own, isOwed }] as const] : [];
    });
    return [host, new Map(applied)] as const;
  });
  return new Map(entries);
}

function textOf(hosts: Hosts): string {
  const [states, numbers] = [[] as State[], new Map<string, number>()];
  const numberOf = (state: State): number => {
    if (!numbers.has(state.digest)) numbers.set(state.digest, states.push(state) - 1);
    return numbers.get(state.digest) ?? -1;
  };
  const rows = [...hosts].map(([host, units]) => [
    host,
    [...units].map(([id, each]) => [id, each.playbook, each.role, numberOf(each.state), each.own, !!each.isOwed]),
  ]);
  return JSON.stringify({ format: FORMAT, states, hosts: rows });
}

/** There is one for each inventory, whichever playbooks run on it. */
export class ApplyRecord {
  readonly sealer: Sealer;
  readonly #store: RecordStore;
  readonly #project: Project;
  readonly #clock: Clock;

  /** The command has a `stateFolder`. A workflow has the cache. */
  constructor(
    stateFolder: string | undefined,
    { project, clock, tools }: Pick<Services, "project" | "clock" | "tools">,
  ) {
    const { target, settings, locate } = project;
    const place = stateFolder ? realPathOf(settings.directory) : [process.env.GITHUB_REPOSITORY, locate(".")];
    const id = digestOf(place, target.inventory);
    this.sealer = new Sealer(id);
    this.#store = stateFolder ? storeInFolder(join(stateFolder, id)) : storeInCache(tools, id);
    this.#project = project;
    this.#clock = clock;
  }

  /** A name that would be redacted gets a slow digest. */
  keyOf(host: string): string {
    return this.sealer.seal(host, this.#project.redactor.data(host) !== host);
  }

  /** Undefined if there is none. Throws if it cannot be read. */
  async read(): Promise<Hosts | undefined> {
    const newest = await this.#store.newest();
    return newest && parsed(newest.text);
  }

  /** Shards save at the same time, so each makes its change to the newest version, and again if another came first. */
  async update(change: (hosts: Hosts) => void): Promise<void> {
    for (let tries = 0, stuck = 0, last = -1; tries < TRIES + this.#shards(); tries++) {
      const { number = 0, text = "" } = (await this.#store.newest()) ?? {};
      const hosts = parsedOrEmpty(text);
      const before = textOf(hosts);
      change(hosts);
      const after = textOf(hosts);
      [stuck, last] = [number === last ? stuck + 1 : 0, number];
      // A writer that was killed keeps its number for ever.
      if (after === before || (await this.#store.put(stuck < 3 ? number + 1 : Date.now(), after))) return;
      await this.#clock.sleep(1 + Math.random());
    }
    throw new Error("every attempt to write it was refused");
  }

  #shards(): number {
    return this.#project.settings.run.shard?.total ?? 0;
  }
}

/** What a damaged or outdated record lacks is run again. */
function parsedOrEmpty(content: string): Hosts {
  try {
    return parsed(content);
  } catch {
    return new Map();
  }
}

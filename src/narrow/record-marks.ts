// What the record says of each unit on each host, before and after it runs.
import type { Project } from "../services/services.ts";
import type { HostEntry, Hosts } from "./record.ts";
import type { Baseline, States } from "./states.ts";
import { shortDigest } from "./stored-debts.ts";
import type { Unit } from "./units.ts";

/** By host, the units that are about to run. */
export type Chosen = Map<string, Unit[]>;

export class RecordMarks {
  readonly states: States;
  readonly #keyOf: (host: string) => string;
  readonly #project: Project;
  readonly #playbooks: string[];
  readonly #commit = process.env.GITHUB_SHA ?? "";

  constructor(states: States, keyOf: (host: string) => string, project: Project) {
    this.states = states;
    this.#keyOf = keyOf;
    this.#project = project;
    this.#playbooks = states.units.playbooks.map(shortDigest);
  }

  baselineOf(hosts: Hosts): Baseline {
    const entryOf = (host: string): HostEntry | undefined => hosts.get(this.#keyOf(host));
    return {
      absence: "no apply on record has finished it",
      earlier: (host, { id }) => entryOf(host)?.units.get(id),
      since: (host, { id }) =>
        entryOf(host)?.since.find(([unit, commit]) => unit === id && commit !== this.#commit)?.[1],
      holds: () => true,
    };
  }

  markOwed(hosts: Hosts, chosen: Chosen): void {
    this.#dropWhatIsGone(hosts, chosen);
    for (const [host, entry, units] of this.#entriesOf(hosts, chosen)) {
      const differing = units.filter((unit) => this.#differsFromRecord(host, entry, unit));
      const [ids, roles] = [new Set(units.map(({ id }) => id)), rolesOf(differing)];
      // A new version of a role overwrites what another playbook's use of it has applied, so that must run again too.
      for (const [id, each] of entry.units)
        each.isOwed ||= ids.has(id) || (roles.has(each.role) && !this.#playbooks.includes(each.playbook));
      const first = differing.map(({ id }): [string, string] => [id, this.#commit]);
      entry.since = [...new Map([...(this.#commit ? first : []), ...entry.since])];
    }
  }

  markFinished(hosts: Hosts, chosen: Chosen, isFinished: (host: string, unit: Unit) => boolean): void {
    for (const [host, entry, units] of this.#entriesOf(hosts, chosen)) {
      const finished = units.filter((each) => isFinished(host, each));
      for (const unit of finished) {
        const { playbook, role } = this.states.units.namesOf(unit);
        entry.units.set(unit.id, {
          ...this.states.of(host, unit),
          playbook: shortDigest(playbook),
          role: shortDigest(role),
        });
      }
      entry.since = entry.since.filter(([id]) => !finished.some((unit) => unit.id === id));
    }
  }

  markToTryAgain(hosts: Hosts, byHost: Map<string, Unit[]>): void {
    for (const [, entry, units] of this.#entriesOf(hosts, byHost))
      for (const applied of units.flatMap(({ id }) => entry.units.get(id) ?? [])) applied.isOwed = true;
  }

  /** Whether a record that is left as it is still says nothing false once these units have run. */
  wouldStayRight(hosts: Hosts, chosen: Chosen): boolean {
    return this.#entriesOf(hosts, chosen).every(([host, entry, units]) => {
      const believed = [...entry.units.values()].some(({ isOwed }) => !isOwed);
      return !believed || !units.some((unit) => this.#differsFromRecord(host, entry, unit));
    });
  }

  #differsFromRecord(host: string, entry: HostEntry, unit: Unit): boolean {
    const [then, now] = [entry.units.get(unit.id), this.states.of(host, unit)];
    return then?.state.digest !== now.state.digest || then.own !== now.own;
  }

  #entriesOf(hosts: Hosts, chosen: Chosen): [string, HostEntry, Unit[]][] {
    return [...chosen].flatMap(([host, units]) => {
      const entry = hosts.get(this.#keyOf(host));
      return entry ? [[host, entry, units]] : [];
    });
  }

  /** So that a role or a host that comes back counts as new. One that tags or a limit only hide is kept. */
  #dropWhatIsGone(hosts: Hosts, chosen: Chosen): void {
    const [{ tags, skipTags, limit }, { units }] = [this.#project.target, this.states];
    if (tags.length + skipTags.length > 0) return;
    const names = new Map(units.source.hosts.map((host) => [this.#keyOf(host), host]));
    const isInSight = (host: string | undefined): boolean => (host === undefined ? limit === null : chosen.has(host));
    for (const [key, entry] of [...hosts].filter(([each]) => isInSight(names.get(each)))) {
      const host = names.get(key);
      const present = new Set(host === undefined ? [] : units.on(host).units.map(({ id }) => id));
      const kept = [...entry.units].filter(
        ([id, { playbook }]) => present.has(id) || !this.#playbooks.includes(playbook),
      );
      entry.units = new Map(kept);
      if (host === undefined && kept.length + entry.debts.length === 0) hosts.delete(key);
    }
  }
}

const rolesOf = (units: Unit[]): Set<string> => new Set(units.flatMap(({ role }) => (role ? shortDigest(role) : [])));

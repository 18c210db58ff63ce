// Keeps the record in step with a run.
import type { SourceRead } from "../record/source-event.ts";
import { type Result, warning } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import type { Services } from "../services/services.ts";
import { needsSlowDigest } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { messageOf } from "../text/words.ts";
import { finishedBy } from "./finished.ts";
import { NoBaseline } from "./old-commit.ts";
import { type Applied, ApplyRecord, type Hosts, OutdatedRecord } from "./record.ts";
import type { Baseline, States } from "./states.ts";
import type { Unit } from "./units.ts";

/** By host, the units that are about to run. */
export type Chosen = Map<string, Unit[]>;

const short = remembered((name: string): string => digestOf(name).slice(0, 8));

export class LastApply {
  readonly #services: Pick<Services, "project" | "log" | "clock">;
  readonly #record: ApplyRecord;
  readonly #playbooks: string[];
  readonly #keyOf = remembered((host: string) => this.#record.keyOf(host));
  #hasWarned = false;

  constructor(stateFolder: string | undefined, playbooks: string[], services: Omit<Services, "ansible">) {
    this.#services = services;
    this.#record = new ApplyRecord(stateFolder, services);
    this.#playbooks = playbooks.map(short);
  }

  readonly seal = (read: SourceRead): string => this.#record.sealer.seal(read.digest, needsSlowDigest(read));

  /** Throws `NoBaseline`. */
  async baseline(): Promise<Baseline> {
    const hosts = await this.#record.read().catch((error) => {
      this.#services.clock.signal.throwIfAborted();
      if (error instanceof OutdatedRecord)
        throw new NoBaseline(
          "the record of the last apply is from an earlier release of this action, which could miss changes. The first apply that passes replaces it",
        );
      throw new NoBaseline(`the record of the last apply could not be read (${messageOf(error)})`);
    });
    if (!hosts) throw new NoBaseline("there is no record of an earlier apply to this inventory");
    return {
      absence: "no apply on record has finished it",
      earlier: (host, { id }) => hosts.get(this.#keyOf(host))?.get(id),
      holds: () => true,
    };
  }

  /** For a run of which it is not known what it does. */
  forgetAll(): Promise<void> {
    return this.#update((hosts) => hosts.clear());
  }

  /** Before they run, so that a revert after a failed or killed apply runs them again. */
  markOwed(chosen: Chosen, states: States): Promise<void> {
    return this.#update((hosts) => {
      this.#dropWhatIsGone(hosts, chosen, states);
      for (const [host, units] of chosen) {
        const applied = hosts.get(this.#keyOf(host)) ?? new Map<string, Applied>();
        const isOther = (unit: Unit): boolean =>
          applied.get(unit.id)?.state.digest !== states.of(host, unit).state.digest;
        // Another playbook's use of a role is undone by a new version of it.
        const roles = new Set(units.filter((unit) => unit.role && isOther(unit)).map(({ role }) => short(role)));
        const ids = new Set(units.map(({ id }) => id));
        for (const [id, each] of applied)
          each.isOwed ||= ids.has(id) || (roles.has(each.role) && !this.#playbooks.includes(each.playbook));
      }
    });
  }

  markFinished(chosen: Chosen, states: States, result: Result, runs: readonly Run[]): Promise<void> {
    const { settings, othersHosts } = this.#services.project;
    if (settings.run.options.some(({ name }) => ["--start-at-task", "--step"].includes(name))) return Promise.resolve();
    const isFinished = finishedBy(result, runs, states.units, othersHosts);
    return this.#update((hosts) => {
      for (const [host, units] of chosen) {
        const applied = hosts.get(this.#keyOf(host)) ?? new Map<string, Applied>();
        for (const unit of units.filter((each) => isFinished(host, each))) {
          const { playbook, role } = states.units.namesOf(unit);
          hosts.set(
            this.#keyOf(host),
            applied.set(unit.id, { ...states.of(host, unit), playbook: short(playbook), role: short(role) }),
          );
        }
      }
    });
  }

  /** A role or a host that comes back is new. Tags and a limit only hide them. */
  #dropWhatIsGone(hosts: Hosts, chosen: Chosen, { units }: States): void {
    const { tags, skipTags, limit } = this.#services.project.target;
    if (tags.length + skipTags.length > 0) return;
    const names = new Map(units.source.hosts.map((host) => [this.#keyOf(host), host]));
    const isInSight = (host: string | undefined): boolean => (host === undefined ? limit === null : chosen.has(host));
    for (const [key, applied] of [...hosts].filter(([each]) => isInSight(names.get(each)))) {
      const host = names.get(key);
      const present = new Set(host === undefined ? [] : units.on(host).units.map(({ id }) => id));
      const kept = [...applied].filter(([id, { playbook }]) => present.has(id) || !this.#playbooks.includes(playbook));
      if (kept.length > 0) hosts.set(key, new Map(kept));
      else hosts.delete(key);
    }
  }

  async #update(change: (hosts: Hosts) => void): Promise<void> {
    const [{ signal }, { note }] = [this.#services.clock, this.#services.log];
    if (signal.aborted) return;
    await this.#record.update(change).catch((error) => {
      if (this.#hasWarned || signal.aborted) return;
      this.#hasWarned = true;
      const advice = "The next run should be a full one, with changed_since: ever.";
      note(warning(`The record of this apply could not be saved (${messageOf(error)}). ${advice}`));
    });
  }
}

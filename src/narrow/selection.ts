// From the units that differ to all that must run.

import { roleLabel } from "../result/affected.ts";
import type { Step } from "../source/source.ts";
import { IMPLICIT_LOCALHOST } from "../text/host-patterns.ts";
import { actsOnOutcomes, companionsIn, followersElsewhereIn, followersIn, type Needs, needsIn } from "./needs.ts";
import type { Cause } from "./states.ts";
import type { Unit, Units } from "./units.ts";

const causedBy = (because: string): Cause => ({ changed: [], unknown: [], because });
const neededBy = (needer: string): Cause => causedBy(`something that it does is needed by ${needer}`);

/** What one host gets. */
export interface HostSelection {
  running: Map<Unit, Cause>;
  /** Tasks that run without the rest of their unit. */
  kept: Set<Step>;
  /** The plays that need its facts. */
  factPlays: Set<number>;
}

export class Selection {
  readonly hosts = new Map<string, HostSelection>();
  readonly #units: Units;
  readonly #followersElsewhere: ReturnType<typeof followersElsewhereIn>;
  readonly #work: (() => void)[] = [];
  readonly #done = new Set<string>();

  /** `owed` has, by host, the handlers that run whatever else does. */
  constructor(
    units: Units,
    causeOf: (host: string, unit: Unit) => Cause | undefined,
    owed = new Map<string, Step[]>(),
  ) {
    this.#units = units;
    this.#followersElsewhere = followersElsewhereIn(units.event);
    for (const host of units.source.hosts) {
      this.hosts.set(host, { running: new Map(), kept: new Set(), factPlays: new Set() });
      for (const unit of units.on(host).units) {
        const cause = causeOf(host, unit);
        if (cause) this.#run(host, unit, cause);
      }
      for (const step of owed.get(host) ?? []) this.#keep(host, step, `the owed handler "${step.task.ref.name}"`);
    }
    // The list grows as it is worked through.
    for (const work of this.#work) work();
  }

  #run(host: string, unit: Unit | undefined, cause: Cause): void {
    const running = this.hosts.get(host)?.running;
    if (!unit || !running || running.has(unit)) return;
    running.set(unit, cause);
    this.#work.push(() => {
      const needs = needsIn(this.#units.on(host))(unit);
      this.#meetNeeds(needs, host, unit.play, roleLabel(this.#units.namesOf(unit)));
      if (needs.needsAllHosts && this.#isFirstTime("all hosts", unit.play, unit.role)) this.#runOnAllHosts(unit);
      this.#keepCompanions(host, `play ${unit.play}`);
      for (const each of [host, ...IMPLICIT_LOCALHOST]) this.#keepCompanions(each, "host");
      for (const each of this.#isFirstTime("run") ? this.hosts.keys() : []) this.#keepCompanions(each, "run");
    });
  }

  #runOnAllHosts({ play, role }: Unit): void {
    for (const host of this.#units.hostsOf(play)) {
      const same = this.#units.on(host).units.find((unit) => unit.play === play && unit.role === role);
      this.#run(host, same, causedBy("it has a task that runs once for all of the play's hosts"));
    }
  }

  #keepCompanions(host: string, rule: string): void {
    const steps = this.hosts.has(host) ? companionsIn(this.#units.on(host)).get(rule) : undefined;
    for (const step of steps && this.#isFirstTime(host, rule) ? steps : []) this.#keep(host, step, nameOf(step));
  }

  /** Keeps the step alone if it can run so, and else runs its whole unit. */
  #keep(host: string, step: Step | undefined, needer: string): void {
    const [selected, tasks] = [this.hosts.get(host), this.#units.on(host)];
    if (!step || !selected || selected.kept.has(step)) return;
    const [unit, { task }] = [tasks.unitOf.get(step), step];
    if (unit && selected.running.has(unit)) return;
    if (unit && !task.skipping.runsAlone) {
      this.#run(host, unit, neededBy(needer));
      return;
    }
    selected.kept.add(step);
    this.#work.push(() => {
      const needs = needsIn(tasks)(step);
      this.#meetNeeds(needs, host, task.play, needer);
      if (needs.needsAllHosts && this.#isFirstTime("all hosts", task.number))
        for (const other of this.#units.hostsOf(task.play)) this.#keepTask(other, task.number, needer);
    });
  }

  #keepTask(host: string, number: number, needer: string): void {
    if (this.hosts.has(host)) this.#keep(host, this.#units.on(host).steps.get(number), needer);
  }

  #meetNeeds(
    { steps, dependencies, elsewhere, outcomes, needsFacts }: Needs,
    host: string,
    play: number,
    needer: string,
  ): void {
    if (needsFacts) this.hosts.get(host)?.factPlays.add(play);
    for (const step of steps) this.#keep(host, step, needer);
    for (const unit of dependencies) this.#run(host, unit, neededBy(needer));
    for (const [list, numbers] of elsewhere) {
      const others = this.#units.event.hostLists[list] ?? [];
      for (const other of this.#isFirstTime("facts", list, play) ? others : [])
        this.hosts.get(other)?.factPlays.add(play);
      for (const number of numbers.filter((each) => this.#isFirstTime("task", list, each)))
        for (const other of others) this.#keepTask(other, number, needer);
    }
    this.#runFollowers(host, outcomes, causedBy(`it reads what is set by ${needer}`));
  }

  #runFollowers(host: string, outcomes: number[], cause: Cause): void {
    const followers = followersIn(this.#units.on(host));
    for (const number of outcomes) {
      for (const unit of followers.get(number) ?? []) this.#run(host, unit, cause);
      const elsewhere = this.#followersElsewhere.get(number);
      for (const [follower, hosts] of elsewhere && this.#isFirstTime("outcome", number) ? elsewhere : [])
        this.#runTask(follower, hosts, cause);
    }
  }

  #runTask(number: number, hosts: string[], cause: Cause): void {
    for (const host of hosts) {
      const { steps, unitOf } = this.#units.on(host);
      const step = steps.get(number);
      if (step && actsOnOutcomes(step)) this.#run(host, unitOf.get(step), cause);
      // A task that only looks may get another result, so what reads that must run.
      else if (step && this.#isFirstTime(host, "sees", number))
        this.#work.push(() => this.#runFollowers(host, [number], cause));
    }
  }

  #isFirstTime(...key: unknown[]): boolean {
    return this.#done.size < this.#done.add(JSON.stringify(key)).size;
  }
}

function nameOf({ task }: Step): string {
  return `the task "${task.ref.name}", which is never skipped`;
}

// From the units that differ to all that must run.
import { roleLabel } from "../result/affected.ts";
import { remembered } from "../text/remembered.ts";
import { type Needs, needsOfCompany, needsOfUnit } from "./needs.ts";
import type { Cause } from "./states.ts";
import { isInclude, type Unit, type Units } from "./units.ts";

const only = (because: string): Cause => ({ changed: [], unknown: [], because });

export class Selection {
  readonly running = new Map<string, Map<Unit, Cause>>();
  /** For each host, the plays that have a unit to run there, and those that need its facts. */
  readonly activePlays = new Map<string, Set<number>>();
  readonly factPlays = new Map<string, Set<number>>();
  /** The hosts on which tasks tagged `always` run. */
  readonly awake = new Set<string>();
  readonly #units: Units;
  readonly #work: (() => void)[] = [];
  readonly #done = new Set<string>();

  constructor(units: Units, causeOf: (host: string, unit: Unit) => Cause | undefined) {
    this.#units = units;
    for (const host of units.source.hosts) {
      this.running.set(host, new Map());
      for (const unit of units.on(host).units) {
        const cause = causeOf(host, unit);
        if (cause) this.#run(host, unit, cause);
      }
    }
    this.#followWhatIsSet();
    // The list grows as it is worked through.
    for (const work of this.#work) work();
  }

  #followWhatIsSet(): void {
    const affectedTasks = new Map<number, Unit>();
    const note = remembered((unit: Unit) => unit.steps.map(({ task }) => affectedTasks.set(task.number, unit)));
    for (let count = -1; count < this.#work.length; ) {
      count = this.#work.length;
      for (const running of this.running.values()) for (const unit of running.keys()) note(unit);
      for (const [host, running] of this.running) this.#followOn(host, running, affectedTasks);
    }
  }

  #followOn(host: string, running: Map<Unit, Cause>, affectedTasks: Map<number, Unit>): void {
    const layout = this.#units.on(host);
    for (const unit of layout.units.filter((each) => !running.has(each))) {
      const { sources, sourcesAnywhere } = needsOfUnit(layout)(unit);
      const source =
        sources.find((each) => running.has(each)) ??
        sourcesAnywhere.map((number) => affectedTasks.get(number)).find(Boolean);
      if (source) this.#run(host, unit, only(`it reads what is set by ${this.#nameOf(source)}`));
    }
  }

  #nameOf(unit: Unit): string {
    return roleLabel(this.#units.namesOf(unit));
  }

  #run(host: string, unit: Unit, cause: Cause): void {
    const running = this.running.get(host);
    if (!running || running.has(unit)) return;
    running.set(unit, cause);
    this.#work.push(() => {
      const needs = needsOfUnit(this.#units.on(host))(unit);
      this.#meet(needs, host, unit.play, this.#nameOf(unit));
      if (needs.allHosts) this.#runOnAllHosts(unit);
      this.#activate(host, unit.play);
    });
  }

  #runOnAllHosts({ play, role }: Unit): void {
    for (const host of this.#playHostsOnce(play, role)) {
      const same = this.#units.on(host).units.find((unit) => unit.play === play && unit.role === role);
      if (same) this.#run(host, same, only("it has a task that runs once for all of the play's hosts"));
    }
  }

  #activate(host: string, play: number): void {
    if (!add(this.activePlays, host, play)) return;
    add(this.factPlays, host, play);
    const needs = needsOfCompany(this.#units.on(host))("along").get(play);
    if (needs) this.#meet(needs, host, play, "the tasks around the play's roles");
    for (const other of needs?.allHosts ? this.#playHostsOnce(play, null) : []) this.#activate(other, play);
    for (const each of [host, "localhost"]) this.#wake(each);
  }

  #wake(host: string): void {
    if (this.awake.has(host) || !this.running.has(host)) return;
    this.awake.add(host);
    for (const [play, needs] of needsOfCompany(this.#units.on(host))("always")) {
      add(this.factPlays, host, play);
      this.#meet(needs, host, play, "a task tagged always");
      for (const other of needs.allHosts ? this.#playHostsOnce(play, null, "always") : []) this.#wake(other);
    }
  }

  #meet({ units, everywhere, others }: Needs, host: string, play: number, needer: string): void {
    const cause = only(`something that it does is needed by ${needer}`);
    for (const unit of units) this.#run(host, unit, cause);
    for (const number of everywhere.filter((each) => this.#isFirst("task", each))) this.#runEverywhere(number, cause);
    for (const list of others.filter((each) => this.#isFirst("facts", each, play)))
      for (const other of this.#units.event.otherHosts[list] ?? []) add(this.factPlays, other, play);
  }

  #runEverywhere(number: number, cause: Cause): void {
    for (const host of this.running.keys()) {
      const layout = this.#units.on(host);
      const steps = (layout.steps.get(String(number)) ?? []).filter(({ task }) => !isInclude(task));
      const isAlways = steps.every(({ reading: { part } }) => part.company === "always" && part.setters.length === 0);
      if (!isAlways) for (const unit of steps.flatMap(layout.unitOf)) this.#run(host, unit, cause);
      else if (steps.length > 0) this.#wake(host);
    }
  }

  /** Empty after the first time that it is asked for this purpose. */
  #playHostsOnce(play: number, ...purpose: unknown[]): string[] {
    return this.#isFirst("hosts", play, ...purpose) ? this.#units.hostsOf(play) : [];
  }

  #isFirst(...key: unknown[]): boolean {
    return this.#done.size < this.#done.add(JSON.stringify(key)).size;
  }
}

/** Says whether it is new. */
function add(sets: Map<string, Set<number>>, host: string, play: number): boolean {
  const plays = sets.get(host) ?? new Set();
  sets.set(host, plays);
  return plays.size < plays.add(play).size;
}

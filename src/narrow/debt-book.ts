// Reads the owed handlers (debts) of this step's hosts from a record, and writes back those that still stand.
import type { Debt, Waived } from "../result/debt.ts";
import { distinct, groupBy, playRef } from "../result/grouping.ts";
import { handlersOnHosts } from "../result/owed-words.ts";
import { type Note, warning } from "../result/result.ts";
import type { Project } from "../services/services.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { addUnfinished, emptyEntry, type Hosts } from "./record.ts";
import type { Chosen } from "./record-marks.ts";
import { type PlacedDebts, StoredDebts } from "./stored-debts.ts";
import type { Unit, Units } from "./units.ts";

export class DebtBook {
  readonly #stored: StoredDebts;
  readonly #keyOf: (host: string) => string;
  readonly #project: Project;
  readonly #hosts: string[];
  #placed: PlacedDebts = { debts: [], gone: [], taken: new Map() };
  /** By host, the handlers that a killed apply could have notified. */
  #maybeOwed = new Map<string, string[]>();
  #hostsKnown = new Set<string>();

  constructor(units: Units | undefined, keyOf: (host: string) => string, project: Project) {
    this.#stored = new StoredDebts(units, project);
    this.#keyOf = keyOf;
    this.#project = project;
    this.#hosts = units?.source.hosts.filter((host) => host !== ADDED_HOSTS && !project.othersHosts.has(host)) ?? [];
  }

  get debts(): Debt[] {
    return this.#placed.debts;
  }

  get gone(): Waived[] {
    return this.#placed.gone;
  }

  get hasDebts(): boolean {
    return this.#placed.taken.size > 0;
  }

  /** Whether the record says for certain what the host is owed. */
  knows(host: string): boolean {
    return this.#hostsKnown.has(host);
  }

  /** With a `plan`, only what was left by applies of that plan counts. */
  open(hosts: Hosts | undefined, plan = ""): PlacedDebts {
    const entries = this.#hosts.flatMap((host) => {
      const entry = hosts?.get(this.#keyOf(host));
      return entry?.plan === plan ? { host, ...entry } : [];
    });
    this.#placed = this.#stored.place(entries.map(({ host, debts }) => [host, debts]));
    this.#maybeOwed = new Map(entries.map(({ host, doubts }) => [host, doubts]));
    const sure = entries.filter(({ units, doubts }) => doubts.length === 0 && (plan || units.size > 0));
    this.#hostsKnown = new Set(sure.map(({ host }) => host));
    return this.#placed;
  }

  markRunning(hosts: Hosts, chosen: Chosen | undefined): void {
    for (const [host, units] of chosen ?? [])
      addUnfinished(hosts.get(this.#keyOf(host)) ?? emptyEntry(), {
        debts: [],
        doubts: units.flatMap(this.#handlersOf),
      });
  }

  /** A step that applied nothing leaves all as it found it. */
  close(hosts: Hosts, debts: Debt[], hasApplied: boolean): void {
    const standing = this.#stored.store(hasApplied ? debts : []);
    for (const host of new Set([...this.#hosts, ...standing.keys()])) {
      const entry = hosts.get(this.#keyOf(host)) ?? emptyEntry();
      const taken = (hasApplied && this.#placed.taken.get(host)) || [];
      entry.debts = entry.debts.filter((each) => !taken.includes(JSON.stringify(each)));
      entry.doubts = hasApplied ? [] : (this.#maybeOwed.get(host) ?? []);
      addUnfinished(entry, { debts: standing.get(host) ?? [], doubts: [] });
      hosts.set(this.#keyOf(host), entry);
    }
  }

  /** Warns of what a killed apply may have left owed, apart from the handlers in `running`. */
  notesOnDoubts(running: Debt[]): Note[] {
    const isRunning = (name: string, host: string): boolean =>
      running.some(({ task, hosts }) => task.name === name && hosts.includes(host));
    const each = [...this.#maybeOwed].flatMap(([host, names]) =>
      names.flatMap((name) => (isRunning(name, host) ? [] : { name, host })),
    );
    const entries = groupBy(each, ({ name }) => name).map((all) => ({
      task: playRef(all[0].name),
      hosts: all.map(({ host }) => host),
    }));
    const text = `An earlier apply ended without recording what it had notified, as after a kill. These handlers may be owed, and are not run for that: ${handlersOnHosts(entries, 20)}. Run those that are needed yourself.`;
    return entries.length > 0 ? [warning(text)] : [];
  }

  readonly #handlersOf = remembered(({ steps }: Unit): string[] =>
    distinct(
      steps.flatMap(({ task }) =>
        task.handler && !task.isStatic && task.action !== "meta" ? this.#project.redactor.data(task.ref.name) : [],
      ),
    ),
  );
}

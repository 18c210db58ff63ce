// Finds a recorded handler in today's source, and puts a run's debts into the words of the record.
import { type Debt, distinctDebts, type Waived } from "../result/debt.ts";
import { distinct, groupBy, joinDistinctHosts, playRef } from "../result/grouping.ts";
import type { Project } from "../services/services.ts";
import type { Step } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import type { StoredDebt } from "./record.ts";
import type { Units } from "./units.ts";

export const short = remembered((name: string): string => digestOf(name).slice(0, 8));

/** What a step makes of the debts on record. */
export interface Owing {
  debts: Debt[];
  gone: Waived[];
  /** By host, the stored ones behind both, as JSON. The others are another playbook's. */
  taken: Map<string, string[]>;
}

export class StoredDebts {
  readonly #units: Units | undefined;
  readonly #project: Project;
  readonly #selection: string;

  constructor(units: Units | undefined, project: Project) {
    const { tags, skipTags } = project.target;
    const startAt = project.settings.run.options.filter(({ name }) => ["--start-at-task", "--step"].includes(name));
    this.#units = units;
    this.#project = project;
    this.#selection = tags.length + skipTags.length + startAt.length > 0 ? digestOf(tags, skipTags, startAt) : "";
  }

  place(byHost: [host: string, debts: StoredDebt[]][]): Owing {
    const [debts, gone, taken] = [[] as Debt[], [] as Waived[], new Map<string, string[]>()];
    for (const [host, stored] of byHost.flatMap(([host, all]) => all.map((each) => [host, each] as const))) {
      const needsNotifier = ![stored.selection, ""].includes(this.#selection);
      const { task } = this.#stepOf(stored, host) ?? {};
      if (!task && (needsNotifier || !this.#isOfThisStep(stored))) continue;
      taken.set(host, [...(taken.get(host) ?? []), JSON.stringify(stored)]);
      const { handler, notifier, isSure, name } = stored;
      if (!task) gone.push({ task: { ...playRef(""), name }, hosts: [host], why: "gone" });
      else {
        const ref = handler.variant ? { ...task.ref, name } : task.ref;
        const moved = { ...handler, role: task.role };
        debts.push({ play: task.play, task: ref, handler: moved, notifier, hosts: [host], isSure, needsNotifier });
      }
    }
    return { debts: distinctDebts(joinDistinctHosts(debts)), gone: joinDistinctHosts(gone), taken };
  }

  /** By host. */
  store(debts: Debt[]): Map<string, StoredDebt[]> {
    const { redactor } = this.#project;
    const each = debts.flatMap(({ play, task, handler, notifier, isSure, hosts, needsNotifier }) => {
      const stored: StoredDebt = {
        playbook: this.#units ? short(this.#units.namesOf({ play, role: "" }).playbook) : "",
        play: this.#playId(play),
        selection: needsNotifier ? "" : this.#selection,
        name: redactor.text(task.name),
        handler: { ...handler, written: redactor.data(handler.written) },
        notifier: { ...notifier, written: redactor.data(notifier.written) },
        isSure,
      };
      return hosts.map((host) => ({ host, stored }));
    });
    return new Map(
      groupBy(each, ({ host }) => host).map((all) => [all[0].host, distinct(all.map(({ stored }) => stored))]),
    );
  }

  #isOfThisStep({ playbook }: StoredDebt): boolean {
    return !!this.#units && (playbook === "" || this.#units.playbooks.some((each) => short(each) === playbook));
  }

  /** It is still the one if its play was renamed, or it has moved to another role, or its role to another playbook. */
  #stepOf(stored: StoredDebt, host: string): Step | undefined {
    const { role, written } = stored.handler;
    const alike =
      this.#units?.source.stepsOn(host).filter(({ task }) => task.handler && task.written === written) ?? [];
    const inPlay = alike.filter(({ task }) => this.#playId(task.play) === stored.play);
    return (
      inPlay.find(({ task }) => task.role === role) ??
      inPlay.findLast(({ task }) => task.action !== written.replace(/^ansible\.(?:builtin|legacy)\./, "")) ??
      alike.find(({ task }) => task.role === role && (role !== "" || this.#isOfThisStep(stored)))
    );
  }

  readonly #playId = remembered((position: number): string => {
    const plays = this.#units?.event.plays ?? [];
    const nameOf = (at: number): string =>
      digestOf(this.#units?.playbooks[plays[at]?.playbook ?? 0], plays[at]?.written);
    const earlier = plays.slice(0, position).filter((_, at) => nameOf(at) === nameOf(position));
    return this.#units ? short(nameOf(position) + earlier.length) : "";
  });
}

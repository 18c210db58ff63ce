// Finds a recorded handler in today's source, and puts a run's debts into the words of the record.
import { type Debt, distinctDebts, type Waived } from "../result/debt.ts";
import { distinct, groupBy, joinDistinctHosts, playRef } from "../result/grouping.ts";
import type { Project } from "../services/services.ts";
import type { Step } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import type { StoredDebt } from "./record.ts";
import type { Units } from "./units.ts";

export const shortDigest = remembered((name: string): string => digestOf(name).slice(0, 8));

/** What a step makes of the debts on record. */
export interface PlacedDebts {
  debts: Debt[];
  gone: Waived[];
  /** By host, the stored ones behind both, as JSON. The others are another playbook's. */
  taken: Map<string, string[]>;
}

export class StoredDebts {
  readonly #units: Units | undefined;
  readonly #project: Project;
  readonly #tagsDigest: string;
  readonly #playsDigest: string;

  constructor(units: Units | undefined, project: Project) {
    const { tags, skipTags } = project.target;
    const startAt = project.settings.run.options.filter(({ name }) => ["--start-at-task", "--step"].includes(name));
    this.#units = units;
    this.#project = project;
    this.#playsDigest = shortDigest(digestOf(units?.event.plays.map(({ written }) => written)));
    this.#tagsDigest = tags.length + skipTags.length + startAt.length > 0 ? digestOf(tags, skipTags, startAt) : "";
  }

  place(byHost: [host: string, debts: StoredDebt[]][]): PlacedDebts {
    const [debts, gone, taken] = [[] as Debt[], [] as Waived[], new Map<string, string[]>()];
    for (const [host, stored] of byHost.flatMap(([host, all]) => all.map((each) => [host, each] as const))) {
      const needsNotifier = ![stored.selection, ""].includes(this.#tagsDigest);
      const [{ task } = { task: undefined }, ...others] = this.#stepsOf(stored, host);
      // With plays added or renamed, it may have been another play's use of the role.
      if (task && stored.plays !== this.#playsDigest && others.some((each) => each.task.play !== task.play))
        gone.push({ task: task.ref, hosts: [host], why: "doubtful" });
      if (!task && (needsNotifier || !this.#isOfThisStep(stored))) continue;
      taken.set(host, [...(taken.get(host) ?? []), JSON.stringify(stored)]);
      const { handler, notifier, isSure, name } = stored;
      if (!task) gone.push({ task: { ...playRef(""), name }, hosts: [host], why: "gone" });
      else {
        const ref = handler.variant ? { ...task.ref, name } : task.ref;
        const moved = { ...handler, role: task.role };
        debts.push({
          play: task.play,
          task: ref,
          handler: moved,
          notifier,
          hosts: [host],
          isSure,
          needsNotifier,
          hasMoved: task.role !== handler.role,
        });
      }
    }
    return { debts: distinctDebts(joinDistinctHosts(debts)), gone: joinDistinctHosts(gone), taken };
  }

  /** By host. */
  store(debts: Debt[]): Map<string, StoredDebt[]> {
    const { redactor } = this.#project;
    const each = debts.flatMap(({ play, task, handler, notifier, isSure, hosts, needsNotifier, hasMoved }) => {
      const stored: StoredDebt = {
        playbook: this.#units ? shortDigest(this.#units.namesOf({ play, role: "" }).playbook) : "",
        play: this.#playId(play),
        position: play,
        plays: this.#playsDigest,
        selection: needsNotifier ? "" : this.#tagsDigest,
        name: redactor.text(task.name),
        handler: { ...handler, role: hasMoved ? notifier.role : handler.role, written: redactor.data(handler.written) },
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
    return !!this.#units && (playbook === "" || this.#units.playbooks.some((each) => shortDigest(each) === playbook));
  }

  /** The steps that could be this handler today, likeliest first. It may be in another play, playbook or role by now. */
  #stepsOf(stored: StoredDebt, host: string): Step[] {
    const { role, written } = stored.handler;
    const steps = this.#units?.source.stepsOn(host) ?? [];
    const isNamed = ({ task }: Step): boolean => task.action !== written.replace(/^ansible\.(?:builtin|legacy)\./, "");
    const isInPlay = ({ task }: Step): boolean => this.#playId(task.play) === stored.play;
    const hasNotifier = ({ task: { play } }: Step): boolean =>
      steps.some(
        ({ task }) =>
          task.play === play && task.role === stored.notifier.role && task.written === stored.notifier.written,
      );
    const alike = steps.filter(({ task }) => task.handler && task.written === written);
    const own = alike.filter(({ task }) => task.role === role && (role !== "" || this.#isOfThisStep(stored)));
    const rank = (step: Step): number => 2 * Number(isInPlay(step)) + Number(step.task.play === stored.position);
    const fitting = own.some(hasNotifier) ? own.filter(hasNotifier) : own;
    return own.length > 0
      ? fitting.toSorted((a, b) => rank(b) - rank(a))
      : alike.filter(isInPlay).filter(isNamed).slice(-1);
  }

  readonly #playId = remembered((position: number): string => {
    const plays = this.#units?.event.plays ?? [];
    const nameOf = (at: number): string =>
      digestOf(this.#units?.playbooks[plays[at]?.playbook ?? 0], plays[at]?.written);
    const earlier = plays.slice(0, position).filter((_, at) => nameOf(at) === nameOf(position));
    return this.#units ? shortDigest(nameOf(position) + earlier.length) : "";
  });
}

// From what a plan's check showed to what its apply is held to.
import { indexBy } from "../result/grouping.ts";
import { MARK, MarksWriter } from "../result/marks.ts";
import {
  PLAN_RULE,
  type StoredPart,
  type StoredPending,
  type StoredPlan,
  type StoredRole,
} from "../result/stored-plan.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { Sealer } from "../source/sealer.ts";
import { digestOf } from "../text/digest.ts";
import { changeText, type FoundChange, sealChange } from "./changes.ts";
import { type CheckOutcomes, kindOf } from "./check-outcomes.ts";
import type { Preview } from "./check-record.ts";
import type { DigestedRole, DigestedSource, DigestedTask } from "./digested-source.ts";
import { partialAfter } from "./partial.ts";
import { partsOf, placeOf } from "./parts.ts";

/** These only tell what differs from what does not. */
export const ID_LENGTH = 6;

export type PlanFacts = Pick<
  StoredPlan,
  "salt" | "sealsChanges" | "selection" | "continuesOnErrors" | "madeAt" | "madeBy"
>;

/** A name that would be redacted is stored as a slow digest. */
export const hiddenName = (host: string, sealer: Sealer): string => `#${sealer.seal(host, true)}`;

function addressOf({ task, own }: DigestedTask, host: string, digested: DigestedSource): string[] {
  // Where it is delegated and run once, which host stands for the others does not matter.
  if (task.once && task.delegated) return [];
  return digested.ownReads(host, own).flatMap((read) => (read.name.startsWith("ansible_") ? digested.seal(read) : []));
}

const isHeld = ({ kind, onlyRefreshes, overwritten }: Preview): boolean =>
  (kind === "change" || kind === "ran" || !!overwritten) && !onlyRefreshes;

export function changesOf(
  previews: Preview[],
  task: DigestedTask,
  host: string,
  digested: DigestedSource,
  isSealed: boolean,
): FoundChange[] {
  const how = digestOf(task.how, addressOf(task, host, digested));
  return previews
    .filter(isHeld)
    .map((each) => sealChange(each, how, (digest, isSecret = isSealed) => digested.sealer.seal(digest, isSecret)));
}

class Numbering<T> {
  readonly values: T[] = [];
  readonly #numbers = new Map<T, number>();

  of(value: T): number {
    if (!this.#numbers.has(value)) this.#numbers.set(value, this.values.push(value) - 1);
    return this.#numbers.get(value) ?? -1;
  }
}

interface GrowingRole {
  role: DigestedRole;
  hosts: number[];
  /** Each as JSON, with the hosts that have just that. */
  pending: Map<string, number[]>;
}

export class PlanWriter {
  readonly #digested: DigestedSource;
  readonly #facts: PlanFacts;
  readonly #redactor: Redactor;
  readonly #hosts: string[] = [];
  readonly #own: string[] = [];
  readonly #partialAfter: number[] = [];
  readonly #heldBack: StoredPlan["heldBack"] = [];
  readonly #roles = new Map<string, GrowingRole>();
  readonly #texts = new Numbering<string>();
  /** Hosts of a kind mostly show the same, which then need not be digested again. */
  readonly #lastRows = new Map<DigestedTask, { from: string; json: string }>();

  constructor(digested: DigestedSource, facts: PlanFacts, redactor: Redactor) {
    this.#digested = digested;
    this.#facts = facts;
    this.#redactor = redactor;
  }

  holdBack(host: string, state: StoredPlan["heldBack"][number][1]): void {
    this.#heldBack.push([this.#addHost(host, "", -1), state]);
  }

  add(host: string, outcomes: CheckOutcomes): void {
    const own = this.#digested.ownReads(host).map((read) => this.#digested.seal(read));
    const tasks = this.#facts.continuesOnErrors ? this.#digested.source.tasksOn(host) : [];
    const number = this.#addHost(
      host,
      own.sort().join(),
      partialAfter(tasks.map(({ task }) => outcomes.get(task.site))),
    );
    for (const role of this.#digested.rolesOn(host)) {
      const growing: GrowingRole = this.#roles.get(role.id + role.source) ?? { role, hosts: [], pending: new Map() };
      this.#roles.set(role.id + role.source, growing);
      growing.hosts.push(number);
      for (const task of role.tasks) {
        const json = this.#pendingOf(task, host, outcomes);
        if (json) growing.pending.get(json)?.push(number) ?? growing.pending.set(json, [number]);
      }
    }
  }

  finish(): StoredPlan {
    const [sets, marks] = [new Numbering<string>(), new MarksWriter(this.#hosts.length)];
    const setOf = (hosts: number[]): number => {
      for (const host of hosts) marks.set(host, MARK.ok);
      return sets.of(marks.take());
    };
    // A role's kinds side by side, where they compress best.
    const growing = [...indexBy([...this.#roles.values()], ({ role }) => role.id).values()].flat();
    const roles = growing.map(
      ({ role, hosts, pending }): StoredRole => ({
        id: role.id.slice(0, ID_LENGTH),
        name: this.#texts.of(role.name),
        hostSet: setOf(hosts),
        source: role.source,
        tasks: role.tasks.map(({ id, source }) => [id.slice(0, ID_LENGTH), source]),
        pending: [...pending].map(([json, some]) => {
          const row: StoredPending = JSON.parse(json);
          row[2] = some.length === hosts.length ? null : setOf(some);
          return row;
        }),
      }),
    );
    const reads = new Set(growing.flatMap(({ role }) => role.tasks.flatMap((task) => task.reads)));
    return {
      ...this.#facts,
      rule: PLAN_RULE,
      hosts: this.#hosts,
      heldBack: this.#heldBack,
      own: this.#own,
      partialAfter: this.#partialAfter,
      hostSets: sets.values,
      texts: this.#texts.values,
      reads: [...new Set([...reads].map((read) => this.#digested.seal(read).slice(0, ID_LENGTH)))].sort(),
      roles,
      whole: null,
    };
  }

  #addHost(host: string, own: string, partial: number): number {
    this.#partialAfter.push(partial);
    this.#own.push(own);
    return this.#hosts.push(this.#redactor.data(host) === host ? host : hiddenName(host, this.#digested.sealer)) - 1;
  }

  #pendingOf(task: DigestedTask, host: string, outcomes: CheckOutcomes): string | undefined {
    const { previews = [], ref = task.task.ref } = outcomes.get(task.task.site) ?? {};
    const kind = kindOf(previews);
    if (!kind) return undefined;
    const hasChanges = previews.some(isHeld);
    const from = JSON.stringify([previews, ref.name, hasChanges ? addressOf(task, host, this.#digested) : []]);
    const last = this.#lastRows.get(task);
    if (last?.from === from) return last.json;
    const isPreviewed = kind === "change" || kind === "ran";
    const changes = hasChanges ? changesOf(previews, task, host, this.#digested, this.#facts.sealsChanges) : [];
    const shownOf = (some: Preview[]): number =>
      isPreviewed ? -1 : this.#texts.of(some.map((each) => each.shown).join("\n"));
    const name = this.#texts.of(task.task.ref.name);
    const row: StoredPending = [
      task.position,
      task.index - task.position,
      null,
      kind,
      changes.map(changeText),
      name,
      shownOf(previews),
      ...partsOf(previews, ref).map(
        (part): StoredPart => [
          this.#texts.of(part.ref.name),
          this.#texts.of(placeOf(part.ref)),
          shownOf(part.previews),
        ],
      ),
    ];
    const json = JSON.stringify(row);
    this.#lastRows.set(task, { from, json });
    return json;
  }
}

// Reads a stored plan against today's source.
import type { SourceRead } from "../record/source-event.ts";
import type { PlanEntry, TaskRef } from "../result/result.ts";
import type { StoredPending, StoredPlan, StoredRole } from "../result/stored-plan.ts";
import { matches, Sealer } from "../source/sealer.ts";
import { ADDED_HOSTS, labelOf, type Source } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { changeFrom, type StoredChange } from "./changes.ts";
import { type DigestedRole, DigestedSource, type DigestedTask } from "./digested-source.ts";
import { type PlannedPart, placeOf, type ShownDiffs } from "./parts.ts";
import { hostsIn, ownDigest } from "./shrink.ts";
import { hiddenName, ID_LENGTH } from "./store.ts";

export interface Planned {
  kind: PlanEntry["kind"];
  changes: StoredChange[];
  /** Among all of the host's tasks. */
  index: number;
  name: string;
  shown: string;
  parts: PlannedPart[];
}

export interface ApprovedTask {
  digested: DigestedTask;
  isSame: boolean;
  isNew: boolean;
  planned: Planned | undefined;
}

export interface ApprovedRole {
  id: string;
  /** The plan has just the tasks that the role has now, whatever their sources. */
  hasSameTasks: boolean;
  name: string;
  tasks: ApprovedTask[];
  /** What it would have done by tasks that are no longer there. */
  removed: Planned[];
}

interface HostRole {
  role: StoredRole;
  pending: StoredPending[];
}

export class ApprovedPlan {
  readonly stored: StoredPlan;
  readonly digested: DigestedSource;
  readonly #shownDiffs: ShownDiffs;
  readonly #numbers: Map<string, number>;
  readonly #reads: Set<string>;
  readonly #roles: Map<string, HostRole>[];

  constructor(stored: StoredPlan, varies: string[], source: Source, shownDiffs: ShownDiffs) {
    this.stored = stored;
    this.#shownDiffs = shownDiffs;
    this.digested = new DigestedSource(source, new Sealer(stored.salt), varies);
    this.#numbers = new Map(stored.hosts.map((host, number) => [host, number]));
    this.#reads = new Set(stored.reads);
    this.#roles = stored.hosts.map(() => new Map());
    for (const role of stored.roles) this.#index(role);
  }

  heldBackAs(host: string): StoredPlan["heldBack"][number][1] | undefined {
    const number = this.#numberOf(host);
    return this.stored.heldBack.find(([each]) => each === number)?.[1];
  }

  has(host: string): boolean {
    return this.#numberOf(host) >= 0 && !this.heldBackAs(host);
  }

  rolesOn(host: string): ApprovedRole[] {
    const stored = new Map(this.#roles[this.#numberOf(host)]);
    const isOwnSame = this.#ownCheck(host);
    // What changed_since skips has not been removed.
    const leftOut = new Set(this.digested.source.rolesLeftOut(host).map((id) => id.slice(0, ID_LENGTH)));
    const roles = this.digested.rolesOn(host).map((role) => {
      const own = stored.get(role.id.slice(0, ID_LENGTH));
      stored.delete(role.id.slice(0, ID_LENGTH));
      const compared = this.#compare(role, own, isOwnSame);
      return own && leftOut.has(own.role.id) ? { ...compared, removed: [] } : compared;
    });
    for (const id of leftOut) stored.delete(id);
    const gone = [...stored.values()].map(({ role, pending }) => ({
      id: role.id,
      hasSameTasks: false,
      name: this.stored.texts[role.name] ?? "",
      tasks: [],
      removed: pending.map((row) => this.#planned(row, role)),
    }));
    return [...roles, ...gone];
  }

  /** One task, at no cost for the host's others. */
  taskOn(host: string, site: string): ApprovedTask | undefined {
    const [role, position = -1] = this.#placesIn(this.digested.rolesOn(host)).get(site) ?? [];
    const stored = role && this.#roles[this.#numberOf(host)]?.get(role.id.slice(0, ID_LENGTH));
    return role && this.#compare(role, stored, () => true, position).tasks[0];
  }

  /** The commands or diffs that were approved for `ref`, which is one of the `names` that the task has on the host now. */
  shownFor({ digested, planned, isSame }: ApprovedTask, host: string, ref: TaskRef, names: string[]): string {
    const parts = planned?.parts ?? [];
    // A name can hold the very value that has changed, and one that was not rendered stands for any.
    const isRenamed =
      (!isSame || parts[0]?.name === planned?.name) &&
      parts.length === names.length &&
      !parts.some(({ name }) => names.includes(name));
    const isOwn = ({ name }: PlannedPart, at: number): boolean => (isRenamed ? names[at] : name) === ref.name;
    const own = parts.some(isOwn) || ref.name !== digested.task.ref.name ? parts.filter(isOwn) : parts;
    const textOf = ({ name, place, shown }: PlannedPart): string =>
      shown || this.#shownDiffs(place ? { name, place } : { name: ref.name, place: placeOf(ref) }, host);
    return own.map(textOf).filter(Boolean).join("\n");
  }

  /** Whether the plan said that check mode could not show all that this task will find. */
  isPartialAt(host: string, { index }: DigestedTask): boolean {
    return index > this.#partialAfter(host);
  }

  /** As an index among today's tasks. */
  readonly #partialAfter = remembered((host: string): number => {
    const index = this.stored.partialAfter[this.#numberOf(host)] ?? -1;
    const tasks = index < 0 ? [] : this.rolesOn(host).flatMap((role) => role.tasks);
    return tasks.find(({ planned }) => planned?.index === index)?.digested.index ?? Infinity;
  });

  readonly #placesIn = remembered(
    (roles: DigestedRole[]) =>
      new Map(roles.flatMap((role) => role.tasks.map(({ task, position }) => [task.site, [role, position] as const]))),
  );

  readonly #linksOf = remembered((role: DigestedRole) => remembered((stored: StoredRole) => linksOf(role, stored)));

  /** Names only. A large plan can name no more than the role. */
  differences(task: DigestedTask, host: string): string[] {
    if (task.unknown) return [task.unknown];
    const isOwnSame = this.#ownCheck(host);
    const own = this.digested.ownReads(host, task.own).filter((read) => !isOwnSame([read.name]));
    const isKnown = (read: SourceRead): boolean => this.#reads.has(this.digested.seal(read).slice(0, ID_LENGTH));
    const others = this.#reads.size > 0 ? task.reads.filter((read) => !isKnown(read)) : [];
    const telling = others.filter(({ kind }) => kind !== "order");
    const labels = [...(telling.length > 0 ? telling : others), ...own].map(labelOf);
    const role = task.task.role ? `the role ${task.task.role}` : `the play ${task.task.ref.play}`;
    return labels.length > 0 ? [...new Set(labels)].sort() : [`something that ${role} reads`];
  }

  #index(role: StoredRole): void {
    const on = (set: number | null): HostRole[] =>
      hostsIn(this.stored, set ?? role.hostSet).flatMap((host) => this.#roles[host]?.get(role.id) ?? []);
    for (const host of hostsIn(this.stored, role.hostSet)) this.#roles[host]?.set(role.id, { role, pending: [] });
    for (const row of role.pending) for (const each of on(row[2])) each.pending.push(row);
  }

  readonly #numberOf = remembered((host: string): number => {
    const mayBeHidden = !this.#numbers.has(host) && this.stored.hosts.some((name) => name.startsWith("#"));
    const number = this.#numbers.get(mayBeHidden ? hiddenName(host, this.digested.sealer) : host);
    return number ?? (this.digested.source.has(host) ? undefined : this.#numbers.get(ADDED_HOSTS)) ?? -1;
  });

  #ownCheck(host: string): (names: string[]) => boolean {
    const stored = this.stored.own[this.#numberOf(host)] ?? "";
    const sealed = (names?: string[]): string[] =>
      this.digested.ownReads(host, names).map((read) => this.digested.seal(read));
    if (!stored.startsWith("*")) return (names) => sealed(names).every((digest) => stored.includes(digest));
    const isSame = stored === ownDigest(sealed().sort().join());
    return (names) => isSame || names.length === 0;
  }

  #compare(
    role: DigestedRole,
    stored: HostRole | undefined,
    isOwnSame: (names: string[]) => boolean,
    only?: number,
  ): ApprovedRole {
    const links = stored ? this.#linksOf(role)(stored.role) : [];
    const rows = stored?.pending.filter(([at]) => only === undefined || at === links[only]?.at);
    const pending = new Map(stored && rows?.map((row) => [row[0], this.#planned(row, stored.role)]));
    const tasks = (only === undefined ? role.tasks : role.tasks.slice(only, only + 1)).map((digested): ApprovedTask => {
      const { at = -1, isSame = false } = links[digested.position] ?? {};
      const planned = pending.get(at);
      pending.delete(at);
      const isNew = !stored || (at < 0 && stored.role.tasks.length > 0);
      return { digested, isSame: isSame && !digested.unknown && isOwnSame(digested.own), isNew, planned };
    });
    // Without its tasks, a changed role's planned changes cannot be told from those that have been made since.
    const isBlind = stored?.role.tasks.length === 0;
    const removed = [...pending.values()].filter(({ kind }) => !isBlind || kind === "unchecked");
    const hasSameTasks = !!stored && links.every(Boolean) && (isBlind || links.length === stored.role.tasks.length);
    return { id: role.id.slice(0, ID_LENGTH), hasSameTasks, name: role.name, tasks, removed };
  }

  #planned([position, offset, , kind, changes, name, shown, ...parts]: StoredPending, role: StoredRole): Planned {
    const { texts } = this.stored;
    return {
      kind,
      changes: changes.map(changeFrom),
      index: position + offset,
      name: texts[name] || `a task of ${texts[role.name] || "a role"}`,
      shown: texts[shown] ?? "",
      parts: (parts.length > 0 ? parts : [[name, -1, shown] as const]).map(([name, place, shown]) => ({
        name: texts[name] ?? "",
        place: texts[place] ?? "",
        shown: texts[shown] ?? "",
      })),
    };
  }
}

/** For each task, its position in the stored role: that of one with the same source, or else with the same identity. */
function linksOf(role: DigestedRole, stored: StoredRole): ({ at: number; isSame: boolean } | undefined)[] {
  if (matches(stored.source, role.source)) return role.tasks.map((_, at) => ({ at, isSame: true }));
  const left = new Map(stored.tasks.entries());
  const take = (fits: (task: [id: string, source: string]) => boolean, isSame: boolean) => {
    for (const [at, task] of left) if (fits(task) && left.delete(at)) return { at, isSame };
    return undefined;
  };
  const same = role.tasks.map(({ source }) => take((task) => matches(task[1], source), true));
  return role.tasks.map(({ id }, at) => same[at] ?? take((task) => matches(task[0], id), false));
}

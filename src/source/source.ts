import type { SourceEvent, SourceRead, SourceReading, SourceTask } from "../record/source-event.ts";
import { displayName, siteOf } from "../record/tracked-task.ts";
import { appendAt, groupBy } from "../result/grouping.ts";
import { type Locate, locateTask } from "../result/location.ts";
import type { TaskRef } from "../result/result.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";

/** Stands for the hosts that add_host makes, where the source does not decide their names. */
export const ADDED_HOSTS = "(added hosts)";

export interface Task extends Omit<SourceTask, "readings"> {
  number: number;
  ref: TaskRef;
  site: string;
  /** Neither has a path or a line, so both last through edits around the task. */
  identity: string;
  roleIdentity: string;
}

/** A task as some hosts have it. */
export interface Step {
  task: Task;
  reading: SourceReading;
}

/** What a run sees as one task, though a play can come to it by several ways. */
export interface HostTask {
  task: Task;
  steps: Step[];
  readings: SourceReading[];
}

/** What each task could read on each host. */
export class Source {
  readonly tasks: Task[];
  readonly reads: SourceRead[];
  readonly #own: SourceEvent["own"];
  readonly #stepsByList = new Map<number, Step[]>();
  readonly #listsOf = new Map<string, number[]>();
  readonly #sortedSteps = new Map<string, Step[]>();
  readonly #whole: Source | undefined;

  /** `whole` is what a narrowed one was taken from. */
  constructor({ reads, hostLists, own, plays, tasks }: SourceEvent, locate: Locate, whole?: Source) {
    this.#whole = whole;
    const located = remembered(locate);
    this.reads = whole?.reads ?? reads.map((read) => ({ ...read, file: read.file && located(read.file) }));
    this.#own = own;
    this.tasks = tasks.map(({ readings, ...written }, number) => {
      const [play, location] = [plays[written.play], locateTask(written.path, located)];
      const name = written.written.replace(/^ansible\.(?:builtin|legacy)\./, "");
      const task = {
        ...written,
        number,
        ref: { play: play?.name ?? "", name: displayName({ role: written.role, name: written.written }), ...location },
        site: siteOf(written.play, location, written),
        identity: digestOf(play?.written, written.role, name, written.action, written.handler),
        roleIdentity: digestOf(play?.written, written.role),
      };
      for (const reading of readings) appendAt(this.#stepsByList, reading.hosts, { task, reading });
      return task;
    });
    const used = new Set([...this.#stepsByList.keys(), ...plays.map(({ hosts }) => hosts)]);
    for (const list of used) for (const host of hostLists[list] ?? []) appendAt(this.#listsOf, host, list);
  }

  /** The hosts that some play can have. */
  get hosts(): string[] {
    return [...this.#listsOf.keys()];
  }

  has(host: string): boolean {
    return this.#listsOf.has(host);
  }

  /** In the order in which they are written. Hosts whose tasks read alike get the very same list. */
  stepsOn(host: string): Step[] {
    const lists = this.#listsOf.get(host) ?? this.#listsOf.get(ADDED_HOSTS) ?? [];
    const steps =
      this.#sortedSteps.get(lists.join()) ??
      lists.flatMap((list) => this.#stepsByList.get(list) ?? []).sort((a, b) => a.task.number - b.task.number);
    this.#sortedSteps.set(lists.join(), steps);
    return steps;
  }

  /** Leaves out imports and role entries, which never come up in a run. */
  tasksOn(host: string): HostTask[] {
    return this.#tasksOf(this.stepsOn(host));
  }

  readonly #tasksOf = remembered((all: Step[]): HostTask[] =>
    groupBy(
      all.filter(({ task }) => !task.isStatic),
      ({ task }) => task.site,
    ).map((steps) => ({ task: steps[0].task, steps, readings: steps.map(({ reading }) => reading) })),
  );

  /** The identities of the roles of which narrowing has taken some task from this host. */
  rolesLeftOut(host: string): string[] {
    if (!this.#whole) return [];
    const kept = new Set(this.tasksOn(host).map(({ task }) => task.site));
    const others = this.#whole.tasksOn(host).filter(({ task }) => !kept.has(task.site));
    return [...new Set(others.map(({ task }) => task.roleIdentity))];
  }

  readsOf(numbers: number[]): SourceRead[] {
    return numbers.flatMap((number) => this.reads[number] ?? []);
  }

  /** The host's own values of these variables, or of all that any task reads. */
  ownReads(host: string, names?: string[]): SourceRead[] {
    const own = Object.hasOwn(this.#own, host) ? (this.#own[host] ?? {}) : {};
    return this.readsOf((names ?? Object.keys(own)).flatMap((name) => own[name] ?? []));
  }
}

/** Whether no quick digest of it may be stored. A host's address and port are no secret, and each host has its own. */
export function needsSlowDigest({ kind, name, origin }: SourceRead): boolean {
  if (kind === "variable") return origin === "vault" || origin === "given" || !/^ansible_(?:host|port)$/.test(name);
  return origin !== "file";
}

/** Names a read for a report, and never shows its value. */
export function labelOf({ kind, name, file, origin }: SourceRead): string {
  const place = file || { given: "extra_vars", inventory: "the inventory", vault: "a vault", file: "" }[origin];
  if (kind === "task" || kind === "keywords") return name || `the task itself${file && ` in ${file}`}`;
  if (kind === "environment") return `${name} in the environment`;
  if (kind === "setting") return `the setting ${name}`;
  if (kind === "prompt") return `the answer to the prompt for ${name}`;
  if (kind === "checkout") return "a file of the checkout, all of which it could read";
  if (kind === "order") return "the order of the tasks that lead to it";
  if (name.endsWith("terms_of_the_loop")) return "the items of a loop";
  if (isOfAClosedVault({ name })) return "a vault that no password opens";
  return name && place && !name.startsWith("hostvars[]") ? `${name} in ${place}` : name || file;
}

export const isOfAClosedVault = ({ name }: Pick<SourceRead, "name">): boolean => name.includes("ansible_locked_vault_");

/** For a list of causes, in which a task's text or a closed vault is best known by its file. */
export function fileOrLabelOf(read: SourceRead): string {
  const { kind, file } = read;
  return file && (kind === "task" || kind === "keywords" || isOfAClosedVault(read)) ? file : labelOf(read);
}

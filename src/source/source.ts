import type { SourceEvent, SourceRead, SourceReading, SourceTask } from "../record/source-event.ts";
import { displayName, siteOf } from "../record/tracked-task.ts";
import { indexBy } from "../result/grouping.ts";
import { type Locate, locateTask } from "../result/location.ts";
import type { TaskRef } from "../result/result.ts";
import { digestOf } from "../text/digest.ts";

/** Stands for the hosts that add_host makes, where the source does not decide their names. */
export const ADDED_HOSTS = "(added hosts)";

export interface Task extends Omit<SourceTask, "readings" | "skipped"> {
  number: number;
  ref: TaskRef;
  site: string;
  /** Neither has a path or a line, so both last through edits around the task. */
  identity: string;
  roleIdentity: string;
}

/** A task as some hosts have it, with a reading for each time that the play comes to it. */
export interface HostTask {
  task: Task;
  readings: SourceReading[];
}

/** What each task reads on each host. */
export class Source {
  readonly tasks: Task[];
  readonly reads: SourceRead[];
  readonly #own: SourceEvent["own"];
  readonly #byList = new Map<number, { task: Task; reading: SourceReading }[]>();
  readonly #listsOf = new Map<string, number[]>();
  readonly #kinds = new Map<string, HostTask[]>();

  readonly #whole: Source | undefined;

  /** `whole` is what a narrowed one was taken from. */
  constructor({ reads, hostLists, own, plays, tasks }: SourceEvent, locate: Locate, whole?: Source) {
    this.#whole = whole;
    this.reads = reads.map((read) => ({ ...read, file: read.file && locate(read.file) }));
    this.#own = own;
    this.tasks = tasks.map(({ readings, skipped, ...written }, number) => {
      const [play, location] = [plays[written.play], locateTask(written.path, locate)];
      const name = written.written.replace(/^ansible\.(?:builtin|legacy)\./, "");
      const task = {
        ...written,
        number,
        ref: { play: play?.name ?? "", name: displayName({ role: written.role, name: written.written }), ...location },
        site: siteOf(written.play, location, written),
        identity: digestOf(play?.written, written.role, name, written.action, written.handler),
        roleIdentity: digestOf(play?.written, written.role),
      };
      for (const reading of readings) push(this.#byList, reading.hosts, { task, reading });
      return task;
    });
    for (const [list, hosts] of hostLists.entries()) for (const host of hosts) push(this.#listsOf, host, list);
  }

  /** Those that some play can have. */
  get hosts(): string[] {
    return [...this.#listsOf.keys()];
  }

  has(host: string): boolean {
    return this.#listsOf.has(host);
  }

  /** In the order in which they would run. Hosts whose tasks read alike get the very same list. */
  tasksOn(host: string): HostTask[] {
    const lists = this.#listsOf.get(host) ?? this.#listsOf.get(ADDED_HOSTS) ?? [];
    const known = this.#kinds.get(lists.join());
    if (known) return known;
    const all = lists.flatMap((list) => this.#byList.get(list) ?? []).sort((a, b) => a.reading.order - b.reading.order);
    const tasks = [...indexBy(all, ({ task }) => task.site).values()].map((group) => ({
      task: group[0].task,
      readings: group.map(({ reading }) => reading),
    }));
    this.#kinds.set(lists.join(), tasks);
    return tasks;
  }

  /** The identities of the roles of which narrowing has taken some task from this host. */
  rolesLeftOut(host: string): string[] {
    if (!this.#whole) return [];
    const kept = new Set(this.tasksOn(host).map(({ task }) => task.number));
    const others = this.#whole.tasksOn(host).filter(({ task }) => !kept.has(task.number));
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

function push<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Whether its value could be a secret, which no quick digest may be stored of. An address or a port is none. */
export function maybeSecret({ origin, name }: SourceRead): boolean {
  return origin === "inventory" ? !name.includes("ansible_") : origin !== "file";
}

/** For a report: never its value. */
export function labelOf({ kind, name, file, origin }: SourceRead): string {
  const place = file || { given: "extra_vars", inventory: "the inventory", vault: "a vault", file: "" }[origin];
  if (kind === "task" || kind === "keywords") return `the task itself${file && ` in ${file}`}`;
  if (kind === "environment") return `${name} in the environment`;
  return name && place ? `${name} in ${place}` : name || file;
}

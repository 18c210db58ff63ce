// The source as an apply is held to it: in digests, without what the plan lets vary.
import type { SourceRead } from "../record/source-event.ts";
import { groupBy } from "../result/grouping.ts";
import type { Sealer } from "../source/sealer.ts";
import { type HostTask, needsSlowDigest, type Source, type Task } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";

export interface DigestedTask extends HostTask {
  /** Among all of the host's tasks, and in its role. */
  index: number;
  position: number;
  id: string;
  source: string;
  how: string;
  reads: SourceRead[];
  /** The variables whose value on each host is held. */
  own: string[];
  /** Something that it reads may differ, and so what it renders. */
  varies: boolean;
  /** Why its source could not be read; else empty. */
  unknown: string;
}

export interface DigestedRole {
  id: string;
  name: string;
  source: string;
  tasks: DigestedTask[];
}

const isNamed = (name: string, { kind, name: read }: SourceRead): boolean =>
  kind !== "file" && read.replace("hostvars[].", "") === name;

function patternOf(entry: string): RegExp {
  const literal = (text: string): string => text.replace(/[^\w ]/g, (sign) => (sign === "?" ? "." : `\\${sign}`));
  return new RegExp(`^${entry.slice("task: ".length).split("*").map(literal).join(".*")}$`, "is");
}

/** The entries of `plan_varies` that stand for nothing in this source. */
export function unusedVaries(source: Source, varies: string[]): string[] {
  return varies.filter((entry) =>
    entry.startsWith("task: ")
      ? !source.tasks.some((task) => isMatchedBy(patternOf(entry), task))
      : !source.reads.some((read) => isNamed(entry, read)),
  );
}

const isMatchedBy = (pattern: RegExp, task: Task): boolean => pattern.test(task.written) || pattern.test(task.ref.name);

export class DigestedSource {
  readonly source: Source;
  readonly sealer: Sealer;
  readonly #names: string[];
  readonly #patterns: RegExp[];

  constructor(source: Source, sealer: Sealer, varies: string[]) {
    this.source = source;
    this.sealer = sealer;
    this.#names = varies.filter((entry) => !entry.startsWith("task: "));
    this.#patterns = varies.filter((entry) => entry.startsWith("task: ")).map(patternOf);
  }

  rolesOn(host: string): DigestedRole[] {
    return this.#rolesOf(this.source.tasksOn(host));
  }

  /** The host's own values that are held, of these variables or of all. */
  ownReads(host: string, names?: string[]): SourceRead[] {
    return this.source.ownReads(host, names).filter(({ name, portable }) => portable && !this.#names.includes(name));
  }

  readonly seal = remembered((read: SourceRead): string => this.sealer.seal(read.portable, needsSlowDigest(read)));

  readonly #rolesOf = remembered((tasks: HostTask[]): DigestedRole[] => {
    const numbered = tasks.map((each, index) => ({ ...each, index }));
    return groupBy(numbered, ({ task }) => task.roleIdentity).map((group) => {
      const times = new Map<string, number>();
      const digested = group.map((each, position): DigestedTask => {
        const { identity } = each.task;
        times.set(identity, (times.get(identity) ?? 0) + 1);
        return { ...each, ...this.#hold(each), position, id: digestOf(identity, times.get(identity)) };
      });
      const { roleIdentity, role, ref } = group[0].task;
      return {
        id: roleIdentity,
        name: role || ref.play,
        source: digestOf(digested.map(({ source }) => source)),
        tasks: digested,
      };
    });
  });

  #hold({ task, readings }: HostTask): Pick<DigestedTask, "source" | "how" | "reads" | "own" | "varies" | "unknown"> {
    const isMatched = this.#patterns.some((pattern) => isMatchedBy(pattern, task));
    const all = readings.map(({ reads }) => this.source.readsOf(reads).filter(({ portable }) => portable));
    const how = readings.map((reading) => this.#without(this.source.readsOf(reading.how)));
    // The tag lets all of a task's content vary. A pattern lets only what comes from outside the checkout.
    const digested = all.map((reads, at) =>
      this.#without(reads).filter(
        (read) => how[at]?.includes(read) || !(task.varies || (isMatched && read.origin === "given")),
      ),
    );
    const allOwn = [...new Set(readings.flatMap((reading) => reading.own))];
    const own = allOwn.filter((name) => !this.#names.includes(name) && (!task.varies || name.startsWith("ansible_")));
    const digests = (lists: SourceRead[][]): string[][] =>
      lists.map((reads) => reads.map((read) => this.seal(read)).sort());
    const isNarrowed = own.length < allOwn.length || all.some((reads, at) => reads.length !== digested[at]?.length);
    return {
      source: this.sealer.seal(digestOf(task.identity, task.varies, digests(digested), own), false),
      how: digestOf(digests(how)),
      reads: [...new Set(digested.flat())],
      own,
      varies: task.varies || isMatched || isNarrowed,
      unknown: readings.find(({ unknown }) => unknown)?.unknown ?? "",
    };
  }

  #without(reads: SourceRead[]): SourceRead[] {
    return reads.filter((read) => read.portable && !this.#names.some((name) => isNamed(name, read)));
  }
}

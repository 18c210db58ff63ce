// What a host is owed after an attempt that it did not get through, and whether a later attempt has made that good.
import { indexBy, playRef } from "../result/grouping.ts";
import { MARK } from "../result/marks.ts";
import type { Missed } from "../result/result.ts";
import { type FailedTask, itemKey, type Run, type TaskTrail } from "../result/run.ts";

export type OwedWork = Omit<Missed, "hosts"> & {
  /** The position of the play that it belongs to. */
  play: number;
  isDoneBy(retry: RunIndex): boolean;
};

/** The last two are as far as check mode goes. */
const SUCCEEDED = [MARK.ok, MARK.changed, MARK.unchecked, MARK.idle];
const FAILED = [MARK.failed, MARK.unreachable, MARK.rescued, MARK.ignored];
/** A task that fails again has had its turn. If nothing handles that, it is owed by the later attempt. */
const RAN = [...SUCCEEDED, ...FAILED];

/** Some tasks of a run, filed so that those of one host are found without going through the other hosts'. */
class TasksByHost {
  /** They run on one host for all. */
  readonly once: TaskTrail[];
  readonly #numbers: Run["hostNumbers"];
  readonly #byNumber: TaskTrail[][] = [];

  constructor(tasks: TaskTrail[], numbers: Run["hostNumbers"]) {
    this.once = tasks.filter(({ once }) => once);
    this.#numbers = numbers;
    for (const task of tasks) {
      task.rounds[0]?.each((host) => {
        this.#byNumber[host] ??= [];
        this.#byNumber[host].push(task);
      });
    }
  }

  on(host: string): TaskTrail[] {
    return this.#byNumber[this.#numbers.get(host) ?? -1] ?? [];
  }
}

/** Looks up what a run did. */
export class RunIndex {
  readonly run: Run;
  readonly handlers: TasksByHost;
  readonly #bySite: Map<string, TaskTrail[]>;
  readonly #filed = new Map<string, TasksByHost>();

  constructor(run: Run) {
    this.run = run;
    this.handlers = new TasksByHost(
      run.tasks.filter(({ handler }) => handler),
      run.hostNumbers,
    );
    this.#bySite = indexBy(run.tasks, ({ site }) => site);
  }

  at(site: string): TasksByHost {
    const filed = this.#filed.get(site) ?? new TasksByHost(this.#bySite.get(site) ?? [], this.run.hostNumbers);
    this.#filed.set(site, filed);
    return filed;
  }

  /** One mark for each time that the task came up on the host. */
  marks(task: TaskTrail, host: string): number[] {
    const number = this.run.hostNumbers.get(host) ?? -1;
    return task.rounds.map((round) => round.get(number)).filter((mark) => mark !== 0);
  }

  skippedItems(task: TaskTrail, host: string, round: number): number[] {
    return task.skippedItems.get(itemKey(this.run.hostNumbers.get(host) ?? -1, round)) ?? [];
  }

  had(host: string, position: number): boolean {
    const play = this.run.plays[position];
    return !!play?.began && play.hosts.has(host);
  }

  /** Whether the host went all the way through the play. */
  finished(host: string, position: number): boolean {
    return this.had(host, position) && position < (this.run.stops.get(host)?.play ?? Infinity);
  }
}

export function playOwed(host: string, name: string, position: number): OwedWork {
  const isDoneBy = (retry: RunIndex): boolean => retry.finished(host, position);
  return { kind: "play", task: playRef(name), play: position, isDoneBy };
}

export function workOwedTo(host: string, index: RunIndex): OwedWork[] {
  const { stops, plays } = index.run;
  const stop = stops.get(host);
  if (!stop) return [];
  const waiting = index.handlers.on(host).filter((task) => task.play >= stop.play && isWaiting(task, host, index));
  return [
    ...stop.failedTasks.map((failedTask) => failedTaskOwed(host, failedTask, index)),
    ...waiting.map((handler) => handlerOwed(host, handler)),
    ...plays.flatMap(({ name, hosts }, position) =>
      position >= stop.play && hosts.has(host) ? [playOwed(host, name, position)] : [],
    ),
  ];
}

const ranAnywhere = (task: TaskTrail): boolean => task.rounds.some((round) => RAN.some((mark) => round.includes(mark)));

function isWaiting(handler: TaskTrail, host: string, index: RunIndex): boolean {
  return index.marks(handler, host).at(-1) === MARK.notified && !(handler.once && ranAnywhere(handler));
}

function handlerOwed(host: string, handler: TaskTrail): OwedWork {
  const hadItsTurn = (mark: number): boolean => RAN.includes(mark) || mark === MARK.skipped;
  return {
    kind: "handler",
    task: handler.ref,
    play: handler.play,
    isDoneBy: (retry) =>
      retry.at(handler.site).once.some(ranAnywhere) ||
      retry
        .at(handler.site)
        .on(host)
        .some((task) => retry.marks(task, host).some(hadItsTurn)),
  };
}

function failedTaskOwed(host: string, failedTask: FailedTask, earlier: RunIndex): OwedWork {
  const marksIn = (retry: RunIndex, each: FailedTask): number[] => marksAgain(host, each, earlier, retry);
  const came = (retry: RunIndex, each: FailedTask, marks: number[]): boolean =>
    marksIn(retry, each).some((mark) => marks.includes(mark));
  const guardHeld = (retry: RunIndex, each: FailedTask): boolean =>
    each.task.guard && retry.had(host, each.task.play) && !came(retry, each, FAILED);
  /** The failure did not come again, so no rescue was needed for it. */
  const isGone = (retry: RunIndex, each: FailedTask): boolean =>
    came(retry, each, SUCCEEDED) || (each.cause ? isGone(retry, each.cause) : guardHeld(retry, each));
  const first = (each: FailedTask): FailedTask => (each.cause ? first(each.cause) : each);
  const { task } = failedTask.task.guard ? first(failedTask) : failedTask;
  return {
    kind: task.handler ? "handler" : "task",
    task: task.ref,
    play: task.play,
    isDoneBy: (retry) =>
      came(retry, failedTask, failedTask.task.guard ? [...RAN, MARK.skipped] : RAN) || isGone(retry, failedTask),
  };
}

/** What the retry did where the earlier attempt failed. A loop that skipped the failed item counts as skipped. */
function marksAgain(host: string, { task, round, items }: FailedTask, earlier: RunIndex, retry: RunIndex): number[] {
  // A name renders with the first host's variables, which in a retry may be another host's.
  const otherNames = earlier
    .at(task.site)
    .on(host)
    .filter((other) => other !== task)
    .map(({ ref }) => ref.name);
  const there = retry.at(task.site);
  const same = [...new Set([...there.once, ...there.on(host)])].filter(({ ref }) => !otherNames.includes(ref.name));
  return same.flatMap((again) => {
    if (again.once) return again.rounds.flatMap((marks) => RAN.filter((mark) => marks.includes(mark)));
    const marks = retry.marks(again, host);
    if (again.handler) return marks;
    const skippedIt = retry.skippedItems(again, host, round).some((item) => items.includes(item));
    return skippedIt ? [MARK.skipped] : marks.slice(round, round + 1);
  });
}

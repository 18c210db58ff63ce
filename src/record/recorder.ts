import type { Debt } from "../result/debt.ts";
import { type Locate, locateTask } from "../result/location.ts";
import { MARK, MarksWriter, moreTelling } from "../result/marks.ts";
import { emptyResult, type Fault, type Origin, type Result, warning } from "../result/result.ts";
import type { Purpose, Run, TaskTrail } from "../result/run.ts";
import { countsFrom, roundSeconds } from "../result/tally.ts";
import { cleanMessage } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { explainEnding, type ProcessEnding } from "./ansible-error.ts";
import { warningLine } from "./ansible-warning.ts";
import { DebtTracker } from "./debt-tracker.ts";
import { DiffTexts } from "./diff-texts.ts";
import type { AnsibleEvent, DiffEvent, Internal, PreviewEvent, ResultEvent, TaskEvent } from "./events.ts";
import { FailureTexts } from "./failure-texts.ts";
import { HostTracker } from "./host-tracker.ts";
import { withoutInternals } from "./missing-internals.ts";
import { PlayTracker } from "./play-tracker.ts";
import type { ProblemsEvent } from "./problems-event.ts";
import type { RenderedEvent, RenderingEvent } from "./rendering-event.ts";
import type { SourceEvent } from "./source-event.ts";
import { displayName, type Running, TrackedTask } from "./tracked-task.ts";

const MAX_WARNINGS = 200;
const CHANGED = 1;

/** Stands in where the event that named a task was damaged, so that its failure is not lost too. */
const UNKNOWN_TASK: TaskEvent = {
  event: "task",
  id: 0,
  name: "unknown task",
  written: "",
  role: "",
  path: "",
  action: "",
  handler: false,
  once: false,
  pause: null,
};

const UNKNOWN_FAILURE = {
  message: "Only the recap shows this failure. See the log.",
  stderr: "",
  rc: null,
  noLog: false,
  guarding: [],
  rescuing: [],
  items: [],
};
const COUNTED_FAILURES = [
  ["rescued", "failed", "rescued"],
  ["failed", "failed", "fatal"],
  ["unreachable", "unreachable", "fatal"],
] as const;

/** A feature's own record of a run. */
export interface RunObserver {
  source?(event: SourceEvent): void;
  /** A text says why there are none, or no renderings. */
  problems?(found: ProblemsEvent | string): void;
  rendering?(event: RenderingEvent | RenderedEvent): void;
  fault?(message: string): void;
  diff?(event: DiffEvent): void;
  preview?(task: TaskTrail, host: string, event: PreviewEvent): void;
  result?(task: TaskTrail, host: string, event: ResultEvent): void;
}

export interface RunEnding extends ProcessEnding {
  /** Seconds since the epoch. */
  time: number;
  /** Why the step stopped the run, if it did. */
  stoppedBy: Fault | null;
  /** Such a run has no stats to wait for. */
  listOnly: boolean;
}

type EventOf<Name> = Extract<AnsibleEvent, { event: Name }>;

/** Builds the record of one `ansible-playbook` process from its events, keeping no task's output. */
export class Recorder {
  readonly #hosts = new HostTracker();
  readonly #plays = new PlayTracker();
  readonly #tasks = new Map<number, TrackedTask>();
  readonly #debts: DebtTracker;
  readonly #failureTexts: FailureTexts;
  readonly #diffTexts: DiffTexts;
  readonly #observer: RunObserver | undefined;
  /** For a host's task in hand, if check mode has skipped some of it. */
  readonly #unseen = new Map<string, number>();
  readonly #origins: Origin[] = [];
  readonly #warnings = new Set<string>();
  readonly #problems = new Set<string>();
  readonly #redactor: Redactor;
  readonly #locate: Locate;
  /** Seconds since the epoch. */
  readonly #began: number;
  #version: string | null = null;
  #customStats = emptyResult().customStats;
  #unmatched: EventOf<"unmatched"> | undefined;
  /** It has taken effect unless the next event says that it was skipped. */
  #meta: EventOf<"meta"> | undefined;
  #statsAreFinal = false;
  /** The events are the whole story of the run. */
  #isExact = true;
  #missing: Internal[] | undefined;

  constructor(began: number, redactor: Redactor, locate: Locate, observer?: RunObserver, debts: Debt[] = []) {
    this.#debts = new DebtTracker(debts);
    this.#observer = observer;
    this.#diffTexts = new DiffTexts(redactor);
    this.#began = began;
    this.#redactor = redactor;
    this.#locate = locate;
    this.#failureTexts = new FailureTexts(redactor);
  }

  record(event: AnsibleEvent): void {
    if (this.#meta) this.#settleMeta(this.#meta, event);
    (this.#handlers[event.event] as ((event: AnsibleEvent) => void) | undefined)?.(event);
  }

  readonly #handlers: { [Name in AnsibleEvent["event"]]?: (event: EventOf<Name>) => unknown } = {
    hello: ({ version }) => {
      this.#version = version;
    },
    probe: ({ missing }) => {
      if (missing.includes("tracking")) this.#isExact = false;
      if (missing.length > 0) this.#missing = missing;
    },
    source: (event) => this.#observer?.source?.(event),
    problems: (event) => this.#observer?.problems?.(event),
    rendering: (event) => this.#observer?.rendering?.(event),
    rendered: (event) => this.#observer?.rendering?.(event),
    unchecked: ({ why }) => this.#observer?.problems?.(why),
    fault: ({ message }) => {
      this.#observer?.fault?.(message);
      this.#isExact = false;
      this.#problems.add(`The stats plugin had a fault (${message}), so details may be missing.`);
    },
    upcoming: ({ plays }) => this.#plays.expect(plays),
    play: (event) => {
      const hosts = this.#hosts.known(event.hosts);
      this.#statsAreFinal = false;
      this.#hosts.startPlay(hosts);
      this.#plays.start(event, hosts, event.time - this.#began);
    },
    batch: (event) => {
      const hosts = this.#hosts.known(event.hosts);
      this.#hosts.startBatch(hosts);
      this.#plays.startBatch(hosts, event.time - this.#began);
    },
    abandoned: () => this.#hosts.abandonBatch(),
    held: ({ failed, unreachable }) => this.#hosts.hold(failed, unreachable),
    task: (event) => this.#define(event),
    origin: ({ file, via }) =>
      this.#origins.push({
        play: this.#plays.current.name,
        file: this.#locate(file),
        via: via.map((path) => locateTask(path, this.#locate)),
      }),
    begin: ({ task, time }) => this.#tasks.get(task)?.begin(time - this.#began),
    meta: (event) => {
      this.#meta = event;
    },
    rescuing: ({ host, blocks }) => this.#hosts.noteRescue(blocks, host === null ? undefined : this.#hosts.get(host)),
    notified: ({ task, host }) => this.#tasks.get(task)?.notify(this.#hosts.get(host).number),
    debt: ({ id, name, path, handler, notifier, isSure }) => {
      const play = this.#plays.current;
      const task = { play: play.name, name: displayName({ ...handler, name }), ...locateTask(path, this.#locate) };
      this.#debts.define(id, {
        play: play.position,
        task,
        handler,
        notifier,
        isSure,
        hosts: [],
        needsNotifier: false,
        hasMoved: false,
      });
    },
    owed: (event) => this.#debts.note(event),
    start: ({ task, host }) => this.#tasks.get(task)?.startOn(this.#hosts.get(host).number),
    result: (event) => this.#result(event),
    counts: ({ host, counts }) => {
      this.#hosts.get(host).counts = counts;
    },
    diff: (event) => this.#diff(event),
    preview: (event) => this.#preview(event),
    warning: ({ text }) =>
      this.#warnings.size < MAX_WARNINGS &&
      this.#warnings.add(warningLine(cleanMessage(text, this.#redactor), this.#locate)),
    stats: ({ hosts, custom }) => {
      this.#statsAreFinal = true;
      for (const [name, counts] of hosts) this.#hosts.get(name).counts = counts;
      this.#customStats = custom;
    },
    unmatched: (event) => {
      this.#unmatched = event;
    },
  };

  /** `time` is in seconds since the epoch. */
  running(time: number): Running[] {
    const hosts = this.#hosts.all();
    return [...this.#tasks.values()].flatMap((task) => task.running(hosts, time - this.#began));
  }

  nameOf(task: number): string {
    return this.#tasks.get(task)?.trail.ref.name ?? UNKNOWN_TASK.name;
  }

  finish(purpose: Purpose, ending: RunEnding): Run {
    const hasStats = this.#statsAreFinal && !ending.stoppedBy;
    const duration = ending.time - this.#began;
    const { began, neverBegan } = this.#plays;
    if (!this.#isExact) this.#takeFailuresFromRecap();
    const degraded = this.#missing && !ending.stoppedBy ? [withoutInternals(this.#missing, this.#version)] : [];
    const succeeded = hasStats && ending.code === 0;
    const { hosts, failures, stops } = this.#hosts.finish({ succeeded, complete: hasStats }, neverBegan);
    const positions = new Map(hosts.map(({ name }, position) => [name, position]));
    const tasks = [...this.#tasks.values()];
    const finalHosts = {
      names: hosts.map(({ name }) => name),
      positions: this.#hosts.all().map(({ name }) => positions.get(name) ?? -1),
      writer: new MarksWriter(hosts.length),
    };
    let nextTurn = 0;
    for (const order of new Set(tasks.map((task) => task.order))) nextTurn = order.renumber(nextTurn);
    const finished = tasks.map((task) => task.finish(finalHosts, duration, hasStats));
    const result: Result = emptyResult({
      origins: this.#origins,
      ansibleVersion: this.#version,
      startedAt: new Date(this.#began * 1000).toISOString(),
      duration: roundSeconds(duration),
      exitCode: ending.code,
      complete: hasStats || (ending.listOnly && ending.code === 0 && !ending.stoppedBy),
      matched: hosts.length > 0,
      hosts: hosts.map(({ name, state, counts }) => ({ name, state, counts: countsFrom(counts) })),
      plays: this.#plays.finish(duration, (name) => positions.get(name) ?? 0),
      skippedPlays: neverBegan.filter(({ open }) => open).map(({ name }) => name),
      tasks: finished.flatMap((each) => each.tasks),
      failures: this.#failureTexts.sorted(failures),
      changes: finished.flatMap((each) => each.changes),
      diffs: this.#diffTexts.finish(),
      inFlight: finished.flatMap((each) => each.inFlight),
      unmatched: (this.#unmatched?.words ?? []).map(({ path, ...word }) => ({
        ...word,
        ...locateTask(path, this.#locate),
      })),
      customStats: this.#customStats,
      ansibleWarnings: [...this.#warnings],
      notes: [...[...degraded, ...this.#problems].map(warning), ...this.#failureTexts.notes()],
    });
    const seen = { exact: this.#isExact, unreachedStart: this.#unmatched?.start ?? null };
    return {
      purpose,
      isExact: this.#isExact,
      result: { ...result, fault: ending.stoppedBy ?? explainEnding(result, seen, ending, this.#locate) },
      hostNumbers: new Map(hosts.map(({ name, number }) => [name, number])),
      tasks: tasks.map(({ trail }) => trail),
      plays: [...began, ...neverBegan],
      stops,
      ...this.#debts.finish(),
    };
  }

  /** Where events are missing, a failure that only the recap shows must still reach the verdict. */
  #takeFailuresFromRecap(): void {
    for (const host of this.#hosts.all()) {
      const counts = countsFrom(host.counts);
      for (const [count, kind, outcome] of COUNTED_FAILURES) {
        if (counts[count] === 0 || host.failures.some((each) => each.detail.kind === kind && each.outcome === outcome))
          continue;
        const task = this.#taskOrUnknown(-1);
        const report = { ...UNKNOWN_FAILURE, kind, outcome };
        this.#hosts.fail(host, this.#failureTexts.keep(task.trail.ref, report), report, task, 0);
      }
    }
  }

  #define(event: TaskEvent): TrackedTask {
    const task = new TrackedTask(event, locateTask(event.path, this.#locate), this.#plays.current);
    this.#tasks.set(event.id, task);
    return task;
  }

  #taskOrUnknown(id: number): TrackedTask {
    return this.#tasks.get(id) ?? this.#define({ ...UNKNOWN_TASK, id });
  }

  #settleMeta({ task, action }: EventOf<"meta">, next: AnsibleEvent): void {
    // These can come from another thread, or from a fault, at any moment.
    if (["alive", "diff", "preview", "warning", "fault"].includes(next.event)) return;
    this.#meta = undefined;
    if (next.event === "result" && next.task === task && next.skipped) return;
    if (action === "clear_host_errors") this.#hosts.noteClearing();
    else if (action.startsWith("end_")) this.#hosts.noteEnding(action);
  }

  #result(event: ResultEvent): void {
    const { failure, skippedItems } = event;
    const host = this.#hosts.get(event.host);
    const changed = event.changed ?? event.counts[CHANGED] > (host.counts[CHANGED] ?? 0);
    host.counts = event.counts;
    const task = this.#taskOrUnknown(event.task);
    const mark = moreTelling(markOf(event, changed), this.#unseen.get(host.name) ?? 0);
    this.#unseen.delete(host.name);
    this.#observer?.result?.(task.trail, host.name, event);
    const round = task.endOn(host.number, mark, event.time - this.#began, { changed, skippedItems });
    if (failure) this.#hosts.fail(host, this.#failureTexts.keep(task.trail.ref, failure), failure, task, round);
  }

  #diff(event: DiffEvent): void {
    const ref = this.#tasks.get(event.task)?.trail.ref;
    if (!ref) return;
    this.#diffTexts.keep(ref, this.#hosts.get(event.host).name, event);
    if (!event.isStandIn) this.#observer?.diff?.(event);
  }

  #preview(event: PreviewEvent): void {
    const { name } = this.#hosts.get(event.host);
    const task = this.#taskOrUnknown(event.task);
    this.#observer?.preview?.(task.trail, name, event);
    if (event.kind === "unchecked") this.#unseen.set(name, MARK.unchecked);
    else if (event.kind === "quiet" || event.kind === "idle")
      this.#unseen.set(name, this.#unseen.get(name) ?? MARK.idle);
  }
}

function markOf({ failure, skipped }: ResultEvent, changed: boolean): number {
  if (failure) return MARK[failure.outcome === "fatal" ? failure.kind : failure.outcome];
  if (skipped) return MARK.skipped;
  return changed ? MARK.changed : MARK.ok;
}

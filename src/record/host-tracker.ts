import { MARK } from "../result/marks.ts";
import type { Failure, HostState, Outcome } from "../result/result.ts";
import type { FailedTask, HostStop, PlayTrail } from "../result/run.ts";
import { byName } from "../result/tally.ts";
import type { FailureReport } from "./events.ts";
import type { FailureDetail } from "./failure-texts.ts";
import type { NumberedHost, TrackedTask } from "./tracked-task.ts";

interface HostFailure {
  detail: FailureDetail;
  outcome: Outcome;
  failedTask: FailedTask;
  task: TrackedTask;
  guarding: string[];
  /** What was seen to handle it, whatever Ansible counted. */
  evidence?: "rescued" | "cleared";
  sawEnding?: true;
}

export interface TrackedHost extends NumberedHost {
  counts: readonly number[];
  failures: HostFailure[];
}

export interface HostEndings {
  /** Sorted by name. */
  hosts: (TrackedHost & { state: HostState })[];
  failures: Failure[];
  stops: Map<string, HostStop>;
}

/** Follows each host through the run, to say how it ended. A failure stays fatal unless something was seen to handle it. */
export class HostTracker {
  readonly #hosts = new Map<string, TrackedHost>();
  /** Hosts with a failure that Ansible counted as fatal or rescued. */
  readonly #withOpenFailure = new Set<TrackedHost>();
  /** Each of these three has the position of the play in which it happened. */
  #held = new Map<string, number>();
  readonly #dropped = new Map<string, number>();
  /** Hosts that a batch passed over because Ansible held them failed. */
  readonly #passedOver = new Map<string, number>();
  #play = -1;
  #batch: string[] = [];
  #awaitingBatch = new Set<string>();

  get(name: string): TrackedHost {
    let host = this.#hosts.get(name);
    if (!host) {
      host = { name, number: this.#hosts.size, counts: [], failures: [] };
      this.#hosts.set(name, host);
    }
    return host;
  }

  all(): TrackedHost[] {
    return [...this.#hosts.values()];
  }

  /** The same names, as the one copy of each that is kept. */
  known(names: string[]): string[] {
    return names.map((name) => this.get(name).name);
  }

  startPlay(targets: string[]): void {
    this.#play++;
    this.#awaitingBatch = new Set(targets);
  }

  startBatch(names: string[]): void {
    this.#batch = names;
    for (const name of names) {
      this.#awaitingBatch.delete(name);
      const since = this.#held.get(name);
      if (since !== undefined) this.#passedOver.set(name, since);
    }
  }

  abandonBatch(): void {
    for (const name of this.#batch) if (!this.#dropped.has(name)) this.#dropped.set(name, this.#play);
  }

  /** An end_play, end_batch or end_host took effect. That can come between a failure and its rescue. */
  noteEnding(action: string): void {
    // The later batches are meant to be left out.
    if (action === "end_play") this.#awaitingBatch.clear();
    for (const host of this.#openInBatch()) for (const failure of host.failures) failure.sawEnding = true;
  }

  fail(host: TrackedHost, detail: FailureDetail, report: FailureReport, task: TrackedTask, round: number): void {
    const { outcome, guarding, rescuing, items } = report;
    const [block] = rescuing;
    const cause = block === undefined ? undefined : causeOfRescue(host, block)?.failedTask;
    host.failures.push({ detail, outcome, task, guarding, failedTask: { task: task.trail, round, items, cause } });
    if (outcome !== "ignored") this.#withOpenFailure.add(host);
  }

  /** With no `host` it is a meta or run_once task, which stands for the whole batch. */
  noteRescue(blocks: string[], host?: TrackedHost): void {
    for (const each of host ? [host] : this.#openInBatch()) {
      const guarded = each.failures.filter(({ guarding }) => guarding.some((block) => blocks.includes(block)));
      const causes = blocks.flatMap((block) => causeOfRescue(each, block) ?? []);
      for (const failure of [...guarded, ...causes]) if (failure.detail.kind === "failed") failure.evidence = "rescued";
    }
  }

  noteClearing(): void {
    for (const host of this.#openInBatch()) for (const failure of host.failures) failure.evidence ??= "cleared";
    for (const name of this.#batch) this.#passedOver.delete(name);
  }

  /** Ansible counts some failures as fatal, and then lets the host go on. */
  hold(failed: string[], unreachable: string[]): void {
    this.#held = new Map([...failed, ...unreachable].map((name) => [name, this.#held.get(name) ?? this.#play]));
    const heldAs = { failed: new Set(failed), unreachable: new Set(unreachable) };
    for (const host of this.#withOpenFailure) {
      for (const failure of host.failures.filter(wasDeniedItsRescue)) relabel(host, failure, "fatal");
      if (this.#passedOver.has(host.name)) continue;
      const open = host.failures.filter(({ outcome }) => outcome === "fatal");
      for (const failure of open) {
        const wentOn = !heldAs[failure.detail.kind].has(host.name) || failure !== open.at(-1);
        if (wentOn && failure.evidence) relabel(host, failure, failure.evidence);
      }
    }
  }

  finish(ending: { succeeded: boolean; complete: boolean }, neverBegan: PlayTrail[]): HostEndings {
    if (ending.succeeded) this.hold([], []);
    else if (!ending.complete) this.abandonBatch();
    const at = (play: number) => (name: string) => [name, play] as const;
    // The earliest play comes last, and so stands.
    const cutShort = new Map([
      ...neverBegan.flatMap(({ hosts }) => [...hosts]).map(at(this.#play + 1)),
      ...[...this.#awaitingBatch].map(at(this.#play)),
      ...(ending.succeeded ? [] : [...this.#dropped, ...this.#held]),
      ...this.#passedOver,
    ]);
    for (const name of cutShort.keys()) this.get(name);
    const stops = new Map<string, HostStop>();
    const hosts = this.all()
      .sort(byName)
      .map((host) => {
        const fatal = host.failures.filter(({ outcome }) => outcome === "fatal");
        const failedTasks = fatal.map(({ failedTask }) => failedTask);
        const play = Math.min(cutShort.get(host.name) ?? Infinity, failedTasks[0]?.task.play ?? Infinity);
        if (play !== Infinity) stops.set(host.name, { play, failedTasks });
        return { ...host, state: stateOf(fatal, cutShort.has(host.name)) };
      });
    return { hosts, failures: groupFailures(hosts), stops };
  }

  #openInBatch(): TrackedHost[] {
    if (this.#withOpenFailure.size === 0) return [];
    return this.#batch.map((name) => this.get(name)).filter((host) => this.#withOpenFailure.has(host));
  }
}

/** Ansible counts a failure as rescued when it happens, before any rescue has run. */
const wasDeniedItsRescue = ({ outcome, evidence, sawEnding }: HostFailure): boolean =>
  outcome === "rescued" && !!sawEnding && evidence !== "rescued";

function relabel(host: TrackedHost, failure: HostFailure, outcome: Outcome): void {
  failure.outcome = outcome;
  failure.task.mark(
    host.number,
    failure.failedTask.round,
    outcome === "rescued" ? MARK.rescued : MARK[failure.detail.kind],
  );
}

/** A flushed handler has no block around it, so it is the cause of a rescue that no later failure explains. */
function causeOfRescue({ failures }: TrackedHost, block: string): HostFailure | undefined {
  return failures.findLast(
    ({ outcome, guarding, task }) => outcome !== "ignored" && (guarding.includes(block) || task.trail.handler),
  );
}

function stateOf(fatal: HostFailure[], cutShort: boolean): HostState {
  const kinds = fatal.map(({ detail }) => detail.kind);
  if (kinds.includes("failed")) return "failed";
  if (kinds.includes("unreachable")) return "unreachable";
  return cutShort ? "incomplete" : "ok";
}

/** The failures whose rescue, or a rescue around that, ended in a fatal one. */
function causesOn({ failures }: TrackedHost): Set<FailedTask> {
  const causes = new Set<FailedTask>();
  for (const { failedTask } of failures.filter(({ outcome }) => outcome === "fatal")) {
    for (let cause = failedTask.cause; cause; cause = cause.cause) causes.add(cause);
  }
  return causes;
}

function groupFailures(hosts: TrackedHost[]): Failure[] {
  const groups = new Map<FailureDetail, Partial<Record<Outcome | "cause", Failure>>>();
  for (const host of hosts.filter(({ failures }) => failures.length > 0)) {
    const causes = causesOn(host);
    for (const { detail, outcome, failedTask } of host.failures) {
      const byOutcome = groups.get(detail) ?? {};
      groups.set(detail, byOutcome);
      const isCause = outcome === "rescued" && causes.has(failedTask);
      const key = isCause ? "cause" : outcome;
      byOutcome[key] ??= { ...detail, outcome, isCause, hosts: [] };
      byOutcome[key].hosts.push(host.name);
    }
  }
  return [...groups.values()].flatMap((byOutcome) => Object.values(byOutcome));
}

import type { Failure, Host, HostState, Outcome } from "../result/result.ts";
import { byName, countsFrom } from "../result/tally.ts";
import type { FailureReport, UpcomingPlay } from "./events.ts";

/** A failure without its hosts and outcome, shared by the hosts that failed alike. */
export type FailureDetail = Omit<Failure, "hosts" | "outcome">;

interface HostFailure {
  detail: FailureDetail;
  outcome: Outcome;
  rescuable: boolean;
  sawClearing?: true;
}

export interface TrackedHost {
  name: string;
  counts: readonly number[];
  failures: HostFailure[];
}

/** Follows each host through the run, to say how it ended. */
export class HostTracker {
  readonly #hosts = new Map<string, TrackedHost>();
  readonly #withOpenFailure = new Set<TrackedHost>();
  readonly #dropped = new Set<string>();
  #held = new Set<string>();
  #batch: string[] = [];
  #awaitingBatch = new Set<string>();
  #upcoming: UpcomingPlay[] = [];

  get size(): number {
    return this.#hosts.size;
  }

  get(name: string): TrackedHost {
    let host = this.#hosts.get(name);
    if (!host) {
      host = { name, counts: [], failures: [] };
      this.#hosts.set(name, host);
    }
    return host;
  }

  expect(plays: UpcomingPlay[]): void {
    this.#upcoming = plays;
  }

  startPlay(targets: string[]): void {
    this.#upcoming.shift();
    this.#awaitingBatch = new Set(targets.map((name) => this.get(name).name));
  }

  startBatch(names: string[]): void {
    this.#batch = names;
    for (const name of names) this.#awaitingBatch.delete(name);
  }

  abandonBatch(): void {
    for (const name of this.#batch) this.#dropped.add(name);
  }

  fail(host: TrackedHost, detail: FailureDetail, { outcome, rescuable }: FailureReport): void {
    host.failures.push({ detail, outcome, rescuable: rescuable && detail.kind === "failed" });
    if (outcome === "fatal") this.#withOpenFailure.add(host);
  }

  noteClearing(): void {
    for (const host of this.#withOpenFailure) for (const failure of host.failures) failure.sawClearing = true;
  }

  /** Ansible counts some failures as fatal and then lets the host go on: a rescue or clear_host_errors handled them. */
  hold(failed: string[], unreachable: string[]): void {
    this.#held = new Set([...failed, ...unreachable]);
    const heldAs = { failed: new Set(failed), unreachable: new Set(unreachable) };
    for (const host of this.#withOpenFailure) {
      const open = host.failures.filter(({ outcome }) => outcome === "fatal");
      for (const failure of open) {
        const wentOn = !heldAs[failure.detail.kind].has(host.name) || (failure.rescuable && failure !== open.at(-1));
        if (wentOn) failure.outcome = handlerOf(failure);
      }
    }
  }

  finish(ending: { succeeded: boolean; complete: boolean }): {
    hosts: Host[];
    failures: Failure[];
    skippedPlays: string[];
  } {
    if (ending.succeeded) this.hold([], []);
    else if (!ending.complete) this.abandonBatch();
    const upcoming = ending.succeeded ? [] : this.#upcoming;
    const neverStarted = upcoming.flatMap(({ hosts }) => hosts ?? []);
    const cutShort = new Set(
      ending.succeeded ? [] : [...this.#held, ...this.#dropped, ...this.#awaitingBatch, ...neverStarted],
    );
    for (const name of cutShort) this.get(name);
    const tracked = [...this.#hosts.values()].sort(byName);
    return {
      hosts: tracked.map((host) => ({
        name: host.name,
        state: stateOf(host, cutShort.has(host.name)),
        counts: countsFrom(host.counts),
      })),
      failures: groupFailures(tracked),
      skippedPlays: upcoming.filter(({ hosts }) => hosts === null).map(({ name }) => name),
    };
  }
}

/** A flushed handler has no block around it, so a rescue is also what is left when nothing cleared the failure. */
function handlerOf({ detail, rescuable, sawClearing }: HostFailure): Outcome {
  return detail.kind === "unreachable" || (sawClearing && !rescuable) ? "cleared" : "rescued";
}

function stateOf(host: TrackedHost, cutShort: boolean): HostState {
  const kinds = host.failures.filter(({ outcome }) => outcome === "fatal").map(({ detail }) => detail.kind);
  if (kinds.includes("failed")) return "failed";
  if (kinds.includes("unreachable")) return "unreachable";
  return cutShort ? "incomplete" : "ok";
}

function groupFailures(hosts: TrackedHost[]): Failure[] {
  const groups = new Map<FailureDetail, Partial<Record<Outcome, Failure>>>();
  for (const host of hosts) {
    for (const { detail, outcome } of host.failures) {
      const byOutcome = groups.get(detail) ?? {};
      groups.set(detail, byOutcome);
      byOutcome[outcome] ??= { ...detail, outcome, hosts: [] };
      byOutcome[outcome].hosts.push(host.name);
    }
  }
  return [...groups.values()].flatMap((byOutcome) => Object.values(byOutcome));
}

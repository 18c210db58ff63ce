import { HostMarks } from "../result/host-marks.ts";
import { MARK, type MarksWriter, moreTelling } from "../result/marks.ts";
import type { Location, Result, Turn } from "../result/result.ts";
import { itemKey, type TaskTrail } from "../result/run.ts";
import { roundSeconds } from "../result/tally.ts";
import type { TaskEvent } from "./events.ts";
import type { CurrentPlay } from "./play-tracker.ts";
import type { TrackedTurn, TurnOrder } from "./turn-order.ts";

export function displayName({ role, name }: Pick<TaskEvent, "role" | "name">): string {
  return role ? `${role} : ${name}` : name;
}

/** The same for a task in each run of a step, and in its source. */
export function siteOf(play: number, { file, line }: Location, task: Pick<TaskEvent, "action" | "written">): string {
  return JSON.stringify([play, file, line, task.action, task.written]);
}

export interface NumberedHost {
  name: string;
  number: number;
}

/** The hosts of a run that has ended, which all its tasks share. */
export interface FinalHosts {
  /** In the result's order. */
  names: string[];
  /** Places in `names`, by host number. */
  positions: number[];
  writer: MarksWriter;
}

/** A task that some hosts are at, and for how long it has been running. */
export interface Running {
  name: string;
  hosts: string[];
  seconds: number;
}

/** One task while its run goes on. Times are seconds into the run. */
export class TrackedTask {
  readonly trail: TaskTrail;
  readonly order: TurnOrder;
  readonly #rounds: HostMarks[] = [];
  /** By round. The first has all the round's hosts but those in `#departures`, so it lists none. */
  readonly #turns: TrackedTurn[][] = [];
  #departures: Map<TrackedTurn, number[]> | undefined;
  readonly #skippedItems = new Map<string, number[]>();
  /** Hosts that it changed though their mark says something worse. */
  readonly #changedToo = new Set<number>();
  #running = 0;
  #start: number | undefined;
  #runningSince = 0;
  #duration = 0;
  /** Time up to here is already in the duration. */
  #countedTo = 0;

  constructor(event: TaskEvent, location: Location, play: CurrentPlay) {
    this.order = play.order;
    this.trail = {
      ref: { play: play.name, name: displayName(event), ...location },
      play: play.position,
      site: siteOf(play.position, location, event),
      action: event.action,
      handler: event.handler,
      once: event.once,
      guard: event.action === "fail",
      rounds: this.#rounds,
      skippedItems: this.#skippedItems,
    };
  }

  /** A task begins once for each `serial` batch, and under the free strategy once for each host. */
  begin(time: number): void {
    this.#start ??= time;
    if (this.#running === 0) this.#countedTo = this.#runningSince = time;
  }

  notify(host: number): void {
    const round = this.#roundsOf(host);
    if (this.#rounds[round - 1]?.get(host) !== MARK.notified) this.mark(host, round, MARK.notified);
  }

  startOn(host: number): void {
    const count = this.#roundsOf(host);
    const round = this.#rounds[count - 1]?.get(host) === MARK.notified ? count - 1 : count;
    this.mark(host, round, MARK.running);
    this.#takeTurn(host, round);
    this.#running++;
  }

  /** Returns the round. A second result with no second start, as for a missing include, replaces the first. */
  endOn(host: number, mark: number, time: number, more: { changed: boolean; skippedItems?: number[] }): number {
    const last = this.#rounds[this.#roundsOf(host) - 1]?.get(host) ?? 0;
    // Ansible announces no start of a meta task on a host.
    const isSkippedAgain = last === MARK.skipped && mark === MARK.skipped;
    if (last === 0 || last === MARK.notified || isSkippedAgain) this.startOn(host);
    const round = this.#roundsOf(host) - 1;
    if (this.#rounds[round]?.get(host) === MARK.running) this.#running--;
    this.mark(host, round, mark);
    if (more.changed && mark !== MARK.changed) this.#changedToo.add(host);
    if (more.skippedItems) this.#skippedItems.set(itemKey(host, round), more.skippedItems);
    this.#countUpTo(time);
    return round;
  }

  mark(host: number, round: number, mark: number): void {
    this.#rounds[round] ??= new HostMarks();
    this.#rounds[round].set(host, mark);
  }

  running(hosts: NumberedHost[], time: number): Running[] {
    if (this.#running === 0) return [];
    const busy = hosts.filter(({ number }) => this.#rounds.some((marks) => marks.get(number) === MARK.running));
    return [{ name: this.trail.ref.name, hosts: busy.map(({ name }) => name), seconds: time - this.#runningSince }];
  }

  /** The turns must have their final ranks. */
  finish(hosts: FinalHosts, time: number, complete: boolean): Pick<Result, "tasks" | "changes" | "inFlight"> {
    const { ref, handler, once } = this.trail;
    const { names, positions, writer } = hosts;
    if (!complete && this.#running > 0) this.#countUpTo(time);
    const [changed, running] = [new Set(this.#changedToo), new Set<number>()];
    const ranForAll = once && this.#start !== undefined;
    for (const round of this.#rounds) {
      round.each((host, mark) => {
        if (mark === MARK.changed) changed.add(host);
        else if (mark === MARK.running) running.add(host);
        const at = positions[host] ?? -1;
        if (!ranForAll || mark !== MARK.notified) writer.set(at, moreTelling(writer.get(at), mark));
      });
    }
    const entry = (numbers: Set<number>): Result["changes"] =>
      numbers.size > 0
        ? [{ task: ref, hosts: [...numbers].map((host) => names[positions[host] ?? -1] ?? "").sort() }]
        : [];
    const span = { start: roundSeconds(this.#start ?? time), duration: roundSeconds(this.#duration) };
    const marks = writer.take();
    return {
      tasks: [{ ...ref, ...span, handler, marks, turns: this.#finalTurns(hosts) }],
      changes: entry(changed),
      inFlight: complete ? [] : entry(running),
    };
  }

  #takeTurn(host: number, round: number): void {
    const known = this.#turns[round] ?? [];
    const turn = this.order.advance(host, known);
    if (!known.includes(turn)) this.#turns[round] = known.concat(turn);
    if (known.length === 0 || turn === known[0]) return;
    this.#departures ??= new Map();
    const hosts = this.#departures.get(turn) ?? [];
    hosts.push(host);
    this.#departures.set(turn, hosts);
  }

  #finalTurns({ positions, writer }: FinalHosts): Turn[] {
    return this.#rounds.flatMap((marks, round) => {
      const turns = this.#turns[round] ?? [];
      const departed = new Set(turns.flatMap((turn) => this.#departures?.get(turn) ?? []));
      return turns.map((turn): Turn => {
        const write = (host: number): void => writer.set(positions[host] ?? -1, marks.get(host));
        const listed = this.#departures?.get(turn);
        if (listed) listed.forEach(write);
        else marks.each((host, mark) => mark !== MARK.notified && !departed.has(host) && write(host));
        return { at: turn.rank, attempt: 1, marks: writer.take() };
      });
    });
  }

  /** The rounds that a host has are the first ones, so they can be counted by halving. */
  #roundsOf(host: number): number {
    let [low, high] = [0, this.#rounds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#rounds[middle]?.get(host)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #countUpTo(time: number): void {
    if (this.#start === undefined) return;
    this.#duration += Math.max(0, time - this.#countedTo);
    this.#countedTo = time;
  }
}

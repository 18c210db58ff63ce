import { joinDistinctHosts } from "../result/grouping.ts";
import type { Location, Play, Result, TaskRef } from "../result/result.ts";
import { roundSeconds } from "../result/tally.ts";
import type { PlayEvent, TaskEvent } from "./events.ts";

export interface TrackedTask {
  ref: TaskRef;
  start: number | undefined;
  duration: number;
  /** Time up to here is already in `duration`. */
  countedTo: number;
  running: Set<string>;
  changed: string[];
}

export function displayName({ role, name }: TaskEvent): string {
  return role ? `${role} : ${name}` : name;
}

/** Times the plays and tasks, and knows which hosts each is running on or changed. Times are seconds into the run. */
export class TaskTracker {
  readonly #plays: Play[] = [];
  readonly #tasks = new Map<number, TrackedTask>();

  startPlay(event: PlayEvent, time: number): void {
    this.#endPlay(time);
    this.#plays.push({ name: event.name, start: roundSeconds(time), duration: 0, hostCount: event.hosts.length });
  }

  define(event: TaskEvent, location: Location): void {
    const play = this.#plays.at(-1)?.name ?? "";
    this.get(event.id).ref = { play, name: displayName(event), ...location };
  }

  get(id: number): TrackedTask {
    let task = this.#tasks.get(id);
    if (!task) {
      const ref = { play: "", name: "unknown task", file: null, line: null };
      task = { ref, start: undefined, duration: 0, countedTo: 0, running: new Set(), changed: [] };
      this.#tasks.set(id, task);
    }
    return task;
  }

  /** A task begins once for each `serial` batch, and under the free strategy once for each host. */
  begin(id: number, time: number): void {
    const task = this.get(id);
    task.start ??= time;
    if (task.running.size === 0) task.countedTo = time;
  }

  endOn(task: TrackedTask, host: string, time: number): void {
    task.running.delete(host);
    countUpTo(task, time);
  }

  finish(time: number, complete: boolean): Pick<Result, "plays" | "tasks" | "changes" | "inFlight"> {
    this.#endPlay(time);
    const tasks = [...this.#tasks.values()];
    const unfinished = complete ? [] : tasks.filter(({ running }) => running.size > 0);
    for (const task of unfinished) countUpTo(task, time);
    return {
      plays: this.#plays,
      tasks: tasks.map(({ ref, start = 0, duration }) => ({
        ...ref,
        start: roundSeconds(start),
        duration: roundSeconds(duration),
      })),
      changes: joinDistinctHosts(tasks.map(({ ref, changed }) => ({ task: ref, hosts: changed }))),
      inFlight: unfinished.map(({ ref, running }) => ({ task: ref, hosts: [...running].sort() })),
    };
  }

  #endPlay(time: number): void {
    const play = this.#plays.at(-1);
    if (play) play.duration = roundSeconds(Math.max(0, time - play.start));
  }
}

function countUpTo(task: TrackedTask, time: number): void {
  if (task.start === undefined) return;
  task.duration += Math.max(0, time - task.countedTo);
  task.countedTo = time;
}

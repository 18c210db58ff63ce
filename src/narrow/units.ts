// A host's tasks as the units that can run without each other: each role in each play, and each play's own tasks.
import type { SourceEvent, SourceRead, SourceReading } from "../record/source-event.ts";
import { groupBy, indexBy } from "../result/grouping.ts";
import type { Locate } from "../result/location.ts";
import { type HostTask, Source, type Task } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";

export interface Step {
  task: Task;
  reading: SourceReading;
}

/** Hosts whose tasks read alike share it. */
export interface Unit {
  /** The same in every commit that has it. */
  id: string;
  play: number;
  role: string;
  /** Its tasks in their order, and then the handlers that they can notify. */
  steps: Step[];
  /** Earlier tasks that can end the play before it. */
  endings: Step[];
  /** For each path that several units write, all of those in their order. */
  sharers: Unit[][];
}

export interface Layout {
  units: Unit[];
  /** By task. */
  steps: Map<string, Step[]>;
  unitOf(step: Step): Unit[];
}

export const isInclude = ({ action }: Task): boolean => ["include", "include_tasks", "include_role"].includes(action);

/** The source of one commit, in units. */
export class Units {
  readonly event: SourceEvent;
  readonly source: Source;
  readonly #playbooks: string[];

  constructor(event: SourceEvent, playbooks: string[], locate: Locate) {
    this.event = event;
    this.#playbooks = playbooks;
    const tasks = event.tasks.map((task) => ({ ...task, readings: [...task.readings, ...task.skipped] }));
    this.source = new Source({ ...event, tasks }, locate);
  }

  on(host: string): Layout {
    return this.#layoutOf(this.source.tasksOn(host));
  }

  hostsOf(play: number): string[] {
    return this.event.hostLists[this.event.plays[play]?.hosts ?? -1] ?? [];
  }

  namesOf({ play, role }: Unit): { playbook: string; play: string; role: string } {
    const { playbook = 0, name = "" } = this.event.plays[play] ?? {};
    return { playbook: this.#playbooks[playbook] ?? "", play: name, role };
  }

  readonly readsOf = remembered(({ steps, endings }: Unit): SourceRead[] =>
    this.source.readsOf([...new Set([...steps, ...endings].flatMap(({ reading }) => reading.reads))]),
  );

  ownReadsOf(unit: Unit, host: string): SourceRead[] {
    return this.source.ownReads(host, this.#ownNames(unit));
  }

  readonly #ownNames = remembered(({ steps, endings }: Unit): string[] =>
    [...new Set([...steps, ...endings].flatMap(({ reading }) => reading.own))].sort(),
  );

  readonly #layoutOf = remembered((tasks: HostTask[]): Layout => {
    const all = tasks
      .flatMap(({ task, readings }) => readings.map((reading) => ({ task, reading })))
      .sort((a, b) => a.reading.order - b.reading.order);
    const plays = groupBy(all, ({ task }) => String(task.play));
    const times = new Map<string, number>();
    const units = plays.flatMap((steps) => {
      const { playbook = 0, written } = this.event.plays[steps[0].task.play] ?? {};
      const name = digestOf(this.#playbooks[playbook], written);
      times.set(name, (times.get(name) ?? 0) + 1);
      return unitsOfPlay(steps, digestOf(name, times.get(name)));
    });
    joinSharers(units);
    const holders = new Map<Step, Unit[]>();
    for (const unit of units) for (const step of unit.steps) holders.set(step, [...(holders.get(step) ?? []), unit]);
    return { units, steps: indexBy(all, ({ task }) => String(task.number)), unitOf: (step) => holders.get(step) ?? [] };
  });
}

function unitsOfPlay(steps: Step[], playId: string): Unit[] {
  const [handlers, endings] = [steps.filter(({ task }) => task.handler), steps.filter(({ task }) => task.ends)];
  const tasks = steps.filter(({ task }) => !task.handler);
  return groupBy(tasks, ({ reading }) => reading.part.owner).map((own) => {
    const [{ task, reading }, last] = [own[0], own.at(-1)?.reading.order ?? 0];
    return {
      id: digestOf(playId, reading.part.owner),
      play: task.play,
      role: reading.part.owner,
      steps: withHandlers(own, handlers),
      endings: endings.filter((each) => each.reading.order < last && each.task.action === "meta"),
      sharers: [],
    };
  });
}

/** A handler can notify another. */
export function withHandlers(steps: Step[], handlers: Step[]): Step[] {
  const numbers = new Set(steps.map(({ task }) => task.number));
  const notified = handlers.filter(({ task }) => task.notifiers.some((number) => numbers.has(number)));
  const others = handlers.filter((handler) => !notified.includes(handler));
  return notified.length > 0 ? withHandlers([...steps, ...notified], others) : steps;
}

function joinSharers(units: Unit[]): void {
  const writes = units.flatMap((unit) =>
    unit.steps.flatMap(({ task, reading }) => (task.handler ? [] : reading.part.paths.map((path) => ({ path, unit })))),
  );
  for (const group of groupBy(writes, ({ path }) => path)) {
    const writers = [...new Set(group.map(({ unit }) => unit))];
    if (writers.length > 1) for (const unit of writers) unit.sharers.push(writers);
  }
}

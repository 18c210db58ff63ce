// A host's tasks as the units that can run without each other: each role in each play, and each play's own tasks.

import type { SourceEvent, SourceRead } from "../record/source-event.ts";
import { appendAt, groupBy } from "../result/grouping.ts";
import type { Source, Step } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { sharersAmong } from "./shared-paths.ts";

/** One role in one play, or a play's own tasks. Hosts whose tasks read alike share the object. */
export interface Unit {
  /** The same in every commit that has it. */
  id: string;
  play: number;
  role: string;
  /** Its tasks in their order, and then the handlers that they can notify. */
  steps: Step[];
  /** The roles that it depends on. */
  dependencies: Unit[];
  /** The units that write a path that it writes too, with itself, in their order. */
  sharers: Unit[];
}

/** The tasks of hosts that read alike. */
export interface HostTasks {
  units: Unit[];
  /** By the number of the task. */
  steps: Map<number, Step>;
  /** None for a handler, and for the entry of a role that has no tasks. */
  unitOf: Map<Step, Unit>;
  handlersOf: Map<number, Step[]>;
  /** The tasks of other units that name one of a task's paths. */
  sharersOf: Map<Step, Step[]>;
}

/** The source of one commit, in units. */
export class Units {
  readonly event: SourceEvent;
  readonly source: Source;
  readonly playbooks: string[];

  constructor(event: SourceEvent, source: Source, playbooks: string[]) {
    this.event = event;
    this.source = source;
    this.playbooks = playbooks;
  }

  on(host: string): HostTasks {
    return this.#tasksOf(this.source.stepsOn(host));
  }

  hostsOf(play: number): string[] {
    return this.event.hostLists[this.event.plays[play]?.hosts ?? -1] ?? [];
  }

  namesOf({ play, role }: Pick<Unit, "play" | "role">): { playbook: string; play: string; role: string } {
    const { playbook = 0, name = "" } = this.event.plays[play] ?? {};
    return { playbook: this.playbooks[playbook] ?? "", play: name, role };
  }

  readonly readsOf = remembered(({ steps }: Unit): SourceRead[] =>
    this.source.readsOf([...new Set(steps.flatMap(({ reading }) => reading.reads))]),
  );

  ownReadsOf(unit: Unit, host: string): SourceRead[] {
    return this.source.ownReads(host, this.#ownNames(unit));
  }

  readonly #ownNames = remembered(({ steps }: Unit): string[] =>
    [...new Set(steps.flatMap(({ reading }) => reading.own))].sort(),
  );

  readonly #tasksOf = remembered((all: Step[]): HostTasks => {
    const handlersOf = new Map<number, Step[]>();
    for (const step of all) for (const notifier of step.task.notifiers) appendAt(handlersOf, notifier, step);
    const times = new Map<string, number>();
    const units = groupBy(all, ({ task }) => String(task.play)).flatMap((steps) => {
      const { playbook = 0, written } = this.event.plays[steps[0].task.play] ?? {};
      const name = digestOf(this.playbooks[playbook], written);
      times.set(name, (times.get(name) ?? 0) + 1);
      return unitsOfPlay(steps, digestOf(name, times.get(name)), handlersOf);
    });
    const own = units.flatMap((unit) =>
      unit.steps.flatMap((step) => (step.task.handler ? [] : [[step, unit] as const])),
    );
    const unitOf = new Map(own);
    // A task that can run without the rest of its unit counts as its own owner, so it shares paths with that unit too.
    const ownerOf = (step: Step): unknown => (step.task.skipping.runsAlone ? step : (unitOf.get(step) ?? step));
    const sharersOf = sharersAmong(all, ownerOf);
    for (const unit of units) {
      const writers = unit.steps.flatMap((step) =>
        step.task.changesNoHost ? [] : [step, ...(sharersOf.get(step) ?? [])],
      );
      const inOrder = writers.filter((step) => sharersOf.has(step) && !step.task.changesNoHost).sort(byNumber);
      unit.sharers = [...new Set(inOrder.flatMap((step) => unitOf.get(step) ?? []))];
    }
    return {
      units,
      steps: new Map(all.map((step) => [step.task.number, step])),
      unitOf,
      handlersOf,
      sharersOf,
    };
  });
}

const byNumber = (a: Step, b: Step): number => a.task.number - b.task.number;

function unitsOfPlay(steps: Step[], playId: string, handlersOf: HostTasks["handlersOf"]): Unit[] {
  const tasks = steps.filter(({ task }) => !task.handler);
  const units = groupBy(tasks, ({ task }) => task.skipping.owner).map((own): Unit => {
    const { play, skipping } = own[0].task;
    // A handler can notify another.
    const all = new Set(own);
    for (const { task } of all) for (const handler of handlersOf.get(task.number) ?? []) all.add(handler);
    const [id, role] = [digestOf(playId, skipping.owner), skipping.owner];
    return { id, play, role, steps: [...all].sort(byNumber), dependencies: [], sharers: [] };
  });
  const byRole = new Map(units.map((unit) => [unit.role, unit]));
  const hasTasks = (unit: Unit): boolean => unit.steps.some(({ task }) => !task.isStatic);
  for (const unit of units) {
    const needed = new Set([unit]);
    for (const role of needed)
      for (const name of role.steps.flatMap(({ task }) => task.skipping.dependencies))
        needed.add(byRole.get(name) ?? unit);
    unit.dependencies = [...needed].slice(1).filter(hasTasks);
  }
  return units.filter(hasTasks);
}

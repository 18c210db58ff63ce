// What else must run for some tasks to do what they would in a full run, and what must run because they do.

import type { SourceEvent } from "../record/source-event.ts";
import { appendAt } from "../result/grouping.ts";
import type { Step } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { sharersOnDelegates } from "./shared-paths.ts";
import type { HostTasks, Unit } from "./units.ts";

export interface Needs {
  /** On the same host. */
  steps: Step[];
  dependencies: Unit[];
  /** By a list of other hosts, the tasks that they must run. Their facts must be gathered too. */
  elsewhere: Map<number, number[]>;
  /** The tasks whose outcome may now be another, so that what reads it must run. */
  outcomes: number[];
  needsAllHosts: boolean;
  needsFacts: boolean;
}

/** For a whole unit, or for a task that runs without the rest of its unit. */
export const needsIn = remembered((tasks: HostTasks) =>
  remembered((what: Unit | Step): Needs => {
    const isUnit = "steps" in what;
    const own = isUnit ? what.steps : [what];
    const changing = own.filter(({ task }) => !task.changesNoHost && task.action !== "meta");
    const sharers = changing.flatMap((step) => tasks.sharersOf.get(step) ?? []);
    // A task that only looks at one of these paths, such as `stat`, may now get another result.
    const looking = sharers.filter(({ task }) => task.changesNoHost);
    // A handler runs only through what notifies it.
    const writers = sharers.flatMap(({ task }) =>
      task.changesNoHost ? [] : task.handler ? task.notifiers : task.number,
    );
    // A kept task may look at a file that a role makes and later removes. It is there only if that role runs.
    const removers = (isUnit ? [] : own)
      .flatMap((step) => tasks.sharersOf.get(step) ?? [])
      .filter(({ reading }) => reading.removes);
    const numbers = new Set([
      ...removers.map(({ task }) => task.number),
      ...own.flatMap(({ task, reading }) => [...reading.needs, ...task.rescuers]),
      ...writers,
    ]);
    const steps = new Set([
      ...[...numbers].flatMap((number) => tasks.steps.get(number) ?? []),
      ...changing.flatMap(({ task }) => tasks.handlersOf.get(task.number) ?? []),
    ]);
    for (const step of own) steps.delete(step);
    return {
      steps: [...steps],
      dependencies: isUnit ? what.dependencies : [],
      elsewhere: neededElsewhere(own),
      outcomes: [
        ...(isUnit ? own : own.filter((step) => changing.includes(step) || step.reading.setsAnew)),
        ...looking,
      ].map(({ task }) => task.number),
      needsAllHosts: own.some(({ task }) => task.skipping.needsAllHosts && !task.handler),
      needsFacts: changing.length > 0 || own.some(({ reading }) => reading.readsFacts),
    };
  }),
);

function neededElsewhere(steps: Step[]): Needs["elsewhere"] {
  const needed = new Map<number, number[]>();
  for (const { others, needsElsewhere } of steps.map(({ reading }) => reading))
    if (others !== null) needed.set(others, [...new Set([...(needed.get(others) ?? []), ...needsElsewhere])]);
  return needed;
}

/** By task, the tasks that must run with it though they may be another host's, each with those hosts. */
export function followersElsewhereIn(event: SourceEvent): Map<number, [task: number, hosts: string[]][]> {
  const followers = new Map<number, [task: number, hosts: string[]][]>();
  for (const [number, { readings }] of event.tasks.entries())
    for (const { follows, needsElsewhere, hosts } of readings)
      for (const each of needsElsewhere.filter((task) => follows.includes(task)))
        appendAt(followers, each, [number, event.hostLists[hosts] ?? []]);
  for (const [task, other, hosts] of sharersOnDelegates(event)) appendAt(followers, task, [other, hosts]);
  return followers;
}

/** By task, the units on the same host that act on its outcome. */
export const followersIn = remembered((tasks: HostTasks): Map<number, Unit[]> => {
  const followers = new Map<number, Unit[]>();
  for (const unit of tasks.units) {
    const followed = unit.steps.filter(actsOnOutcomes).flatMap(({ reading }) => reading.follows);
    for (const number of new Set(followed)) appendAt(followers, number, unit);
  }
  return followers;
});

/** Not a task such as `set_fact`, whose readers follow the outcome themselves, nor a handler, which waits to be notified. */
export const actsOnOutcomes = ({ task }: Step): boolean =>
  !task.changesNoHost && !task.handler && task.action !== "meta";

/** The tasks that are kept if anything runs, by their rule. */
export const companionsIn = remembered((tasks: HostTasks): Map<string, Step[]> => {
  const companions = new Map<string, Step[]>();
  for (const step of tasks.steps.values()) {
    const { runsWith } = step.task.skipping;
    if (runsWith) appendAt(companions, runsWith === "play" ? `play ${step.task.play}` : runsWith, step);
  }
  return companions;
});

// What else must run for some tasks to do what they would in a full run.
import { groupBy, indexBy } from "../result/grouping.ts";
import { remembered } from "../text/remembered.ts";
import { isInclude, type Layout, type Step, type Unit, withHandlers } from "./units.ts";

export interface Needs {
  /** On the same host. */
  units: Unit[];
  /** Those of them whose being affected affects these tasks too. */
  sources: Unit[];
  /** Tasks that may set what these read from any host that has them, and likewise those that pass on being affected. */
  everywhere: number[];
  sourcesAnywhere: number[];
  /** Lists of hosts whose facts must be gathered. */
  others: number[];
  /** A task runs on one host for all, and must be left the same choice of hosts. */
  allHosts: boolean;
}

export const needsOfUnit = remembered((layout: Layout) => {
  const inPlay = indexBy(layout.units, ({ play }) => String(play));
  const dependentsOf = remembered(
    (unit: Unit) => new Set(unit.steps.flatMap(({ task, reading }) => (task.handler ? [] : reading.part.dependents))),
  );
  return remembered((unit: Unit): Needs => {
    const needs = needsOf(unit.steps, layout, unit);
    const dependencies = (inPlay.get(String(unit.play)) ?? []).filter((other) => dependentsOf(other).has(unit.role));
    return { ...needs, units: [...new Set([...needs.units, ...dependencies, ...unit.sharers.flat()])] };
  });
});

/** By play, for the tasks that run with whichever role does. */
export const needsOfCompany = remembered((layout: Layout) =>
  remembered((company: "always" | "along"): Map<number, Needs> => {
    const all = [...layout.steps.values()].flat();
    const isEntered = (number: number): boolean =>
      (layout.steps.get(String(number)) ?? []).every(({ task, reading }) => !isInclude(task) || reading.part.company);
    const reached = all.filter(
      ({ task, reading: { part } }) => !task.handler && part.company === company && part.setters.every(isEntered),
    );
    const handlers = all.filter(({ task }) => task.handler);
    const plays = groupBy(reached, ({ task }) => String(task.play));
    return new Map(plays.map((steps) => [steps[0].task.play, needsOf(withHandlers(steps, handlers), layout)]));
  }),
);

function needsOf(steps: Step[], layout: Layout, own?: Unit): Needs {
  const links = steps.flatMap((step) => step.reading.part.setters.map((number) => linkOf(step, number, layout, own)));
  const all = <T>(pick: (link: Link) => T[]): T[] => [...new Set(links.flatMap(pick))];
  return {
    units: all(({ units }) => units),
    sources: all(({ holders, isSource }) => (isSource ? holders : [])),
    everywhere: all(({ number, isFar }) => (isFar ? [number] : [])),
    sourcesAnywhere: all(({ number, isFar, isSource }) => (isFar && isSource ? [number] : [])),
    others: [...new Set(steps.flatMap(({ reading }) => reading.part.others ?? []))],
    allHosts: steps.some(({ task }) => task.once && (own !== undefined || !(task.delegated || task.changesNoHost))),
  };
}

/** From a task to one that sets something that it reads. */
interface Link {
  number: number;
  /** The other units that have the setter on this host, and those of them in which it would not run anyway. */
  holders: Unit[];
  units: Unit[];
  isSource: boolean;
  /** It may do so from another host. */
  isFar: boolean;
}

function linkOf(step: Step, number: number, layout: Layout, own: Unit | undefined): Link {
  const { part, condition, content } = step.reading;
  const times = layout.steps.get(String(number)) ?? [];
  const task = times[0]?.task;
  const setters = settersFor(step, times, layout, own);
  const runsAnyway = ({
    task: { play },
    reading: {
      part: { company },
    },
  }: Step): boolean =>
    play === step.task.play && (company === "always" || (company === "along" && (!!own || part.company === "along")));
  const holdersOf = (some: Step[]): Unit[] => some.flatMap(layout.unitOf).filter((unit) => unit !== own);
  const isResult = [...condition.results, ...content.results].includes(number);
  return {
    number,
    holders: holdersOf(setters),
    units: holdersOf(setters.filter((setter) => !runsAnyway(setter))),
    // A play's own tasks mostly set values that are compared exactly, or else every role would follow them.
    isSource: !task || (!isInclude(task) && (task.role !== "" || isResult)),
    isFar: !task || part.others !== null || task.once || task.delegated || task.action === "group_by",
  };
}

/** Of the times that a task comes up on this host, those that can leave something for `step`. */
function settersFor(step: Step, times: Step[], layout: Layout, own: Unit | undefined): Step[] {
  // An include that leads to a task is its unit's, or comes along anyway.
  const earlier = times.filter(
    ({ task, reading }) => !isInclude(task) && (task.handler || reading.order < step.reading.order),
  );
  // A role that several others include registers anew for each. A fact can add up.
  const isOwnResult =
    own && earlier.some((each) => each.task.action !== "set_fact" && layout.unitOf(each).includes(own));
  return isOwnResult ? [] : earlier;
}

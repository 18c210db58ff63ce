// Pure: what one commit's Ansible has to go through, to render the tasks that differ.
import { companionsIn } from "../narrow/needs.ts";
import type { HostTasks, Units } from "../narrow/units.ts";
import type { RenderRequest, RenderShare } from "../record/rendering-event.ts";
import { groupBy, indexBy } from "../result/grouping.ts";
import type { Step } from "../source/source.ts";
import type { Site } from "./differing-tasks.ts";

/** A run also keeps checks such as `assert`, which change nothing that is rendered. */
const STEERING = /^(?:add_host|group_by|meta|include(?:_\w+)?)$/;

/** With those that steer the run. */
function firstSteps(sites: Site[], tasks: HostTasks): Step[] {
  const steering = [...companionsIn(tasks)].filter(([rule]) => rule === "run" || sites.length > 0);
  return [
    ...sites.flatMap(({ steps }) => steps),
    ...steering.flatMap(([, steps]) => steps).filter(({ task }) => STEERING.test(task.action)),
  ];
}

/** By host: these steps, with all that lead to them or set what they read. */
function neededFor(wanted: Map<string, Site[]>, units: Units): Map<string, Set<Step>> {
  const needed = new Map(units.source.hosts.map((host) => [host, new Set<Step>()]));
  const work: [string, Step][] = [];
  const need = (host: string, step: Step | undefined): void => {
    const steps = needed.get(host);
    if (step && steps && steps.size < steps.add(step).size) work.push([host, step]);
  };
  const needNumbers = (host: string, numbers: number[]): void => {
    for (const number of needed.has(host) ? numbers : []) need(host, units.on(host).steps.get(number));
  };
  for (const host of needed.keys())
    for (const step of firstSteps(wanted.get(host) ?? [], units.on(host))) need(host, step);
  const met = new Set<string>();
  // The list grows as it is worked through.
  for (const [host, { task, reading }] of work) {
    needNumbers(host, [...reading.needs, ...task.includers]);
    const fresh = reading.needsElsewhere.filter((number) => met.size < met.add(`${reading.others} ${number}`).size);
    for (const other of fresh.length > 0 ? (units.event.hostLists[reading.others ?? -1] ?? []) : [])
      needNumbers(other, fresh);
  }
  return needed;
}

export function sharesOf(wanted: Map<string, Site[]>, units: Units): RenderRequest["shares"] {
  const shares = units.event.plays.map(() => new Map<string, RenderShare>());
  for (const [host, steps] of neededFor(wanted, units)) {
    const shown = new Set(wanted.get(host)?.flatMap((site) => site.steps));
    for (const some of groupBy([...steps], ({ task }) => String(task.play))) {
      const keysOf = (isShown: boolean): string[] =>
        some.filter((step) => shown.has(step) === isShown).map(({ task }) => task.skipping.key);
      const [ofPlay, id] = [
        shares[some[0].task.play],
        some.map((step) => `${step.task.number}${shown.has(step)}`).join(),
      ];
      const share = ofPlay?.get(id) ?? { hosts: [], rendered: keysOf(true), needed: keysOf(false) };
      share.hosts.push(host);
      ofPlay?.set(id, share);
    }
  }
  const numbered = units.event.plays.map(({ playbook }, play) => ({
    playbook,
    all: [...(shares[play]?.values() ?? [])],
  }));
  const byPlaybook = indexBy(numbered, ({ playbook }) => String(playbook));
  return units.playbooks.map((_, playbook) => byPlaybook.get(String(playbook))?.map(({ all }) => all) ?? []);
}

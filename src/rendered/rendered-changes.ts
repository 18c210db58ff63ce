// Pure: from both commits' renderings to the changes of a step's result.
import type { Units } from "../narrow/units.ts";
import type { RenderedEvent, Rendering } from "../record/rendering-event.ts";
import { distinctHosts, groupBy, playRef } from "../result/grouping.ts";
import { placeKey, type RenderedChange } from "../result/rendered.ts";
import type { TaskHosts } from "../result/result.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { both, type Difference, type Sides, siteKey } from "./differing-tasks.ts";
import type { Doubts } from "./doubts.ts";
import { HostChanges } from "./host-changes.ts";
import type { Turn } from "./pairing.ts";
import { playChangesOf } from "./play-changes.ts";
import { changedLinesOf, withoutContext } from "./text-diff.ts";

/** What one commit's Ansible sent. */
export interface Rendered extends Omit<RenderedEvent, "event"> {
  all: Rendering[];
}

/** Hosts with the same path and changed lines share an entry. */
function joined(changes: RenderedChange[]): RenderedChange[] {
  const keyOf = (change: RenderedChange): string => {
    const { task, kind, path, diff, summary, remains, causes } = change;
    return digestOf(placeKey(change), kind, path, changedLinesOf(diff), summary, remains, !task.file && causes);
  };
  return groupBy(changes, keyOf).map((group) => {
    const [first] = group;
    const all = (field: "causes" | "handlers"): string[] => [...new Set(group.flatMap((each) => each[field]))];
    return {
      ...first,
      hosts: distinctHosts(group),
      diff: group.every(({ diff }) => diff === first.diff) ? first.diff : withoutContext(first.diff),
      complete: group.every(({ complete }) => complete),
      causes: all("causes"),
      handlers: all("handlers"),
    };
  });
}

/** `followers` are the tasks that act on the outcome of one that has changed. */
export function renderedChangesOf(
  units: Sides<Units>,
  differences: Map<string, Difference>,
  rendered: Sides<Rendered>,
  doubts: Doubts,
): { changes: RenderedChange[]; followers: TaskHosts[] } {
  const plays = playChangesOf(
    units,
    both(rendered, ({ keywords }) => keywords),
  );
  const lost = both(rendered, (side) => new Set(side.lost));
  const numbersOn = (host: string) => both(rendered, ({ hosts }) => (Object.hasOwn(hosts, host) && hosts[host]) || []);
  let count = 0;
  const numberOf = remembered((_: unknown) => count++);
  const alike = groupBy([...differences.keys()], (host) =>
    digestOf(
      numberOf(differences.get(host)),
      numbersOn(host),
      plays.onlyIn(host),
      lost.before.has(host),
      lost.after.has(host),
    ),
  );
  const [changes, followers]: [RenderedChange[], TaskHosts[]] = [[], []];
  for (const hosts of alike) {
    const [host] = hosts;
    const difference = differences.get(host) as Difference;
    const turns = both(numbersOn(host), (numbers, side) => turnsOf(numbers, rendered[side], difference, side));
    const tasks = units.after.source.has(host) ? units.after.on(host) : undefined;
    const sight = {
      difference,
      turns,
      tasks,
      isLost: both(lost, (some) => some.has(host)),
      onlyIn: both(plays.onlyIn(host), (some) => new Set(some)),
    };
    const found = new HostChanges(sight, doubts).all();
    for (const change of found) changes.push({ ...change, hosts });
    const changed = new Set(found.map(({ task }) => task));
    const hasChanged = (number: number): boolean => changed.has(units.after.source.tasks[number]?.ref ?? playRef(""));
    for (const { task, steps } of difference.differing.after)
      if (steps.some(({ reading }) => reading.follows.some(hasChanged))) followers.push({ task: task.ref, hosts });
  }
  const ofPlays = plays.changes
    .map((change) => ({ ...change, hosts: change.hosts.filter((host) => differences.has(host)).sort() }))
    .filter(({ hosts }) => hosts.length > 0);
  return { changes: [...ofPlays, ...joined(changes)], followers };
}

function turnsOf(numbers: number[], { all }: Rendered, { differing }: Difference, side: keyof Sides<Turn>): Turn[] {
  const sites = new Map(differing[side].map((site) => [siteKey(site.task.play, site.task.skipping.key), site]));
  return numbers.flatMap((number) => {
    const rendering = all[number];
    const site = rendering && sites.get(siteKey(rendering.play, rendering.key));
    return rendering && site ? { rendering, site } : [];
  });
}

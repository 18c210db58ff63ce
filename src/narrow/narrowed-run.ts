// A selection as the one list that both the plugin and the comparison with a plan go by.

import type { NarrowedPlay, NarrowedRun } from "../record/events.ts";
import { appendAt } from "../result/grouping.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import type { HostSelection, Selection } from "./selection.ts";
import type { Units } from "./units.ts";

export function narrowedRunOf(selection: Selection, units: Units): NarrowedRun {
  const { plays, tasks } = units.event;
  const members = plays.map((_, play) => new Set(units.hostsOf(play)));
  const positions = plays.map(() => new Map<string, number>());
  for (const { play, skipping } of tasks.filter(({ isStatic }) => !isStatic))
    positions[play]?.set(skipping.key, positions[play].get(skipping.key) ?? positions[play].size);
  const narrowed = positions.map((keys): NarrowedPlay => ({ tasks: [...keys.keys()], shares: [] }));

  const idle: string[] = [];
  for (const [[host = "", ...others], selected] of hostsAlike(selection, units)) {
    const kept = keptBy(selected, positions);
    const kindOf = (play: number): string => (members[play]?.has(host) && plays[play]?.gathering) || "";
    const [gathering, hosts] = [gatheringPlays(selected.factPlays, kindOf), [host, ...others]];
    for (const [play, { shares }] of narrowed.entries())
      if (members[play]?.has(host))
        shares.push({ hosts, kept: [...new Set(kept.get(play))], gathers: gathering.has(play) });
    if (kept.size + gathering.size === 0) for (const each of hosts) idle.push(each);
  }
  // A name that is not known beforehand, or an inventory that is read again, can bring any host into a play.
  const isOpen =
    units.source.has(ADDED_HOSTS) ||
    tasks.some(({ action, skipping }) => action === "meta" && skipping.runsWith === "run");
  return { plays: narrowed, idle: isOpen ? [] : idle };
}

/** By play. */
function keptBy({ running, kept }: HostSelection, positions: Map<string, number>[]): Map<number, number[]> {
  const byPlay = new Map<number, number[]>();
  for (const { task } of [...[...running.keys()].flatMap((unit) => unit.steps), ...kept])
    if (!task.isStatic) appendAt(byPlay, task.play, positions[task.play]?.get(task.skipping.key) ?? -1);
  return byPlay;
}

function hostsAlike({ hosts }: Selection, units: Units): [string[], HostSelection][] {
  let count = 0;
  const numberOf = remembered((_: object) => count++);
  const groups = new Map<string, [string[], HostSelection]>();
  for (const [host, selected] of hosts) {
    const parts = [units.on(host), ...selected.running.keys(), ...selected.kept].map(numberOf);
    const key = `${parts.sort()} ${[...selected.factPlays].sort()}`;
    if (host !== ADDED_HOSTS) groups.get(key)?.[0].push(host) ?? groups.set(key, [[host], selected]);
  }
  return [...groups.values()];
}

/** For each play that needs a host's facts, the last play before it that gathers each kind of them. */
function gatheringPlays(needing: Set<number>, kindOf: (play: number) => string): Set<number> {
  const [plays, kinds] = [new Set<number>(), new Set<string>()];
  for (let play = Math.max(-1, ...needing); play >= 0; play--) {
    if (needing.has(play)) kinds.clear();
    if (kindOf(play) && !kinds.has(kindOf(play))) plays.add(play);
    kinds.add(kindOf(play));
  }
  return plays;
}

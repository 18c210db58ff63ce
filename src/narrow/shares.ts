// A selection as the plugin takes it.
import type { NarrowedRun, PlayShare } from "../record/events.ts";
import { groupBy, indexBy } from "../result/grouping.ts";
import { ADDED_HOSTS } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import type { Selection } from "./selection.ts";
import type { Units } from "./units.ts";

export function narrowedRunOf(selection: Selection, units: Units): NarrowedRun {
  const members = units.event.plays.map((_, play) => new Set(units.hostsOf(play)));
  const hosts = [...selection.running.keys()].filter((host) => host !== ADDED_HOSTS);
  const gathering = remembered((host: string) =>
    gatheringPlays(
      selection.factPlays.get(host),
      (play) => (members[play]?.has(host) && units.event.plays[play]?.gathering) || "",
    ),
  );
  const skippedOn = remembered((host: string) =>
    indexBy(
      units.on(host).units.filter((unit) => !selection.running.get(host)?.has(unit)),
      ({ play }) => String(play),
    ),
  );
  const shareOf = (host: string, play: number): Omit<PlayShare, "hosts"> => {
    const gathers = gathering(host).has(play);
    if (!selection.activePlays.get(host)?.has(play))
      return { runs: selection.awake.has(host) ? "always" : "nothing", skipped: [], gathers };
    return { runs: "roles", skipped: (skippedOn(host).get(String(play)) ?? []).map(({ role }) => role), gathers };
  };
  return {
    plays: members.map((all, play) =>
      groupBy(
        [...all].filter((host) => host !== ADDED_HOSTS),
        (host) => JSON.stringify(shareOf(host, play)),
      ).map((alike) => ({ ...shareOf(alike[0], play), hosts: alike })),
    ),
    idle: hosts.filter((host) => !selection.awake.has(host) && gathering(host).size === 0),
  };
}

/** For each play that needs a host's facts, the last play before it that gathers each kind of them. */
function gatheringPlays(needing: Set<number> | undefined, kindOf: (play: number) => string): Set<number> {
  const [plays, kinds] = [new Set<number>(), new Set<string>()];
  for (let play = Math.max(-1, ...(needing ?? [])); play >= 0; play--) {
    if (needing?.has(play)) kinds.clear();
    if (kindOf(play) && !kinds.has(kindOf(play))) plays.add(play);
    kinds.add(kindOf(play));
  }
  return plays;
}

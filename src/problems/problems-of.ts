// Pure: from what the plugin found to the problems of a step's result.
import type { NarrowedRun } from "../record/events.ts";
import type { FoundProblem, ProblemsEvent } from "../record/problems-event.ts";
import { displayName } from "../record/tracked-task.ts";
import { indexBy, playRef } from "../result/grouping.ts";
import { type Locate, locateTask } from "../result/location.ts";
import { isFailing } from "../result/problem.ts";
import type { Problem } from "../result/result.ts";

export interface Sight {
  locate: Locate;
  narrowed: NarrowedRun | null;
  othersHosts: ReadonlySet<string>;
}

type Place = FoundProblem["places"][number];

/** Only those in what would run. With `old`, each says whether it is new. */
export function problemsOf(now: ProblemsEvent, old: ProblemsEvent | undefined, sight: Sight): Problem[] {
  const isNew = old && newnessBy(now, old);
  const problems = now.problems.flatMap((found): Problem[] => {
    const places = found.places.flatMap((place) => inSight(place, sight));
    const { kind, message, suggestion, via, path, play, task } = found;
    const problem = {
      ...{ kind, message, suggestion, via, ...locateTask(path, sight.locate) },
      task: task ? { play, name: displayName(task), ...locateTask(task.path, sight.locate) } : playRef(play),
      hosts: hostsIn(places),
      certain: places.some(({ isCertain }) => isCertain),
      new: isNew ? isNew(found) : null,
    };
    return places.length > 0 ? [problem] : [];
  });
  return problems.sort((a, b) => Number(isFailing(b)) - Number(isFailing(a)));
}

const hostsIn = (places: Place[]): string[] => [...new Set(places.flatMap(({ hosts }) => hosts))].sort();

function inSight(place: Place, { narrowed, othersHosts }: Sight): Place[] {
  const play = narrowed?.plays[place.play];
  const at = play?.tasks.indexOf(place.key) ?? -1;
  const skipping = new Set(play?.shares.flatMap(({ hosts, kept }) => (at < 0 || kept.includes(at) ? [] : hosts)));
  const hosts = place.hosts.filter((host) => !skipping.has(host) && !othersHosts.has(host));
  return hosts.length > 0 || place.hosts.length === 0 ? [{ ...place, hosts }] : [];
}

/** A problem is known by what it says, so that it can move. Ansible's own messages quote paths and data, which vary. */
const keyOf = ({ kind, message }: FoundProblem): string =>
  `${kind} ${message.replace(/(?<=^|[\s'"(])\/[^\s'"`]+|(?<=`)\/[^`]*\/|\{.*\}|(?<=always reached).*/g, "")}`;

function newnessBy(now: ProblemsEvent, old: ProblemsEvent): (found: FoundProblem) => boolean {
  const [before, after] = [indexBy(old.problems, keyOf), indexBy(now.problems, keyOf)];
  const oldHosts = new Set(old.hosts);
  return (found) => {
    const same = before.get(keyOf(found)) ?? [];
    const alike = (all: FoundProblem[]): number => all.filter(({ text }) => text === found.text).length;
    const siblings = after.get(keyOf(found)) ?? [];
    if (
      siblings.length > same.length &&
      siblings.filter(({ text }) => text === found.text).indexOf(found) >= alike(same)
    )
      return true;
    const places = same.flatMap((each) => each.places);
    const [had, wasCertain] = [new Set(hostsIn(places)), places.some(({ isCertain }) => isCertain)];
    // A host that joins brings a certain problem of its own, and only inherits a possible one.
    const spreads = ({ hosts, isCertain }: Place): boolean =>
      (isCertain && !wasCertain) || hosts.some((host) => !had.has(host) && (isCertain || oldHosts.has(host)));
    return found.places.some(spreads);
  };
}

// How each host ended, in the words of what the step was.
import { affectedHosts } from "../result/affected.ts";
import type { Host, Result, TaskHosts } from "../result/result.ts";
import { hostsWith, isInRecap, planEntries, realChanges } from "../result/tally.ts";
import type { HostGroup } from "./view.ts";

/** Worst first. The first five are bad. */
const ICONS = {
  failed: "❌",
  unreachable: "🔌",
  "cut short": "⏹️",
  "never reached": "⏭️",
  "held back": "⏸️",
  "not applied": "⏸️",
  changed: "✅",
  "would change": "📝",
  "could change": "⚠️",
  affected: "🎯",
  ok: "✅",
  "would not change": "➖",
  "no task ran": "➖",
  "skipped, not checked": "➖",
};
const BAD_OUTCOMES = 5;
type Outcome = keyof typeof ICONS;

const hostsIn = (entries: TaskHosts[]): Set<string> => new Set(entries.flatMap(({ hosts }) => hosts));

export function hostGroupsOf(result: Result): HostGroup[] {
  const groups = new Map(Object.keys(ICONS).map((outcome) => [outcome, [] as string[]]));
  const outcomeOf = outcomesIn(result);
  for (const host of result.hosts) groups.get(outcomeOf(host))?.push(host.name);
  const [ran, affected] = [new Set(result.hosts.map(({ name }) => name)), new Set(affectedHosts(result.affected))];
  for (const name of (result.narrowing?.hosts ?? []).filter((each) => !ran.has(each))) {
    const outcome: Outcome = result.narrowing?.impactOnly
      ? "affected"
      : result.complete
        ? "no task ran"
        : "never reached";
    groups.get(affected.has(name) ? outcome : "skipped, not checked")?.push(name);
  }
  return [...groups]
    .map(([outcome, hosts], rank) => ({ outcome, icon: ICONS[outcome as Outcome], isBad: rank < BAD_OUTCOMES, hosts }))
    .filter(({ hosts }) => hosts.length > 0);
}

function outcomesIn(result: Result): (host: Host) => Outcome {
  const { approval, checkMode, narrowing } = result;
  const [changed, marked] = [hostsIn(realChanges(result)), new Set(hostsWith(result, "changed"))];
  const [previewed, unchecked] = [hostsIn(planEntries(result, "change")), hostsIn(planEntries(result, "unchecked"))];
  const [failing, affected] = [
    hostsIn([...result.failures, ...result.inFlight]),
    new Set(affectedHosts(result.affected)),
  ];
  const narrowed = new Set(narrowing?.hosts);
  const badly = (host: Host): Outcome => {
    const wasReached = isInRecap(host) || failing.has(host.name);
    if (host.state === "incomplete") return wasReached ? "cut short" : "never reached";
    return approval && !wasReached ? "held back" : host.state;
  };
  const rules: [Outcome, (host: Host) => unknown][] = [
    ["changed", ({ name }) => changed.has(name) || (marked.has(name) && !checkMode && !previewed.has(name))],
    ["not applied", () => approval?.applied === false],
    ["would change", ({ name }) => marked.has(name)],
    ["could change", ({ name }) => unchecked.has(name)],
    // Only its facts were gathered, for another host.
    ["skipped, not checked", ({ name }) => narrowed.has(name) && !affected.has(name)],
    ["no task ran", ({ counts: { skipped, ...others } }) => Object.values(others).every((count) => count === 0)],
    ["would not change", () => checkMode],
  ];
  return (host) => (host.state === "ok" ? (rules.find(([, holds]) => holds(host))?.[0] ?? "ok") : badly(host));
}

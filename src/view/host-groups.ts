// How each host ended, in the words of what the step was.
import { affectedHosts } from "../result/affected.ts";
import { reachedIn } from "../result/clauses.ts";
import { distinctHosts } from "../result/grouping.ts";
import type { Host, Result } from "../result/result.ts";
import { hostsWith, planEntries, realChanges } from "../result/tally.ts";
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
  const changed = new Set(distinctHosts(realChanges(result)));
  const marked = new Set(hostsWith(result, "changed"));
  const previewed = new Set(distinctHosts(planEntries(result, "change")));
  const unchecked = new Set(distinctHosts(planEntries(result, "unchecked")));
  const affected = new Set(affectedHosts(result.affected));
  const wasReached = reachedIn(result);
  const narrowed = new Set(narrowing?.hosts);
  const badly = (host: Host): Outcome => {
    if (host.state === "incomplete") return wasReached(host) ? "cut short" : "never reached";
    return approval && !wasReached(host) ? "held back" : host.state;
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

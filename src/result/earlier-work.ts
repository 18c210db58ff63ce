// What earlier commits left unapplied, for an apply that has no plan for it.
import { listOf } from "../text/words.ts";
import { affectedHosts, roleLabel } from "./affected.ts";
import { named } from "./clauses.ts";
import { distinct, distinctHosts, groupBy } from "./grouping.ts";
import type { Result } from "./result.ts";

const CATCH_UP =
  "To catch up, plan with changed_since: ever, and approve and apply that plan, as the manual's workflow catch-up.yml does.";

/** Sentences for `plan_missing` and `plan_changed`. Empty if nothing is owed where the apply was stopped. */
export function earlierWork({ affected, approval, fault }: Pick<Result, "affected" | "approval" | "fault">): string {
  const refused = new Set(distinctHosts(approval?.outside ?? []));
  const isStopped = (host: string): boolean => fault?.reason === "plan_missing" || refused.has(host);
  const owed = affected.filter(({ since, hosts }) => since && hosts.some(isStopped));
  const clauses = groupBy(owed, ({ since }) => since).map(
    (group) =>
      `${named(distinct(group.map(roleLabel)))} on ${named(affectedHosts(group))} (since commit ${group[0].since.slice(0, 7)})`,
  );
  return owed.length > 0 ? `This branch still owes earlier work: ${listOf(clauses, 3)}. ${CATCH_UP}` : "";
}

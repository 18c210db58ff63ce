// What is said of the handlers that hosts are owed.
import { named, short } from "./clauses.ts";
import type { Waived } from "./debt.ts";
import { distinctHosts, groupBy } from "./grouping.ts";
import { type Note, type Result, type TaskHosts, warning } from "./result.ts";

/** Such as `"restart" on web1, web2; "reload" on web1`. */
export function handlersOnHosts(entries: TaskHosts[], most = 5): string {
  const groups = groupBy(entries, ({ task }) => task.name);
  const shown = groups
    .slice(0, most)
    .map((group) => `"${short(group[0].task.name)}" on ${named(distinctHosts(group))}`);
  return [...shown, ...(groups.length > most ? [`and ${groups.length - most} more`] : [])].join("; ");
}

export function owedSentences({ owedHandlers, checkMode }: Result): string[] {
  const start = checkMode ? "An earlier apply left these handlers owed" : "These handlers are still owed";
  return owedHandlers.length > 0 ? [`${start}: ${handlersOnHosts(owedHandlers)}.`] : [];
}

export function owedAdvice({ checkMode, narrowing, approval, unrecorded }: Result): string {
  if (checkMode) return "The apply of this plan runs them, each after the task that notified it.";
  if (approval?.applied === false) return "A plan that is made now lists them, and its apply runs them.";
  if (["last_apply", "ever"].includes(narrowing?.since ?? "") && !unrecorded)
    return "The next apply runs them. To drop one instead, rename it.";
  return approval && !narrowing
    ? "Applying the same plan again runs them. No other run does."
    : "A later run will find the change made, and will not notify them. Run them yourself.";
}

const WAIVED = {
  gone: "These handlers were owed, and are dropped because their plays no longer have them, or the use of a role that notified them",
  doubtful:
    "These handlers were owed, and may not have done their work, because they were skipped, go by a result that shows no change now, or may have got other variables",
};

/** `ran` are the handlers of earlier applies that have now passed. */
export function notesOnEarlierDebts(ran: TaskHosts[], waived: Waived[]): Note[] {
  const dropped = groupBy(waived, ({ why }) => why).map((group) =>
    warning(`${WAIVED[group[0].why]}: ${handlersOnHosts(group)}. Check that those hosts have loaded their changes.`),
  );
  const text = `These handlers were owed by an earlier apply, and have now run: ${handlersOnHosts(ran)}.`;
  return ran.length > 0 ? [...dropped, { level: "notice", text }] : dropped;
}

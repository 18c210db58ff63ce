import { joinDistinctHosts } from "../result/grouping.ts";
import { joinTimelines } from "../result/join.ts";
import {
  emptyResult,
  FaultError,
  type Host,
  type PlanEntry,
  type Refusal,
  type Result,
  type TaskHosts,
} from "../result/result.ts";
import { byName, countsFrom } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";
import type { Deployment, RunRequest } from "../services/services.ts";
import type { ApprovedPlans } from "./approved-plan.ts";
import type { Audit } from "./audit.ts";
import { applied, withheld } from "./outcome.ts";

/** How far an apply has come, so that the step's result is right wherever it ends. */
export class ApplyProgress {
  readonly approved: ApprovedPlans;
  /** The run in which Ansible could not load the playbooks. */
  brokenSource: Result | undefined;
  heldBack: Host[] = [];
  refusals: Refusal[] = [];
  /** What the fresh check changed for real. */
  ran: TaskHosts[] = [];
  #audit: Audit | undefined;

  constructor(approved: ApprovedPlans) {
    this.approved = approved;
  }

  /** Says whether there were any. */
  refuse(refusals: Refusal[]): boolean {
    this.refusals = joinDistinctHosts(refusals).map((each) => this.#withApprovedSide(each));
    return refusals.length > 0;
  }

  audit(audit: Audit): Audit {
    this.#audit = audit;
    return audit;
  }

  withHeldBack(check: Result): Result {
    const hosts = [...check.hosts, ...this.heldBack].sort(byName);
    return this.heldBack.length === 0
      ? check
      : { ...check, hosts, matched: true, ...joinTimelines([check], { ...check, hosts }, "apart") };
  }

  amend(inner: Result | undefined, fresh: Result | undefined): Result | undefined {
    const check = fresh ?? this.brokenSource ?? this.#withoutACheck();
    if (!check) return undefined;
    if (!inner || !this.#audit) return withheld(this.withHeldBack(check), this.ran, this.refusals);
    const unplanned = this.#audit.unplanned.map((each) => this.#withApprovedSide(each));
    return applied(inner, this.withHeldBack(check), this.ran, unplanned);
  }

  #withoutACheck(): Result | undefined {
    const names = [...new Set(this.refusals.flatMap(({ hosts }) => hosts))].sort();
    const hosts = names.map((name): Host => ({ name, state: "ok", counts: countsFrom([]) }));
    return hosts.length > 0 ? emptyResult({ complete: true, matched: true, hosts }) : undefined;
  }

  #withApprovedSide<T extends TaskHosts & { approved: string }>(entry: T): T {
    return entry.approved ? entry : { ...entry, approved: this.approved.shownFor(entry) };
  }
}

/** Plans again. Undefined means that the check failed, and that nothing may be applied. */
export async function runFreshCheck(
  deployment: Deployment,
  request: RunRequest,
  progress: ApplyProgress,
  entriesOf: (check: Result) => PlanEntry[],
): Promise<Result | undefined> {
  const { gates } = deployment.settings.report;
  deployment.say("Planning again, to compare with the approved plan.");
  const args = [...request.args, "--check", ...(progress.approved.withDiffs ? ["--diff"] : [])];
  const check = await deployment.runWithRetries({ ...request, purpose: "plan", args });
  const ran = entriesOf(check).filter(({ kind }) => kind === "ran");
  progress.ran = joinDistinctHosts(ran.map(({ task, hosts }) => ({ task, hosts })));
  const fresh = progress.withHeldBack(check);
  // The other gates are about what the apply does.
  const failOn = gates.failOn.filter((gate) => gate === "unmatched");
  if (judge(fresh, { ...gates, failOn }).status !== "success") return undefined;
  if (deployment.runs.every(({ isExact }) => isExact)) return fresh;
  throw new FaultError("setup_error", "The fresh plan could not be recorded, so nothing was applied.");
}

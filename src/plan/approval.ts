// Asks all the approved plans that have a host. What any one of them approves is approved.
import type { Refusal } from "../result/result.ts";
import type { StoredPlan } from "../result/stored-plan.ts";
import type { Source } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { ApprovedPlan, type ApprovedTask, type Planned } from "./approved-host.ts";
import type { CheckOutcomes } from "./check-outcomes.ts";
import { type GateOptions, HostGate, refusedBeforeChecking } from "./gate.ts";
import type { ShownDiffs } from "./parts.ts";
import type { Stranded } from "./stranded.ts";
import { type Absence, refusedByAll, refusedTogether } from "./together.ts";

export interface HostVerdict {
  refusals: Refusal[];
  strandedHandlers: Stranded[];
}

export class Approval {
  readonly plans: ApprovedPlan[];
  readonly #source: Source;
  readonly #selection: string;

  constructor(
    plans: { stored: StoredPlan; varies: string[] }[],
    source: Source,
    selection: string,
    shownDiffs: ShownDiffs = () => "",
  ) {
    this.plans = plans.map(({ stored, varies }) => new ApprovedPlan(stored, varies, source, shownDiffs));
    this.#source = source;
    this.#selection = selection;
  }

  /** For a host that none has, any one of them, to which all its tasks are new. */
  plansFor(host: string): ApprovedPlan[] {
    const own = this.plans.filter((plan) => plan.has(host));
    return own.length > 0 ? own : this.plans.slice(0, 1);
  }

  /** How the host ended, if every plan that has it failed to get through it. */
  heldBackAs(host: string): StoredPlan["heldBack"][number][1] | undefined {
    return this.plans.some((plan) => plan.has(host))
      ? undefined
      : this.plans.map((plan) => plan.heldBackAs(host)).find(Boolean);
  }

  refusedBeforeChecking(host: string): Refusal[] {
    return [...refusedByAll(this.plansFor(host).map((plan) => refusedBeforeChecking(plan, host))).values()].flat();
  }

  verdictOn(
    host: string,
    outcomes: CheckOutcomes,
    absence: Absence = { provesTaskRemoved: false, provesRoleRemoved: false },
    diffsOf?: GateOptions["diffsOf"],
  ): HostVerdict {
    const gates = this.plansFor(host).map(
      (plan) =>
        new HostGate(plan, host, outcomes, {
          selectsOtherTasks: plan.stored.selection !== this.#selection,
          diffsOf,
          plannedElsewhere: (task) => this.plannedElsewhere(task),
        }),
    );
    return {
      refusals: refusedTogether(gates, absence),
      strandedHandlers: gates.flatMap((gate) => gate.strandedHandlers()),
    };
  }

  plannedElsewhere({ digested }: ApprovedTask): Planned | undefined {
    const { once, delegated, site } = digested.task;
    const other = once && delegated ? this.#plannedOnAnyHost(site) : undefined;
    return other?.digested.source === digested.source && digested.own.every((name) => name.startsWith("ansible_"))
      ? other.planned
      : undefined;
  }

  readonly #plannedOnAnyHost = remembered((site: string): ApprovedTask | undefined =>
    this.#source.hosts
      .flatMap((host) => this.plansFor(host).flatMap((plan) => plan.taskOn(host, site) ?? []))
      .find(({ planned }) => planned),
  );
}

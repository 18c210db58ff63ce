import { FaultError } from "../result/result.ts";
import { hostsOtherThan, hostsThatEnded } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";
import type { Deployment, RunRequest, Stage } from "../stage/stage.ts";
import { plural } from "../text/words.ts";
import { loadApprovedPlan } from "./approved-plan.ts";
import { applied, type PlanCheck, withheld } from "./outcome.ts";
import { PlanRecorder, type PlanSetting } from "./first-form/recorder.ts";
import { planSettingFor } from "./first-form/setting.ts";

function recording(setting: PlanSetting, { redactor }: Deployment): RunRequest["observe"] {
  return ({ check, diff }) => (check ? new PlanRecorder(setting, diff, redactor) : undefined);
}

/** Records the plan of a step in check mode. */
export const planning: Stage = (deployment, request, next) =>
  next({ ...request, observe: recording(planSettingFor(deployment), deployment) });

/** Plans again, and goes on only if that is within the approved plan. */
export const approval: Stage = async (deployment, request, next) => {
  const { run, report } = deployment.settings;
  if (!run.approvedPlan) return next(request);
  const setting = planSettingFor(deployment);
  const approved = await loadApprovedPlan(setting, deployment);
  let check: PlanCheck | undefined;
  deployment.amend((inner) => {
    const fresh = deployment.resultOf("plan");
    return fresh && (inner && check ? applied(inner, fresh, deployment.runs, check) : withheld(fresh, check));
  });
  deployment.say("Planning again, to compare with the approved plan.");
  const fresh = await deployment.runWithRetries({
    ...request,
    purpose: "plan",
    args: ["--check", ...(approved.withDiffs ? ["--diff"] : [])],
    observe: recording({ ...setting, withDiffs: approved.withDiffs }, deployment),
  });
  // The other gates are about what the apply does.
  const failOn = report.gates.failOn.filter((gate) => gate === "unmatched");
  if (judge(fresh, { ...report.gates, failOn }).status !== "success") return;
  const [plan] = fresh.plans;
  if (!plan) throw new FaultError("setup_error", "The fresh plan could not be recorded, so nothing was applied.");
  const { notes, ...found } = approved.check(plan, deployment.galaxy);
  check = found;
  deployment.note(...notes);
  deployment.debug(
    () => `${found.outside.length} of the fresh plan's ${plural(plan.entries.length, "item")} are not approved.`,
  );
  if (found.outside.length > 0) return;
  deployment.say("The fresh plan is within the approved one. Applying.");
  // What a tolerated host would get is not known.
  await next({ ...request, leaveOut: hostsOtherThan(fresh, hostsThatEnded(fresh, "ok")) });
};

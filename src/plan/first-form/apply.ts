// An apply of a plan that an earlier release stored. It is held to that release's rule: what check mode showed.
import { taskKey } from "../../result/grouping.ts";
import { warning } from "../../result/result.ts";
import { hostsOtherThan, hostsThatEnded } from "../../result/tally.ts";
import { openFeed } from "../../secrets/vault-feed.ts";
import { runDetailsOf } from "../../source/run-details.ts";
import type { Deployment, RunRequest } from "../../stage/stage.ts";
import type { ApprovedPlans } from "../approved-plan.ts";
import { Audit, NOT_PLANNED } from "../audit.ts";
import { type ApplyProgress, runFreshCheck } from "../fresh-check.ts";
import { planTarget } from "../planning-stage.ts";
import { FirstFormRecorder } from "./recorder.ts";
import { FirstFormRedactor } from "./redaction/redactor.ts";
import { settingFor } from "./setting.ts";
import { compare } from "./within.ts";

const OLD_RULE =
  "The approved plan is from an earlier release, so only what check mode showed was compared, and not each task's source. Plan again to have both compared.";

export async function applyByFirstForm(
  deployment: Deployment,
  { firstForm, withDiffs }: ApprovedPlans,
  progress: ApplyProgress,
  request: RunRequest,
  next: (request: RunRequest) => Promise<void>,
): Promise<void> {
  const { redactor } = deployment;
  deployment.note(warning(OLD_RULE));
  const asReleased = new FirstFormRedactor(deployment.secrets);
  const feed = deployment.vaultFeed ? openFeed(deployment.vaultFeed, (entry) => asReleased.learn(entry)) : undefined;
  if (feed) asReleased.refresh = feed.read;
  const setting = settingFor(deployment, asReleased, planTarget(deployment).inventory, withDiffs);
  const previews = { details: runDetailsOf(deployment), continueOnErrors: false, ignoresDiffs: true, firstForm: true };
  const recorders: FirstFormRecorder[] = [];
  const observe = (): FirstFormRecorder | undefined =>
    recorders[recorders.push(new FirstFormRecorder(setting, redactor)) - 1];
  let entries: ReturnType<FirstFormRecorder["finish"]> = [];
  const fresh = await runFreshCheck(
    deployment,
    { ...request, plugin: { ...request.plugin, previews }, observe },
    progress,
    () => {
      entries = recorders.flatMap((recorder) => recorder.finish());
      return entries;
    },
  ).finally(() => feed?.close());
  if (!fresh) return;
  const { outside, hasTask } = compare(entries, firstForm, (host) => redactor.data(host));
  if (progress.refuse(outside)) return;
  deployment.say("The fresh plan shows no more than the approved one. Applying.");
  const planned = new Set(
    entries.flatMap(({ task, hosts, once }) => (once ? [""] : hosts).map((host) => taskKey(task) + host)),
  );
  const audit = progress.audit(
    new Audit(({ ref, once, identity }, host) =>
      planned.has(taskKey(ref) + (once ? "" : host)) || hasTask(identity, host) ? undefined : NOT_PLANNED,
    ),
  );
  const leaveOut = [...request.leaveOut, ...hostsOtherThan(fresh, hostsThatEnded(fresh, "ok"))];
  await next({
    ...request,
    leaveOut,
    plugin: { ...request.plugin, previews: { ...previews, firstForm: false } },
    observe: () => audit,
  });
}

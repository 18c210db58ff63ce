import { setImmediate } from "node:timers/promises";
import { idempotence } from "../idempotence/run-again.ts";
import type { Settings } from "../inputs/settings.ts";
import { narrowing } from "../narrow/choose.ts";
import { approval } from "../plan/compare.ts";
import { planning } from "../plan/make-plan.ts";
import { runWithRetries } from "../retry/run-with-retries.ts";
import type { Deployment, RunRequest, Stage } from "../services/services.ts";
import { combine, resultOf, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";
import type { PlaybookRunner } from "./playbook-runner.ts";

/** Each stage is around those after it, and the deployment itself is inside them all. */
const STAGES: Stage[] = [narrowing, planning, approval, idempotence];

export async function runStages(deployment: Deployment): Promise<void> {
  const enter = async ([stage, ...inner]: Stage[], request: RunRequest): Promise<void> => {
    await (stage ? stage(deployment, request, (next) => enter(inner, next)) : deployment.runWithRetries(request));
  };
  await enter(STAGES, { purpose: "attempt", args: [], leaveOut: [] });
}

export function deploymentOf(
  settings: Settings,
  context: StepContext,
  step: StepRecord,
  {
    runner,
    limit,
    target,
    tools,
    vaultFeed,
  }: { runner: PlaybookRunner; limit: string[] | null } & Pick<Deployment, "target" | "tools" | "vaultFeed">,
): Deployment {
  const { frontend, log, stopper } = context;
  const deployment: Deployment = {
    settings,
    target,
    galaxy: step.galaxy ?? [],
    runs: step.runs,
    othersHosts: new Set(step.share?.others),
    secrets: context.secrets,
    redactor: context.redactor,
    vaultFeed,
    locate: context.locatorFrom(settings.directory),
    workspace: frontend.workspace,
    temp: frontend.temp,
    tools,
    stateFolder: frontend.stateFolder,
    signal: stopper.signal,
    say: (line) => log.say(line),
    debug: (line) => context.debug(line),
    note: (...notes) => void step.notes.push(...notes),
    sleep: (seconds) => stopper.sleep(seconds),
    async throwIfStopped() {
      await stopper.waitFor(setImmediate());
      stopper.throwIfStopped();
    },
    async runAside(request) {
      const run = await runner.run(request, settings.run.limit);
      stopper.throwIfStopped();
      return run;
    },
    async runOnce(request) {
      const run = await runner.run(request, limit);
      // At once, so that no later error can lose it.
      step.runs.push(run);
      return run;
    },
    runWithRetries: (request) => runWithRetries(deployment, request),
    resultOf: (purpose) => resultOf(step, purpose),
    resultSoFar: () => combine(step),
    amend: (amendment) => void step.amendments.push(amendment),
  };
  return deployment;
}

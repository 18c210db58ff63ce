import { setImmediate } from "node:timers/promises";
import { targetOf } from "../ansible/target.ts";
import type { Settings } from "../inputs/settings.ts";
import type { Services, Tools } from "../services/services.ts";
import { isExact, resultOf, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";
import type { PlaybookRunner } from "./playbook-runner.ts";

export function servicesOf(
  settings: Settings,
  context: StepContext,
  step: StepRecord,
  { runner, limit, tools }: { runner: PlaybookRunner; limit: string[] | null; tools: Tools },
): Services {
  const { frontend, log, stopper, redactor } = context;
  const locate = context.locatorFrom(settings.directory);
  const [target, othersHosts] = [targetOf(settings.run, locate), new Set(step.share?.others)];
  return {
    project: { settings, target, othersHosts, workspace: frontend.workspace, locate, redactor },
    log: {
      say: (line) => log.say(line),
      debug: (line) => context.debug(line),
      note: (...notes) => void step.notes.push(...notes),
    },
    clock: {
      signal: stopper.signal,
      sleep: (seconds) => stopper.sleep(seconds),
      async throwIfStopped() {
        await stopper.waitFor(setImmediate());
        stopper.throwIfStopped();
      },
    },
    ansible: {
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
      resultOf: (purpose) => resultOf(step, purpose),
      isExact: () => isExact(step),
    },
    tools,
  };
}

import type { RunDetails, SourceEvent } from "../record/source-event.ts";
import type { Run } from "../result/run.ts";
import type { Deployment } from "../stage/stage.ts";
import { Source } from "./source.ts";

/** With no source, `run` has Ansible's own error, unless `problem` says what else went wrong. */
export type SourceOutcome = { source: Source } | { source?: undefined; run: Run; problem: string };

/** Starts Ansible with the step's own arguments, for the plugin to read what each task reads. No task runs. */
export async function readSource(deployment: Deployment, details: RunDetails): Promise<SourceOutcome> {
  let event: SourceEvent | undefined;
  let problem = "";
  deployment.say("Reading each task's source.");
  const run = await deployment.runAside({
    purpose: "source",
    // So that a task's check_mode is false only if it says so.
    args: deployment.settings.run.checkMode ? [] : ["--check"],
    leaveOut: [],
    plugin: { readSource: details },
    observe: () => ({
      source(sent) {
        event = sent;
      },
      fault(message) {
        problem = message;
      },
    }),
  });
  if (event) return { source: new Source(event, deployment.locate) };
  return { run, problem: problem || (run.result.exitCode === 0 ? "this Ansible's internals are not as expected" : "") };
}

import type { NarrowedRun } from "../record/events.ts";
import type { RunDetails, SourceEvent } from "../record/source-event.ts";
import type { Run } from "../result/run.ts";
import type { Deployment, RunRequest } from "../services/services.ts";
import { narrowedSource } from "./narrowed-source.ts";
import { Source } from "./source.ts";

/** `run` has Ansible's own error, unless `problem` says what else went wrong. */
export type Unread = { run: Run; problem: string };

/** Starts Ansible with the step's own arguments, for the plugin to read what each task reads. No task runs. */
export async function readSourceEvent(
  deployment: Deployment,
  details: RunDetails,
  elsewhere?: RunRequest["elsewhere"],
): Promise<{ event: SourceEvent } | ({ event?: undefined } & Unread)> {
  let event: SourceEvent | undefined;
  let problem = "";
  const run = await deployment.runAside({
    purpose: "source",
    // So that a task's check_mode is false only if it says so.
    args: deployment.settings.run.checkMode ? [] : ["--check"],
    leaveOut: [],
    elsewhere,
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
  if (event) return { event };
  return {
    run,
    problem:
      problem ||
      (run.result.exitCode === 0
        ? "this version of Ansible has changed internals that the action needs (set ansible_version to a supported one)"
        : ""),
  };
}

/** The source of the tasks that the step is to run. */
export async function readSource(
  deployment: Deployment,
  details: RunDetails,
  narrowed: NarrowedRun | null | undefined,
): Promise<{ source: Source } | ({ source?: undefined } & Unread)> {
  deployment.say("Reading each task's source.");
  const read = await readSourceEvent(deployment, details);
  if (!read.event) return read;
  const { locate } = deployment;
  return { source: narrowed ? narrowedSource(read.event, narrowed, locate) : new Source(read.event, locate) };
}

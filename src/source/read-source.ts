import type { RunObserver } from "../record/recorder.ts";
import type { SourceEvent, SourceRequest } from "../record/source-event.ts";
import type { Run } from "../result/run.ts";
import type { Ansible, RunRequest } from "../services/services.ts";

/** `run` has Ansible's own error, unless `problem` says what else went wrong. */
type SourceFailure = { run: Run; problem: string };

/** Starts Ansible with the step's own arguments, for the plugin to read what each task reads. No task runs. */
export async function readSourceEvent(
  ansible: Ansible,
  request: SourceRequest,
  elsewhere?: RunRequest["elsewhere"],
  problems?: RunObserver["problems"],
): Promise<{ event: SourceEvent } | ({ event?: undefined } & SourceFailure)> {
  let event: SourceEvent | undefined;
  let problem = "";
  const run = await ansible.runAside({
    purpose: "source",
    args: [],
    leaveOut: [],
    elsewhere,
    plugin: { readSource: request, problems: problems ? { root: request.root } : null },
    observe: () => ({
      source(sent) {
        event = sent;
      },
      problems,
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

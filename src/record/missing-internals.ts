import type { Internal } from "./events.ts";

const LOST: Record<Internal, string> = {
  tracking:
    "The recap and the exit code decide the verdict, the reports have no tasks, and incomplete_hosts may miss hosts.",
  vault: "What it decrypts is not redacted.",
  unvault: "What the unvault filter decrypts is not redacted.",
  stores: "What SOPS and secret lookups return is not redacted.",
  diffs: "A secret that a diff replaces is not hidden in the log.",
  no_log: "The log may show a no_log task's errors, warnings and rendered name.",
  prompts: "A vars_prompt may wait unnoticed.",
  ssh: "An ssh that is named by its full path does not get the step's options.",
  inline_inventory: "With an inline inventory, inventory_file and refresh_inventory do not work.",
  source: "What each task reads is not known.",
  overwrites: "What a task would overwrite is not known, so an apply refuses this plan's changes.",
  skipping: "No role can be skipped.",
  handlers: "An owed handler runs only if the task that notified it comes up again.",
  local_python: "Tasks on the runner may not see python_packages.",
};

/** For a run that went ahead without them. */
export function withoutInternals(missing: Internal[], version: string | null): string {
  return `ansible-core ${version} hides the internals that this action reads. ${missing.map((name) => LOST[name]).join(" ")}`;
}

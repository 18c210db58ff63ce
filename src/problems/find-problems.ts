// Has the plugin look for problems, and tells the new ones from the old.
import { checkoutRootOf } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import { checkOut, NoBaseline, removeCopy } from "../narrow/old-commit.ts";
import type { ProblemsEvent } from "../record/problems-event.ts";
import { FaultError, warning } from "../result/result.ts";
import type { Project, RunRequest, Services } from "../services/services.ts";

export const rootOf = ({ settings }: Project): string =>
  checkoutRootOf(settings.directory) ?? realPathOf(settings.directory);

/** The event, or a clause that says why there is none. */
async function askForProblems(
  services: Services,
  elsewhere?: RunRequest["elsewhere"],
): Promise<ProblemsEvent | string> {
  // Ansible loads the first playbook before any plugin, and would stop at its first mistake.
  const first = services.tools.folder.write({ name: "empty/first.yml", content: "- {hosts: localhost, tasks: []}\n" });
  let found: ProblemsEvent | string = "";
  const { result } = await services.ansible.runAside({
    purpose: "source",
    args: [first],
    leaveOut: [],
    elsewhere,
    plugin: { problems: { root: elsewhere?.copy ?? rootOf(services.project) } },
    observe: () => ({
      problems(event) {
        found = event;
      },
    }),
  });
  return found || `Ansible stopped: ${result.fault?.detail || result.fault?.message}`;
}

/** Throws if the playbooks cannot be checked. */
export async function findProblems(services: Services): Promise<ProblemsEvent> {
  services.log.say("Looking for problems.");
  const found = await askForProblems(services);
  if (typeof found !== "string") return found;
  const reason = found.startsWith("Ansible stopped") ? "ansible_error" : "setup_error";
  throw new FaultError(reason, "The playbooks could not be checked for problems.", found);
}

/** Those at `compare_with`. Undefined, with a warning, if they cannot be had. */
export async function findOldProblems(isWorkflow: boolean, services: Services): Promise<ProblemsEvent | undefined> {
  const ref = services.project.settings.run.compareWith;
  const found = await checkOut(ref, isWorkflow, services).then(
    (old) => {
      services.log.say(`Looking for problems at ${ref}, which is commit ${old.id}.`);
      return askForProblems(services, old).finally(() => removeCopy(old.copy));
    },
    (error) => (error instanceof NoBaseline ? error.message : Promise.reject(error)),
  );
  if (typeof found !== "string") return found;
  services.log.note(
    warning(`Old problems cannot be told from new ones, so each certain one counts. At ${ref}: ${found}`),
  );
  return undefined;
}

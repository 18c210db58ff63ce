// Has the plugin look for problems, and tells the new ones from the old.
import { checkoutRootOf } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import { NoBaseline } from "../narrow/old-commit.ts";
import type { OldSource } from "../narrow/old-source.ts";
import type { ProblemsEvent } from "../record/problems-event.ts";
import { FaultError, warning } from "../result/result.ts";
import type { Project, RunRequest, Services } from "../services/services.ts";

export const rootOf = ({ settings }: Project): string =>
  checkoutRootOf(settings.directory) ?? realPathOf(settings.directory);

/** Ansible loads the first playbook before any plugin, and would stop at its first mistake. */
export const emptyPlaybook = ({ tools }: Services): string =>
  tools.folder.write({ name: "empty/first.yml", content: "- {hosts: localhost, tasks: []}\n" });

/** The event, or a clause that says why there is none. */
async function askForProblems(
  services: Services,
  elsewhere?: RunRequest["elsewhere"],
): Promise<ProblemsEvent | string> {
  let found: ProblemsEvent | string = "";
  const { result } = await services.ansible.runAside({
    purpose: "source",
    args: [emptyPlaybook(services)],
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
export async function findOldProblems(from: OldSource, services: Services): Promise<ProblemsEvent | undefined> {
  const { ref } = from;
  const found = await from.commit().then(
    (old) => {
      services.log.say(`Looking for problems at ${ref}, which is commit ${old.id}.`);
      return askForProblems(services, old);
    },
    (error) => (error instanceof NoBaseline ? error.message : Promise.reject(error)),
  );
  if (typeof found !== "string") return found;
  services.log.note(
    warning(`Old problems cannot be told from new ones, so each certain one counts. At ${ref}: ${found}`),
  );
  return undefined;
}

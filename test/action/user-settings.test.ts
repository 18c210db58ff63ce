// The plugin probes Ansible inside the user's own run, so no setting of the user's may look like a changed Ansible.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ansiblePython, localHosts, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { commit, repositoryWith } from "../support/git.ts";
import { sampleOf } from "../support/sample.ts";
import { VAULT_PASSWORD } from "../support/vault.ts";

const LIST = `import ansible, json, yaml
print(json.dumps(yaml.safe_load(open(ansible.__path__[0] + "/config/base.yml")), default=str))`;
/** Ansible's own list, so that a setting which a later version adds is tried too. */
const settings = Object.entries(JSON.parse(execFileSync(ansiblePython(), ["-c", LIST], { encoding: "utf8" })))
  .filter(([name, { env }]) => !name.startsWith("_") && env?.length > 0)
  .map(([, setting]) => ({ ...setting, variable: setting.env.at(-1).name }));

/** Free text has no other value to try, so these are the ones that bear on plays, variables, templates or vaults. */
const TEXTS = {
  ANSIBLE_VAULT_IDENTITY: "production",
  ANSIBLE_VAULT_ID_MATCH: "true",
  ANSIBLE_VAULT_ENCRYPT_SALT: "salt",
  ANSIBLE_RUN_TAGS: "deploy",
  ANSIBLE_SKIP_TAGS: "always",
  ANSIBLE_STRATEGY: "free",
  ANSIBLE_BECOME_USER: "other",
  ANSIBLE_TASK_TIMEOUT: "100",
  ANSIBLE_JINJA2_EXTENSIONS: "jinja2.ext.do",
  ANSIBLE_PRECEDENCE: "groups_plugins_play,all_plugins_play,groups_inventory,all_inventory",
};

/** Each switch is the opposite of its default, and each choice is the one that comes `turn` places after its default. */
function unusualSettings(turn) {
  const entries = settings.flatMap(({ variable, type, default: usual, choices }) => {
    if (type?.startsWith("bool")) return [[variable, String(!usual)]];
    if (!choices) return [];
    const all = Array.isArray(choices) ? choices : Object.keys(choices);
    return [[variable, String(all[(all.indexOf(usual) + turn) % all.length])]];
  });
  return { ...Object.fromEntries(entries), ...TEXTS };
}

test("no_log in ansible.cfg goes with check_mode and fail_on, and still hides results", async () => {
  const run = await runPlay(
    play([{ block: [{ fail: { msg: "{{ 'hush' * 2 }}" } }], rescue: [{ debug: {} }] }]),
    { check_mode: true, fail_on: "rescued" },
    { files: { "ansible.cfg": "[defaults]\nno_log = true\n" } },
  );
  expect(run.outputs.reason).toBe("rescued");
  // Not the log or its copy in `output`: since 2.19 Ansible itself prints the message of a no_log task that fails.
  expect(run.summary + JSON.stringify(run.result)).not.toContain("hushhush");
});

test.each(sampleOf([1, 2, 3], 1))("a narrowed plan with a vault works with unusual settings (%i)", async (turn) => {
  const role = (msg) => playbookOf([{ debug: { msg } }]);
  const workspace = repositoryWith({
    "site.yml": playbookOf(play([], { roles: ["app", "db"], tags: "deploy" })),
    "hosts.ini": localHosts("web1"),
    "roles/app/tasks/main.yml": role("app"),
    "roles/db/tasks/main.yml": role("db"),
  });
  commit(workspace, { "roles/db/tasks/main.yml": role("newer") });
  const inputs = { check_mode: true, changed_since: "HEAD~1", fail_on: "rescued", vault_password: VAULT_PASSWORD };
  const env = unusualSettings(turn);
  const run = await runAction({ playbook: "site.yml", inventory: "hosts.ini", ...inputs }, { workspace, env });
  // With another root, any folder can hold variables, so each task may read the changed file.
  const ok = env.ANSIBLE_PLAYBOOK_VARS_ROOT === "top" ? "1" : "2";
  expect(run.outputs, run.outputs.message).toMatchObject({ status: "success", ok });
});

import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { localHosts, play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { PRIVATE_NAMES, pathWithRenamed } from "../support/renamed-ansible.ts";
import { sampleOf } from "../support/sample.ts";
import { makeKey } from "../support/sshd.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const deploy = { name: "Deploy", raw: "touch deployed" };
const rescued = { block: [{ fail: {} }], rescue: [{ debug: {} }] };
const hidden = (task) => ({ ...task, no_log: true, vars: { word: "{{ 'hush' + 'hush' }}" } });
const hasDeployed = ({ workspace }) => existsSync(join(workspace, "deployed"));
const vaulted = { "group_vars/all.yml": encrypt("password: new-Zq9Wk7\n") };

/** The step stopped before any task, and says what cannot work, with which Ansible, and what to do. */
function expectRefusal(run, feature) {
  expect([run.outputs.reason, hasDeployed(run), run.text.includes("TASK [")]).toEqual(["setup_error", false, false]);
  expect(run.outputs.message).toMatch(new RegExp(`${feature}.* ansible-core 2\\.\\d+.* ansible_version`));
}

let plan;
beforeAll(async () => {
  plan = await runPlay(play([{ ...deploy, raw: "true" }]), { check_mode: true, diff: true });
});

const sampled = sampleOf(PRIVATE_NAMES, 1);
describe.each([...new Set(["_uuid", "_get_diff", ...sampled])])("with %s renamed", (name) => {
  let env;
  beforeAll(() => {
    env = { PATH: pathWithRenamed(name) };
  });

  test("a plain run deploys, has its verdict, and keeps no_log", async () => {
    const tasks = [
      deploy,
      rescued,
      hidden({ name: "Say {{ word }}", set_stats: { data: { token: "{{ word }}" } } }),
      hidden({ fail: { msg: "{{ word }}" }, when: "inventory_hostname == 'b'" }),
    ];
    const run = await runPlay(play(tasks), {}, { env, hosts: ["a", "b"] });
    expect(run.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["b"]', rescued_hosts: '["a","b"]' });
    expect(hasDeployed(run)).toBe(true);
    expect(run.summary + JSON.stringify([run.result, run.commands, run.outputs.custom_stats])).not.toContain(
      "hushhush",
    );
    expect(JSON.stringify(run.result.notes)).not.toContain("had a fault");
  });

  test("fail_on holds", async () => {
    const run = await runPlay(play([deploy, rescued]), { fail_on: "rescued" }, { env });
    if (run.outputs.reason !== "rescued") expectRefusal(run, "fail_on");
  });

  test("approval holds", async () => {
    const run = await runPlay(play([deploy]), { approved_plan: plan.outputs.result_file }, { env });
    if (run.outputs.reason !== "plan_changed") expectRefusal(run, "approved_plan");
    expect(hasDeployed(run)).toBe(false);
  });

  test("a vault stays hidden, with the secret that it replaces, and host keys stay pinned", async () => {
    const files = {
      ...vaulted,
      conf: "password=old-Zq9Wk7\n",
      ssh: '#!/bin/sh\necho "$@" >> asked\n',
      "hosts.ini": `${localHosts("a")}[far]\nb ansible_ssh_executable={{playbook_dir}}/ssh`,
    };
    const plays = [
      play([deploy, { copy: { content: "password={{ password }}\n", dest: "conf" } }], { hosts: "a" }),
      play([{ raw: "true" }], { hosts: "b" }),
    ];
    const inputs = { vault_password: VAULT_PASSWORD, diff: true, known_hosts: `b ${makeKey().public}` };
    const run = await runPlay(plays, inputs, { env, files });
    expect(run.everything()).not.toContain("Zq9Wk7");
    if (run.outputs.status !== "success") return expectRefusal(run, "redact_vault");
    expect(read(run.workspace, "asked")).toContain("StrictHostKeyChecking=yes");
  });
});

test("a run that has only the recap passes on it, with a warning", async () => {
  const run = await runPlay(play([deploy, rescued]), {}, { env: { PATH: pathWithRenamed("_tqm") } });
  expect(run.outputs).toMatchObject({ status: "success", changed_hosts: '["web1"]', rescued: "1", complete: "true" });
  expect(run.warnings[0].message).toContain("The recap and the exit code decide the verdict");
});

test("a wrapper that keeps the vault from being watched deploys nothing", async () => {
  const hiding = `#!/bin/sh\nunset PYTHONPATH\nexec ${which("ansible-playbook", process.env.PATH)} "$@"\n`;
  const env = { PATH: `${folderWith({ "ansible-playbook": hiding })}:${process.env.PATH}` };
  const run = await runPlay(play([deploy]), { vault_password: VAULT_PASSWORD }, { env, files: vaulted });
  expectRefusal(run, "redact_vault");
  expect(run.outputs.message).toContain("PYTHONPATH");
});

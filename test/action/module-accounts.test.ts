import { expect, test } from "vitest";
import { parse } from "yaml";
import { localHosts, play, runPlay } from "../support/action.ts";
import { read, root } from "../support/folders.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const files = {
  "library/returns.py": `from ansible.module_utils.basic import AnsibleModule
import json, os, sys
module = AnsibleModule({"values": {"type": "dict"}}, supports_check_mode=True)
print(json.dumps({**module.params["values"], **json.loads(os.environ.get("MORE", "{}"))}))
sys.exit()
`,
  "group_vars/all.yml": encrypt("vaulted: kept-in-the-vault\n"),
};
const returning = (name, values, more = {}) => ({ name, returns: { values }, ...more });
const run = (tasks, inputs, more = {}) =>
  runPlay(play(tasks), { vault_password: VAULT_PASSWORD, ...inputs }, { files: { ...files, ...more } });

test("a failure tells PowerShell's error records and a device's commands", async () => {
  const error = [
    { output: "Get-Item : Cannot find {{ vaulted }}\r\nAt line:1 char:1\r\n", exception: { message: "Cannot find" } },
    { output: "", error_details: null, exception: { message: "Access is denied" } },
  ];
  const script = { failed: true, error, host_out: "Starting\r\n", host_err: "", output: ["half done"] };
  const tasks = [
    returning("Script", script),
    returning("Items", script, { loop: [1] }),
    returning("Device", { failed: true, msg: "Invalid input", commands: ["vlan 9999"] }),
    returning("Hidden", { failed: true, error: [{ output: "not for the report" }] }, { no_log: true }),
  ];
  const failed = await run(tasks.map((task) => ({ ...task, ignore_errors: true })));
  const [first, items, device] = failed.result.failures;
  expect(first.message).toMatch(/Get-Item : Cannot find \*\*\*\nAt line:1 char:1\nAccess is denied$/);
  expect(first.stderr).toBe("Starting\nhalf done");
  expect(items.message).toContain("Access is denied");
  expect(device.message).toContain("Invalid input\nCommands: vlan 9999");
  expect(failed.summary).toContain("Access is denied");
  expect(failed.everything()).not.toMatch(/kept-in-the-vault|not for the report/);
});

test("a device's commands stand in for its diff in a plan and a run, and are not compared", async () => {
  const changed = (name, values, more) => returning(name, { changed: true, ...values }, more);
  const tasks = [
    changed("Commands", { commands: ["vlan 10", "name {{ vaulted }}", "username a secret 0 hunter2"] }),
    changed("Updates", { updates: ["ntp server {{ item }}"] }, { loop: ["a", "b"] }),
    changed("Windows", { updates: { "some-id": { title: "Security Update", kb: ["1"] } } }),
    changed("Has a diff", { commands: ["unseen"], diff: { prepared: "+own\n" } }),
    changed("No diff", { commands: ["unseen"] }, { diff: false }),
    changed("Hidden", { commands: ["unseen"] }, { no_log: true }),
    returning("Unchanged", { commands: ["unseen"] }),
  ];
  const texts = ({ result }) => result.diffs.map(({ text }) => text).filter(Boolean);
  const plan = await run(tasks, { check_mode: true, diff: true });
  const expected = [
    "vlan 10\nname ***\nusername a secret ***\n",
    "ntp server a\n",
    "ntp server b\n",
    "Security Update\n",
    "+own\n",
  ];
  expect(texts(plan)).toEqual(expected);
  expect(plan.summary).toContain("ntp server b");
  expect(plan.everything()).not.toMatch(/kept-in-the-vault|hunter2|unseen/);
  const applied = await runPlay(
    play(tasks),
    { vault_password: VAULT_PASSWORD, approved_plan: plan.outputs.result_file, diff: true },
    { files, env: { MORE: '{"updates": ["ntp server c"]}' } },
  );
  expect(applied.outputs.status).toBe("success");
  expect(texts(applied)).toContain("ntp server c\n");
  expect(applied.summary).toContain("vlan 10");
});

test("a plan shows where and as whom a command runs", async () => {
  const args = { chdir: "{{ folder }}", creates: "/no/such file", stdin: "a-password" };
  const commands = [
    { raw: "plain", register: "first" },
    { raw: "as-default", become: true },
    { raw: "as-keyword", become: true, become_user: "{{ user }}", environment: { TOKEN: "a-password" } },
    { raw: "as-variable", become_user: "other", vars: { ansible_become: true, ansible_become_user: "postgres" } },
    { raw: "not-as", become: true, vars: { ansible_become: false } },
    { raw: "elsewhere", delegate_to: "localhost" },
    { command: "make", args },
    { shell: "one\ntwo\n", args: { executable: "/bin/bash" } },
    { win_powershell: { script: "Restart-Service a", chdir: "/tmp" } },
  ];
  const expected = [
    "plain",
    "as-default  # become_user=root",
    "as-keyword  # become_user=deploy environment=TOKEN",
    "as-variable  # become_user=postgres",
    "not-as",
    "elsewhere  # delegate_to=localhost",
    "make  # chdir=/tmp creates='/no/such file' stdin=(not shown)",
    "one\ntwo\n# executable=/bin/bash",
    "Restart-Service a  # chdir=/tmp",
  ];
  // Check mode skips these, so only the source tells of them.
  const guarded = commands.map(({ register, ...task }) => ({ ...task, when: "first is changed" }));
  const plan = await run(
    [...commands, ...guarded].map((task, index) => ({ name: `Task ${index}`, ...task })),
    { check_mode: true },
    {
      "group_vars/all.yml": "folder: /tmp\nuser: deploy\n",
      "library/win_powershell": `#!/bin/sh\n# WANT_JSON\necho '{"changed": true}'\n`,
    },
  );
  const shown = new Map(plan.result.plans[0].entries.map((entry) => [entry.task.name, entry.shown]));
  expect([...commands, ...guarded].map((_, index) => shown.get(`Task ${index}`))).toEqual([...expected, ...expected]);
  expect(plan.summary).toContain("become_user=postgres");
  expect(plan.everything()).not.toContain("a-password");
});

test("a long diff at the start of a plan is in one fold, and its dashes are counted", async () => {
  const [before, after] = ["-- a\n", "++ b\n"].map((line) => line.repeat(30));
  const plan = await run([returning("Write", { changed: true, diff: { before, after } })], {
    check_mode: true,
    diff: true,
  });
  expect(plan.result.diffs).toMatchObject([{ added: 30, removed: 30 }]);
  expect(plan.text).toMatch(/##\[group\].*Write.*\n.*--- before[^#]*changed: \[web1\]/);
});

test.each([
  [["down1"], "none"],
  [["down1", "down2"], "unreachable_hosts"],
])("the drift recipe, on a small fleet with %j unreachable, gives %s", async (down, reason) => {
  const { with: recipe } = parse(read(root, "docs/workflows/drift.yml")).jobs.drift.steps[1];
  const { check_mode, diff, fail_on, max_unreachable_hosts } = recipe;
  const lines = down.map((host) => `${host} ansible_connection=ssh ansible_ssh_executable=./no-ssh`);
  const fleet = { "hosts.ini": localHosts("a", "b", ...lines), "no-ssh": "#!/bin/sh\nexit 255\n" };
  const drift = await run([{ ping: {} }], { check_mode, diff, fail_on, max_unreachable_hosts }, fleet);
  expect(drift.outputs.reason).toBe(reason);
});

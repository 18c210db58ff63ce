// Secrets that no input lists, under default settings.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { play, playbookOf, runPlay } from "../support/action.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const leaksIn = (run) => run.everything().match(/.{0,60}Zq9Wk7.{0,40}/g);

test("a diff hides each value whose name speaks of a secret, and the plan is still applied", async () => {
  const key = "-----BEGIN PRIVATE KEY-----\nMIIEvZq9Wk7QIBADAN\n-----END PRIVATE KEY-----\n";
  const files = {
    "app.conf": "port = 80\npassword = gone-Zq9Wk7\nPasswordAuthentication no\napi_token: 'stays-Zq9Wk7'\n",
    "old.conf": `url=db://app:url-Zq9Wk7@db/\n${key}`,
  };
  const plays = play([
    { lineinfile: { path: "app.conf", regexp: "^password", state: "absent" } },
    { copy: { content: "secret={{ 'new-Zq9' ~ 'Wk7' }}\n", dest: "old.conf" } },
  ]);
  const plan = await runPlay(plays, { diff: true, check_mode: true }, { files });
  expect(leaksIn(plan)).toBe(null);
  for (const text of [plan.result.diffs.map((diff) => diff.text).join(""), plan.outputs.output]) {
    expect(text).toContain(" port = 80\n-password = ***\n PasswordAuthentication no\n api_token: '***'\n");
    expect(text).toContain("-url=db://app:***@db/\n------BEGIN PRIVATE KEY-----\n-***\n");
  }
  const approving = { diff: true, approved_plan: plan.outputs.result_file, fail_on: "unplanned" };
  const apply = await runPlay(plays, approving, { files });
  expect([apply.outputs.status, apply.outputs.changed, leaksIn(apply)]).toEqual(["success", "2", null]);
  // The two plans read alike, but they are not the same.
  const edited = { ...files, "app.conf": files["app.conf"].replace("gone", "other") };
  const refused = await runPlay(plays, approving, { files: edited });
  expect([refused.outputs.reason, leaksIn(refused)]).toEqual(["plan_changed", null]);
});

const WARNER = `from ansible.module_utils.basic import AnsibleModule
module = AnsibleModule({"word": {}})
module.warn("warned " + module.params["word"])
module.deprecate("outdated " + module.params["word"], version="9")
module.fail_json(msg="failed " + module.params["word"])
`;

test.each(["linear", "free"])("the log has nothing of a no_log task, under the %s strategy", async (strategy) => {
  const hidden = (name, task) => ({ name: `${name} {{ word }}`, no_log: true, ignore_errors: true, ...task });
  const tasks = [
    hidden("Fail", { fail: { msg: "{{ word }}" } }),
    hidden("Loop", { fail: { msg: "{{ item }}" }, loop: ["{{ word }}"] }),
    hidden("Render", { debug: { msg: "{{ {}[word] }}" } }),
    hidden("Warn", { warner: { word: "{{ word }}" } }),
    hidden("Retry", { raw: "echo {{ word }}; false", register: "r", until: "r.rc == 0", retries: 1, delay: 0 }),
    hidden("Include", { include_tasks: "inner.yml", loop: ["{{ word }}"] }),
    ...(strategy === "linear" ? [hidden("Wait", { pause: { seconds: 1 } })] : []),
    { name: "Shown {{ 1 + 1 }}", fail: { msg: "in the clear" }, ignore_errors: true },
    { raw: "true", notify: "Restart {{ word }}" },
  ];
  const handlers = [hidden("Restart", { raw: "true" })];
  const run = await runPlay(
    play(tasks, { strategy, handlers, vars: { word: "{{ 'Zq9' ~ 'Wk7' }}" } }),
    {},
    { files: { "library/warner.py": `#!/usr/bin/python\n${WARNER}`, "inner.yml": playbookOf({ debug: {} }) } },
  );
  expect([run.outputs.status, run.outputs.ignored, leaksIn(run)]).toEqual(["success", "6", null]);
  for (const text of ["TASK [Fail {{ word }}]", "HANDLER [Restart {{ word }}]", "TASK [Shown 2]", "in the clear"])
    expect(run.outputs.output).toContain(text);
});

test("values in extra_vars, options, answers and the environment are hidden by their names, and hosts stay whole", async () => {
  const names = ["db.password", "from_file_token", "api_key", "ansible_password", "lookup('env', 'DEPLOY_TOKEN')"];
  const shown = ["db.user", "password_policy", "url", "asked_secret", "admin_pass"];
  const plays = play([{ fail: { msg: [...names, ...shown].map((name) => `{{ ${name} }}`).join(" ") } }], {
    vars_prompt: [{ name: "asked_secret", private: false }],
  });
  const inputs = {
    extra_vars:
      "db: {password: a-Zq9Wk7, user: app}\npassword_policy: strict\nadmin_pass: database\nurl: db://u:b-Zq9Wk7@h",
    options: "-e api_key=c-Zq9Wk7 -e @more.json",
    inventory: "database ansible_connection=local ansible_password=d-Zq9Wk7",
    answers: "asked_secret: e-Zq9Wk7",
  };
  const options = { files: { "more.json": '{"from_file_token": "f-Zq9Wk7"}' }, env: { DEPLOY_TOKEN: "g-Zq9Wk7" } };
  const run = await runPlay(plays, inputs, options);
  expect([run.outputs.reason, run.outputs.failed_hosts, run.masks]).toEqual(["failed_hosts", '["database"]', []]);
  expect(run.result.failures[0].message).toBe("*** *** *** *** *** app strict db://u:***@h *** database");
  expect(leaksIn(run)).toBe(null);
  expect((await runPlay(plays, { ...inputs, redact_vault: false }, options)).summary).toContain("a-Zq9Wk7");
});

test("a vaulted file's secret is known before any task reads the file, and an unused large one costs nothing", async () => {
  const files = {
    "vars/later.yml": encrypt("word: later-Zq9Wk7\n"),
    "vars/large.yml": encrypt(`text: ${"x".repeat(1_000_001)}\n`),
  };
  const tasks = [{ debug: { msg: "said later-{{ 'Zq9' }}Wk7" } }];
  const run = await runPlay(play(tasks), { vault_password: VAULT_PASSWORD }, { files });
  expect([run.outputs.status, run.outputs.output.includes("said ***"), leaksIn(run)]).toEqual(["success", true, null]);
});

test("after a decrypted text of over 1 MB the log is held back, and the verdict and the failed task are still told", async () => {
  const files = { "large.txt": encrypt(`first-Zq9Wk7\n${"filler\n".repeat(150_000)}`) };
  const word = "{{ lookup('file', 'large.txt').split()[0] }}";
  const tasks = [
    { debug: { msg: "before" } },
    { pause: { seconds: 1 } },
    { name: `Say ${word}`, debug: { msg: word } },
    { set_stats: { data: { word } } },
    { name: "Break", fail: { msg: word } },
  ];
  const run = await runPlay(play(tasks), { vault_password: VAULT_PASSWORD }, { files });
  expect(run.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["web1"]', ok: "4" });
  expect(leaksIn(run)).toEqual([expect.stringContaining(run.outputs.custom_stats)]);
  expect(run.masks).toContain("first-Zq9Wk7");
  expect(run.outputs.output).toMatch(/"before".*is held back.*redact_vault: false\.\n$/s);
  expect(run.text).toContain('"Break" failed on web1: held back');
});

test("the Base64 of a vaulted binary file of over 1 MB is hidden, and the log goes on", async () => {
  const content = createHash("shake256", { outputLength: 1_000_100 }).digest();
  const tasks = [{ copy: { src: "large.bin", dest: "out" } }, { slurp: { src: "out" } }];
  const inputs = { vault_password: VAULT_PASSWORD, options: "-v" };
  const run = await runPlay(play(tasks), inputs, { files: { "large.bin": encrypt(content) } });
  expect(run.outputs.output).toMatch(/"content": "\*\*\*".*PLAY RECAP/s);
});

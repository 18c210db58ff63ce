import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { which } from "../../src/process/which.ts";
import {
  ansiblePython,
  cleanEnvironment,
  localHosts,
  play,
  playbookOf,
  runAction,
  runPlay,
  startPlay,
} from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { startGitHub } from "../support/github-server.ts";
import { until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";
import { encrypt, inlineVault, VAULT_PASSWORD } from "../support/vault.ts";

const unlocked = { vault_password: VAULT_PASSWORD };
const say = (expression) => ({ debug: { msg: `said {{ ${expression} }}` } });

/** Every secret here holds "Zq9Wk7", so one search finds any of them. A shorter mark turns up in random names. */
const EVERY_KIND = {
  "group_vars/all/vault.yml": encrypt(
    "nested:\n  list: [group-Zq9Wk7-1, {deep: deep-Zq9Wk7-2}]\n  pem: |\n    first-Zq9Wk7-3\n    second-Zq9Wk7-4\n",
  ),
  "group_vars/all/inline.yml": inlineVault("inline", "inline-Zq9Wk7-5"),
  "hosts.ini": encrypt(localHosts("web1 from_ini=ini-Zq9Wk7-6")),
  "more.yml": encrypt("all:\n  vars:\n    from_yaml: yaml-Zq9Wk7-7\n"),
  "extra.yml": encrypt("extra: extra-Zq9Wk7-8\n"),
  "vars.yml": encrypt("listed: listed-Zq9Wk7-9\n"),
  "included.yml": encrypt('{"included": "included-Zq9Wk7-10"}'),
  "roles/r/defaults/main.yml": encrypt("from_role: role-Zq9Wk7-11\n"),
  "looked-up": encrypt("TOKEN=lookup-Zq9Wk7-12\n"),
  copied: encrypt("line one copied-Zq9Wk7-13\n"),
  "vaulted.j2": encrypt("templated-Zq9Wk7-14 {{ inventory_hostname }}\n"),
};
const variables = "[nested, inline ~ '', from_ini, from_yaml, extra, listed, included, from_role] | to_json";
const printingAll = play(
  [
    { include_vars: "included.yml" },
    { name: "Named {{ extra }}", ...say(variables) },
    say("lookup('file', 'looked-up').split('=')[1]"),
    { copy: { src: "copied", dest: "copied.out" } },
    { template: { src: "vaulted.j2", dest: "templated.out" } },
    { copy: { content: `{{ ${variables} }}\n`, dest: "all.out" } },
    { shell: "cat *.out >&2; exit 1" },
  ],
  { name: "Play {{ extra }}", vars_files: ["vars.yml"], roles: ["r"] },
);
const everyKind = (inputs, options) =>
  runPlay(
    printingAll,
    { inventory: "hosts.ini\nmore.yml", extra_vars: "@extra.yml", diff: true, ...inputs },
    { ...options, files: { ...EVERY_KIND, ...options?.files } },
  );

function expectNoLeak(run) {
  expect(run.outputs).toMatchObject({ reason: "failed_hosts", ok: "6", failed_hosts: '["web1"]' });
  expect(run.everything().match(/.{0,40}Zq9Wk7.{0,40}/g)).toBe(null);
  expect(run.result.diffs).toHaveLength(3);
  expect(run.summary).toContain("***");
}

/** For where the password comes from and how Ansible is started, which are the same for every kind of secret. */
function printingOne(inputs, options) {
  // The inventory is decrypted before the plugin is loaded, and the variables after.
  const files = {
    "hosts.ini": encrypt(localHosts("web1 early=ini-Zq9Wk7")),
    "group_vars/all.yml": encrypt("word: one-Zq9Wk7\n"),
    ...options?.files,
  };
  return runPlay(play([{ fail: { msg: "said {{ early }} {{ word }}" } }]), inputs, { ...options, files });
}

function expectOneHidden(run) {
  expect([run.outputs.reason, run.result.failures[0].message]).toEqual(["failed_hosts", "said *** ***"]);
  expect(run.everything().match(/.{0,40}Zq9Wk7.{0,40}/g)).toBe(null);
}

describe("nothing that Ansible decrypts is printed or written", () => {
  test("at -vvv or in a detailed comment, and none of it is a mask", async () => {
    const github = await startGitHub();
    onTestFinished(github.stop);
    const run = await everyKind(
      { ...unlocked, options: "-vvv", comment: "always", comment_details: true, github_token: "token" },
      { env: github.env },
    );
    expectNoLeak(run);
    expect(github.comments[0].body).toMatch(/```diff/);
    expect(github.comments[0].body).not.toContain("Zq9Wk7");
    expect(run.masks.sort()).toEqual(["token", VAULT_PASSWORD]);
  });

  test("on a terminal, as YAML, in a shard's retries", async () => {
    const inputs = { ...unlocked, tty: true, options: "-v", shard: "1/1", retries: 1, retry_on: "unreachable" };
    expectNoLeak(await everyKind(inputs, { env: { ANSIBLE_CALLBACK_RESULT_FORMAT: "yaml" } }));
  });

  test.each(
    sampleOf(
      [
        ["ansible.cfg", { configuration: "[defaults]\nvault_password_file = password\n" }, {}],
        ["a script in options", { options: "--vault-id any@password.sh" }, {}],
        ["the environment", {}, { ANSIBLE_VAULT_PASSWORD_FILE: "password" }],
      ],
      1,
    ),
  )("with the password from %s", async (_, inputs, env) => {
    const files = { password: VAULT_PASSWORD, "password.sh": `#!/bin/sh\necho ${VAULT_PASSWORD}\n` };
    expectOneHidden(await printingOne(inputs, { env, files }));
  });

  const launcher = (firstLine) => ({
    PATH: `${folderWith({ "ansible-playbook": `${firstLine}\n${read(which("ansible-playbook", process.env.PATH))}` })}:${process.env.PATH}`,
  });

  test("with a Python that ignores PYTHONPATH, as pipx starts it", async () => {
    expectOneHidden(await printingOne(unlocked, { env: launcher(`#!${ansiblePython()} -E`) }));
  });

  test("under sudo", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    expectOneHidden(
      await printingOne(
        { ...unlocked, sudo: true },
        asSudoer() ?? skip("the test's user cannot read this Node or Ansible"),
      ),
    );
  });

  test.each(
    sampleOf(
      [
        ["an inventory", { "hosts.ini": encrypt("web1 broken-Zq9Wk7-word\n") }, {}],
        [
          "an inventory, while a shard lists its hosts",
          { "hosts.ini": encrypt("web1 pw=fine broken-Zq9Wk7-word\n") },
          { shard: "1/2" },
        ],
        ["a file of variables", { "extra.yml": encrypt("password: !tag-Zq9Wk7-like\n") }, { extra_vars: "@extra.yml" }],
      ],
      2,
    ),
  )("by the error for %s that does not parse", async (_, files, inputs) => {
    const run = await runPlay(play([say("1")]), { ...unlocked, ...inputs }, { files });
    expect(run.outputs.status).toBe("failure");
    expect(run.everything().match(/.{0,80}Zq9Wk7.{0,40}/g)).toBe(null);
  });

  test("unless redact_vault is off", async () => {
    expect((await printingOne({ ...unlocked, redact_vault: false })).summary).toContain("one-Zq9Wk7");
  });
});

test("the user's PYTHONPATH and sitecustomize still work, and tasks see nothing of the hook", async () => {
  const lib = folderWith({ "sitecustomize.py": "import os\nos.environ['CUSTOMISED'] = 'yes'\n" });
  const that = [
    `lookup('env', 'PYTHONPATH') == '${lib}'`,
    "lookup('env', 'CUSTOMISED') == 'yes'",
    "'PLAYBOOK_ACTION_VAULT' not in lookup('pipe', 'env')",
  ];
  expect((await runPlay(play([{ assert: { that } }]), unlocked, { env: { PYTHONPATH: lib } })).outputs.status).toBe(
    "success",
  );
});

test("host names, paths, counts and exported values stay whole, and such a value is masked, and in no file", async () => {
  const files = {
    "group_vars/all.yml": encrypt(
      "domain: example.com\nprimary: db.example.com\nuser: postgres\nport: 5432\ntoken: token-Zq9Wk7\n",
    ),
    "roles/postgres/tasks/main.yml": playbookOf([
      { set_stats: { data: { out: { token: "{{ token }}", domain: "{{ domain }}" }, port: "{{ port }}" } } },
      { fail: { msg: "{{ user }}:{{ port }}" } },
    ]),
  };
  const run = await runPlay(play([], { roles: ["postgres"] }), unlocked, { files, hosts: ["db.example.com"] });
  const merged = await runAction({ merge: run.outputs.result_file });
  for (const each of [run, merged]) {
    expect(each.outputs.failed_hosts).toBe('["db.example.com"]');
    expect(each.errors[0]).toMatchObject({
      file: "roles/postgres/tasks/main.yml",
      message: "db.example.com: ***:5432",
    });
    expect(each.result.customStats.run.out).toBe("***");
    expect(read(each.outputs.result_file)).not.toContain("Zq9Wk7");
    expect(each.summary).toMatch(/out: \*\*\*\nport: "?5432/);
    expect(each.summary + each.text).not.toContain("Zq9Wk7");
  }
  expect(run.json("custom_stats").run.out).toEqual({ token: "token-Zq9Wk7", domain: "example.com" });
  // A mask for the domain would make GitHub drop failed_hosts.
  expect(run.masks).toEqual([VAULT_PASSWORD, "token-Zq9Wk7"]);
  expect([merged.json("custom_stats").run.out, merged.masks]).toEqual(["***", []]);
  expect(merged.notices.map(({ message }) => message).join()).toContain("custom_stats has *** for out,");

  // As an earlier release wrote it.
  const older = { ...run.result, customStats: { ...run.result.customStats, run: { out: { token: "token-Zq9Wk7" } } } };
  const again = await runAction({ merge: "older.json" }, { files: { "older.json": JSON.stringify(older) } });
  expect([again.json("custom_stats").run, again.result.customStats.run, again.masks]).toEqual([
    older.customStats.run,
    { out: "***" },
    ["token-Zq9Wk7"],
  ]);
  expect(run.outputs.output).toMatch(/^db\.example\.com +: ok=1 /m);
  const env = { ...cleanEnvironment(folderWith()), ANSIBLE_PLAYBOOK_ACTION_VAULT_PASSWORD: VAULT_PASSWORD };
  const { stdout } = spawnSync(join(root, "dist/cli.js"), ["site.yml", "-i", "hosts.ini", "--report"], {
    cwd: run.workspace,
    env,
    encoding: "utf8",
  });
  expect([stdout.includes("custom_stats"), stdout.includes("Zq9Wk7")]).toEqual([true, false]);
});

test.each(sampleOf(["", "-vvv"], 1))(
  "a rotation shows neither secret, in the log or the reports (%s)",
  async (options) => {
    const files = {
      "group_vars/all.yml": encrypt("password: new-Zq9Wk7-word\n"),
      "app.j2": "port=81\npassword={{ password }}\n",
      "app.conf": "port=80\npassword=old-Zq9Wk7-word\n",
      "db.conf": "url = db://app:older-Zq9Wk7@db/\n",
    };
    const tasks = [
      { template: { src: "app.j2", dest: "app.conf" } },
      { lineinfile: { path: "db.conf", regexp: "^url", line: "url = db://app:{{ password }}@db/" }, loop: [1] },
    ];
    const run = await runPlay(play(tasks), { ...unlocked, diff: true, check_mode: true, options }, { files });
    expect(run.everything().match(/.{0,40}Zq9Wk7.{0,40}/g)).toBe(null);
    for (const text of [run.summary.replace(/^ {2}/gm, ""), run.outputs.output]) {
      expect(text).toContain("-port=80\n-password=***\n+port=81\n+password=***\n");
      expect(text).toContain("-url = db://app:***@db/");
    }
  },
);

test("vault_ids opens each label's files, beside vault_password, and is a secret like the others", async () => {
  const files = {
    "a.yml": encrypt("a: 1\n", "prod=Secret #1", "prod"),
    "b.yml": encrypt("b: 2\n", " spaced-Secret", "dev"),
    "c.yml": encrypt("c: 3\n"),
  };
  const plays = play(
    [{ assert: { that: "a + b + c == 6" } }, say("'prod=Secret #1'"), { shell: "ps -Aww -o command; env" }],
    { vars_files: Object.keys(files) },
  );
  const inputs = {
    ...unlocked,
    options: "-v",
    vault_ids: "  prod=prod=Secret #1 \r\n\r\n  # why\r\n  dev = spaced-Secret\r\n",
  };
  const run = await runPlay(plays, inputs, { files, env: { ANSIBLE_VAULT_ID_MATCH: "True" } });
  expect(run.outputs.status).toBe("success");
  expect(run.masks).toEqual([VAULT_PASSWORD, "prod=Secret #1", "spaced-Secret"]);
  expect(run.everything()).not.toMatch(/prod=Secret|spaced-Secret/);
  const mistaken = await runPlay(plays, { vault_ids: "just-a-Secret" });
  expect([mistaken.outputs.reason, mistaken.everything().includes("just-a-Secret")]).toEqual(["invalid_input", false]);
});

describe.each(["json", "yaml"])("with results as %s", (format) => {
  const SECRETS = [
    "Summer2026!#xQ",
    `it's a "Zq9Wk7" \\ pass/wörd with many words 🚀 that YAML will fold somewhere along its great length, for sure`,
    "a'b\"cé",
  ];
  const FILTERS = [
    "string",
    "urlencode",
    "b64encode",
    "quote",
    "to_json",
    "to_json(ensure_ascii=false)",
    "to_yaml",
    "to_nice_yaml(width=20)",
    "pprint",
    "quote | to_json",
    "to_json | quote",
    "to_yaml | to_json | quote",
  ];

  test("no spelling that Ansible's filters make of a secret is printed", async () => {
    const expressions = [
      ...FILTERS.map((filter) => `secret | ${filter}`),
      "{'k': secret} | urlencode",
      "[secret] | string",
      "('user:' ~ secret ~ '.') | b64encode",
    ];
    const tasks = [{ debug: { msg: expressions.map((expression) => `<<<{{ ${expression} }}>>>`) } }];
    const plays = SECRETS.map((_, index) =>
      play(tasks, { vars: { secret: `{{ lookup('file', 'secret${index}') }}` } }),
    );
    const files = Object.fromEntries(SECRETS.map((secret, index) => [`secret${index}`, secret]));
    const run = await runPlay(
      plays,
      { redact: SECRETS.join("\n") },
      { files, env: { ANSIBLE_CALLBACK_RESULT_FORMAT: format } },
    );
    // What is left between the marks: a mask for each line, quoting, an emoji, and the Base64 of the text around the secret.
    const left = run.outputs.output
      .match(/<<<.*?>>>/gs)
      .map((text) => text.replace(/\\+n|[\s'"\\()[\]]|\.\.\.|k=/g, ""));
    expect(left).toHaveLength(SECRETS.length * expressions.length);
    expect(left.filter((text) => !/^<<<(\*\*\*(\*|,|U0001F680)*=*|dXNlcj.\*\*\*.{1,6})>>>$/.test(text))).toEqual([]);
  });
});

test("a warning that Ansible wraps inside a secret shows neither half", async () => {
  const module = `#!/usr/bin/python
from ansible.module_utils.basic import AnsibleModule
module = AnsibleModule({})
for width in range(45, 70):
    module.warn("x" * width + " firstHalf-secondHalf and uvw-xy")
module.exit_json()
`;
  const run = await runPlay(
    play([{ warner: {} }]),
    { redact: "firstHalf-secondHalf\nuvw-xy" },
    { files: { "library/warner.py": module } },
  );
  expect(run.result.ansibleWarnings.length).toBeGreaterThan(24);
  expect(run.everything()).not.toMatch(/Half|uvw-/);
});

test("a secret of 20 digits is hidden as a number in set_stats", async () => {
  const playbook =
    "- hosts: all\n  gather_facts: false\n  tasks:\n    - set_stats: {data: {pin: 12345678901234567890}}\n";
  const run = await runPlay(playbook, { redact: "12345678901234567890" });
  expect([run.json("custom_stats").run, run.everything().includes("1234567890123")]).toEqual([{ pin: "***" }, false]);
});

test("Ansible's own masking is used for names and stats, where it has any", async () => {
  const standIn = `import sys, types
from ansible.plugins.callback import CallbackBase
module = sys.modules["ansible.module_utils.secrets"] = types.ModuleType("secrets")
module.mask_secrets = lambda value, *, mask_placeholder: value.replace("known-Zq9Wk7", mask_placeholder)
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "a"
`;
  const tasks = [{ name: "Use known-Zq9Wk7", set_stats: { data: { token: "known-Zq9Wk7" } } }];
  const run = await runPlay(
    play(tasks, { name: "For known-Zq9Wk7" }),
    {},
    { files: { "callback_plugins/a.py": standIn } },
  );
  expect(run.summary).toMatch(/token: \*\*\*.*Use \*\*\*/s);
  expect(run.summary + read(run.outputs.result_file)).not.toContain("Zq9Wk7");
  expect(run.masks).toEqual(["known-Zq9Wk7"]);
});

test("a finished line is not held back for a secret that it could begin", async () => {
  const tasks = [{ name: "Wait", raw: "until [ -e go ]; do sleep 0.1; done" }];
  const action = startPlay(play(tasks), { redact: "*** and then a secret" });
  await until(() => /TASK \[Wait\] \*+\n/.test(action.seen.stdout));
  writeFileSync(join(action.workspace, "go"), "");
  expect((await action.done).outputs.status).toBe("success");
});

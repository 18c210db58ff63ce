import { execFileSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { secretTrial } from "../generated/secret-trial.ts";
import { play, runPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { writeFiles } from "../support/git.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";
import { encrypt, inlineVault, VAULT_PASSWORD } from "../support/vault.ts";

const unlocked = { vault_password: VAULT_PASSWORD, diff: true };
const say = (expression) => ({ debug: { msg: `<{{ ${expression} }}>` } });
const leaksIn = (run, marks = /Zq9Wk7/) => run.everything().match(new RegExp(`.{0,40}(?:${marks.source}).{0,40}`, "g"));
const said = (run) => [...run.outputs.output.matchAll(/"<(.*)>"/g)].map(([, text]) => text);

test("generated secrets leave no run of eight letters, which they do when nothing is hidden", async () => {
  const [hidden, shown] = await Promise.all([secretTrial(1, 40), secretTrial(1, 10, false)]);
  expect([hidden, shown.length > 5]).toEqual([[], true]);
});

test("parts of secrets, an expression's literals, a binary key and an inline value that is not yet used are hidden", async () => {
  const key = Buffer.from(Array.from({ length: 32 }, (_, index) => 255 - 7 * index));
  const vault = {
    account: JSON.stringify({
      type: "service_account",
      pin: "hunt3r",
      private_key: "-----BEGIN KEY-----\nMIIZq9Wk7abc\n",
    }),
    phrase: "correct horse battery staple",
    troubadour: "Tr0ub4dor&3xyzzy",
    chosen: "{{ 'hunter2-prod' if inventory_hostname != 'none' else 'other-Zq9Wk7' }}",
  };
  const files = {
    "group_vars/all.yml": encrypt(JSON.stringify(vault)),
    "vars/later.yml": inlineVault("later", "inline-Zq9Wk7"),
    conf: "password=inline-Zq9Wk7\n",
    key: encrypt(key),
  };
  const tasks = [
    { lineinfile: { path: "conf", line: "port=80" } },
    ...["(account | string | from_json).pin", "troubadour | e", "troubadour | replace('&', ' and ')", "chosen"].map(
      say,
    ),
    { debug: { msg: "{{ (account | string | from_json).private_key }}" } },
    { command: "true {{ phrase }}" },
    { copy: { src: "key", dest: "key.out" } },
    { slurp: { src: "key.out" } },
  ];
  const run = await runPlay(play(tasks), { ...unlocked, options: "-v" }, { files });
  expect([run.outputs.status, said(run)]).toEqual(["success", ["***", "***", "***", "***"]]);
  expect(leaksIn(run, /Zq9Wk7|horse|staple/)).toBe(null);
  expect(run.everything()).not.toContain(key.toString("base64").slice(8, 16));
});

const KUBECONFIG = `apiVersion: v1
kind: Config
clusters:
  - name: production
    cluster:
      server: https://10.20.30.40:6443
users:
  - name: kubernetes-admin
    user:
      client-key-data: ${btoa("key-Zq9Wk7-of-the-cluster")}
      token: token-Zq9Wk7
`;
const SITE = `server {
  listen 443 ssl;
  ssl_certificate /etc/letsencrypt/live/shop-Zq9Wk7/fullchain.pem;
  location / {
    proxy_pass http://127.0.0.1:8080;
    proxy_set_header Authorization "Bearer bearer-Zq9Wk7";
  }
}
`;

test("a plan with a vaulted kubeconfig, an nginx site and user names stays readable, and is applied", async () => {
  const names = [
    "Restart nginx",
    "Config for the production clusters",
    "Renew /etc/letsencrypt/live",
    "Add the administrator",
  ];
  const tasks = [
    { name: names[1], copy: { content: "{{ lookup('file', 'kube') }}\n", dest: "kube.out" } },
    { name: names[2], copy: { content: "{{ lookup('file', 'site') }}\n", dest: "site.out" } },
    { name: names[3], lineinfile: { path: "nginx.conf", regexp: "^user", line: "user {{ users[0] }};" } },
    { name: "Other", lineinfile: { path: "other.conf", line: "worker_processes 2;" } },
    { name: names[0], raw: "echo nginx {{ users | join(' ') }}" },
  ];
  const files = {
    "group_vars/all.yml": encrypt("users: [carol, admin, administrator.smith, production-deployer]\n"),
    ...{ kube: encrypt(KUBECONFIG), site: encrypt(SITE), "nginx.conf": "user nginx;\n", "other.conf": "user nginx;\n" },
  };
  const plan = await runPlay(play(tasks), { ...unlocked, check_mode: true }, { files });
  const readable = [
    ...names,
    ...["+apiVersion: v1\n", "+kind: Config\n", "- name: kubernetes-***\n", "token: ***\n", "client-key-data: ***\n"],
    ...["+server {\n", "listen 443 ssl;\n", "proxy_pass http://127.0.0.1:8080;\n", "-user ***;\n", " user nginx;\n"],
  ];
  for (const text of [plan.summary, plan.outputs.output])
    expect(readable.filter((each) => !text.includes(each))).toEqual([]);
  expect(leaksIn(plan, /Zq9Wk7|carol|10\.20\.30|smith/)).toBe(null);
  const apply = await runPlay(play(tasks), { ...unlocked, approved_plan: plan.outputs.result_file }, { files });
  expect([apply.outputs.status, apply.outputs.unplanned]).toEqual(["success", "0"]);
});

/** Prints each whole result at once, as the JSON callback does at the end. */
const DUMPING = `import json
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "stdout"
    def v2_runner_on_ok(self, result):
        self._display.display(json.dumps(result._result, default=str))
`;

test("a replaced secret is hidden under a callback that prints whole results, and in ssh's raw output", async ({
  skip,
}) => {
  skip(!hasSshd, NEEDS_SSHD);
  const key = makeKey();
  const server = await startSshd([key]);
  onTestFinished(server.stop);
  writeFiles(server.home, { a: 'x="1"\npassword=old-Zq9Wk7\n', b: "password=older-Zq9Wk7\n" });
  const tasks = [
    { lineinfile: { path: `${server.home}/a`, regexp: "^password", line: "password=brand-new-secret" } },
    { copy: { dest: `${server.home}/b`, content: "password=brand-new-secret\n" } },
  ];
  const login = { inventory: server.hostLine("app"), key: key.private, known_hosts: server.knownHosts, fast: true };
  const run = await runPlay(
    play(tasks),
    { ...login, redact: "brand-new-secret", redact_vault: false, diff: true, options: "-vvv" },
    { files: { "callback_plugins/dumping.py": DUMPING }, env: { ANSIBLE_STDOUT_CALLBACK: "dumping" } },
  );
  expect([run.outputs.changed, leaksIn(run, new RegExp(`Zq9Wk7|${btoa("password=older-Zq9")}`))]).toEqual(["2", null]);
  expect(run.outputs.output).toContain('"before": "password=***\\n"');
});

describe("other stores", () => {
  const lookup = (result) =>
    `from ansible.plugins.lookup import LookupBase\nclass LookupModule(LookupBase):\n    def run(self, *args, **kwargs): return [${result}]\n`;
  const files = {
    "collections/ansible_collections/community/hashi_vault/plugins/lookup/vault_kv2_get.py": lookup(
      "{'secret': {'key': 'hashi-Zq9Wk7'}, 'raw': {}, 'metadata': {'created_time': '2026-01-02T03:04'}}",
    ),
    "lookup_plugins/own.py": lookup("'own-Xk4Pq2-value'"),
    stored: "stored-Jm5Rt8\n",
  };
  const kv = "lookup('community.hashi_vault.vault_kv2_get')";
  const tasks = [
    ...[`${kv}.secret.key`, `${kv}.metadata.created_time`, "lookup('password', 'stored')"].map(say),
    { ...say("item"), with_own: [] },
  ];

  test.each([
    [{}, ["***", "2026-01-02T03:04", "***", "own-Xk4Pq2-value"]],
    [{ redact_vault: false, redact_lookups: "- own\n" }, ["hashi-Zq9Wk7", "2026-01-02T03:04", "stored-Jm5Rt8", "***"]],
  ])("with %j, the lookups say %j", async (inputs, expected) => {
    expect(said(await runPlay(play(tasks), inputs, { files }))).toEqual(expected);
  });

  test.for(["task", "inventory"])(
    "what community.sops decrypts is hidden, at the %s stage",
    async (stage, { skip }) => {
      const sops = which("sops", process.env.PATH);
      const collection = join(root, ".tools/collections/ansible_collections/community/sops");
      skip(!sops || !existsSync(collection), "needs sops, age and community.sops");
      const cwd = folderWith({
        "all.yml": "a: vars-Zq9Wk7\n",
        "b.yml": "b: loaded-Zq9Wk7\n",
        "c.txt": "looked-Zq9Wk7\n",
      });
      execFileSync(join(dirname(realpathSync(sops)), "age-keygen"), ["-o", "key"], { cwd, stdio: "ignore" });
      const age = /age1\w+/.exec(read(cwd, "key"))[0];
      const sealed = (name) => execFileSync(sops, ["--encrypt", "--age", age, name], { cwd, env: { HOME: cwd } });
      const tasks = [
        { "community.sops.load_vars": { file: "b.sops.yml" } },
        ...["a", "b", "lookup('community.sops.sops', 'c.sops')"].map(say),
      ];
      const run = await runPlay(
        play(tasks),
        {},
        {
          files: {
            "group_vars/all.sops.yml": sealed("all.yml"),
            "b.sops.yml": sealed("b.yml"),
            "c.sops": sealed("c.txt"),
          },
          env: {
            ANSIBLE_COLLECTIONS_PATH: join(collection, "../../.."),
            ANSIBLE_VARS_ENABLED: "host_group_vars,community.sops.sops",
            ANSIBLE_VARS_SOPS_PLUGIN_STAGE: stage,
            SOPS_AGE_KEY_FILE: join(cwd, "key"),
          },
        },
      );
      expect([said(run), leaksIn(run)]).toEqual([["***", "***", "***"], null]);
    },
  );
});

/** A model of 2.22, which masks its own secrets on the screen and leaves the rest to a callback such as ours. */
const MASKING = `import sys, types
from ansible.plugins.callback import CallbackBase
from ansible.utils.display import Display
def mask(value, *, mask_placeholder="$REDACTED$"):
    for secret in ("new-Zq9Wk7", "7357", "5150", "no-log-option"):
        value = value.replace(secret, mask_placeholder)
    return value
module = sys.modules["ansible.module_utils.secrets"] = types.ModuleType("secrets")
module.mask_secrets = mask
show = Display.display
Display.display = lambda self, msg, *args, **kwargs: show(self, mask(msg), *args, **kwargs)
class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "a"
`;

test("where Ansible masks first, a rotation and a token that it cuts stay hidden, and so do its own secrets", async () => {
  const files = {
    "callback_plugins/a.py": MASKING,
    "group_vars/all.yml": encrypt("password: new-Zq9Wk7\nport: 7357\n"),
    conf: "url=db://5150:old-Zq9Wk7@db\n",
  };
  const tasks = [
    { copy: { content: "url=db://5150:{{ password }}@db\n", dest: "conf" } },
    { fail: { msg: "Kp4x7357Lm8 no-log-option" } },
  ];
  const run = await runPlay(play(tasks), { ...unlocked, redact: "Kp4x7357Lm8" }, { files });
  expect([run.result.failures[0].message, leaksIn(run, /Zq9Wk7|Kp4x|Lm8|no-log-option/)]).toEqual(["*** ***", null]);
});

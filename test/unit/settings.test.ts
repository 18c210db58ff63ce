import { homedir } from "node:os";
import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { forksFor } from "../../src/ansible/fast.ts";
import { INPUT_NAMES } from "../../src/inputs/names.ts";
import { readSettings } from "../../src/inputs/read-settings.ts";
import { metadata } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";

const workspace = folderWith({
  "site.yml": "",
  "inv/hosts.ini": "",
  "vars.yml": "",
  "r.yml": "roles:\n- a\ncollections: []\n",
});
const settingsOf = (raw) => readSettings({ playbook: "site.yml", ...raw }, workspace, false);

test("action.yml lists the same inputs, and its defaults are what an empty input means", async () => {
  expect(Object.keys(metadata.inputs).sort()).toEqual(INPUT_NAMES.toSorted());
  const literal = Object.entries(metadata.inputs).filter(
    ([, input]) => input.default && !input.default.startsWith("$"),
  );
  expect(await settingsOf(Object.fromEntries(literal.map(([name, input]) => [name, input.default])))).toEqual(
    await settingsOf({}),
  );
});

test.each([
  [
    { timeout: "1h30m", idle_timeout: "1M 30S", retry_delay: "500ms" },
    { timeout: 5400, idleTimeout: 90, retryDelay: 0.5 },
  ],
  [
    { diff: "On", sudo: "NO", fast: "1" },
    { diff: true, sudo: false, fast: true },
  ],
  [{ plan_varies: "a, b\n- 'Task:  motd : Write *'\nb" }, { planVaries: ["a", "b", "task: motd : Write *"] }],
  [{ changed_since: " Last-Apply " }, { changedSince: "last_apply" }],
  [{ shard: " 2 / 8 " }, { shard: { index: 2, total: 8 } }],
  [{ limit: "web:&prod\ndb[0:2]\nfe80::1\n~a:b" }, { limit: ["web", "&prod", "db[0:2]", "fe80::1", "~a:b"] }],
  [{ limit: '["a.b","web*"]' }, { limit: ["a.b", "~(?:web\\*)$"] }],
  [
    { limit: "a", options: '--limit ""' },
    { limit: ["a"], options: [] },
  ],
  [
    { options: "-v --limit=a,b site.yml" },
    { limit: ["a", "b"], options: [{ words: ["-v"] }], playbooks: ["site.yml", "site.yml"] },
  ],
  [{ inventory: "localhost" }, { inventory: [{ content: "localhost\n" }] }],
  [{ inventory: "web.example.sh ansible_user=a/b" }, { inventory: [{ name: "inline-inventory.ini" }] }],
  [{ inventory: "web1.example.py,web2," }, { inventory: ["web1.example.py,web2,"] }],
  [{ inventory: '{"all": {}}' }, { inventory: [{ name: "inline-inventory.yml" }] }],
  [{ requirements: "r.yml" }, { requirements: { kinds: ["role"] } }],
  [
    { answers: "a: 007\n'Go: now': no\nb:" },
    {
      answers: new Map([
        ["a", "007"],
        ["Go: now", "no"],
        ["b", ""],
      ]),
      terminal: "needed",
    },
  ],
  [{ ansible_version: "2.19" }, { ansibleVersion: { requirement: "ansible-core==2.19.*", oldest: 19, newest: 19 } }],
  [{ ansible_version: "v2.19.3" }, { ansibleVersion: { requirement: "ansible-core==2.19.3" } }],
  [
    { ansible_version: ">=2.18, <2.20" },
    { ansibleVersion: { requirement: "ansible-core>=2.18,<2.20", oldest: 18, newest: 19 } },
  ],
  [{ ansible_version: "12" }, { ansibleVersion: { requirement: "ansible==12.*", oldest: 19, newest: 19 } }],
  [{ ansible_version: "12.1.0" }, { ansibleVersion: { requirement: "ansible==12.1.0" } }],
  [
    { python_packages: "boto3, a>=1,<2 b\n- c ; os_name == 'posix'" },
    { pythonPackages: { specifiers: ["boto3", "a>=1,<2", "b", "c ; os_name == 'posix'"] } },
  ],
  [{ vault_password: " pw \n\n" }, { access: { vaultPassword: " pw \n" } }],
])("%j is understood", async (raw, run) => {
  expect(await settingsOf(raw)).toMatchObject({ run, problems: [] });
});

test("~ is the home folder", async () => {
  expect((await settingsOf({ directory: `~/${relative(homedir(), workspace)}` })).directory).toBe(workspace);
});

test.each([
  [{ playbook: "" }, "playbook: it is required"],
  [{ playbook: "inv" }, "is a folder"],
  [{ directory: "absent", playbook: "a.b.c" }, "directory: "],
  [{ diff: "ture" }, "not a boolean"],
  [{ timeout: "0s" }, "longer than zero"],
  [{ timeout: "0" }, "longer than zero"],
  [{ timeout: "9999h" }, "over the limit"],
  [{ retries: "-1" }, "whole number"],
  [{ max_failed_hosts: "120%" }, "percentage"],
  [{ shard: "0/3" }, "counting from 1"],
  [{ shard: "4/3" }, "counting from 1"],
  [{ fail_on: "changed, failed" }, "changed, rescued, ignored"],
  [{ limit: "[web1]" }, "JSON array"],
  [{ limit: "," }, "no pattern"],
  [{ limit: "[".repeat(120_000) }, "limit of 100"],
  [{ options: `-l a${"[".repeat(120_000)}` }, "limit of 100"],
  [{ limit: "null" }, "result_file"],
  [{ limit: "a", options: "-l b" }, "only one"],
  [{ inventory: "hosts.yml" }, "was not found"],
  [{ inventory: "a.ini,b.ini" }, "was not found"],
  [{ extra_vars: "a=1\nhunter2" }, "entry 2"],
  [{ extra_vars: "a: hunter2: x" }, "line 1"],
  [{ extra_vars: "hunter2" }, "neither"],
  [{ extra_vars: "@absent.yml" }, "was not found"],
  [{ options: "-e pw=my hunter2" }, "stray argument"],
  [{ requirements: "absent.yml" }, "was not found"],
  [{ requirements: "role:\n- a" }, "roles and collections"],
  [{ key: "hunter2" }, "neither a private key"],
  [{ known_hosts: "ssh-ed25519 AAAAC3" }, "ssh-keyscan"],
  [{ configuration: "forks = 5" }, "[defaults]"],
  [{ answers: 'a: "hunter2\\x13"' }, "control character"],
  [{ answers: `a: ${"é".repeat(2048)}` }, "too long"],
  [{ answers: "a: b", tty: "false" }, "tty: false"],
  [{ ansible_version: "2.2" }, 'in quotes: "2.20"'],
  [{ ansible_version: "2.10" }, "too old"],
  [{ ansible_version: "newest" }, "is not a version"],
  [{ python_packages: "absent.txt" }, "was not found"],
  [{ merge: "*.json" }, "cannot go with playbook"],
])("%j is refused", async (raw, message) => {
  const { problems } = await settingsOf(raw);
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).not.toContain("hunter2");
});

test.each([
  [{ idempotence: "true", check_mode: "true" }, "idempotence"],
  [{ idempotence: "true", options: "-vC" }, "idempotence"],
  [{ approved_plan: "pull_request", check_mode: "true" }, "approved_plan"],
  [{ approved_plan: "pull_request", options: "-C" }, "approved_plan"],
  [{ approved_plan: "pull_request", playbook: "", merge: "*.json" }, "approved_plan"],
  [{ options: "--step", tty: "true" }, "answers"],
  [{ options: "-bK", tty: "true" }, "become_password"],
  [{ options: "--ask-vault-pass", tty: "true" }, "vault_password"],
  [{ options: "--vault-id prod@prompt", tty: "true" }, "vault_password"],
  [{ options: "-k", tty: "true" }, "ssh_password"],
])("%j is refused, and the message names %s", async (raw, input) => {
  expect((await settingsOf(raw)).problems).toEqual([expect.stringContaining(input)]);
});

describe.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\ufeff${text}`],
  ["blank lines around it", (text) => `\n\n${text}\n\n`],
  ["trailing spaces", (text) => text.replaceAll("\n", " \t\n")],
  ["an indent", (text) => text.replace(/^/gm, "  ")],
])("text with %s", (_, vary) => {
  test.each([
    ["inventory", "[web]\na x=1\n"],
    ["inventory", "all:\n  hosts:\n    a:\n"],
    ["inventory", "inv/hosts.ini\na,b,\n"],
    ["extra_vars", "a=1\n@vars.yml\n"],
    ["extra_vars", "a: 1\nb: [x]\n"],
    ["requirements", "roles:\n  - a\n"],
    ["options", "-v \\\n--diff\n"],
    ["answers", "a: 1\nb: 2\n"],
  ])("is read like clean %s", async (name, text) => {
    expect(await settingsOf({ [name]: vary(text) })).toEqual({ ...(await settingsOf({ [name]: text })), problems: [] });
  });
});

test.each([
  [2, 7, 32],
  [4, 2, 16],
  [64, 256, 100],
  [1, 0.25, 5],
])("%i cores and %f GiB allow %i forks", (cores, gibibytes, forks) => {
  expect(forksFor(cores, gibibytes * 2 ** 30)).toBe(forks);
});

import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn as spawnPty } from "node-pty";
import { describe, expect, test } from "vitest";
import { cleanEnvironment, localHosts, play, playbookOf } from "../support/action.ts";
import { ansibleMinor } from "../support/ansible-version.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { inlineVault, VAULT_PASSWORD } from "../support/vault.ts";

const OURS = [join(root, "dist/cli.js"), "--passthrough"];
const PLAIN = ["ansible-playbook"];
const SITE = ["-i", "hosts.ini", "site.yml"];
const project = (plays, files) =>
  folderWith({ "site.yml": playbookOf(plays), "hosts.ini": localHosts("web1", "web2"), ...files });
// One fork and one hash seed keep the hosts in order.
const environment = (env) => ({ ...cleanEnvironment(folderWith()), ANSIBLE_FORKS: "1", PYTHONHASHSEED: "0", ...env });

/** Latin-1 keeps each byte. */
function run(words, cwd, { env = environment(), shell = 'exec "$@"', onStart } = {}) {
  const child = spawn("bash", ["-c", shell, "bash", ...words], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const seen = { stdout: "", stderr: "" };
  for (const name of Object.keys(seen)) child[name].on("data", (data) => (seen[name] += data.toString("latin1")));
  onStart?.(child);
  return new Promise((resolve) => child.on("close", (code) => resolve({ ...seen, code })));
}

async function both(args, cwd, { env, own = [], ...rest } = {}) {
  const options = { ...rest, env: environment(env) };
  const [ours, plain] = [[...OURS, ...own], PLAIN].map((program) => run([...program, ...args], cwd, options));
  return { ours: await ours, plain: await plain };
}

async function expectSame(args, cwd, options) {
  const { ours, plain } = await both(args, cwd, options);
  expect(ours).toEqual(plain);
  return ours;
}

describe("the verdict cases", () => {
  const folder = join(root, "test/verdict-cases");
  const [cases, verdicts] = ["expected.json", "verdicts.json"].map((name) => JSON.parse(read(folder, name)));
  /** What differs between two runs of Ansible itself. */
  const steady = (text) =>
    text
      .replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+|\d:\d\d:\d\d\.\d{6}/g, "TIME")
      .replace(/\bj?\d{6,}\.\d+\b/g, "JOB");

  test.each(sampleOf(Object.keys(cases), 8))("%s", async (name) => {
    const { ours, plain } = await both(cases[name].args, folder);
    const { reason } = verdicts[name].findLast(({ since = 0 }) => since <= ansibleMinor);
    expect(steady(ours.stdout)).toBe(steady(plain.stdout));
    if (plain.code !== 0 || reason === "none")
      return expect([ours.code, ours.stderr]).toEqual([plain.code, plain.stderr]);
    expect([ours.code, ours.stderr.slice(0, plain.stderr.length)]).toEqual([1, plain.stderr]);
    expect(ours.stderr.slice(plain.stderr.length)).toMatch(new RegExp(`^ansible-playbook-action: ${reason}: .*\n$`));
  });
});

const mixed = [
  play([{ debug: {} }], { hosts: "absent" }),
  play([
    {
      debug: { msg: "é {{ [a | default(0), ansible_check_mode, ansible_diff_mode, ansible_user | default(0)] }}" },
      tags: "t",
    },
    { fail: {}, when: "inventory_hostname == 'web2'" },
  ]),
];

const JSON_CALLBACK = `import json
from ansible.plugins.callback import CallbackBase
class CallbackModule(CallbackBase):
    CALLBACK_VERSION, CALLBACK_TYPE, CALLBACK_NAME = 2.0, "stdout", "as_json"
    def v2_playbook_on_stats(self, stats):
        print(json.dumps({host: stats.summarize(host) for host in sorted(stats.processed)}), end="")
`;

test.each(["default", "minimal", "oneline", "as_json"])("the %s callback, with reports in files", async (name) => {
  const cwd = project(mixed, { "callback_plugins/as_json.py": JSON_CALLBACK });
  const own = ["--json", "r.json", "--summary-file", "s.md", "--html-report", "r.html", "--junit-report", "r.xml"];
  const { code, stdout, stderr } = await expectSame(SITE, cwd, {
    own,
    env: { ANSIBLE_STDOUT_CALLBACK: name, GITLAB_CI: "true" },
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining("absent")]);
  if (name === "as_json") expect(JSON.parse(stdout).web2.failures).toBe(1);
  expect(JSON.parse(read(cwd, "r.json")).reason).toBe("failed_hosts");
  for (const file of ["s.md", "r.html", "r.xml"]) expect(read(cwd, file)).toContain("web2");
});

test.each(
  sampleOf(
    [
      [...SITE, "-CD", "-u", "me", "-t", "t", "-e", "a=two words", "-v"],
      [...SITE, "-l", "web2", "--limit=web1", "--extra-vars", "a=1 b=2", "--timeout", "1", "-b"],
      ["--inventory", "hosts.ini", "--", "site.yml", "site.yml"],
      [...SITE, "--list-hosts"],
      [...SITE, "--list-tasks", "--list-tags"],
      [...SITE, "--syntax"],
      [...SITE, "--chek"],
      [...SITE, "--limit"],
      [...SITE, "-vv"],
      ["-i", "absent.ini", ...SITE],
      ["absent.yml"],
      ["--version"],
      ["--help"],
      [],
    ],
    4,
  ).map((args) => [args]),
)("%j is Ansible's to read", async (args) => {
  await expectSame(args, project(mixed));
});

test.each([
  ["2>&1 keeps the order", 'exec "$@" 2>&1'],
  ["forced colour stays", 'ANSIBLE_FORCE_COLOR=1 "$@"'],
])("%s", async (_, shell) => {
  await expectSame(SITE, project(mixed), { shell });
});

test("stdin reaches Ansible", async () => {
  const cwd = project(play([{ debug: { var: "a" } }]), { "vars.yml": inlineVault("a", "piped-in") });
  const args = [...SITE, "-e", "@vars.yml", "--vault-password-file", "/bin/cat"];
  const options = { shell: `echo '${VAULT_PASSWORD}' | "$@"`, own: ["--redact-vault=false"] };
  expect((await expectSame(args, cwd, options)).stdout).toContain("piped-in");
});

test("secrets are masked on both streams", async () => {
  const cwd = project(
    [play([{ debug: {} }], { hosts: "quokka-in-stderr" }), play([{ debug: { msg: "{{ token }} wombat-phrase" } }])],
    { "vars.yml": inlineVault("token", "numbat-from-vault"), pw: "wombat-phrase\n", vault: `${VAULT_PASSWORD}\n` },
  );
  const args = [...SITE, "-e", "@vars.yml", "--vault-password-file", "vault", "--become-password-file=pw"];
  const { ours, plain } = await both(args, cwd, { env: { ANSIBLE_PLAYBOOK_ACTION_REDACT: "quokka-in-stderr" } });
  expect(plain.stdout).toContain("numbat-from-vault");
  expect(ours).toEqual({
    code: 0,
    stdout: plain.stdout.replaceAll("numbat-from-vault wombat-phrase", "*** ***"),
    stderr: plain.stderr.replace("quokka-in-stderr", "***"),
  });
});

test("a tolerance does not change Ansible's exit code", async () => {
  expect((await expectSame(SITE, project(mixed), { own: ["--max-failed-hosts", "1"] })).code).toBe(2);
});

test("the idempotence run is silent, and its verdict is explained", async () => {
  const { ours, plain } = await both(SITE, project(play([{ debug: {}, changed_when: true }])), {
    own: ["--idempotence"],
  });
  expect(ours).toEqual({
    code: 1,
    stdout: plain.stdout,
    stderr: expect.stringMatching(/^[\w-]+: not_idempotent: .*\n$/),
  });
});

test("a plan and its apply show one run each, and a refused plan shows none", async () => {
  const saying = (content) =>
    play([{ copy: { content, dest: "{{ playbook_dir }}/{{ inventory_hostname }}" }, changed_when: true }]);
  const cwd = project(saying("approved"));
  await expectSame([...SITE, "--check"], cwd, { own: ["--json", "plan.json"] });
  const own = ["--approved-plan", "plan.json"];
  const applied = await run([...OURS, ...own, ...SITE], cwd);
  expect(applied).toEqual(await run([...PLAIN, ...SITE], cwd));
  writeFileSync(join(cwd, "site.yml"), playbookOf(saying("edited")));
  expect(await run([...OURS, ...own, ...SITE], cwd)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("plan_changed"),
  });
});

test.each([
  "--retries=1",
  "--changed-since=ever",
  "--shard=1/2",
  "--merge=*.json",
  "--log-style=quiet",
  "--tty",
  "--detailed-exit-code",
  "--report",
])("%s is refused", async (flag) => {
  const stderr = expect.stringContaining("cannot go with --passthrough");
  expect(await run([...OURS, ...SITE, flag], project(mixed))).toEqual({ code: 1, stdout: "", stderr });
});

test("a prompt that nobody can answer stops the run, and says so", async () => {
  const ours = await run([...OURS, ...SITE], project(play([{ debug: {} }], { vars_prompt: [{ name: "release" }] })));
  expect(ours.code).not.toBe(0);
  expect(ours.stderr).toContain("ansible-playbook-action: unanswered_prompt");
});

test.each([
  ["SIGINT", 99],
  ["SIGTERM", 143],
])("%s exits with %i, and the result is written", async (signal, code) => {
  const cwd = project(play([{ raw: "touch began; sleep 600" }]));
  const onStart = (child) => until(() => existsSync(join(cwd, "began"))).then(() => child.kill(signal));
  const ours = await run([...OURS, ...SITE, "--json", "r.json"], cwd, { onStart });
  expect(ours.code).toBe(code);
  expect(ours.stdout + ours.stderr).not.toMatch(/cancelled|ansible-playbook-action:/i);
  expect(JSON.parse(read(cwd, "r.json")).status).toBe("cancelled");
});

test.each(['"$@"', '"$@" | cat'])("in a terminal, %s shows what Ansible shows, and takes an answer", async (line) => {
  const cwd = project(play([{ debug: { var: "release" } }], { vars_prompt: [{ name: "release", prompt: "Which" }] }));
  const screenOf = async (program) => {
    const script = `${line}; echo "exit $?"; read _`;
    const pty = spawnPty("/bin/sh", ["-c", script, "sh", ...program, ...SITE], { cwd, env: environment(), cols: 100 });
    let screen = "";
    pty.onData((text) => (screen += text));
    await until(() => screen.includes("Which"));
    pty.write("v7\r");
    await until(() => /exit \d+\r\n/.test(screen));
    pty.kill("SIGKILL");
    return screen;
  };
  const [ours, plain] = await Promise.all([OURS, PLAIN].map(screenOf));
  expect(ours).toBe(plain);
  expect(ours).toContain("v7");
});

test("a report that cannot be written is said on stderr, and leaves the exit code alone", async () => {
  const cwd = project(play([{ raw: "touch {{ playbook_dir }}/taken" }]));
  const { code, stderr } = await run([...OURS, "--html-report", "taken/run.html", ...SITE], cwd);
  expect([code, stderr]).toEqual([0, expect.stringContaining("html_report could not be written")]);
});

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { ansiblePython, play, playbookOf, runAction, runPlay, startPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { commit, repositoryWith } from "../support/git.ts";
import { packWheels, pathWith, startIndex, uv } from "../support/package-index.ts";
import { processesWith, until } from "../support/processes.ts";
import { hasSandbox, NEEDS_ROOT, USER } from "../support/sandbox.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const python = ansiblePython();
const hasMitogen = spawnSync(python, ["-c", "import ansible_mitogen"]).status === 0;
const key = makeKey();
const [target, bastion] = hasSshd && hasMitogen ? await Promise.all([startSshd([key]), startSshd([key])]) : [];
beforeEach(({ skip }) =>
  skip(!hasSshd || !hasMitogen, `${NEEDS_SSHD}, and Mitogen beside this Ansible, as with TEST_ANSIBLE=2.14`),
);
afterAll(() => [target, bastion].map((server) => server?.stop()));

const ping = play([{ ping: {} }]);
const inputsWith = (inputs) => ({
  mitogen: true,
  inventory: target.hostLine("app"),
  key: key.private,
  known_hosts: target.knownHosts,
  options: "-vvv",
  ...inputs,
});
const deploy = (plays, inputs, options) => runPlay(plays, inputsWith(inputs), options);
const usedMitogen = ({ text }) => /\[mux +\d+\]/.test(text);

test("stats and vault redaction work under it", async () => {
  const tasks = [
    { copy: { content: "{{ token }}\n", dest: `${target.home}/made` } },
    { block: [{ command: "false" }], rescue: [{ ping: {} }] },
  ];
  const run = await deploy(
    play(tasks),
    { diff: true, fast: true, vault_password: VAULT_PASSWORD },
    { files: { "group_vars/all.yml": encrypt("token: token-Zq9Wk7\n") } },
  );
  expect(run.outputs).toMatchObject({ status: "success", changed: "1", rescued: "1" });
  expect([usedMitogen(run), run.everything().includes("Zq9Wk7")]).toEqual([true, false]);
});

test("changed_since passes over a role under it", async () => {
  const role = (text) => playbookOf([{ command: `echo ${text}` }]);
  const workspace = repositoryWith({
    "site.yml": playbookOf(play([], { roles: ["app", "db"] })),
    "roles/app/tasks/main.yml": role("app"),
    "roles/db/tasks/main.yml": role("db"),
  });
  commit(workspace, { "roles/db/tasks/main.yml": role("newer") });
  const run = await runAction(inputsWith({ playbook: "site.yml", changed_since: "HEAD~1" }), { workspace });
  expect([run.outputs.status, run.outputs.changed, usedMitogen(run)]).toEqual(["success", "1", true]);
});

test("host keys are pinned, on a bastion too, and a new one is accepted where none is", async () => {
  const options = `--ssh-common-args="-o ProxyJump=${bastion.address}"`;
  const reasons = [];
  for (const known_hosts of [
    `${target.knownHosts}\n${bastion.knownHosts}`,
    `${target.knownHosts}\n${bastion.wrongKnownHosts}`,
    `${target.wrongKnownHosts}\n${bastion.knownHosts}`,
    "",
  ]) {
    reasons.push((await deploy(ping, { known_hosts, options })).outputs.reason);
  }
  expect(reasons).toEqual(["none", "unreachable_hosts", "unreachable_hosts", "none"]);
  const insisting = await deploy(ping, {
    known_hosts: "",
    options: `--ssh-common-args="-o 'StrictHostKeyChecking yes'"`,
  });
  expect(insisting.outputs.reason).toBe("unreachable_hosts");
});

test("become works", async ({ skip }) => {
  skip(!hasSandbox, NEEDS_ROOT);
  const asRoot = play([{ command: "id -u", become: true, register: "id", failed_when: "id.stdout != '0'" }]);
  expect((await deploy(asRoot, { become_password: USER.password })).outputs.status).toBe("success");
});

test("a cancellation leaves no process", async () => {
  const action = startPlay(play([{ shell: `touch ${target.home}/started; sleep 600` }]), inputsWith());
  await until(() => existsSync(join(target.home, "started")));
  action.child.kill("SIGINT");
  const run = await action.done;
  expect([run.outputs.status, processesWith(run.privateFolders.at(-1))]).toEqual(["cancelled", []]);
});

test("a strategy of the user's stays", async () => {
  const run = await deploy(ping, { configuration: "[defaults]\nstrategy = free\n" });
  expect([run.outputs.status, usedMitogen(run)]).toEqual(["success", false]);
});

test("it is installed beside an Ansible that the action installs", async () => {
  // Debian's is patched to fit, and its number does not say so.
  const index = await startIndex(packWheels(python, "ansible-core", "mitogen@0.3.99"));
  onTestFinished(index.stop);
  const env = {
    PATH: `${pathWith({ python3: python, uv })}:/usr/bin`,
    PIP_CONFIG_FILE: "/dev/null",
    PIP_INDEX_URL: index.url,
    RUNNER_TOOL_CACHE: folderWith(),
  };
  const run = await deploy(ping, { ansible_version: ">=2.14" }, { env });
  expect([run.outputs.status, usedMitogen(run), index.requests.some(({ path }) => path.includes("mitogen-"))]).toEqual([
    "success",
    true,
    true,
  ]);
});

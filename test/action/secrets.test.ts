import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play, runPlay, startPlay } from "../support/action.ts";
import { filesUnder, folderWith, read } from "../support/folders.ts";
import { processesWith, until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";
import { makeKey } from "../support/sshd.ts";
import { encrypt } from "../support/vault.ts";

const key = makeKey();
const keyLines = key.private.split("\n").slice(1, -3);
const passwords = {
  vault_password: "vault-Secret-1",
  become_password: "become-Secret-2",
  github_token: "token-Secret-3",
};
const secrets = [...Object.values(passwords), ...keyLines];
const waiting = play([{ raw: "touch started; until [ -e go ]; do sleep 0.1; done" }]);

describe("vault", () => {
  const reading = play([{ assert: { that: "colour == 'red'" } }], { vars_files: ["vars.yml"] });

  test.each(
    sampleOf(
      [
        ["plain-password", "plain-password\n"],
        [" spaced password ", " spaced password "],
      ],
      1,
    ),
  )("opens with %j", async (password, vault_password) => {
    const run = await runPlay(
      reading,
      { vault_password },
      { files: { "vars.yml": encrypt("colour: red\n", password) } },
    );
    expect(run.outputs.status).toBe("success");
  });

  test.each(["", "wrong-password"])("with the password %j, the hint names the input", async (vault_password) => {
    const run = await runPlay(
      reading,
      { vault_password },
      { files: { "vars.yml": encrypt("colour: red\n", "right") } },
    );
    expect(run.outputs.status).toBe("failure");
    expect(run.notices[0].message).toMatch(/vault_password.*vault_ids/);
  });
});

test("a playbook finds no secret in its folder, its environment or any command line", async () => {
  const loot = folderWith();
  const run = await runPlay(
    play([{ shell: `cp -rL {{ playbook_dir }} ${loot}/copy; env > ${loot}/env; ps -Aww -o command > ${loot}/ps` }]),
    { ...passwords, key: key.private },
  );
  const found = filesUnder(loot)
    .map((file) => read(file))
    .join("\n");
  expect(read(loot, "env")).not.toMatch(/^INPUT_/m);
  for (const secret of secrets) expect(found).not.toContain(secret);
  expect(run.leftInTemp()).toEqual([]);
});

test("secrets are masked first, and nothing else is", async () => {
  const run = await runPlay(play([{ debug: {} }]), {
    ...passwords,
    key: key.private,
    redact: '{\n  "a": "extra-Secret"\n}',
    extra_vars: "n=1",
    check_mode: true,
  });
  expect(
    run.stdout
      .split("\n")
      .slice(0, run.masks.length)
      .every((line) => line.startsWith("::add-mask::")),
  ).toBe(true);
  expect(run.masks).toEqual(expect.arrayContaining([...secrets, '"a": "extra-Secret"']));
  expect(run.masks.filter((mask) => !key.private.includes(mask))).toHaveLength(4);
});

test.each(sampleOf(["false", "true"], 1))(
  "a secret that a host prints reaches no log, output, report or file (tty: %s)",
  async (tty) => {
    const secret = 'p"a\\s<s>*wörd_Zq9Wk7';
    const word = "{{ lookup('file', 'secret') }}";
    const tasks = [
      { name: `Named ${word}`, debug: { msg: `{{ 'x' * 65530 }}${word}` } },
      { set_stats: { data: { leak: { nested: [word] } } } },
      { copy: { content: `${word}\n`, dest: "made" } },
      // Placed so that each cut of a long message would fall inside one.
      { shell: "cat repeated >&2; exit 1" },
    ];
    const run = await runPlay(
      play(tasks),
      { redact: secret, diff: true, tty, options: "-v" },
      { files: { secret, repeated: secret.repeat(3000) } },
    );
    expect(run.outputs.reason).toBe("failed_hosts");
    expect(run.json("custom_stats").run).toEqual({ leak: { nested: ["***"] } });
    expect(run.everything()).not.toMatch(/_Zq9Wk7|s<s>|s&lt;s/);
  },
);

test("a password that looks like part of the result does not damage it", async () => {
  const run = await runPlay(
    play([{ debug: {} }]),
    { redact: "ok\nsuccess\nalpha\nbeta" },
    { hosts: ["alpha", "beta"] },
  );
  expect(run.outputs).toMatchObject({ status: "success", ok: "2" });
  expect(run.json("stats")).toMatchObject({ "***": { ok: 1 }, "*** (2)": { ok: 1 } });
});

test("secret files are private while they exist, and the post step removes them after a kill", async () => {
  const action = startPlay(waiting, { ...passwords, key: key.private });
  await until(() => existsSync(join(action.workspace, "started")));
  const holders = filesUnder(action.temp).filter((file) => secrets.some((secret) => read(file).includes(secret)));
  expect(holders).toHaveLength(3);
  for (const file of holders)
    expect([statSync(file).mode & 0o777, statSync(join(file, "..")).mode & 0o777]).toEqual([0o600, 0o700]);

  action.child.kill("SIGKILL");
  const run = await action.done;
  execFileSync("touch", [join(action.workspace, "go")]);
  await until(() => processesWith(`-a ${run.privateFolders.at(-1)}`).length === 0, "the agent ends with the action");
  expect(action.post().status).toBe(0);
  expect(run.privateFolders.filter(existsSync)).toEqual([]);
});

describe("sudo: true", () => {
  /** Like sudo-rs, it takes -E and ignores it. It notes its arguments. */
  const droppingSudo = () => {
    const script =
      '#!/bin/sh\necho "$@" >> arguments\nfor word; do shift; [ "$word" = -E ] || set -- "$@" "$word"; done\nexec /usr/bin/sudo "$@"\n';
    return `${folderWith({ sudo: script })}:${process.env.PATH}`;
  };

  test.for(sampleOf(["false", "true"], 1))(
    "keeps the environment through a sudo that ignores -E (tty: %s)",
    async (tty, { skip }) => {
      skip(!hasSandbox, NEEDS_ROOT);
      const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
      const that = [
        "lookup('env', 'API_TOKEN') == 'env-Secret'",
        "ansible_forks == 3",
        "lookup('pipe', 'id -u') == '0'",
      ];
      const run = await runPlay(
        play([{ assert: { that } }]),
        { sudo: true, tty, configuration: "[defaults]\nforks = 3\n" },
        { ...sudoer, env: { PATH: droppingSudo(), API_TOKEN: "env-Secret" } },
      );
      expect(run.outputs).toMatchObject({ status: "success", ok: "1" });
      expect(read(run.workspace, "arguments")).not.toContain("env-Secret");
    },
  );

  test("runs nothing if no way through sudo keeps the environment", async () => {
    const env = { PATH: `${folderWith({ sudo: "#!/bin/sh\necho refused >&2\n" })}:${process.env.PATH}` };
    expect((await runPlay(waiting, { sudo: true }, { env })).outputs).toMatchObject({
      reason: "setup_error",
      exit_code: "",
    });
  });

  test("gives stats, takes answers and cleans up", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const tasks = [
      { name: "Gate", pause: { echo: false }, register: "gate", failed_when: "gate.user_input != 'Q+1'" },
      { command: "id -u", register: "id", failed_when: "id.stdout != '0'" },
    ];
    const run = await runPlay(
      play(tasks),
      { sudo: true, answers: "Gate: Q+1", ...passwords, key: key.private },
      sudoer,
    );
    expect(run.outputs).toMatchObject({ status: "success", changed: "1" });
    expect(run.text).not.toContain("Q+1");
    expect(run.privateFolders.filter(existsSync)).toEqual([]);
  });
});

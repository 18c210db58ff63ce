// The run's result must outlive whatever happens around it.
import { randomInt } from "node:crypto";
import { closeSync, existsSync, ftruncateSync, openSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { play, runAction, runPlay, startPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { processesWith, until } from "../support/processes.ts";
import { readFileCommands } from "../support/runner-log.ts";
import { hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";

test("a playbook that removes RUNNER_TEMP, with the runner's own files in it, keeps its result", async () => {
  const temp = folderWith({ "commands/output": "" });
  const env = { RUNNER_TEMP: temp, GITHUB_OUTPUT: join(temp, "commands/output") };
  const run = await runPlay(play([{ raw: 'rm -r "$RUNNER_TEMP"' }, { debug: {} }]), {}, { env });
  const outputs = readFileCommands(read(env.GITHUB_OUTPUT));
  expect(outputs).toMatchObject({ status: "success", ok: "2", changed: "1" });
  expect(JSON.parse(read(outputs.result_file)).totals.ok).toBe(2);
  expect(read(outputs.log_file)).toMatch(/PLAY \[Deploy.*PLAY RECAP/s);
  expect(run.warnings.map(({ message }) => message).join()).toContain("removed the step's temporary files");
});

test.for([
  ["overflows", 3_000_000],
  ["just fits", 1_990_000],
])("a log that %s its disk gives way to the outputs", async ([, size], { skip }) => {
  skip(!hasSandbox, NEEDS_ROOT);
  const [disk, kept] = [folderWith(), folderWith()];
  const script =
    'mount -t tmpfs -o size=2m tmpfs "$0"; touch "$0/output"; kept=$1; shift; "$@"; cp "$0/output" "$kept"';
  const run = await runPlay(
    play([{ debug: { msg: `{{ 'x' * ${size} }}` } }]),
    {},
    {
      prefix: ["unshare", "-m", "sh", "-c", script, disk, kept],
      env: { RUNNER_TEMP: disk, GITHUB_OUTPUT: join(disk, "output") },
    },
  );
  expect(readFileCommands(read(kept, "output"))).toMatchObject({
    status: "success",
    ok: "1",
    output: expect.stringContaining("PLAY RECAP"),
  });
  expect(run.warnings.map(({ message }) => message)).toEqual([expect.stringContaining("The log file is cut short")]);
});

test("set_stats keeps a whole number of any size, and the values of a host named _run, through a merge too", async () => {
  const playbook = `- hosts: all
  gather_facts: false
  tasks:
    - set_stats: {data: {id: 9007199254740993}}
    - set_stats: {data: {own: 1}, per_host: true}
`;
  const run = await runPlay(playbook, {}, { hosts: ["_run"] });
  expect(run.outputs.custom_stats).toBe('{"run":{"id":9007199254740993},"hosts":{"_run":{"own":1}}}');
  const files = { "a.json": read(run.outputs.result_file), "b.json": read(run.outputs.result_file) };
  expect((await runAction({ merge: "*.json" }, { files })).outputs.custom_stats).toContain('"id":18014398509481986');
});

test.each([
  ["a worker", "false", "ansible-playbook"],
  ["the terminal's keeper", "true", "keeper.js"],
])("no process is left when %s is killed", async (_, tty, program) => {
  const sleep = `sleep 600.${randomInt(1e9)}`;
  const ancestors = "p=$$; while [ $p -gt 1 ]; do ps -ww -o pid=,command= -p $p; p=$(ps -o ppid= -p $p); done";
  const shell = `trap '' HUP; (${ancestors}) | grep -F ${program}' ' | grep -v grep | head -1 > found; mv found victim; ${sleep}`;
  const action = startPlay(play([{ shell }]), { tty });
  await until(() => existsSync(join(action.workspace, "victim")));
  process.kill(Number.parseInt(read(action.workspace, "victim"), 10), "SIGKILL");
  expect((await action.done).outputs.reason).toBe("ansible_error");
  expect(processesWith(sleep)).toEqual([]);
});

test("a huge or deeply nested result file is refused with the limit", async () => {
  const workspace = folderWith({
    "deep.json": read(root, "test/fixtures/result-schema-1.json").replace(
      '"v1.4.2"',
      "[".repeat(20_000) + "]".repeat(20_000),
    ),
  });
  const huge = openSync(join(workspace, "huge.json"), "w");
  ftruncateSync(huge, 600e6);
  closeSync(huge);
  for (const [merge, limit] of [
    ["huge.json", "limit of 512 MiB"],
    ["deep.json", "limit of 1000 levels"],
  ]) {
    expect((await runAction({ merge }, { workspace })).outputs).toMatchObject({
      reason: "invalid_input",
      message: expect.stringContaining(limit),
    });
  }
});

test("debug lines explain the set-up and the verdict, only when asked for, and hold no secret", async () => {
  const debugLines = ({ commands }) => commands.filter(({ name }) => name === "debug").map(({ message }) => message);
  const inputs = {
    vault_password: "vault-Secret",
    redact: "secret-host",
    retries: 1,
    retry_on: "failed",
    retry_delay: "0s",
  };
  const options = { hosts: ["secret-host"] };
  const run = await runPlay(play([{ fail: {} }]), inputs, { ...options, env: { RUNNER_DEBUG: "1" } });
  expect(debugLines(run).join("\n")).toMatch(
    /adds --inventory, --vault-password-file.*1 failed.*could help \*\*\*.*Verdict: failed_hosts/s,
  );
  expect(run.everything()).not.toMatch(/vault-Secret|secret-host/);
  expect(debugLines(await runPlay(play([{ debug: {} }])))).toEqual([]);
});

test("a fault of the action's own has a stack trace among the debug lines", async () => {
  const env = { RUNNER_DEBUG: "1", PATH: `${folderWith({ mkfifo: "#!/bin/sh\nexit 1\n" })}:${process.env.PATH}` };
  const run = await runPlay(play([{ debug: {} }]), {}, { env });
  expect(run.outputs.reason).toBe("setup_error");
  expect(run.stdout).toMatch(/^::debug:: +at makeFifos /m);
});

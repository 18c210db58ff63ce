import { randomInt } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play, runPlay, startPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { isAlive, processesWith, until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";

/** A sleep whose length tells its process from all others. */
const uniqueSleep = () => `sleep 600.${randomInt(1e9)}`;
const around = (task) =>
  play([
    { name: "Before", debug: {} },
    { name: "Slow", ...task },
    { name: "After", raw: "touch after" },
  ]);

const printingNothing = {
  files: {
    "callback_plugins/silent.py":
      "from ansible.plugins.callback import CallbackBase\nclass CallbackModule(CallbackBase):\n    CALLBACK_VERSION = 2.0\n    CALLBACK_TYPE = 'stdout'\n",
  },
  env: { ANSIBLE_STDOUT_CALLBACK: "silent" },
};

async function stopWhenStarted(action, signal) {
  await until(() => existsSync(join(action.workspace, "started")));
  action.child.kill(signal);
  return action.done;
}

function expectNothingLeft(run, sleep) {
  expect([...processesWith(sleep), ...processesWith(run.workspace)]).toEqual([]);
  expect(run.privateFolders.filter(existsSync)).toEqual([]);
  expect(existsSync(join(run.workspace, "after"))).toBe(false);
  expect(run.commandsLeftStopped).toBe(false);
  expect(run.code).toBe(1);
}

describe.each(["false", "true"])("with tty: %s", (tty) => {
  const signals = ["SIGINT", "SIGTERM"];

  test.each(sampleOf(tty === "true" ? signals : signals.toReversed(), 1))(
    "%s gives the counts so far and what was in flight",
    async (signal) => {
      const sleep = uniqueSleep();
      const run = await stopWhenStarted(
        startPlay(around({ shell: `touch started; ${sleep}`, ignore_errors: true }), {
          tty,
          vault_password: "a-secret",
        }),
        signal,
      );
      expect(run.outputs).toMatchObject({
        status: "cancelled",
        reason: "cancelled",
        complete: "false",
        ok: "1",
        failed: "0",
        incomplete_hosts: '["web1"]',
      });
      expect(run.lastMessage).toBe(`The run was cancelled by ${signal} while "Slow" was running on web1.`);
      expect(run.summary).toContain("Running when it stopped");
      expectNothingLeft(run, sleep);
    },
  );

  test("a task that ignores signals, and the daemon it started, are killed", async () => {
    const sleep = uniqueSleep();
    const shell = `trap '' INT TERM HUP; (nohup python3 -c 'import os; os.setsid(); os.execvp("sleep", "${sleep}".split())' >/dev/null 2>&1 &); sleep 0.5; touch started; ${sleep}`;
    const action = startPlay(around({ shell }), { tty });
    const run = await stopWhenStarted(action, "SIGINT");
    expect(run.outputs.status).toBe("cancelled");
    expectNothingLeft(run, sleep);
  });

  test("a pause is stopped", async () => {
    const action = startPlay(around({ pause: { minutes: 30 } }), { tty });
    await until(() => action.seen.stdout.includes("Pausing for"));
    action.child.kill("SIGINT");
    const run = await action.done;
    expect(run.outputs).toMatchObject({ status: "cancelled", failed: "0" });
    expect(run.result.inFlight).toMatchObject([{ task: { name: "Slow" }, hosts: ["web1"] }]);
    expectNothingLeft(run, run.workspace);
  });

  test("an Ansible that is killed is reported, and its workers are stopped", async () => {
    const sleep = uniqueSleep();
    const plugin =
      "import os\nopen('pid', 'w').write(str(os.getpid()))\nfrom ansible.plugins.callback import CallbackBase\nclass CallbackModule(CallbackBase):\n    CALLBACK_NEEDS_ENABLED = True\n";
    const action = startPlay(
      around({ raw: `touch started; ${sleep}` }),
      { tty },
      { files: { "callback_plugins/pid.py": plugin } },
    );
    await until(() => existsSync(join(action.workspace, "started")));
    process.kill(Number(read(action.workspace, "pid")), "SIGKILL");
    const run = await action.done;
    expect(run.outputs).toMatchObject({
      status: "failure",
      reason: "ansible_error",
      exit_code: "137",
      ok: "1",
      complete: "false",
    });
    expect(run.lastMessage).toContain("killed by SIGKILL");
    expectNothingLeft(run, sleep);
  });

  test("a run under sudo is stopped", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const sleep = uniqueSleep();
    const action = startPlay(
      around({ shell: `trap '' INT TERM HUP; (setsid ${sleep} >/dev/null 2>&1 &); touch started; ${sleep}` }),
      { tty, sudo: true },
      sudoer,
    );
    const run = await stopWhenStarted(action, "SIGINT");
    expect(run.outputs).toMatchObject({ status: "cancelled", ok: "1" });
    expectNothingLeft(run, sleep);
  });
});

test.concurrent.each(["timeout", "idle_timeout"])("%s stops the run", async (input) => {
  const sleep = uniqueSleep();
  const run = await runPlay(around({ raw: sleep }), { [input]: "4s" });
  expect(run.outputs).toMatchObject({ status: "failure", reason: "timeout", complete: "false" });
  expect(run.lastMessage).toContain(` ${input} `);
  expectNothingLeft(run, sleep);
});

test.concurrent("events count as activity, even with no output", async () => {
  const run = await runPlay(
    play([{ raw: "sleep 1", loop: [1, 2, 3, 4, 5, 6, 7] }]),
    { idle_timeout: "5s" },
    printingNothing,
  );
  expect(run.outputs.status).toBe("success");
});

test.each([
  ["a signal", {}, "cancelled"],
  ["the timeout", { timeout: "2s" }, "timeout"],
])("Galaxy is stopped by %s", async (_, inputs, reason) => {
  const sleep = uniqueSleep();
  const env = {
    PATH: `${folderWith({ "ansible-galaxy": `#!/bin/sh\ntouch started\n${sleep}\n` })}:${process.env.PATH}`,
  };
  const action = startPlay(
    around({ debug: {} }),
    { requirements: "r.yml", ...inputs },
    { files: { "r.yml": "- a.role" }, env },
  );
  const run = await (inputs.timeout ? action.done : stopWhenStarted(action, "SIGTERM"));
  expect(run.outputs).toMatchObject({ reason, exit_code: "" });
  expectNothingLeft(run, sleep);
});

test("a run whose action was killed starts no further task", async () => {
  const action = startPlay(
    around({ shell: "touch started; until [ -e go ]; do sleep 0.1; done" }),
    {
      playbook: "site.yml -u killed-action",
    },
    printingNothing,
  );
  await stopWhenStarted(action, "SIGKILL");
  writeFileSync(join(action.workspace, "go"), "");
  await until(() => processesWith("-u killed-action").length === 0);
  action.post();
  expect(existsSync(join(action.workspace, "after"))).toBe(false);
});

test.each([
  ["lives on, as in a container job", (child) => child.stdout.destroy()],
  ["was killed", (child) => child.kill("SIGKILL")],
])("the post step stops the deployment of a step that %s", async (_, leave) => {
  const sleep = uniqueSleep();
  const action = startPlay(around({ shell: `touch started; ${sleep}` }), { vault_password: "a-secret" });
  await until(() => existsSync(join(action.workspace, "started")));
  leave(action.child);
  expect(action.post().status).toBe(0);
  expect(processesWith(sleep)).toEqual([]);
  const run = await action.done;
  expect([run.privateFolders.filter(existsSync), existsSync(join(run.workspace, "after"))]).toEqual([[], false]);
});

test("a cancelled run writes its outputs though nobody reads its log", async () => {
  const action = startPlay(play([{ raw: "touch started" }, { debug: { msg: "{{ 'x' * 3000000 }}" } }]));
  action.child.stdout.pause();
  await until(() => action.child.stdout.readableLength > 10_000);
  action.child.kill("SIGINT");
  await until(() => read(action.temp, "../summary") !== "");
  action.child.stdout.resume();
  expect((await action.done).outputs.status).toBe("cancelled");
});

test.each(sampleOf(["false", "true"], 1))(
  "a daemon that a finished run started is left alive (tty: %s)",
  async (tty) => {
    // Ansible 2.20 itself ends the process group of a worker that is still there when the run ends.
    const tasks = [{ shell: "sleep 600 >/dev/null 2>&1 & echo $! > pid" }, { command: "true" }];
    const action = startPlay(play(tasks), { tty });
    const run = await action.done;
    action.post();
    const pid = Number(read(run.workspace, "pid"));
    expect(isAlive(pid)).toBe(true);
    process.kill(pid);
  },
);

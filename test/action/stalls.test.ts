import { expect, test } from "vitest";
import { play, runPlay } from "../support/action.ts";

/** A task `meddle`, whose body has the worker's end of Ansible's queue of results. */
const meddling = (body) => ({
  "action_plugins/meddle.py": `import time
from ansible.plugins.action import ActionBase
from ansible.utils.display import Display
class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        queue = Display()._final_q
        ${body.join("\n        ")}
        return {}
`,
});

test.each(["false", "true"])("a run whose thread for results dies ends red, with tty: %s", async (tty) => {
  const files = meddling(['queue.put(type("Unreadable", (), {"__reduce__": lambda _: (int, ("x",))})())']);
  const inputs = { tty, idle_timeout: "1m", retries: 1, retry_on: "failed", max_failed_hosts: "100%" };
  const run = await runPlay(play([{ name: "Meddle", meddle: {} }, { debug: {} }]), inputs, { files });
  expect(run.outputs).toMatchObject({ status: "failure", reason: "ansible_error", incomplete_hosts: '["web1"]' });
  expect(run.outputs.message).toContain("thread for task results died (ValueError)");
  expect(run.outputs.output).toContain("results_thread_main");
});

test("a worker that is slow to leave after its result does not stall the next batch", async () => {
  const files = meddling(["put = queue.put", "queue.put = lambda result, **how: (put(result, **how), time.sleep(1))"]);
  const tasks = [{ debug: {} }, { pause: { seconds: 1 } }, { meddle: {} }];
  const run = await runPlay(play(tasks, { serial: 1 }), { idle_timeout: "1m" }, { files, hosts: ["a", "b"] });
  expect(run.outputs).toMatchObject({ status: "success", ok: "6" });
});

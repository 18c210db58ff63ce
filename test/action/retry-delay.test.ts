import { expect, test } from "vitest";
import { play, runPlay, startPlay } from "../support/action.ts";
import { reach, visit, visits, withFlaky } from "../support/flaky-hosts.ts";
import { until } from "../support/processes.ts";

test.concurrent("a cancellation during the delay ends the step", async () => {
  const action = startPlay(play([visit, reach]), { retries: 1, retry_delay: "1h" }, withFlaky(1, "a"));
  await until(() => action.seen.stdout.includes("Retry 1 of 1"));
  action.child.kill("SIGINT");
  const run = await action.done;
  expect(run.outputs).toMatchObject({ status: "cancelled", complete: "false", unreachable_hosts: '["flaky"]' });
  expect(visits(run)).toBe("a flaky");
});

test.concurrent("one timeout covers all attempts, and the delay is not idleness", async () => {
  const run = await runPlay(
    play([reach]),
    { retries: 1, retry_delay: "1h", timeout: "8s", idle_timeout: "5s" },
    withFlaky(1, "a"),
  );
  expect(run.lastMessage).toContain("at its timeout of 8s");
});

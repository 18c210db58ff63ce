import { expect, test } from "vitest";
import { play } from "../support/action.ts";
import { reach, visit, visits, withFlaky } from "../support/flaky-hosts.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("retries", 1);
const failOnce = (host) => ({
  name: "Flaky",
  raw: "! mkdir failed-once",
  when: `inventory_hostname == '${host}'`,
  changed_when: false,
});
const quickly = { retries: 2, retry_delay: "0s" };

test("only the unreachable host runs again, and its counts are its last attempt's", async () => {
  const change = {
    debug: {},
    changed_when: "inventory_hostname == 'flaky' and not lookup('fileglob', playbook_dir ~ '/tries')",
  };
  const run = await runPlay(
    play([visit, change, reach]),
    { ...quickly, limit: "a,flaky" },
    withFlaky(1, "a", "outside"),
  );
  expect(visits(run)).toBe("a flaky flaky");
  expect(run.outputs).toMatchObject({
    status: "success",
    exit_code: "0",
    unreachable: "0",
    ok: "6",
    changed: "0",
    has_changes: "true",
    changed_hosts: '["flaky"]',
  });
  expect(run.summary).toMatch(/### Attempts[\s\S]*\| 2 \| 1 \| .* \| `flaky` \| +\|/);
  expect(run.errors).toEqual([]);
});

test("retries run out", async () => {
  const run = await runPlay(play([visit, reach]), quickly, withFlaky(99, "a"));
  expect(visits(run)).toBe("a flaky flaky flaky");
  expect(run.outputs).toMatchObject({ reason: "unreachable_hosts", unreachable: "1", exit_code: "4" });
});

test("a failed host is retried only if retry_on lists it, and is not forgotten otherwise", async () => {
  const plays = play([visit, reach, failOnce("a")]);
  const kept = await runPlay(plays, quickly, withFlaky(1, "a", "b"));
  expect(visits(kept)).toBe("a b flaky flaky");
  expect(kept.outputs).toMatchObject({ reason: "failed_hosts", failed_hosts: '["a"]', unreachable_hosts: "[]" });
  expect(kept.outputs.exit_code).not.toBe("0");
  const retried = await runPlay(plays, { ...quickly, retry_on: "failed, unreachable" }, withFlaky(1, "a", "b"));
  expect(retried.outputs).toMatchObject({ status: "success", unrescued: "0" });
});

test("the hosts that were cut short run too", async () => {
  const run = await runPlay(
    play([visit, failOnce("b")], { serial: 1 }),
    { ...quickly, retry_on: "failed" },
    { hosts: ["a", "b", "c"] },
  );
  expect(visits(run)).toBe("a b b c");
  expect(run.outputs).toMatchObject({ status: "success", incomplete_hosts: "[]" });
});

test("a rollout that a failure stopped is not pushed on by retrying an unreachable host", async () => {
  const plays = play([visit, reach, failOnce("a")], { serial: 2, max_fail_percentage: 0 });
  const run = await runPlay(plays, quickly, withFlaky(1, "a", "b"));
  expect(visits(run)).toBe("a flaky");
  expect(run.outputs.incomplete_hosts).toBe('["b"]');
});

test("a parse error is never retried", async () => {
  const { files } = withFlaky(1, "a");
  const run = await runPlay(play([visit, reach, { include_tasks: "bad.yml" }]), quickly, {
    files: { ...files, "bad.yml": "- no_such_module:\n" },
  });
  expect(visits(run)).toBe("a flaky");
  expect(run.outputs.status).toBe("failure");
});

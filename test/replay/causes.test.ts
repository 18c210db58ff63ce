import { describe, expect, test } from "vitest";
import { play } from "../support/action.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("causes", 0);

describe("the summary alone tells what went wrong", () => {
  const rollout = (check) =>
    play([
      {
        block: [{ name: "Health check", command: check }],
        rescue: [
          { name: "Roll back", debug: {} },
          { name: "Abort the rollout", fail: { msg: "rolled back" } },
        ],
      },
    ]);

  test("the failure that a rescue ran for comes before the rescue's own", async () => {
    const run = await runPlay(rollout("sh -c 'echo port 80 is closed >&2; exit 7'"));
    expect(run.outputs.message).toContain('failed at "Health check", and after a rescue at "Abort the rollout"');
    expect(run.summary).toMatch(/### Cause\n.*Health check.*port 80 is closed.*### Failures\n.*Abort the rollout/s);
    expect(run.summary).not.toContain("Rescued failures");
    expect(run.errors.map(({ title }) => title)).toEqual([
      "Cause: Health check",
      "Failed: Abort the rollout",
      undefined,
    ]);
    expect([run.outputs.rescued, run.outputs.unrescued]).toEqual(["1", "1"]);
  });

  test("a cause that a retry got past is none", async () => {
    const flaky = rollout("sh -c 'test -e seen || { touch seen; exit 1; }'");
    const run = await runPlay(flaky, { retries: 1, retry_on: "failed", retry_delay: "0s" });
    expect([run.code, run.result.failures.filter(({ isCause }) => isCause)]).toEqual([0, []]);
  });

  test("failures that differ only by the host's name or address are one entry", async () => {
    const hosts = ["a1 ansible_host=192.0.2.1", "a2 ansible_host=192.0.2.2", "a3 ansible_host=192.0.2.3 port=81"];
    const fail = { msg: "{{ inventory_hostname }}: nothing on {{ ansible_host }}:{{ port | default(80) }}" };
    const run = await runPlay(play([{ fail }]), {}, { hosts });
    expect(run.summary).toContain("`a1`, `a2`:\n\n```text\n<host>: nothing on <host>:80\n");
    expect(run.summary).toContain("a3: nothing on 192.0.2.3:81");
    expect(run.errors[0].message).toContain("a1, a2: <host>: nothing on <host>:80");
    expect(run.result.failures.map(({ message }) => message)).toContain("a2: nothing on 192.0.2.2:80");
  });

  test("drift is named beside a host that is down", async () => {
    const hosts = ["drifted", "down ansible_connection=ssh ansible_host=127.0.0.1 ansible_port=1"];
    const copy = { content: "a", dest: "{{ playbook_dir }}/x" };
    const run = await runPlay(play([{ copy }]), { check_mode: true, fail_on: "changed" }, { hosts });
    expect(run.outputs.message).toBe("1 of 2 hosts (down) was unreachable. Tasks would change drifted.");
    expect(run.summary).toMatch(/`drifted` \| 📝 would change/);
  });

  test("the timeline has batches in sequence", async () => {
    const run = await runPlay(play([{ debug: {} }, { debug: {} }], { serial: 1 }), {}, { hosts: ["a", "b"] });
    const bars = [...run.summary.matchAll(/^ {2}[▸·] (.*) :(?:active, )?(\d+), (\d+)ms$/gm)];
    expect(bars.map(([, label]) => label)).toEqual(["Deploy 1/2 (a)", "Deploy 2/2 (b)"]);
    expect(Math.abs(Number(bars[0][2]) + Number(bars[0][3]) - Number(bars[1][2]))).toBeLessThanOrEqual(2);
  });
});

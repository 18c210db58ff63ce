import { expect, test } from "vitest";
import { guardsOf, refusalOf } from "../../src/ansible/guards.ts";
import { readSettings } from "../../src/inputs/read-settings.ts";
import { folderWith } from "../support/folders.ts";

const workspace = folderWith({ "site.yml": "" });
const refusal = async (inputs, missing) =>
  refusalOf(guardsOf(await readSettings({ playbook: "site.yml", ...inputs }, workspace, false)), [missing], "2.99.0");

test.each([
  ["fail_on", "changed", "tracking"],
  ["approved_plan", "pull_request", "tracking"],
  ["check_mode", "true", "tracking"],
  ["idempotence", "true", "tracking"],
  ["max_failed_hosts", "10%", "tracking"],
  ["max_unreachable_hosts", "1", "tracking"],
  ["retries", "1", "tracking"],
  ["shard", "1/2", "tracking"],
  ["answers", "a: b", "prompts"],
  ["known_hosts", "a ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl", "ssh"],
])("%s: %s cannot do without %s, which a plain run can", async (name, value, missing) => {
  expect(await refusal({ [name]: value }, missing)).toMatchObject({
    reason: "setup_error",
    message: expect.stringMatching(new RegExp(`because ${name}.* ansible-core 2.99.0.* do without ${name}`)),
  });
  expect(await refusal({}, missing)).toBe(null);
});

test("redaction is a guard unless it is turned off", async () => {
  expect((await refusal({}, "vault")).message).toContain("redact_vault: false");
  expect((await refusal({ redact: "a secret" }, "diffs")).reason).toBe("setup_error");
  expect([await refusal({}, "diffs"), await refusal({ redact_vault: "false" }, "vault")]).toEqual([null, null]);
});

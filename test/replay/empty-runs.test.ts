import { describe, expect, test } from "vitest";
import { play } from "../support/action.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("empty-runs", 2);
const hello = play([{ name: "Say", debug: { msg: "hello" } }]);

describe("a run that does nothing", () => {
  test("fails when no host matches, unless allow_empty", async () => {
    const nobody = play([{ debug: {} }], { hosts: "nobody" });
    expect((await runPlay(nobody)).outputs.reason).toBe("no_hosts");
    expect((await runPlay(nobody, { allow_empty: "Yes" })).outputs.reason).toBe("none");
  });

  test("warns when the tags leave a host no task", async () => {
    const run = await runPlay(hello, { tags: "absent" });
    expect(run.outputs).toMatchObject({ status: "success", stats: "{}" });
    expect(run.warnings.at(-1).message).toContain("no task ran");
  });

  test.each(["--syntax-check", "--list-tasks", "--list-hosts", "--list-tags"])("passes with %s", async (options) => {
    expect((await runPlay(hello, { options })).outputs).toMatchObject({ status: "success", exit_code: "0" });
  });
});

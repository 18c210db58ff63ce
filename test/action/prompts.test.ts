import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { copyInto, folderWith, read } from "../support/folders.ts";

const saving = (content) => ({ raw: `printf %s '${content}' > saved` });
const asking = (vars_prompt, content) => play([saving(content)], { vars_prompt });
const saved = (run) => read(run.workspace, "saved");
const gate = { name: "Gate", pause: { prompt: "Go on?" }, register: "gate" };

describe("answers", () => {
  test("serve vars_prompt as typed: plain, private, confirmed and defaulted", async () => {
    const prompts = [
      { name: "zip", private: false },
      { name: "flag" },
      { name: "pw", confirm: true },
      { name: "region", default: "eu" },
    ];
    const run = await runPlay(asking(prompts, "{{ zip }}|{{ flag }}|{{ pw }}|{{ region }}"), {
      answers: "zip: 007\nflag: no\npw: hüsh hush",
    });
    expect(saved(run)).toBe("007|no|hüsh hush|eu");
    expect(run.everything()).not.toContain("hüsh");
    expect(run.masks).toEqual(["hüsh hush"]);
    expect(run.warnings).toEqual([]);
  });

  test("serve an encrypted vars_prompt", async ({ skip }) => {
    const run = await runPlay(asking([{ name: "pw", confirm: true, encrypt: "sha512_crypt" }], "{{ pw }}"), {
      answers: "pw: hush-hush",
    });
    skip(/passlib/.test(run.result.fault?.detail), "this Ansible needs passlib to encrypt");
    expect(saved(run)).toMatch(/^\$6\$/);
    expect(run.everything()).not.toContain("hush-hush");
  });

  test("serve the longest answer whole", async () => {
    const answer = "x".repeat(process.platform === "darwin" ? 1023 : 4095);
    expect(saved(await runPlay(asking([{ name: "a" }], "{{ a }}"), { answers: `a: ${answer}` }))).toBe(answer);
  });

  test("serve pauses in loops, handlers, roles and serial batches, and never show a hidden one", async () => {
    const check = (variable, answer) => ({ assert: { that: `${variable} == '${answer}'`, quiet: true } });
    const tasks = [
      { name: "Hidden", pause: { prompt: "Token", echo: false }, register: "hidden" },
      { assert: { that: "hidden.user_input | length == 9", quiet: true } },
      { name: "Each", pause: { prompt: "Item {{ item }}" }, loop: [1, 2], register: "each" },
      check("each.results | map(attribute='user_input') | join", "okok"),
      { debug: {}, changed_when: true, notify: "Handle" },
    ];
    const more = {
      serial: 1,
      roles: ["r"],
      handlers: [{ name: "Handle", pause: {}, register: "handled" }],
      post_tasks: [check("handled.user_input", "done")],
    };
    const answers = "Hidden: hush-hush\nEach: ok\nHandle: done\nIn role: yes";
    const run = await runPlay(
      play(tasks, more),
      { answers },
      { hosts: ["a", "b"], files: { "roles/r/tasks/main.yml": "- {name: In role, pause: }\n" } },
    );
    expect(run.outputs.status).toBe("success");
    expect(run.everything()).not.toContain("hush-hush");
    expect(run.warnings).toEqual([]);
  });

  test.each([
    ["continue", { status: "success", ok: "2" }],
    ["ABORT", { reason: "failed_hosts", ok: "0", complete: "true" }],
  ])("%s ends a timed pause", async (answer, outputs) => {
    const run = await runPlay(play([{ name: "Soak", pause: { minutes: 30 } }, { debug: {} }]), {
      answers: `Soak: ${answer}`,
    });
    expect(run.outputs).toMatchObject(outputs);
  });

  test("that no prompt used, or that a timed pause cannot take, get a warning", async () => {
    const run = await runPlay(play([{ name: "Soak", pause: { seconds: 1 } }]), { answers: "Soak: maybe\nspare: x" });
    expect(run.warnings.map(({ message }) => message).join("\n")).toMatch(
      /only continue or abort.*\nanswers has "spare"/,
    );
  });
});

describe.each(["false", "true"])("with no answer and tty: %s", (tty) => {
  test("a default or extra_vars serves a prompt, a pause goes on with a warning, and no password is asked", async () => {
    const vars_prompt = [{ name: "region", default: "eu", confirm: true }, { name: "release" }];
    const tasks = [saving("{{ region }} {{ release }}"), gate, { ...gate, name: "Unused", when: false }];
    const files = {
      "ansible.cfg": "[defaults]\nask_vault_pass = True\n[privilege_escalation]\nbecome_ask_pass = True\n",
    };
    const run = await runPlay(play(tasks, { vars_prompt }), { tty, extra_vars: "release=v7" }, { files });
    expect([run.outputs.status, saved(run)]).toEqual(["success", "eu v7"]);
    expect(run.warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('"Gate", so that gate was skipped'),
    ]);
  });

  test("a prompt with no default ends the run before its play", async () => {
    const run = await runPlay([play([{ debug: {} }]), asking([{ name: "release" }], "{{ release }}")], { tty });
    expect(run.outputs).toMatchObject({ status: "failure", reason: "unanswered_prompt", ok: "1", complete: "false" });
    expect(run.lastMessage).toContain('"release"');
    expect(existsSync(join(run.workspace, "saved"))).toBe(false);
  });

  test("the debugger ends the run", async () => {
    const run = await runPlay(play([{ name: "Boom", fail: {}, debugger: "on_failed" }]), { tty });
    expect(run.outputs.reason).toBe("unanswered_prompt");
    expect(run.lastMessage).toContain('The debugger opened at "Boom"');
  });
});

test("without node-pty, only what needs a terminal fails", async () => {
  const action = copyInto(folderWith(), "dist");
  rmSync(join(action, "dist/vendor/prebuilds"), { recursive: true });
  expect((await runPlay(play([gate]), {}, { action })).outputs.status).toBe("success");
  const run = await runPlay(play([gate]), { answers: "Gate: go" }, { action });
  expect(run.outputs.reason).toBe("setup_error");
  expect(run.lastMessage).toContain("No terminal can be opened here");
});

import { describe, expect, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { hurried } from "../support/hurried.ts";
import { unfoldedLines } from "../support/runner-log.ts";

const debugs = (count) => Array.from({ length: count }, (_, index) => ({ name: `Step ${index}`, debug: {} }));
const last = { name: "Last", fail: { msg: "the disk is full" } };

describe.concurrent("the log", () => {
  test("of 200 tasks opens as 60 lines at most, with the failure and the recap, and loses nothing", async () => {
    const run = await runPlay(play([...debugs(199), last]), { no_color: true });
    const shown = unfoldedLines(run.text);
    expect(shown.length + run.errors.length).toBeLessThanOrEqual(58);
    expect(shown.join("\n")).toMatch(
      /In the task "Last":\n.*^fatal: [^\n]*the disk is full.*^PLAY RECAP.*^web1 +: ok=199/ms,
    );
    const ansibles = `${run.text}\n`.replace(
      /^(?:What to do: |\$ ansible-playbook |##\[|In the task |"Last" failed).*\n/gm,
      "",
    );
    expect(ansibles).toBe(read(run.outputs.log_file));
    expect(run.outputs.output).not.toContain("##[");
  });

  test.for([
    [2, "grouped"],
    [30, "plain"],
  ])("of %i tasks has no fold when it is %s", async ([count, log_style]) => {
    expect((await runPlay(play(debugs(count)), { log_style })).text).not.toContain("##[");
  });

  test("shows prompts, and a fatal failure after many handled ones", async () => {
    const handled = debugs(12).map(({ name }) => ({ name, fail: {}, ignore_errors: true }));
    const plays = [
      play([...debugs(6), { name: "Ask", pause: { prompt: "Go on?" } }, ...handled]),
      play([last], { vars_prompt: [{ name: "release", private: false }] }),
    ];
    const run = await runPlay(plays, { answers: "Ask: y\nrelease: v2" });
    const shown = unfoldedLines(run.text).join("\n");
    // On 2.14 the answer's echo can overtake the question, which then does not start a line.
    expect(shown).toMatch(
      /(?:Go on\?|Ansible asks for an answer).*Ansible asks for "release".*"Last" failed on web1: the disk is full/s,
    );
  });

  test("is empty of Ansible's words when it is quiet", async () => {
    const run = await runPlay(play([{ debug: { msg: "private words" } }, last]), { log_style: "quiet" });
    expect(run.stdout).not.toMatch(/private words|disk is full|PLAY/);
    expect([run.code, run.errors[0].title]).toEqual([1, "Failed: Last"]);
    expect(read(run.outputs.log_file)).toMatch(/private words.*disk is full.*PLAY RECAP/s);
  });

  test("names a silent task, and that is no activity for idle_timeout", async () => {
    const env = hurried({ 60000: 1000 });
    const tasks = [{ name: "Migrate", raw: "sleep 100", when: "inventory_hostname != 'c'" }];
    const run = await runPlay(play(tasks), { idle_timeout: "8s" }, { hosts: ["a", "b", "c"], env });
    expect(run.text).toMatch(/^Still running: "Migrate" on a, b, for [3-9][\d.]*s\.$/m);
    expect(run.outputs.reason).toBe("timeout");
    expect(read(run.outputs.log_file)).not.toContain("Still running");
  });
});

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";

const planning = { check_mode: true, diff: true, check_errors: "continue" };
const approving = (plan) => ({ approved_plan: plan.outputs.result_file, fail_on: "unplanned" });

test("a new host is planned as partial, and applied at the second try", async () => {
  const disk = folderWith();
  const install = `cd ${disk}; echo 2.6 > version; ln -s version default-site`;
  const tasks = [
    { shell: install, args: { creates: `${disk}/version` } },
    { name: "Ask", command: `cat ${disk}/version`, register: "asked", check_mode: false, changed_when: false },
    { set_fact: { version: "{{ asked.stdout_lines[0] }}" } },
    { raw: `test -e ${disk}/go`, changed_when: false },
    { file: { path: `${disk}/default-site`, state: "absent" }, notify: "Restart" },
    { name: "Through a fact", template: { src: "t.j2", dest: `${disk}/conf` } },
    { name: "Directly", copy: { content: "v{{ asked.stdout }}", dest: `${disk}/direct` } },
    { stat: { path: `${disk}/version` }, register: "looked" },
    { debug: { msg: "{{ looked.stat.checksum }}" } },
    { include_tasks: "new.yml", when: "version is version('2', '>')" },
  ];
  const files = { "t.j2": "version={{ version }}\n", "new.yml": "- {name: Included, raw: 'true'}\n" };
  const step = (inputs) => runPlay(play(tasks, { handlers: [{ name: "Restart", raw: "true" }] }), inputs, { files });
  const plan = await step(planning);
  expect(plan.outputs.status, plan.lastMessage).toBe("success");
  const unchecked = plan.result.plans[0].entries
    .filter(({ kind }) => kind === "unchecked")
    .map(({ task }) => task.name);
  expect(unchecked).toEqual(expect.arrayContaining(["Ask", "Through a fact", "Directly", "Included"]));
  expect(plan.summary).toContain("The preview of web1 is partial");
  expect((await step(approving(plan))).outputs).toMatchObject({ reason: "failed_hosts", unplanned: "0" });
  writeFileSync(join(disk, "go"), "");
  writeFileSync(join(disk, "conf"), "by hand\n");
  expect((await step(approving(plan))).result.approval.outside).toMatchObject([{ cause: "edit", edited: [] }]);
  writeFileSync(join(disk, "conf"), "version=2.6\n");
  const second = await step(approving(plan));
  expect(second.outputs.status, second.lastMessage).toBe("success");
  expect([read(disk, "direct"), existsSync(join(disk, "default-site"))]).toEqual(["v2.6", false]);
});

test("where nothing is installed and nothing fails, the audit holds", async () => {
  const disk = folderWith();
  const plays = play([{ raw: `touch ${disk}/site` }, { file: { path: `${disk}/site`, state: "absent" } }]);
  const plan = await runPlay(plays, planning);
  expect(plan.summary).not.toContain("partial");
  expect((await runPlay(plays, approving(plan))).outputs.reason).toBe("unplanned");
});

test("a mistake stays red in a file whose include reads an incomplete result", async () => {
  const tasks = [
    { command: "true", register: "said" },
    { include_tasks: "x.yml", when: "said is defined" },
  ];
  const run = await runPlay(play(tasks), planning, { files: { "x.yml": "- debug: {msg: '{{ prot }}'}\n" } });
  expect(run.outputs.reason).toBe("failed_hosts");
});

test("a looped copy into a temporary folder is applied", async () => {
  const plays = play([
    { tempfile: { state: "directory", path: folderWith() }, register: "made", check_mode: false },
    { copy: { content: "{{ item }}\n", dest: "{{ made.path }}/{{ item }}" }, loop: ["a", "b"] },
    { file: { path: "{{ made.path }}", state: "absent" } },
  ]);
  const run = await runPlay(plays, approving(await runPlay(plays, { check_mode: true, diff: true })));
  expect(run.outputs.status, run.lastMessage).toBe("success");
});

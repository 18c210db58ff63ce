import { expect, test } from "vitest";
import { Approval } from "../../src/plan/approval.ts";
import { checkOf, planOf } from "../support/plans.ts";

const task = (name, role, pending = "unchecked") => ({ name, role, pending });
const [backup, migrate, web] = [task("Backup", "db"), task("Migrate", "db"), task("Web", "web")];
const projectOf = (tasks) => ({ kinds: [["a"]], tasks });
const [FULL, NARROWED, WITH_GAPS] = [
  { provesTaskRemoved: true, provesRoleRemoved: true },
  { provesTaskRemoved: true, provesRoleRemoved: false },
  { provesTaskRemoved: false, provesRoleRemoved: false },
];
const [idle, changing] = [task("Web", "web", null), task("Web", "web", "change")];

test.each([
  ["each has its own role", [backup], [web], [backup, web], NARROWED, []],
  ["neither has a task", [backup], [web], [backup, migrate, web], NARROWED, ["source Migrate"]],
  ["the other never had a removed task", [backup, migrate], [web], [migrate, web], FULL, ["removed Backup"]],
  [
    "the other has the task, with nothing to do",
    [backup, migrate],
    [task("Backup", "db", null), migrate],
    [migrate],
    FULL,
    ["removed Backup"],
  ],
  ["the other shows the removal", [backup, migrate, web], [migrate], [migrate, web], NARROWED, []],
  ["work with no plan may have removed it", [backup, migrate], [migrate], [migrate], WITH_GAPS, ["removed Backup"]],
  ["the other shows a role's removal", [backup, web], [web], [web], FULL, []],
  ["the other may only have left the role out", [backup, web], [web], [web], NARROWED, ["removed Backup"]],
  [
    "the other never had the task that was passed",
    [backup, migrate],
    [backup],
    [migrate, backup],
    FULL,
    ["order Backup"],
  ],
  ["the other shows the order", [backup, migrate, web], [migrate, backup], [migrate, backup, web], FULL, []],
  ["the one that has the task gives the cause", [backup], [idle], [backup, changing], NARROWED, ["edit Web"]],
])("two plans: %s", (_, one, other, now, absence, expected) => {
  const plans = [one, other].map((tasks) => ({ stored: planOf(projectOf(tasks)).stored[0], varies: [] }));
  const { source, outcomes } = checkOf(projectOf(now));
  for (const inOrder of [plans, plans.toReversed()]) {
    const { refusals } = new Approval(inOrder, source, "").verdictOn("a", outcomes.get("a"), absence);
    expect(refusals.map(({ cause, task }) => `${cause} ${task.name.replace(/.* : /, "")}`)).toEqual(expected);
  }
});

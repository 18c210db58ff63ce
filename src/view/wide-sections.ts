import { distinct, distinctHosts, groupBy, taskKey } from "../result/grouping.ts";
import type { Result, WideTask } from "../result/result.ts";
import { plural } from "../text/words.ts";
import type { Entry, Section, Words } from "./view.ts";

const EFFECTS: Record<WideTask["scope"], string> = {
  checkout: "It counts as reading the whole checkout",
  variables: "It counts as reading all variables",
  role: "Its role cannot be skipped",
};
const LINE_TO_ADD = "To say which files it reads, add `playbook_action_reads: [paths and globs]` under its `vars`.";

/** For a plan, and for any step with `changed_since`. */
export function wideSections({ wide, checkMode, plans, narrowing }: Result): Section[] {
  if (!checkMode && plans.length === 0 && !narrowing) return [];
  const entries = groupBy(wide, ({ task }) => taskKey(task)).map((group): Entry => {
    const reasons = group.map(({ scope, why }): Words => [`${EFFECTS[scope]}, because `, { text: why }, "."]);
    const advice = group.some(({ scope }) => scope === "checkout") ? [[LINE_TO_ADD]] : [];
    return { task: group[0].task, hosts: distinctHosts(group), remarks: [...distinct(reasons), ...advice] };
  });
  const intro = [["An unrelated edit can make `changed_since` run these, or an apply refuse them."]];
  return [{ topic: "wide", title: `${plural(entries.length, "task")} with a wide source`, intro, entries }];
}

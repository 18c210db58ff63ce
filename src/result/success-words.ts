// What is said of a step that passed.

import { plural } from "../text/words.ts";
import { badEndingClauses, named } from "./clauses.ts";
import { distinctHosts, taskKey } from "./grouping.ts";
import { checkedSentence } from "./problem.ts";
import type { Note, Result, TaskHosts } from "./result.ts";
import {
  fileOf,
  hostsThatEnded,
  hostsWith,
  isInRecap,
  planEntries,
  previewedChanges,
  realChanges,
  taskCount,
} from "./tally.ts";

export function success(result: Result, form: "message" | "headline"): string {
  if (result.validation?.isAlone) return checkedSentence(result);
  if (result.listOnly) return "Ansible checked the playbook and ran no task.";
  if (result.hosts.length === 0 && result.narrowing?.hosts.length) return "No host was contacted or checked.";
  if (result.hosts.length === 0) return result.shard ? "This shard had no host to run on." : "No play matched a host.";
  const passed = hostsThatEnded(result, "ok");
  const rescued = hostsWith(result, "rescued");
  const unplanned = taskCount(result.approval?.unplanned ?? []);
  const isPlan = form === "headline" && result.checkMode;

  const clauses = [
    passed.length > 0
      ? `${isPlan ? "Planned for" : "Succeeded on"} ${plural(passed.length, "host")} (${named(passed)})`
      : "No host succeeded",
    ...(result.checkMode ? planClauses(result) : [changedClause(result, form)]),
    ...(unplanned > 0 ? [`${plural(unplanned, "task")} made changes outside the plan`] : []),
    ...(rescued.length > 0 ? [`a rescue ran on ${named(rescued)}`] : []),
    ...badEndingClauses(result).map((clause) => `${clause}, which is tolerated`),
  ];
  return `${clauses.join("; ")}.`;
}

function changedClause(result: Result, form: "message" | "headline"): string {
  // In a merge of plans and deployments, Ansible's counts have the previews too.
  const isMixed = form === "headline" && result.plans.length > 0;
  const count = (isMixed ? distinctHosts(realChanges(result)) : hostsWith(result, "changed")).length;
  if (count === 0) return "nothing changed";
  return `${form === "message" ? count : plural(count, "host")} changed`;
}

/** Never a bare "nothing would change" where something could not be seen, or has changed already. */
function planClauses(result: Result): string[] {
  const [changes, unchecked, ran] = [
    previewedChanges(result),
    planEntries(result, "unchecked"),
    planEntries(result, "ran"),
  ];
  const [tasks, hosts] = [
    (entries: TaskHosts[]) => plural(taskCount(entries), "task"),
    (entries: TaskHosts[]) => plural(distinctHosts(entries).length, "host"),
  ];
  const previewed = new Set(changes.map(({ task }) => taskKey(task)));
  const files = new Set(
    result.diffs
      .filter(({ task }) => previewed.has(taskKey(task)))
      .map(fileOf)
      .filter(Boolean),
  ).size;
  const clauses = [
    changes.length > 0 &&
      `${tasks(changes)} would change ${hosts(changes)}${files > 0 ? ` and ${plural(files, "file")}` : ""}`,
    unchecked.length > 0 && `${tasks(unchecked)} unchecked, which could change ${hosts(unchecked)}`,
    ran.length > 0 && `${tasks(ran)} really changed ${hosts(ran)}`,
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? clauses : ["nothing would change"];
}

export function successNotes(result: Result): Note[] {
  const passed = result.hosts.filter(({ state }) => state === "ok");
  const idle = passed.filter((host) => !isInRecap(host)).map(({ name }) => name);
  const recovered = passed.filter(({ counts }) => counts.failed + counts.unreachable > 0).map(({ name }) => name);
  const notes = badEndingClauses(result).map((clause): Note => ({ level: "warning", text: `Tolerated: ${clause}.` }));
  if (idle.length > 0 && !result.narrowing) {
    notes.push({ level: "warning", text: `A play matched ${named(idle)}, but no task ran there. Check the tags.` });
  }
  if (recovered.length > 0) {
    const text = `The recap counts a failure on ${named(recovered)}, but a rescue or clear_host_errors handled it and Ansible carried on.`;
    notes.push({ level: "notice", text });
  }
  return notes;
}

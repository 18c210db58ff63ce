import type { Refusal, Result, TaskHosts } from "../result/result.ts";
import { planEntries, previewedChanges, realChanges, taskCount } from "../result/tally.ts";
import { plural } from "../text/words.ts";
import { fileTable, taskEntries } from "./task-entries.ts";
import type { Section, Words } from "./view.ts";

const tasks = (entries: TaskHosts[]): string => plural(taskCount(entries), "task");

/** What a run in check mode found. What it could not see comes first, and is never folded. */
export function planSections(result: Result): Section[] {
  if (!result.checkMode && result.plans.length === 0) return [];
  const [unchecked, quiet, ran] = [
    planEntries(result, "unchecked"),
    planEntries(result, "quiet"),
    planEntries(result, "ran"),
  ];
  const changes = previewedChanges(result);
  return [
    {
      topic: "unchecked",
      title: `⚠️ ${tasks(unchecked)} could not be previewed`,
      intro: [["A real run would run these, and they could change anything."]],
      entries: taskEntries(unchecked, result),
    },
    {
      topic: "change",
      title: `${tasks(ran)} changed for real`,
      intro: [["These have `check_mode: false`."]],
      entries: taskEntries(ran, result),
    },
    {
      topic: "change",
      title: `${tasks(changes)} would change`,
      table: result.checkMode && changes.length > 0 ? fileTable(result.diffs) : undefined,
      entries: taskEntries(changes, result),
      byRole: true,
    },
    { topic: "extra", title: "", intro: looseEnds(result), entries: [] },
    {
      topic: "unchecked",
      title: `${tasks(quiet)} with changed_when: false, skipped by check mode`,
      intro: [
        ["Give these `check_mode: false`, so that later tasks whose conditions read their results can be previewed."],
      ],
      entries: taskEntries(quiet, result),
      isFolded: true,
    },
  ];
}

/** What an apply is not held to. */
function looseEnds({ plans }: Result): Words[] {
  const entries = plans.flatMap((plan) => plan.entries).filter(({ kind }) => kind !== "quiet");
  const matched = (match: string): string[] =>
    entries.filter((each) => each.match === match).map(({ task }) => task.name);
  const sentence = (start: string, names: string[], why: string): Words[] =>
    names.length > 0 ? [[start, { names: [...new Set(names)] }, ` (${why}).`]] : [];
  const varies = "These may differ in the apply: ";
  return [
    ...sentence(varies, matched("tag"), "tagged plan_varies"),
    ...sentence(
      varies,
      plans.flatMap((plan) => plan.varies),
      "in plan_varies",
    ),
    ...sentence("What these would change is hidden, and only their source is compared: ", matched("no_log"), "no_log"),
  ];
}

const REFUSALS: [title: string, isOfIt: (refusal: Refusal) => boolean][] = [
  ["New since the approved plan", ({ isNew }) => isNew],
  ["Different from the approved plan", ({ isNew, cause }) => !isNew && cause === "source"],
  ["Different from the approved plan, because the host has changed", ({ cause }) => cause === "host"],
  ["Edited on the host since the plan", ({ cause }) => cause === "edit"],
  ["In the approved plan, and no longer run", ({ cause }) => cause === "removed"],
  ["Run in another order than was approved", ({ cause }) => cause === "order"],
];

const NEXT_STEP =
  "To go on, plan again and approve that. On a pull request that is already merged, run its plan job again and then the apply; the new plan is labelled as made after the merge.";

const KEEP_OR_DROP =
  "To keep the edit, make it in the repository too, and plan that. To drop it, undo it on the host and run this apply again, or approve a new plan, which overwrites it. If an earlier apply wrote the file, only a new plan helps.";

/** What came of `approved_plan`. */
export function approvalSections(result: Result): Section[] {
  const { outside = [], unplanned = [] } = result.approval ?? {};
  const advice = outside.some(({ cause }) => cause === "edit") ? [KEEP_OR_DROP, NEXT_STEP] : [NEXT_STEP];
  return [
    ...REFUSALS.map(
      ([title, isOfIt]): Section => ({ topic: "refusal", title, entries: taskEntries(outside.filter(isOfIt), result) }),
    ),
    { topic: "refusal", title: "", intro: outside.length > 0 ? advice.map((text) => [text]) : [], entries: [] },
    { topic: "refusal", title: "⚠️ Changed outside the plan", entries: taskEntries(unplanned, result) },
  ];
}

/** What a real run changed. */
export function changeSections(result: Result): Section[] {
  const changes = result.checkMode ? [] : realChanges(result);
  return [
    { topic: "change", title: `${tasks(changes)} changed`, entries: taskEntries(changes, result), isFolded: true },
  ];
}

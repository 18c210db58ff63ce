import { type Note, type Result, warning } from "../result/result.ts";
import { planEntries, sumCounts } from "../result/tally.ts";
import { unmatchedText, type Verdict, verdictWithCause } from "../result/verdict.ts";
import { cutEnd } from "../text/cut.ts";
import { formatSeconds, linesOf } from "../text/words.ts";
import { affectedSections, attemptSections, extraSections, unfinishedSections } from "./extra-sections.ts";
import { failureSections, handledSections } from "./failure-sections.ts";
import { hintsFor } from "./hints.ts";
import { hostGroupsOf } from "./host-groups.ts";
import { approvalSections, changeSections, planSections } from "./plan-sections.ts";
import { unknownSections, validationSections } from "./problem-sections.ts";
import { renderedSections } from "./rendered-sections.ts";
import type { View, Words } from "./view.ts";
import { wideSections } from "./wide-sections.ts";

const SECTIONS = [
  failureSections,
  unfinishedSections,
  validationSections,
  approvalSections,
  renderedSections,
  unknownSections,
  affectedSections,
  planSections,
  wideSections,
  attemptSections,
  changeSections,
  handledSections,
  extraSections,
];

export function viewOf(result: Result, verdict: Verdict, notes: Note[]): View {
  const [headline = "", ...lines] = linesOf(verdict.headline ?? verdictWithCause(result, verdict));
  const allNotes = [...result.unmatched.map((each) => warning(`${unmatchedText(each)}.`)), ...notes];
  const hasWarning = allNotes.some(({ level }) => level === "warning");
  const isPlanned = result.checkMode || result.approval !== null;
  return {
    label: labelOf(result, verdict),
    tone: toneOf(result, verdict),
    title: result.title,
    headline: cutEnd(headline, 1000),
    problems: [...lines, ...(verdict.others ?? [])].map((line) => cutEnd(line, 1000)),
    facts: factsOf(result, verdict),
    target: isPlanned ? targetOf(result) : [],
    commit: isPlanned ? result.checkouts[0]?.commit?.slice(0, 7) : undefined,
    notes: allNotes.map((note) => ({ ...note, text: cutEnd(note.text, 500) })),
    hints: hintsFor(result),
    help: verdict.reason !== "none" ? verdict.reason : hasWarning ? "warnings" : undefined,
    hosts: hostGroupsOf(result),
    sections: SECTIONS.flatMap((sections) => sections(result)).filter(
      ({ entries, table, intro, title }) => entries.length > 0 || table?.rows.length || (!title && intro?.length),
    ),
  };
}

function labelOf(result: Result, { status, reason }: Verdict): string {
  const { checkMode, approval, narrowing, hosts, plans, changes } = result;
  const ending = (what: string, passed = what): string =>
    ({ success: passed, failure: `${what} failed`, cancelled: `${what} cancelled` })[status];
  if (result.validation?.isAlone) return ending("Validation");
  if (narrowing?.impactOnly) return ending("Impact report");
  if (result.listOnly) return ending("Listing");
  if (checkMode) return reason === "changed" ? "Drift found" : ending("Plan");
  if (approval?.applied === false) return changes.length > 0 ? "Not fully applied" : "Not applied";
  if (plans.length > 0) return ending("Plans and deployments");
  if (hosts.length === 0 && result.missingShards.length === 0) return "Nothing deployed";
  return ending("Deployment", "Deployed");
}

/** A tick would say more than a plan, or a step that ran nothing, can. */
function toneOf(result: Result, { status }: Verdict): View["tone"] {
  if (status !== "success") return status === "failure" ? "bad" : "stopped";
  if (planEntries(result, "unchecked").length > 0) return "unsure";
  return result.checkMode || result.plans.length > 0 || result.hosts.length === 0 ? "neutral" : "good";
}

export function targetOf({ approval, target, plans }: Result): Words[] {
  const lists = {
    inventory: target?.inventory ?? [...new Set(plans.flatMap(({ inventory }) => inventory))],
    limit: target?.limit,
    tags: target?.tags,
    skipping: target?.skipTags,
  };
  return [
    ...Object.entries(lists).flatMap(([label, names]): Words[] => (names?.length ? [[`${label} `, { names }]] : [])),
    ...(plans.some(({ withDiffs, entries }) => !withDiffs && entries.length > 0) ? [["no diffs"]] : []),
    ...(approval?.applied ? [["held to the approved plan"]] : []),
  ];
}

function factsOf(result: Result, { reason }: Verdict): string[] {
  const totals = Object.entries(sumCounts(result.hosts)).filter(([, total]) => total > 0);
  const counts = totals.map(([name, total]) => `${total} ${name}`).join(", ");
  const isCheck = result.checkMode || result.approval?.applied === false;
  return [
    reason !== "none" && `Reason \`${reason}\``,
    result.shard && `Shard ${result.shard.index}/${result.shard.total}`,
    counts && `Task results${isCheck ? " in check mode" : ""}${result.complete ? "" : " so far"}: ${counts}`,
    result.exitCode && `exit code ${result.exitCode}`,
    formatSeconds(result.duration),
    result.ansibleVersion && `ansible-core ${cutEnd(result.ansibleVersion.replace(/[^\w., +-]/g, ""), 100)}`,
  ].filter((fact) => typeof fact === "string" && fact !== "") as string[];
}

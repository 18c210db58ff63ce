import { type Note, type Result, warning } from "../result/result.ts";
import { planEntries, sumCounts } from "../result/tally.ts";
import { unmatchedText, type Verdict } from "../result/verdict.ts";
import { cutEnd } from "../text/cut.ts";
import { formatSeconds, linesOf } from "../text/words.ts";
import { affectedSection } from "./affected-section.ts";
import { customStatsSection, galaxySection, warningSection } from "./extra-sections.ts";
import { attemptSection, handledSection, problemSection } from "./failure-sections.ts";
import { hostSection } from "./host-section.ts";
import { blocks, code, codeList, prose } from "./markdown.ts";
import { type Detail, MarkdownWriter, type WriterOptions } from "./markdown-writer.ts";
import { approvalSection, changeSection, planSection } from "./plan-section.ts";
import { timeSection } from "./time-section.ts";

/** GitHub drops a summary over 1 MiB whole. */
export const MAX_SUMMARY_BYTES = 1_000_000;

/** Tried in turn until one fits. Real failures are the last to give way. */
const DETAIL_LEVELS: Detail[] = [
  { failures: 100, hostRows: 1000, extras: 200, planTasks: 1000, perTask: 50, hostNames: 20, textLength: 20_000 },
  { failures: 100, hostRows: 200, extras: 30, planTasks: 500, perTask: 10, hostNames: 10, textLength: 4000 },
  { failures: 50, hostRows: 30, extras: 10, planTasks: 300, perTask: 3, hostNames: 5, textLength: 1000 },
  { failures: 30, hostRows: 15, extras: 5, planTasks: 300, perTask: 1, hostNames: 3, textLength: 300 },
  { failures: 15, hostRows: 15, extras: 3, planTasks: 250, perTask: 0, hostNames: 3, textLength: 600 },
  { failures: 15, hostRows: 15, extras: 3, planTasks: 50, perTask: 0, hostNames: 3, textLength: 600 },
  { failures: 3, hostRows: 0, extras: 0, planTasks: 3, perTask: 0, hostNames: 1, textLength: 200 },
];

const ICONS = { success: "✅", failure: "❌", cancelled: "⏹️" };
const SECTIONS = [
  problemSection,
  approvalSection,
  affectedSection,
  planSection,
  attemptSection,
  hostSection,
  changeSection,
  handledSection,
  warningSection,
  customStatsSection,
  galaxySection,
  timeSection,
];

export interface SummaryOptions extends WriterOptions {
  maxBytes: number;
}

export function summaryOf(result: Result, verdict: Verdict, notes: Note[], options: SummaryOptions): string {
  const [headline, ...problems] = linesOf(verdict.headline ?? verdict.message).map((line) => prose(cutEnd(line, 1000)));
  const typos = result.unmatched.map((each) => warning(`${unmatchedText(each)}.`));
  let markdown = "";
  for (const detail of DETAIL_LEVELS) {
    const writer = new MarkdownWriter(detail, options, result);
    const shortened = detail !== DETAIL_LEVELS[0];
    markdown = `${blocks(
      `## ${iconOf(result, verdict)} ${prose(cutEnd(result.title, 200))}`,
      `**${headline}**`,
      problems.map((problem) => `- ${problem}`).join("\n"),
      facts(result, verdict),
      targetLine(result),
      writer.some([...typos, ...notes], detail.failures, "note", noteLine, "\n"),
      ...SECTIONS.map((section) => section(result, writer)),
      shortened && "_Some detail is left out to fit GitHub's size limit. The result file has all of it._",
    )}\n\n`; // The blank line ends a last <details>, for whatever is appended.
    if (Buffer.byteLength(markdown) <= options.maxBytes) break;
  }
  return markdown;
}

/** A tick would say more than a plan with unseen tasks can. */
function iconOf(result: Result, { status }: Verdict): string {
  return status === "success" && planEntries(result, "unchecked").length > 0 ? "⚠️" : ICONS[status];
}

/** What a plan, or an apply of one, is for. */
function targetLine({ checkMode, approval, target, checkouts, plans }: Result): string {
  if (!checkMode && !approval) return "";
  const item = (label: string, names: string[] | null | undefined): string =>
    names?.length ? `${label} ${codeList(names, 5)}` : "";
  const items = [
    item("inventory", target?.inventory ?? plans.flatMap(({ inventory }) => inventory)),
    item("limit", target?.limit),
    item("tags", target?.tags),
    item("skipping", target?.skipTags),
    item(
      "commit",
      checkouts.slice(0, 1).flatMap(({ commit }) => commit?.slice(0, 7) ?? []),
    ),
    plans.some(({ withDiffs, entries }) => !withDiffs && entries.length > 0) && "no diffs",
    approval?.applied && "held to the approved plan",
  ].filter(Boolean);
  return items.length > 0 ? `For ${items.join(" · ")}` : "";
}

function noteLine({ level, text }: Note): string {
  return `- ${level === "warning" ? "⚠️" : "ℹ️"} ${prose(cutEnd(text, 500))}`;
}

function facts(result: Result, verdict: Verdict): string {
  const totals = Object.entries(sumCounts(result.hosts)).filter(([, total]) => total > 0);
  const counts = totals.map(([name, total]) => `${total} ${name}`).join(", ");
  return [
    verdict.reason !== "none" && `Reason ${code(verdict.reason)}`,
    result.checkMode && "Check mode",
    result.shard && `Shard ${result.shard.index}/${result.shard.total}`,
    counts && `Task results${result.complete ? "" : " so far"}: ${counts}`,
    result.exitCode && `exit code ${result.exitCode}`,
    formatSeconds(result.duration),
    result.ansibleVersion && `ansible-core ${prose(cutEnd(result.ansibleVersion, 100))}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

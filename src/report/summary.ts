// Draws the view as Markdown, for the job summary and the comment.
import type { Note, Result } from "../result/result.ts";
import type { Verdict } from "../result/verdict.ts";
import { cutEnd } from "../text/cut.ts";
import type { Section, View } from "../view/view.ts";
import { viewOf } from "../view/view-of.ts";
import { hostLines, hostSection } from "./host-section.ts";
import { blocks, code, prose } from "./markdown.ts";
import { sectionText } from "./markdown-sections.ts";
import { type Detail, MarkdownWriter, type WriterOptions } from "./markdown-writer.ts";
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

const ICONS: Record<View["tone"], string> = { good: "✅", bad: "❌", stopped: "⏹️", unsure: "⚠️", neutral: "📝" };
const WITHOUT_OUTPUT =
  "_Messages, commands and diffs are left out of this comment. Set `comment_details: true` to show them._";

export interface SummaryOptions extends WriterOptions {
  maxBytes: number;
  /** The troubleshooting page. */
  helpPage?: string;
  /** The comment names the commit in its last line. */
  withoutCommit?: boolean;
}

export function summaryOf(result: Result, verdict: Verdict, notes: Note[], options: SummaryOptions): string {
  const view = viewOf(result, verdict, notes);
  const hasOutput = view.sections.some(
    ({ entries, isPublic }) => !isPublic && entries.some(({ excerpts }) => excerpts?.some(({ text }) => text)),
  );
  let markdown = "";
  for (const detail of DETAIL_LEVELS) {
    const writer = new MarkdownWriter(detail, options, result);
    const drawn = (isLast: boolean): string[] =>
      view.sections.filter((each) => isAtTheEnd(each) === isLast).map((each) => sectionText(each, writer));
    markdown = `${blocks(
      head(view, writer, options),
      ...drawn(false),
      hostSection(view, result, writer),
      ...drawn(true),
      timeSection(result, writer),
      hasOutput && !options.showOutput && WITHOUT_OUTPUT,
      detail !== DETAIL_LEVELS[0] &&
        "_Some detail is left out to fit GitHub's size limit. The result file has all of it._",
    )}\n\n`; // The blank line ends a last <details>, for whatever is appended.
    if (Buffer.byteLength(markdown) <= options.maxBytes) break;
  }
  return markdown;
}

const isAtTheEnd = ({ isFolded, topic }: Section): boolean => !!isFolded && topic !== "rendered";

function head(view: View, writer: MarkdownWriter, { helpPage, withoutCommit }: SummaryOptions): string {
  const commit = view.commit && !withoutCommit ? [`commit ${code(view.commit)}`] : [];
  const target = [...view.target.map((words) => writer.words(words)), ...commit];
  const help = view.help && helpPage?.startsWith("https://") ? [`[What to do](${helpPage}#${view.help})`] : [];
  const noteLine = ({ level, text }: Note): string => `- ${level === "warning" ? "⚠️" : "ℹ️"} ${prose(text)}`;
  return blocks(
    `## ${ICONS[view.tone]} ${view.label}: ${prose(cutEnd(view.title, 200))}`,
    `**${prose(view.headline)}**`,
    view.problems.map((problem) => `- ${prose(problem)}`).join("\n"),
    [...view.facts, ...help].join(" · "),
    target.length > 0 && `For ${target.join(" · ")}`,
    hostLines(view, writer),
    writer.some(view.notes, writer.detail.failures, "note", noteLine, "\n"),
    ...view.hints.map((hint) => `> **Hint:** ${prose(hint)}`),
  );
}

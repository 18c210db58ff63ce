import type { Result, Span, Task } from "../result/result.ts";
import { cutEnd } from "../text/cut.ts";
import { formatSeconds, oneLine } from "../text/words.ts";
import { blocks, code, codeBlock, folded, table } from "./markdown.ts";
import type { Page } from "./page.ts";

const SLOWEST_TASKS = 10;
const TIMELINE_PLAYS = 30;
const MAX_LABEL_LENGTH = 50;

export function timeSection(result: Result, page: Page): string {
  const slowest = result.tasks.toSorted((a, b) => b.duration - a.duration).slice(0, SLOWEST_TASKS);
  if (slowest.length === 0 || page.detail.extras === 0 || !page.showTimes) return "";
  const rows = slowest.map((task) => [formatSeconds(task.duration), code(task.name), page.place(task)]);
  return folded(
    "Slowest tasks and timeline",
    blocks(table(["Time", "Task", "Where"], rows, ["--:"]), codeBlock(timeline(result, slowest), "mermaid")),
  );
}

/**
 * Mermaid has no quoting in a Gantt chart, so a label keeps only harmless characters. It opens with
 * a mark of our own, because a line that begins with a word such as `section` or `click` is a command.
 */
function label(mark: string, name: string): string {
  return `${mark} ${cutEnd(oneLine(name.replace(/[^\p{L}\p{N} ._,/()+=?!'-]/gu, " ")), MAX_LABEL_LENGTH)}`.trim();
}

function bar(name: string, { start, duration }: Span, style = ""): string {
  const from = Math.max(0, Math.round(start * 1000));
  return `  ${name} :${style}${from}, ${Math.max(1, Math.round(duration * 1000))}ms`;
}

function timeline({ plays, duration }: Result, slowest: Task[]): string {
  const longest = new Set(plays.toSorted((a, b) => b.duration - a.duration).slice(0, TIMELINE_PLAYS));
  const long = slowest.filter((task) => task.duration >= duration / 50).sort((a, b) => a.start - b.start);
  return [
    "gantt",
    "  dateFormat x",
    `  axisFormat ${duration < 3600 ? "%M:%S" : "%H:%M"}`,
    ...(duration < 15 ? ["  tickInterval 1second"] : []),
    "  todayMarker off",
    "  section Plays",
    ...plays.filter((play) => longest.has(play)).map((play) => bar(label("▸", play.name), play, "active, ")),
    ...(long.length > 0 ? ["  section Long tasks"] : []),
    ...long.map((task) => bar(label("·", task.name), task)),
  ].join("\n");
}

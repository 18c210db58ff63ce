import type { Host, Play, Result, Span, Task } from "../result/result.ts";
import { cutEnd } from "../text/cut.ts";
import { formatSeconds, oneLine, plural } from "../text/words.ts";
import { blocks, code, codeBlock, folded, table } from "./markdown.ts";
import type { MarkdownWriter } from "./markdown-writer.ts";

const SLOWEST_TASKS = 10;
const TIMELINE_PLAYS = 30;
const MAX_LABEL_LENGTH = 50;

export function timeSection(result: Result, writer: MarkdownWriter): string {
  const slowest = result.tasks.toSorted((a, b) => b.duration - a.duration).slice(0, SLOWEST_TASKS);
  if (slowest.length === 0 || writer.detail.extras === 0 || !writer.showTimes) return "";
  const rows = slowest.map((task) => [formatSeconds(task.duration), code(task.name), writer.place(task)]);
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

/** The play, or each of its `serial` batches. */
function partsOf(play: Play, hosts: Host[]): (Span & { name: string })[] {
  if (play.batches.length < 2) return [play];
  return play.batches.map((batch, index) => {
    const who = batch.hosts.length === 1 ? hosts[batch.hosts[0] ?? 0]?.name : plural(batch.hosts.length, "host");
    return { ...batch, name: `${cutEnd(play.name, 20)} ${index + 1}/${play.batches.length} (${who})` };
  });
}

function timeline({ plays, duration, attempts, hosts }: Result, slowest: Task[]): string {
  const parts = plays.flatMap((play) => partsOf(play, hosts));
  const longest = new Set(parts.toSorted((a, b) => b.duration - a.duration).slice(0, TIMELINE_PLAYS));
  // The time of a task that ran in several batches or attempts is a sum, and no one stretch.
  const inBatches = new Set(plays.filter(({ batches }) => batches.length > 1).map(({ name }) => name));
  const long = slowest
    .filter((task) => task.duration >= duration / 50 && !inBatches.has(task.play) && attempts.length === 0)
    .sort((a, b) => a.start - b.start);
  return [
    "gantt",
    "  dateFormat x",
    `  axisFormat ${duration < 3600 ? "%M:%S" : "%H:%M"}`,
    ...(duration < 15 ? ["  tickInterval 1second"] : []),
    "  todayMarker off",
    "  section Plays",
    ...parts.filter((part) => longest.has(part)).map((part) => bar(label("▸", part.name), part, "active, ")),
    ...(long.length > 0 ? ["  section Long tasks"] : []),
    ...long.map((task) => bar(label("·", task.name), task)),
  ].join("\n");
}

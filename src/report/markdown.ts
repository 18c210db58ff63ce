// Every text from a user or a host enters a report through one of these functions.
import { cutEnd } from "../text/cut.ts";
import { listOf, oneLine } from "../text/words.ts";

const MAX_NAME_LENGTH = 200;
const ZERO_WIDTH_SPACE = "\u200b";

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** A code span: the one inline form in which GitHub makes no link, mention or emoji. */
export function code(text: string): string {
  const content = cutEnd(oneLine(text), MAX_NAME_LENGTH) || " ";
  const ticks = "`".repeat(longestBacktickRun(content) + 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${content}${pad}${ticks}`;
}

export function codeList(names: string[], max: number): string {
  return listOf(names, max, code);
}

export function codeBlock(text: string, language = "text"): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

/** Running text on one line. Escapes do not stop links, mentions or emoji, so those are broken invisibly. */
export function prose(text: string): string {
  return oneLine(text)
    .replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*[\]|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=]/gi, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** Cells are Markdown from `code` or the report's own. Even in a code span, a bare pipe would end the cell. */
export function table(header: string[], rows: string[][], align: string[] = []): string {
  const cell = (text: string): string => text.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
  const line = (cells: string[]): string => `| ${cells.map(cell).join(" | ")} |`;
  return [line(header), line(header.map((_, index) => align[index] ?? "---")), ...rows.map(line)].join("\n");
}

/** `label` is the report's own words. */
export function folded(label: string, body: string): string {
  return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}

export function blocks(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

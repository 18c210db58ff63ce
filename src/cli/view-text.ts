// Draws the view for a terminal. The log above it has the messages, and the diffs that a run made.
import { listOf, oneLine } from "../text/words.ts";
import { plainWords } from "../view/plain-words.ts";
import type { Entry, Section, View } from "../view/view.ts";

const MAX_NAMES = 10;
const MAX_ENTRIES = 20;

export function viewText(view: View): string {
  const lines = [
    `${view.label}: ${oneLine(view.title)}`,
    ...view.problems.map((problem) => `  ${problem}`),
    ...view.hosts.map(({ outcome, hosts }) => `  ${outcome} (${hosts.length}): ${oneLine(listOf(hosts, MAX_NAMES))}`),
    ...view.sections
      .filter(({ title, topic }) => title && topic !== "extra" && topic !== "problem")
      .flatMap(sectionLines),
  ];
  return `${lines.join("\n")}\n`;
}

function sectionLines({ title, entries, isFolded, topic }: Section): string[] {
  if (topic === "rendered") return [title, ...entries.flatMap((entry) => [entryLine(entry), ...diffLines(entry)])];
  const shown = isFolded && topic !== "change" ? [] : entries;
  const more = shown.length > MAX_ENTRIES ? [`  and ${shown.length - MAX_ENTRIES} more`] : [];
  return entries.length > 0 ? [title, ...shown.slice(0, MAX_ENTRIES).map(entryLine), ...more] : [];
}

function diffLines({ excerpts = [] }: Entry): string[] {
  return excerpts.flatMap(({ diff, hosts, text }) => {
    const heading = oneLine(`${diff?.path} ${hosts.length > 0 ? `on ${listOf(hosts, MAX_NAMES)}` : ""}`);
    return [...(heading ? [heading] : []), ...text.replace(/\n$/, "").split("\n")].map((line) => `    ${line}`);
  });
}

function entryLine({ task, subject = [], verb = "on", hosts, remarks = [] }: Entry): string {
  const what = `${task?.name ?? plainWords(subject, MAX_NAMES)}${hosts.length > 0 ? ` ${verb} ${listOf(hosts, MAX_NAMES)}` : ""}`;
  const parts = [what, ...remarks.map((words) => plainWords(words, MAX_NAMES))];
  return `  ${oneLine(parts.reduce((line, part) => `${line}${line.endsWith(".") ? "" : ";"} ${part}`))}`;
}

import { structuredPatch } from "diff";
import { changedPlaceholders, shown, withoutNames } from "./placeholders.ts";

/** Finding the shortest diff takes time that grows with the square of its length. */
const MAX_EDITS = 2000;

/** A unified diff with no file header. Empty if the texts are the same. */
export function diffOf(before: string, after: string, context: number): string {
  const [old, now, changed] = [before.split("\n"), after.split("\n"), changedPlaceholders(before, after)];
  const patch = (from: string, to: string) =>
    structuredPatch("", "", withoutNames(from), withoutNames(to), "", "", { context, maxEditLength: MAX_EDITS });
  const hunks = (before && after && patch(before, after)?.hunks) || [wholeHunk(before, after)];
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [oldAt, newAt] = [oldStart - 1, newStart - 1];
    const texts = lines.map(([sign, ...rest]) => {
      if (sign === "\\") return `${sign}${rest.join("")}`;
      if (sign !== "+") oldAt++;
      return sign === "-" ? `-${shown(old[oldAt - 1] ?? "")}` : `${sign}${shown(now[newAt++] ?? "", changed)}`;
    });
    return [
      `@@ -${oldStart - Number(!oldLines)},${oldLines} +${newStart - Number(!newLines)},${newLines} @@`,
      ...texts,
    ];
  });
  return before === after ? "" : lines.map((line) => `${line}\n`).join("");
}

function wholeHunk(before: string, after: string) {
  const count = (text: string): number => (text ? text.replace(/\n$/, "").split("\n").length : 0);
  const [oldLines, newLines] = [count(before), count(after)];
  const lines = [...Array<string>(oldLines).fill("-"), ...Array<string>(newLines).fill("+")];
  return { oldStart: 1, oldLines, newStart: 1, newLines, lines };
}

export const changedLinesOf = (diff: string): string[] => diff.split("\n").filter((line) => /^[-+]/.test(line));

/** For hosts that differ in the lines around a change. */
export const withoutContext = (diff: string): string => diff.replace(/^(?:[@ ].*\n)+/gm, "@@\n").replace(/@@\n$/, "");

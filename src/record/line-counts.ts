import type { Diff } from "../result/result.ts";

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

function lengthOfHunk(header: string): number {
  const [, before = 1, after = 1] = HUNK.exec(header) ?? [];
  return Number(before) + Number(after);
}

/** A removed `-- a` and an added `++ b` look like a file's header. Only the lengths of their hunk tell them apart. */
export function lineCountsOf(diff: string): Pick<Diff, "added" | "removed"> {
  const lines = diff.split("\n");
  const counts = { added: 0, removed: 0 };
  // A line of context is on both sides, and so takes two.
  let leftInHunk = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (HUNK.test(line)) leftInHunk = lengthOfHunk(line);
    else if (leftInHunk <= 0 && line.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) at++;
    else if (/^[-+]/.test(line)) {
      counts[line.startsWith("+") ? "added" : "removed"]++;
      leftInHunk--;
    } else if (!line.startsWith("\\")) leftInHunk -= 2;
  }
  return counts;
}

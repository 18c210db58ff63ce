// Tells an edit on the host from content that varies, and finds its lines.
import type { Diff } from "../result/result.ts";
import { matches } from "../source/sealer.ts";
import { type FoundChange, replacesMore, type StoredChange } from "./changes.ts";

/** For a change outside the plan: whether its file is no longer what the plan found. */
export function isEdited(planned: StoredChange[], found: FoundChange): boolean {
  if (planned.some((each) => (!found.isItem || matches(each.call, found.call)) && replacesMore(each, found)))
    return true;
  if (found.unseen) return !planned.some(({ unseen }) => matches(unseen, found.unseen));
  // A plan that is kept by role has no digest of the old file.
  const startsAlike = ({ before, content, removed, creates }: StoredChange): boolean =>
    before ? matches(before, found.before) : content !== "" && !creates && removed === found.removed;
  return found.before !== "" && !planned.some(startsAlike);
}

const changedLines = (text: string): string[] => text.split("\n").filter((line) => /^[-+]/.test(line));
const reversed = (line: string): string => (line.startsWith("-") ? "+" : "-") + line.slice(1);

/**
 * The edit, as the lines that it added and removed. They are taken from `diffs`, which the reports show anyway.
 * `approved` is the plan's own diff, if that is at hand. None if they cannot be told from the planned ones.
 */
export function editedLines(planned: StoredChange[], found: FoundChange, diffs: Diff[], approved: string): string[] {
  const fitting = diffs.filter(
    ({ added, removed }) => removed === found.removed && added + removed === found.lineCount,
  );
  const lines = fitting.length === 1 ? changedLines(fitting[0]?.text ?? "") : [];
  if (lines.length !== found.lineCount) return [];
  const own = planned.filter(({ call }) => !found.isItem || matches(call, found.call));
  // The plan would leave it alone or make it, so all that differs has come since.
  if (own.every(({ content, creates }) => !content || creates)) return lines.map(reversed);
  const known = new Set(own.flatMap((change) => change.lines));
  if (known.size > 0 && found.lines.length > 0)
    return lines.filter((_, at) => !known.has(found.lines[at] ?? "")).map(reversed);
  const shown = new Set(changedLines(approved));
  return shown.size > 0 ? lines.filter((line) => !shown.has(line)).map(reversed) : [];
}

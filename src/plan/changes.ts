// A change as a plan stores it, and whether another is within it.
import type { Change } from "../record/events.ts";
import { matches } from "../source/sealer.ts";
import { digestOf } from "../text/digest.ts";

/** Past these, only the very same lines match. A module's own account, such as a list of packages, may be longer. */
const MAX_LINES = { file: 20, account: 300 };
const LINE_DIGEST = 6;

export interface StoredChange {
  /** Of its arguments, and of where and how it runs. */
  call: string;
  /** Of all its changed lines; empty if it has none. */
  content: string;
  before: string;
  after: string;
  removed: number;
  creates: boolean;
  isItem: boolean;
  lines: string[];
  attributes: string[];
}

export type Seal = (digest: string) => string;

const sealedLines = (lines: string[], seal: Seal): string[] => lines.map((line) => seal(line).slice(0, LINE_DIGEST));

/** Slow digests are worked out only if they are read. */
export function sealChange(change: Change | undefined, how: string, seal: Seal): StoredChange {
  const { lines = [], attributes = [], before = "", after = "" } = change ?? {};
  return {
    get call() {
      return seal(digestOf(how, change?.arguments));
    },
    get content() {
      return lines.length > 0 ? seal(digestOf(lines)) : "";
    },
    get before() {
      return before && seal(before);
    },
    get after() {
      return after && seal(after);
    },
    get lines() {
      return lines.length > MAX_LINES[after ? "file" : "account"] ? [] : sealedLines(lines, seal);
    },
    get attributes() {
      return attributes.map((line) => line.charAt(0) + sealedLines([line], seal));
    },
    removed: change?.removed ?? 0,
    creates: change?.creates ?? false,
    isItem: change?.isItem ?? false,
  };
}

export function changeText(change: StoredChange): string {
  const { call, content, before, after, removed, creates, isItem, lines, attributes } = change;
  return [call, content, before, after, removed, Number(creates), Number(isItem), lines, attributes].join(" ");
}

export function changeFrom(text: string): StoredChange {
  const [call = "", content = "", before = "", after = "", removed, creates, isItem, ...lists] = text.split(" ");
  const [lines = [], attributes = []] = lists.map((list) => list.split(",").filter(Boolean));
  return {
    call,
    content,
    before,
    after,
    removed: Number(removed),
    creates: creates === "1",
    isItem: isItem === "1",
    lines,
    attributes,
  };
}

/** The same lines in another place make another file. That shows wherever the host's file is still as it was. */
const endsOtherwise = (planned: StoredChange, found: StoredChange): boolean =>
  matches(planned.before, found.before) && !matches(planned.after, found.after);

export function isExactly(planned: StoredChange, found: StoredChange): boolean {
  return (
    matches(planned.call, found.call) &&
    (planned.content === "" ? found.content === "" : matches(planned.content, found.content)) &&
    planned.attributes.join() === found.attributes.join() &&
    !endsOtherwise(planned, found)
  );
}

export interface Circumstances {
  /** Earlier tasks have run since the plan, and may have made or edited the same file. */
  hasBegun: boolean;
  isRealRun: boolean;
  varies: boolean;
}

/** For a task whose source is as approved. */
export function isWithin(
  planned: StoredChange,
  found: StoredChange,
  { hasBegun, isRealRun, varies }: Circumstances,
): boolean {
  // More lines going than the plan showed are a hand's work, and not the varying value's.
  if (varies) return isRealRun || found.removed <= planned.removed || !planned.content;
  if (found.isItem && !matches(planned.call, found.call)) return false;
  const attributes = found.attributes.filter((line) => !isRealRun || line.startsWith("+"));
  // Some modules, as `file` does for a touch, give no diff in check mode for a file that is yet to be made.
  const wasBare = isRealRun && !planned.content && planned.attributes.length === 0 && matches(planned.call, found.call);
  if (!planned.creates && !wasBare && !attributes.every((line) => planned.attributes.includes(line))) return false;
  if (found.content === "") return true;
  if (endsOtherwise(planned, found)) return false;
  if (matches(planned.content, found.content)) return true;
  if (matches(planned.after, found.after) && (isRealRun || (hasBegun && planned.creates))) return true;
  return found.lines.length > 0 && found.lines.every((line) => planned.lines.includes(line));
}

/** Gives each found change a planned one of its own, and returns the first that gets none. */
export function firstOutside(
  planned: StoredChange[],
  found: StoredChange[],
  fits: (planned: StoredChange, found: StoredChange) => boolean,
): StoredChange | undefined {
  const left = [...planned];
  return found.find((change) => {
    const at = left.findIndex((each) => fits(each, change));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

// A change as a plan stores it, and whether another is within it.
import type { PreviewEvent } from "../record/events.ts";
import type { TaskRef } from "../result/result.ts";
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
  /** Of what it would overwrite and no diff shows; empty if there is nothing. */
  unseen: string;
  removed: number;
  creates: boolean;
  isItem: boolean;
  lines: string[];
  attributes: string[];
  /** Of the modes, owners and links that would go. Undefined if they are not held. */
  replaced: string[] | undefined;
}

export interface FoundChange extends StoredChange {
  /** It would take something from a file that is not known to be as a package shipped it. */
  isLoss: boolean;
  lineCount: number;
  /** As the run named its task. */
  ref: TaskRef | undefined;
}

export type Seal = (digest: string, isSecret?: boolean) => string;

const sealedLines = (lines: string[], seal: Seal): string[] => lines.map((line) => seal(line).slice(0, LINE_DIGEST));

/** Slow digests are worked out only if they are read. */
export function sealChange(
  { change, overwritten, ref }: Pick<PreviewEvent, "change" | "overwritten"> & { ref?: TaskRef },
  how: string,
  seal: Seal,
): FoundChange {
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
    get unseen() {
      return overwritten?.unseen ? seal(overwritten.unseen, true) : "";
    },
    get lines() {
      return lines.length > MAX_LINES[after ? "file" : "account"] ? [] : sealedLines(lines, seal);
    },
    get attributes() {
      return attributes.map((line) => line.charAt(0) + sealedLines([line], seal));
    },
    get replaced() {
      return overwritten?.replaced && sealedLines(overwritten.replaced, seal);
    },
    ref,
    isLoss: overwritten?.isLoss ?? false,
    lineCount: lines.length,
    removed: change?.removed ?? 0,
    creates: change?.creates ?? false,
    isItem: change?.isItem ?? false,
  };
}

export function changeText(change: StoredChange): string {
  const { call, content, before, after, removed, creates, isItem, lines, attributes, unseen, replaced } = change;
  const fields = [call, content, before, after, removed, Number(creates), Number(isItem), lines, attributes, unseen];
  return (replaced ? [...fields, replaced] : fields).join(" ");
}

export function changeFrom(text: string): StoredChange {
  const [call = "", content = "", before = "", after = "", removed, creates, isItem, ...lists] = text.split(" ");
  const [lines = [], attributes = [], , replaced] = lists.map((list) => list.split(",").filter(Boolean));
  return {
    call,
    content,
    before,
    after,
    unseen: lists[2] ?? "",
    removed: Number(removed),
    creates: creates === "1",
    isItem: isItem === "1",
    lines,
    attributes,
    replaced,
  };
}

/** The same lines in another place make another file. That shows wherever the host's file is still as it was. */
const endsOtherwise = (planned: StoredChange, found: StoredChange): boolean =>
  matches(planned.before, found.before) && !matches(planned.after, found.after);

export const replacesMore = ({ replaced }: StoredChange, found: StoredChange): boolean =>
  !!replaced && !!found.replaced?.some((each) => !replaced.includes(each));

const overwritesMore = (planned: StoredChange, found: FoundChange): boolean =>
  replacesMore(planned, found) || (found.isLoss && found.unseen !== "" && !matches(planned.unseen, found.unseen));

export function isExactly(planned: StoredChange, found: FoundChange): boolean {
  return (
    !overwritesMore(planned, found) &&
    matches(planned.call, found.call) &&
    (planned.content === "" ? found.content === "" : matches(planned.content, found.content)) &&
    planned.attributes.join() === found.attributes.join() &&
    !endsOtherwise(planned, found)
  );
}

export interface Circumstances {
  isRealRun: boolean;
  varies: boolean;
}

function hasPlannedAttributes(planned: StoredChange, found: StoredChange, isRealRun: boolean): boolean {
  const attributes = found.attributes.filter((line) => !isRealRun || line.startsWith("+"));
  // Some modules, as `file` does for a touch, give no diff in check mode for a file that is yet to be made.
  const wasBare = isRealRun && !planned.content && planned.attributes.length === 0 && matches(planned.call, found.call);
  return planned.creates || wasBare || attributes.every((line) => planned.attributes.includes(line));
}

/** For a task whose source is as approved. */
export function isWithin(planned: StoredChange, found: FoundChange, { isRealRun, varies }: Circumstances): boolean {
  if (overwritesMore(planned, found)) return false;
  // A file that was to be made may by now have come with a package.
  const mayReplace = isRealRun || (planned.creates && !found.isLoss);
  // More lines going than the plan showed are a hand's work, and not the varying value's.
  if (varies) return mayReplace || found.removed <= planned.removed || !planned.content;
  if (found.isItem && !matches(planned.call, found.call)) return false;
  if (!hasPlannedAttributes(planned, found, isRealRun)) return false;
  if (found.content === "") return true;
  if (endsOtherwise(planned, found)) return false;
  if (matches(planned.content, found.content)) return true;
  if (matches(planned.after, found.after) && mayReplace) return true;
  return found.lines.length > 0 && found.lines.every((line) => planned.lines.includes(line));
}

/** Gives each found change a planned one of its own, and returns those that get none. */
export function outside(
  planned: StoredChange[],
  found: FoundChange[],
  fits: (planned: StoredChange, found: FoundChange) => boolean,
): FoundChange[] {
  const left = [...planned];
  return found.filter((change) => {
    const at = left.findIndex((each) => fits(each, change));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

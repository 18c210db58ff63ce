import type { ByteFilter } from "../text/byte-filter.ts";
import { joinOverlapping, mask, type Range } from "./ranges.ts";

export interface RedactingFilter extends ByteFilter {
  /** Releases what is held back only in case more of a secret follows. For when the writer has paused. */
  releaseLines(): Buffer;
}

export interface Findings {
  /** None starts before the search's `from`. */
  ranges: Range[];
  /** From here on, the text could still turn out to be a secret. */
  undecidedFrom: number;
}

/** Before `from` there is only context. */
export type StreamSearch = (data: Buffer, from: number, goesOn: boolean) => Findings;

const NOTHING: Buffer = Buffer.alloc(0);
/** A line or a prompt ends so, and half of a word does not. */
const ENDS_WHOLE = /(?:[\s:?]|\[0m)$/;

/** `context` is how many bytes a search must see of what has been released. */
export function redactingFilter(search: StreamSearch, context: number, isIdle: () => boolean): RedactingFilter {
  // The last bytes that were released, and then those that were not.
  let held = NOTHING;
  let from = 0;
  let maskedTo = 0;
  const release = (data: Buffer, goesOn: boolean, limit = data.length): Buffer => {
    const found = search(data, from, goesOn);
    const cut = Math.max(from, Math.min(limit, found.undecidedFrom));
    const isMasking = maskedTo > from;
    const known: Range[] = isMasking ? [[from, maskedTo]] : [];
    const ranges = joinOverlapping([...known, ...found.ranges.filter(([start]) => start < cut)]);
    const begin = isMasking ? (ranges.shift()?.[1] ?? from) : from;
    const output = mask(data, ranges, begin, cut);
    const dropped = Math.max(0, cut - context);
    held = Buffer.from(data.subarray(dropped));
    [from, maskedTo] = [cut - dropped, (ranges.at(-1)?.[1] ?? begin) - dropped];
    return output;
  };
  return {
    push: (chunk) => (isIdle() ? chunk : release(Buffer.concat([held, chunk]), true)),
    flush: () => (isIdle() ? NOTHING : release(held, false)),
    releaseLines() {
      if (isIdle() || held.length === from) return NOTHING;
      const endsWhole = ENDS_WHOLE.test(held.subarray(-3).toString("latin1"));
      return release(held, false, endsWhole ? held.length : held.lastIndexOf(0x0a) + 1);
    },
  };
}

/** From the first chunk for which `isUnsafe` holds, there is only the notice. What came before that is still released. */
export function heldBackOnce(isUnsafe: () => boolean, filter: RedactingFilter, notice: string): RedactingFilter {
  let isHolding = false;
  return {
    ...filter,
    push(chunk) {
      if (isHolding) return NOTHING;
      isHolding = isUnsafe();
      return isHolding ? Buffer.concat([filter.flush(), Buffer.from(`\n${notice}\n`)]) : filter.push(chunk);
    },
  };
}

import { cutEnd } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";

/** A mistake in one input. The message says what is wrong and how to fix it; the reader adds the input's name. */
export class InputProblem extends Error {}

/** Quotes a value for a message. A long one is left out whole, since a cut secret could no longer be redacted. */
export function shown(value: string): string {
  return cutEnd(oneLine(value), 300) === value ? `"${value}"` : "the value";
}

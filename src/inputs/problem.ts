import { cutEnd } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";

/** A mistake in one input. The message says what is wrong and how to fix it; the reader adds the input's name. */
export class InputProblem extends Error {}

/** Too long a value is not cut but left out, since a cut secret could no longer be redacted. */
export function shown(value: string): string {
  return cutEnd(oneLine(value), 300) === value ? `"${value}"` : "the value";
}

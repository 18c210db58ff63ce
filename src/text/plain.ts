// biome-ignore-all lint/suspicious/noControlCharactersInRegex: removing them is this file's job
import { type ByteFilter, replacingFilter } from "./byte-filter.ts";

// NUL goes too: no environment variable can hold one.
const TERMINAL_CODES = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][0-9A-Z])?|\x00/g;
const UNFINISHED_CODE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}|\][^\x07\x1b\n]{0,400}\x1b?|[()])?$/;
const LONGEST_CODE = 404;
const OTHER_CONTROLS = /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Takes colours and other terminal codes out of a stream. */
export function plainFilter(): ByteFilter {
  return replacingFilter(TERMINAL_CODES, "", (text) => {
    const tail = text.slice(-LONGEST_CODE);
    return text.length - (UNFINISHED_CODE.exec(tail)?.[0].length ?? 0);
  });
}

/** Text fit for a report: LF line ends, and no control character but the tab. */
export function plainText(text: string): string {
  return text.replace(TERMINAL_CODES, "").replace(/\r\n?/g, "\n").replace(OTHER_CONTROLS, "");
}

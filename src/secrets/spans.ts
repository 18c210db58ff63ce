// From some letters of a text to the bytes that are to be hidden.
import type { Letters } from "./letters.ts";
import { bytesOf } from "./needles.ts";
import type { Range } from "./ranges.ts";

/** The punctuation at a secret's two ends. */
export interface Edges {
  opening: string;
  closing: string;
}

const NO_EDGES: Edges = { opening: "", closing: "" };
const MAX_EDGE = 32;

export function edgesOf(secret: string): Edges {
  const opening = bytesOf(/^[^\p{L}\p{N}]+/u.exec(secret.slice(0, MAX_EDGE))?.[0] ?? "");
  const closing = bytesOf(/[^\p{L}\p{N}]+$/u.exec(secret.slice(-MAX_EDGE))?.[0] ?? "");
  return opening || closing ? { opening, closing } : NO_EDGES;
}

/** One range for each line, so that a log keeps its lines, and a diff its signs. */
export function rangesOf(letters: Letters, [first, after]: Range, { opening, closing }: Edges): Range[] {
  const { data } = letters;
  const ranges: Range[] = [];
  let start = letters.startOf(first) - matching(data, letters.startOf(first) - 1, -1, opening);
  const end = letters.endOf(after - 1);
  const hasLines = data.subarray(start, end).includes(0x0a);
  for (let at = first + 1; hasLines && at < after; at++) {
    if (letters.endOf(at - 1) === letters.startOf(at) || !letters.gapBefore(at).includes("\n")) continue;
    ranges.push([start, letters.endOf(at - 1)]);
    start = letters.startOf(at);
  }
  ranges.push([start, end + matching(data, end, 1, closing)]);
  return ranges;
}

/** How many bytes, from `at` on in one direction, are those of the edge. */
function matching(data: Buffer, at: number, step: 1 | -1, edge: string): number {
  let count = 0;
  while (count < edge.length && data[at + count * step] === edge.charCodeAt(step > 0 ? count : edge.length - 1 - count))
    count++;
  return count;
}

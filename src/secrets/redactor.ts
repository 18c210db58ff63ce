import type { ByteFilter } from "../text/byte-filter.ts";
import { spellingsOf } from "./spellings.ts";

const MASK = Buffer.from("***");
const NOTHING: Buffer = Buffer.alloc(0);

type Range = [start: number, end: number];

/** Replaces known secrets with `***`. Secrets that overlap become one mask, so no part of either is left. */
export class Redactor {
  readonly #needles = new Map<string, Buffer>();
  #longest = 0;

  get isEmpty(): boolean {
    return this.#needles.size === 0;
  }

  add(secret: string): void {
    for (const spelling of spellingsOf(secret)) {
      const needle = Buffer.from(spelling);
      this.#needles.set(spelling, needle);
      this.#longest = Math.max(this.#longest, needle.length);
    }
  }

  text(text: string): string {
    if (this.isEmpty) return text;
    const data = Buffer.from(text);
    const ranges = this.#find(data);
    return ranges.length === 0 ? text : mask(data, ranges, 0, data.length).toString();
  }

  /** Redacts text that was cut elsewhere. Half a secret cannot be recognised, so the cut edge is dropped. */
  fragment(text: string, cutEdge: "start" | "end"): string {
    if (this.isEmpty) return text;
    const data = Buffer.from(text);
    const width = Math.min(this.#longest, data.length);
    const edge: Range = cutEdge === "start" ? [0, width] : [data.length - width, data.length];
    const masked = mask(data, this.#find(data, [edge]), 0, data.length);
    return (cutEdge === "start" ? masked.subarray(MASK.length) : masked.subarray(0, -MASK.length)).toString();
  }

  /** Redacts a stream, holding back only the bytes that could begin a secret. */
  stream(): ByteFilter {
    let held = NOTHING;
    let alreadyMasked = 0;
    const release = (data: Buffer, keep: number): Buffer => {
      const cut = data.length - keep;
      const ranges = this.#find(data, alreadyMasked > 0 ? [[0, alreadyMasked]] : []);
      const from = alreadyMasked > 0 ? (ranges.shift()?.[1] ?? 0) : 0;
      const released = ranges.filter(([start]) => start < cut);
      alreadyMasked = Math.max(0, (released.at(-1)?.[1] ?? from) - cut);
      held = Buffer.from(data.subarray(cut));
      return mask(data, released, from, cut);
    };
    return {
      push: (chunk) => {
        if (this.isEmpty) return chunk;
        const data = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
        return release(data, this.#unfinishedLength(data));
      },
      flush: () => release(held, 0),
    };
  }

  #find(data: Buffer, known: Range[] = []): Range[] {
    const found = [...known];
    for (const needle of this.#needles.values()) {
      for (let at = data.indexOf(needle); at >= 0; at = data.indexOf(needle, at + 1)) {
        found.push([at, at + needle.length]);
      }
    }
    return joinOverlapping(found);
  }

  #unfinishedLength(data: Buffer): number {
    let longest = 0;
    for (const needle of this.#needles.values()) {
      for (let length = Math.min(needle.length - 1, data.length); length > longest; length--) {
        const start = data.length - length;
        if (data[start] === needle[0] && needle.compare(data, start, data.length, 0, length) === 0) longest = length;
      }
    }
    return longest;
  }
}

function joinOverlapping(ranges: Range[]): Range[] {
  const joined: Range[] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

function mask(data: Buffer, ranges: Range[], from: number, to: number): Buffer {
  if (ranges.length === 0) return data.subarray(from, to);
  const parts: Buffer[] = [];
  let position = from;
  for (const [start, end] of ranges) {
    parts.push(data.subarray(position, start), MASK);
    position = end;
  }
  parts.push(data.subarray(position, to));
  return Buffer.concat(parts);
}

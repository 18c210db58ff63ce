/** Byte strings are held as Latin-1 text, one character for each byte. */
export type Bytes = string;

export const bytesOf = (text: string): Bytes => Buffer.from(text).toString("latin1");

const FILTER_BITS = 22;
const slotOf = (window: number): number => Math.imul(window, 0x9e3779b1) >>> (32 - FILTER_BITS);

/**
 * Finds any of many byte strings, in a time that does not grow with their number. A needle is filed under its first
 * bytes, and a bit for each such beginning lets nearly every position of a text be passed over at once. Unlike an
 * Aho-Corasick automaton, it takes a new needle in mid-stream with no rebuilding.
 */
export class Needles<Value> {
  readonly #width: 4 | 8;
  readonly #values = new Map<Bytes, Value>();
  readonly #byBeginning = new Map<Bytes, { lengths: number[]; needles: Bytes[] }>();
  /** Every beginning that is shorter than the width. */
  readonly #stubs = new Set<Bytes>();
  /** Needles that are themselves shorter than that. */
  readonly #tiny: Bytes[] = [];
  #filter = new Uint8Array(0);
  #longest = 0;

  constructor(width: 4 | 8) {
    this.#width = width;
  }

  get size(): number {
    return this.#values.size;
  }

  get(needle: Bytes): Value | undefined {
    return this.#values.get(needle);
  }

  set(needle: Bytes, value: Value): void {
    const isNew = !this.#values.has(needle);
    this.#values.set(needle, value);
    if (!isNew) return;
    this.#longest = Math.max(this.#longest, needle.length);
    for (let length = 1; length < Math.min(this.#width, needle.length); length++)
      this.#stubs.add(needle.slice(0, length));
    if (needle.length < this.#width) return void this.#tiny.push(needle);
    const beginning = needle.slice(0, this.#width);
    const filed = this.#byBeginning.get(beginning);
    if (!filed) this.#byBeginning.set(beginning, { lengths: [needle.length], needles: [needle] });
    else if (!filed.lengths.includes(needle.length)) filed.lengths.push(needle.length);
    filed?.needles.push(needle);
    this.#remember(Buffer.from(beginning, "latin1"));
  }

  /** Reports every occurrence, overlapping ones too. */
  find(data: Buffer, found: (start: number, end: number, value: Value) => void): void {
    for (const needle of this.#tiny) {
      for (let at = data.indexOf(needle, 0, "latin1"); at >= 0; at = data.indexOf(needle, at + 1, "latin1")) {
        found(at, at + needle.length, this.#values.get(needle) as Value);
      }
    }
    for (let at = this.#nextBeginning(data, 0); at >= 0; at = this.#nextBeginning(data, at + 1)) {
      for (const length of this.#byBeginning.get(data.toString("latin1", at, at + this.#width))?.lengths ?? []) {
        const value =
          at + length <= data.length ? this.#values.get(data.toString("latin1", at, at + length)) : undefined;
        if (value !== undefined) found(at, at + length, value);
      }
    }
  }

  /** Where the longest end of the text starts that more bytes could make a needle; the text's length if none could. */
  unfinishedFrom(data: Buffer): number {
    const from = Math.max(0, data.length - this.#longest + 1);
    for (let at = this.#nextBeginning(data, from); at >= 0; at = this.#nextBeginning(data, at + 1)) {
      const filed = this.#byBeginning.get(data.toString("latin1", at, at + this.#width));
      if (!filed?.lengths.some((length) => at + length > data.length)) continue;
      const rest = data.toString("latin1", at);
      if (filed.needles.some((needle) => needle.length > rest.length && needle.startsWith(rest))) return at;
    }
    for (let at = Math.max(0, data.length - this.#width + 1); at < data.length; at++) {
      if (this.#stubs.has(data.toString("latin1", at))) return at;
    }
    return data.length;
  }

  #remember(beginning: Buffer): void {
    if (this.#filter.length === 0) this.#filter = new Uint8Array(2 ** (FILTER_BITS - 3));
    const slot = slotOf(beginning.readInt32LE(0) ^ Math.imul(beginning.readInt32LE(this.#width - 4), 30));
    this.#filter[slot >>> 3] = (this.#filter[slot >>> 3] ?? 0) | (1 << (slot & 7));
  }

  /** The hot loop. */
  #nextBeginning(data: Buffer, from: number): number {
    const filter = this.#filter;
    const offset = this.#width - 4;
    const last = filter.length > 0 ? data.length - this.#width : -1;
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    for (let at = from; at <= last; at++) {
      const slot = slotOf(view.getInt32(at, true) ^ Math.imul(view.getInt32(at + offset, true), 30));
      if ((filter[slot >>> 3] as number) & (1 << (slot & 7))) return at;
    }
    return -1;
  }
}

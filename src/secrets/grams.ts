/** How many letters of a secret, one after another, give it away. The code below reads them as two 32-bit numbers. */
export const RUN_LENGTH = 8;

const FILTER_BITS = 24;
const hashOf = (view: DataView, at: number): number =>
  Math.imul(Math.imul(view.getInt32(at, true), 0x2c1b3c6d) + view.getInt32(at + 4, true), 0x9e3779b1);
const viewOf = (data: Buffer): DataView => new DataView(data.buffer, data.byteOffset, data.length);

/**
 * Holds every run of RUN_LENGTH letters of many secrets, and finds them in a time that does not grow with their number.
 * It takes a new secret in mid-stream, which the Aho-Corasick libraries do not allow.
 */
export class Grams {
  /** All secrets' letters, with a zero on each side of each. */
  pool = Buffer.alloc(1024);
  #view = viewOf(this.pool);
  #used = 1;
  /** Positions in the pool, by hash, with zero for an empty slot. */
  #slots = new Int32Array(1024);
  #count = 0;
  /** A bit for each hash, which lets nearly every position of a text be passed over at once. */
  #filter = new Uint8Array(0);

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /** Returns where the letters start in the pool. */
  add(letters: string): number {
    const start = this.#used;
    this.#used += letters.length + 1;
    if (this.#used > this.pool.length) {
      this.pool = Buffer.concat([this.pool], this.#used * 2);
      this.#view = viewOf(this.pool);
    }
    if (this.isEmpty) this.#filter = new Uint8Array(2 ** (FILTER_BITS - 3));
    this.pool.write(letters, start, "latin1");
    for (let at = start; at + RUN_LENGTH < this.#used; at++) this.#file(at);
    return start;
  }

  /** Reports each run in order, with its position in the pool. The hot loop. */
  find(codes: Buffer, found: (at: number, inPool: number) => void): void {
    const [filter, view] = [this.#filter, viewOf(codes)];
    const last = this.isEmpty ? -1 : codes.length - RUN_LENGTH;
    for (let at = 0; at <= last; at++) {
      const bit = hashOf(view, at) >>> (32 - FILTER_BITS);
      if (((filter[bit >>> 3] as number) & (1 << (bit & 7))) === 0) continue;
      const inPool = this.#slots[this.#slotOf(view, at)] as number;
      if (inPool > 0) found(at, inPool);
    }
  }

  #file(at: number): void {
    const slot = this.#slotOf(this.#view, at);
    if (this.#slots[slot] !== 0) return;
    this.#slots[slot] = at;
    const bit = hashOf(this.#view, at) >>> (32 - FILTER_BITS);
    this.#filter[bit >>> 3] = (this.#filter[bit >>> 3] as number) | (1 << (bit & 7));
    if (++this.#count * 2 < this.#slots.length) return;
    const filed = this.#slots;
    this.#slots = new Int32Array(filed.length * 2);
    for (const each of filed) if (each > 0) this.#slots[this.#slotOf(this.#view, each)] = each;
  }

  /** The slot that holds this run, or the empty one that would. */
  #slotOf(view: DataView, at: number): number {
    const [first, second, size] = [view.getInt32(at), view.getInt32(at + 4), this.#slots.length];
    for (let slot = hashOf(view, at) >>> (Math.clz32(size) + 1); ; slot = (slot + 1) & (size - 1)) {
      const filed = this.#slots[slot] as number;
      if (filed === 0 || (this.#view.getInt32(filed) === first && this.#view.getInt32(filed + 4) === second))
        return slot;
    }
  }
}

// A text's letters and digits alone, without their case. Quoting, splitting, wrapping and colours all leave these as they are.

const [ESCAPE, BRACKET] = [0x1b, 0x5b];
/** A longer gap, in bytes, ends a run, so that a stream is never held back without end. */
const MAX_GAP = 100;
/** Stands for such a gap among the letters. */
export const BREAK = 0;
const [NO_LETTER, SPECIAL] = [1, 2];

/** By byte. Beyond ASCII, several letters share a code, which can only hide a little more. */
const CODES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte).toLowerCase();
  if (byte === ESCAPE || byte > 0x7f) return SPECIAL;
  return /[a-z\d]/.test(character) ? character.charCodeAt(0) : NO_LETTER;
});
const wideCodes = new Uint8Array(0x10000);

let [codeRoom, startRoom] = [Buffer.alloc(0), new Int32Array(0)];

/** It is good until the next one is made, which uses the same memory. */
export class Letters {
  readonly data: Buffer;
  /** A byte for each letter. */
  readonly codes: Buffer;
  readonly #starts: Int32Array;

  constructor(data: Buffer) {
    if (codeRoom.length < data.length)
      [codeRoom, startRoom] = [Buffer.allocUnsafe(data.length * 2), new Int32Array(data.length * 2)];
    this.data = data;
    this.codes = codeRoom.subarray(0, fill(data, codeRoom, startRoom));
    this.#starts = startRoom;
  }

  /** In bytes. After the last letter comes the text's end. */
  startOf(letter: number): number {
    return letter < this.codes.length ? (this.#starts[letter] ?? 0) : this.data.length;
  }

  endOf(letter: number): number {
    return letter < 0 ? 0 : this.startOf(letter) + widthAt(this.data, this.startOf(letter));
  }

  text(from = 0, to = this.codes.length): string {
    return this.codes.toString("latin1", from, to);
  }

  /** What stands between a letter and the one before it. */
  gapBefore(letter: number): string {
    return this.data.toString("latin1", this.endOf(letter - 1), this.startOf(letter));
  }

  startsWord(letter: number): boolean {
    if (!this.codes[letter - 1] || !this.codes[letter] || this.endOf(letter - 1) < this.startOf(letter)) return true;
    return followsEscape(this.data, this.startOf(letter));
  }
}

export const lettersIn = (text: string): string => new Letters(Buffer.from(text)).text();

/** A colour code or an escape ends in a letter or a digit, and is no part of the word after it. */
export function followsEscape(data: Buffer, at: number): boolean {
  return /(?:\[[\d;]*m|\\[nrt]|%[\dA-F]{2})$/.test(data.toString("latin1", Math.max(0, at - 16), at));
}

/** The hot loop. */
function fill(data: Buffer, codes: Buffer, starts: Int32Array): number {
  let [length, last] = [0, 0];
  for (let at = 0; at < data.length; at++) {
    let code = CODES[data[at] as number] as number;
    const start = at;
    if (code === SPECIAL) {
      code = wideCodeAt(data, at);
      at = endOfSpecial(data, at);
    }
    if (code === NO_LETTER) continue;
    if (start - last > MAX_GAP) {
      codes[length] = BREAK;
      starts[length++] = start - 1;
    }
    codes[length] = code;
    starts[length++] = start;
    last = start;
  }
  return length;
}

/** The last byte of a terminal code, or of a character beyond ASCII. */
function endOfSpecial(data: Buffer, at: number): number {
  if (data[at] !== ESCAPE || data[at + 1] !== BRACKET) return at + widthAt(data, at) - 1;
  let end = at + 2;
  while (end < at + 32 && (data[end] ?? 0) >= 0x30 && (data[end] ?? 0) <= 0x3f) end++;
  return end;
}

/** A byte that starts no UTF-8 character is Latin-1, as YAML's `\xE4` gives it. */
function widthAt(data: Buffer, at: number): number {
  const lead = data[at] ?? 0;
  const width = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let next = 1; next < width; next++) if (((data[at + next] ?? 0) & 0xc0) !== 0x80) return 1;
  return width;
}

function wideCodeAt(data: Buffer, at: number): number {
  const width = widthAt(data, at);
  if (width === 4) return NO_LETTER;
  let point = (data[at] as number) & (width === 1 ? 0xff : 0x7f >> width);
  for (let next = 1; next < width; next++) point = (point << 6) | ((data[at + next] as number) & 0x3f);
  if (wideCodes[point] === 0) {
    const character = String.fromCharCode(point);
    const folded = character.toUpperCase().toLowerCase().charCodeAt(0);
    wideCodes[point] = /[\p{L}\p{N}]/u.test(character) ? 0x80 | (folded & 0x7f) : NO_LETTER;
  }
  return wideCodes[point] as number;
}

// Quoting adds quotes and backslashes, wrapping adds white space, a diff adds signs, and Ansible adds colours, in any
// depth and order. A text's skeleton is what is left without all those, so one needle finds every such spelling.

const [ESCAPE, BACKSLASH, BRACKET, LETTER_M, LETTER_N] = [0x1b, 0x5c, 0x5b, 0x6d, 0x6e];
/** A longer gap ends any secret, so that a stream is never held back without end. */
const MAX_GAP = 256;

const tableOf = (characters: string): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(characters.includes(String.fromCharCode(byte))));
const PUNCTUATION = tableOf(`'"\\+-`);
const IS_SPECIAL = tableOf(`'"\\+- \t\r\n\x1b`);

/** Left out of a skeleton, though it can be a secret's own first or last character. */
export const isPunctuation = (byte: number | undefined): boolean => PUNCTUATION[byte ?? 0] === 1;

export interface Skeleton {
  bytes: Buffer;
  /** Where each of those bytes stood in the text. */
  origins: Int32Array;
}

let [bytes, origins] = [Buffer.alloc(0), new Int32Array(0)];

/** The result is good until the next call, which uses the same memory. */
export function skeletonOf(data: Buffer): Skeleton {
  if (bytes.length < data.length)
    [bytes, origins] = [Buffer.allocUnsafe(data.length * 2), new Int32Array(data.length * 2)];
  const length = fill(data, bytes, origins);
  return { bytes: bytes.subarray(0, length), origins };
}

function fill(data: Buffer, kept: Buffer, from: Int32Array): number {
  let length = 0;
  for (let at = 0; at < data.length; at++) {
    const byte = data[at] as number;
    if (IS_SPECIAL[byte] === 0) {
      kept[length] = byte;
      from[length++] = at;
      continue;
    }
    if (length > 0 && kept[length - 1] !== 0 && at - (from[length - 1] as number) > MAX_GAP) {
      kept[length] = 0;
      from[length++] = at;
    }
    at = endOfSkipped(data, at);
  }
  return length;
}

/** A colour code, even one that the text's end cuts short, and an escaped line break go as a whole. */
function endOfSkipped(data: Buffer, at: number): number {
  if (data[at] === BACKSLASH) return data[at + 1] === LETTER_N ? at + 1 : at;
  if (data[at] !== ESCAPE || data[at + 1] !== BRACKET) return at;
  let end = at + 2;
  while (end < at + 32 && (data[end] ?? 0) >= 0x30 && (data[end] ?? 0) <= 0x3b) end++;
  return end >= data.length || data[end] === LETTER_M ? end : at;
}

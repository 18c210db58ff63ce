// Undoes escapes, one level at a time: JSON's, YAML's, Python's, a shell's, a URL's and HTML's.

const ESCAPE =
  /\\(?:u([dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\da-fA-F]{4})|U([\dA-Fa-f]{8})|x([\da-fA-F]{2})|([0-3][0-7]{2})|([^\dA-Za-z]|[nrtbfe]))|%([\da-fA-F]{2})|&(?:#(\d{1,7})|#x([\da-fA-F]{1,6})|(amp|lt|gt|quot|apos));/g;
const NAMED: Record<string, string> = {
  ...{ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", e: "\x1b" },
  ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" },
};
const MAX_LEVELS = 8;

/** A text with some levels of escapes undone. */
export interface Layer {
  data: Buffer;
  /** Where a position in it is in the text itself. */
  originOf(at: number): number;
}

/** The text itself comes first. */
export function* layersOf(data: Buffer): Generator<Layer> {
  let layer: Layer | undefined = { data, originOf: (at) => at };
  for (let level = 0; layer && level <= MAX_LEVELS; level++) {
    yield layer;
    layer = unescaped(layer);
  }
}

function unescaped({ data, originOf }: Layer): Layer | undefined {
  if (!data.includes("\\") && !data.includes("%") && !data.includes("&")) return undefined;
  // Where each escape ends, after and before it is undone.
  const [ends, oldEnds] = [[0], [0]];
  const result = Buffer.allocUnsafe(data.length);
  let [length, passed] = [0, 0];
  for (const found of data.toString("latin1").matchAll(ESCAPE)) {
    length += data.copy(result, length, passed, found.index);
    length += writeMeaning(found, result, length);
    passed = found.index + found[0].length;
    ends.push(length);
    oldEnds.push(passed);
  }
  if (passed === 0) return undefined;
  length += data.copy(result, length, passed);
  return {
    data: result.subarray(0, length),
    originOf(at) {
      const last = lastAtMost(ends, at);
      return originOf((oldEnds[last] ?? 0) + at - (ends[last] ?? 0));
    },
  };
}

/** No meaning is longer than its escape. */
function writeMeaning(found: RegExpMatchArray, into: Buffer, at: number): number {
  const [, units, long, byte, octal, character, percent, decimal, hex, entity] = found;
  const fromHex = (digits = ""): number => Number.parseInt(digits, 16);
  const name = character ?? entity;
  if (name !== undefined) return into.write(NAMED[name] ?? name, at, "latin1");
  if (octal) return into.writeUInt8(Number.parseInt(octal, 8), at) - at;
  if (byte ?? percent) return into.writeUInt8(fromHex(byte ?? percent), at) - at;
  if (units) return into.write(String.fromCharCode(...units.split("\\u").map(fromHex)), at);
  const code = decimal ? Number(decimal) : fromHex(long ?? hex);
  return into.write(code > 0x10ffff ? "?" : String.fromCodePoint(code), at);
}

/** The position of the last number in a sorted list that is not above `limit`. */
export function lastAtMost(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] as number) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

// JSON with whole numbers of any size. One that a double cannot hold is a bigint.
// The library takes several times the memory of Node's own JSON, so it gets only what Node's would get wrong.
import { isInteger, parse, stringify } from "lossless-json";

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

export function stringifyExact(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return stringify(value) ?? "null";
  }
}

// biome-ignore lint/suspicious/noExplicitAny: as JSON.parse
export function parseExact(json: string): any {
  if (!LONG_NUMBER.test(json)) return JSON.parse(json);
  return parse(json, null, {
    parseNumber: (text) => (isInteger(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text)),
    // As JSON.parse. Python writes the keys 1 and "1" alike.
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

export function nestingDepth(json: string): number {
  let [depth, deepest] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = endOfString(json, at);
    else if (character === "[" || character === "{") deepest = Math.max(deepest, ++depth);
    else if (character === "]" || character === "}") depth--;
  }
  return deepest;
}

function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json.charCodeAt(at) !== QUOTE) at += json.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

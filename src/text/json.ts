// JSON with whole numbers of any size. One that a double cannot hold is a bigint.

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

/** No text in a value can know this beforehand. */
const newTag = (): string => `bigint${Math.random()}:`;

export function stringifyExact(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Only now, since a replacer slows every value down.
    const tag = newTag();
    const json = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? tag + each : each));
    return json.replace(new RegExp(`"${tag}(-?\\d+)"`, "g"), "$1");
  }
}

// biome-ignore lint/suspicious/noExplicitAny: as JSON.parse
export function parseExact(json: string): any {
  if (!LONG_NUMBER.test(json)) return JSON.parse(json);
  const tag = newTag();
  const parts: string[] = [];
  let copied = 0;
  scanOutsideStrings(json, (at) => {
    NUMBER.lastIndex = at;
    const number = NUMBER.exec(json)?.[0] ?? "";
    if (/^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number))) {
      parts.push(json.slice(copied, at), `"${tag}${number}"`);
      copied = at + number.length;
    }
    return number.length;
  });
  return JSON.parse(parts.join("") + json.slice(copied), (_, each) =>
    typeof each === "string" && each.startsWith(tag) ? BigInt(each.slice(tag.length)) : each,
  );
}

export function nestingDepth(json: string): number {
  let [depth, deepest] = [0, 0];
  scanOutsideStrings(json, (at) => {
    const character = json[at];
    if (character === "[" || character === "{") deepest = Math.max(deepest, ++depth);
    else if (character === "]" || character === "}") depth--;
    return 1;
  });
  return deepest;
}

/** `visit` returns how many characters it has dealt with. */
function scanOutsideStrings(json: string, visit: (at: number) => number): void {
  for (let at = 0; at < json.length; ) {
    if (json.charCodeAt(at) !== QUOTE) {
      at += visit(at) || 1;
      continue;
    }
    for (at++; at < json.length && json.charCodeAt(at) !== QUOTE; ) at += json.charCodeAt(at) === BACKSLASH ? 2 : 1;
    at++;
  }
}

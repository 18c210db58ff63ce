/** Shorter values have encodings that turn up in ordinary text by chance. */
const MIN_ENCODED_BYTES = 6;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");
const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);

const asciiJson = (text: string): string =>
  text.replace(/[\u007f-\uffff]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);

function yamlEscape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${hex(code, digits).toUpperCase()}`;
}

/** As JSON, YAML and Python's bytes write a character that is not plain ASCII. */
function escapesOf(secret: string): string[] {
  const json = jsonEscaped(secret);
  // Even where it allows Unicode, libyaml escapes what is beyond the first plane.
  const yaml = json.replace(/[\u{10000}-\u{10ffff}]/gu, yamlEscape);
  const bytes = Buffer.from(secret)
    .toString("latin1")
    .replace(/[^ -~\t]/g, (byte) => `\\x${hex(byte.charCodeAt(0), 2)}`);
  return [
    json,
    asciiJson(json),
    yaml,
    asciiJson(yaml),
    json.replace(/[^\0-~]/gu, yamlEscape),
    bytes.replaceAll("\t", "\\t"),
  ];
}

const QUOTINGS: ((text: string) => string)[] = [
  jsonEscaped,
  (text) => text.replaceAll("\\", "\\\\"),
  (text) => text.replace(/['\\]/g, "\\$&"),
  (text) => text.replaceAll("'", "''"),
  (text) => text.replaceAll("'", `'"'"'`),
  (text) => text.replaceAll("'", `'\\''`),
];

const distinct = (texts: string[]): string[] => [...new Set(texts)].filter((text) => text !== "");

/** The spellings that change more of one line of a secret than its quotes, backslashes and white space. */
export function spellingsOf(secret: string): string[] {
  const escaped = distinct([secret, ...escapesOf(secret)]);
  const encoded = Buffer.byteLength(secret) < MIN_ENCODED_BYTES ? [] : escaped.slice(0, 3).flatMap(base64Forms);
  return distinct([...escaped, ...urlForms(secret), ...encoded]);
}

/** For a spelling too short to be found by its skeleton: quoted by a filter and a result format, or wrapped once. */
export function quotingsOf(spelling: string): string[] {
  const quote = (texts: string[]): string[] =>
    distinct(texts.flatMap((text) => [text, ...QUOTINGS.map((quoting) => quoting(text))]));
  const twice = quote(quote([spelling]));
  const wrapped = [...spelling.matchAll(/[ -](?=.)/g)].map(
    ({ index }) => `${spelling.slice(0, index + 1).trimEnd()}\n${spelling.slice(index + 1)}`,
  );
  return distinct([...twice, ...twice.map(jsonEscaped), ...wrapped]);
}

function urlForms(secret: string): string[] {
  const script = encodeURIComponent(Buffer.from(secret).toString());
  const strict = script.replace(/[!'()*]/g, (character) => `%${hex(character.charCodeAt(0), 2).toUpperCase()}`);
  // Jinja's urlencode keeps the slashes of a string, and writes the spaces of a mapping as plus signs.
  return [script, strict, strict.replaceAll("%2F", "/"), strict.replaceAll("%20", "+")];
}

/** By itself, and at each of the three offsets that it can have in a longer text, less the characters that it shares. */
function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64").replace(/=+$/, ""), ...inside];
}

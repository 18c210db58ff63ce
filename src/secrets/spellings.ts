/** Shorter values have encodings that turn up in ordinary text by chance. */
const MIN_ENCODED_LENGTH = 8;

const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);

const asciiOnly = (text: string): string =>
  text.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The forms in which Ansible, Python, YAML and a shell print one line of a secret. */
export function spellingsOf(secret: string): string[] {
  const backslashed = secret.replaceAll("\\", "\\\\").replaceAll("\t", "\\t");
  const quoted = [
    secret,
    jsonEscaped(secret),
    asciiOnly(jsonEscaped(secret)),
    backslashed,
    backslashed.replaceAll("'", "\\'"),
    secret.replaceAll("'", "''"),
    secret.replaceAll("'", `'"'"'`),
    secret.replaceAll("'", `'\\''`),
  ];
  // A task's output is often printed inside Ansible's own JSON, which escapes it once more.
  const nested = quoted.map(jsonEscaped);
  const bytes = Buffer.from(secret);
  const encoded =
    secret.length < MIN_ENCODED_LENGTH
      ? []
      : [bytes.toString("base64").replace(/=+$/, ""), encodeURIComponent(bytes.toString())];
  return [...new Set([...quoted, ...nested, ...encoded])].filter((spelling) => spelling !== "");
}

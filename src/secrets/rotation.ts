// A diff shows secrets that nothing has listed: the one that a known secret replaces, and those that a name gives away.
import { namedSecretsIn, pairedSecretIn, speaksOfSecret } from "./names.ts";
import { MASK_TEXT } from "./ranges.ts";

interface Change {
  at: number;
  /** Changes with no other line between them are one block. */
  block: number;
  text: string;
  /** The setting that the line seems to be about. */
  key: string;
}

export interface OldSecret {
  /** The line's position in the diff. */
  at: number;
  /** Safe to show. */
  before: string;
  after: string;
  value: string;
  /** Its name speaks of a secret, so it is one in any diff. */
  isNamed?: true;
}

const HEADER = /^(?:--- before|\+\+\+ after)/;
const KEY_BOUND = /-----(BEGIN|END) [A-Z ]*PRIVATE KEY/;
const OPENS_BLOCK = /^([ -]*)([\w.-]+): *[|>][-+]?\s*$/;

const keyOf = (text: string): string =>
  /^\s*(?:export\s+)?([^=:]{2,80}?)\s*[=:]|^\s*(\S+)\s/.exec(text)?.slice(1).join("") ?? "";

/** `redact` gives a line with its known secrets masked. */
export function oldSecretsIn(lines: string[], redact: (line: string) => string): OldSecret[] {
  const named = new Map(namedIn(lines).map((secret) => [secret.at, secret]));
  // A line that is hidden only for its name says nothing of the lines that it replaces.
  const redactKnown = ({ at, text }: Change): string => {
    const line = named.get(at);
    return line && [line.before, line.value, line.after].every((part) => redact(part) === part) ? text : redact(text);
  };
  // Where both rules find a line, all that either would hide.
  const replaced = replacedIn(lines, redactKnown).map((secret) => {
    const other = named.get(secret.at);
    named.delete(secret.at);
    if (!other) return secret;
    const [before, after] = [shorter(secret.before, other.before), shorter(secret.after, other.after)];
    const text = other.before + other.value + other.after;
    return { ...other, before, after, value: text.slice(before.length, text.length - after.length) };
  });
  return [...replaced, ...named.values()];
}

const shorter = (a: string, b: string): string => (a.length < b.length ? a : b);

/** On any line of the diff. */
function namedIn(lines: string[]): OldSecret[] {
  const isInSecret = blockWatch();
  return lines.flatMap((line, at): OldSecret[] => {
    const text = line.slice(1);
    if (!/^[-+ ]/.test(line) || HEADER.test(line) || text.trim() === "") return [];
    // An added line follows the one that it replaces.
    const previous = lines.slice(Math.max(0, at - 2), at).findLast((each) => !each.includes("value")) ?? "";
    const bounds = isInSecret(text)
      ? [text.search(/\S/), text.trimEnd().length]
      : [...namedSecretsIn(text), ...pairedSecretIn(text, previous)].flat();
    if (bounds.length === 0) return [];
    const start = bounds.reduce((a, b) => Math.min(a, b));
    const end = bounds.reduce((a, b) => Math.max(a, b));
    return [{ at, before: text.slice(0, start), value: text.slice(start, end), after: text.slice(end), isNamed: true }];
  });
}

/** Is given each line in turn, and says whether it is part of a private key, or of a YAML block under such a name. */
function blockWatch(): (text: string) => boolean {
  let isInKey = false;
  let blockIndent = Infinity;
  return (text) => {
    const isInBlock = text.search(/\S/) > blockIndent;
    const [, lead = "", name = ""] = OPENS_BLOCK.exec(text) ?? [];
    if (!isInBlock) blockIndent = speaksOfSecret(name) ? lead.length : Infinity;
    const bound = KEY_BOUND.exec(text)?.[1];
    if (bound) isInKey = bound === "BEGIN";
    return !bound && (isInBlock || (isInKey && /^\s*[\w+/=]+\s*$/.test(text)));
  };
}

function replacedIn(lines: string[], redact: (added: Change) => string): OldSecret[] {
  const changes: Record<string, Change[]> = { "-": [], "+": [] };
  let block = 0;
  for (const [at, line] of lines.entries()) {
    const text = line.slice(1);
    if (/^[-+]/.test(line) && !HEADER.test(line)) changes[line.charAt(0)]?.push({ at, block, text, key: keyOf(text) });
    else if (!line.startsWith("\\")) block++;
  }
  const { "-": removed = [], "+": added = [] } = changes;
  if (removed.length === 0) return [];
  const masked = added.map((change) => ({ ...change, masked: redact(change) }));
  const secret = masked.filter(({ text, masked }) => masked !== text);
  const byKey = new Map(secret.filter(({ key }) => key).map((change) => [change.key, change]));
  const byBlock = new Map(secret.map((change) => [change.block, change]));
  const harmless = new Set(
    masked.filter(({ key }) => key && !byKey.has(key)).map(({ block, key }) => `${block} ${key}`),
  );
  return removed.flatMap(({ at, block, key, text }) => {
    const replacement = byKey.get(key) ?? (harmless.has(`${block} ${key}`) ? undefined : byBlock.get(block));
    return replacement && text.trim() ? [{ at, ...split(text, replacement.masked) }] : [];
  });
}

function split(old: string, masked: string): Omit<OldSecret, "at"> {
  const parts = masked.split(MASK_TEXT);
  const [head = "", tail = ""] = [parts[0], parts.at(-1)];
  const before = old.startsWith(head) ? head : "";
  const after = old.slice(before.length).endsWith(tail) ? tail : "";
  return { before, after, value: old.slice(before.length, old.length - after.length) };
}

export function withoutOldSecrets(diff: string, redact: (line: string) => string): string {
  const lines = diff.split("\n");
  for (const { at, before, after } of oldSecretsIn(lines, redact))
    lines[at] = `${lines[at]?.charAt(0)}${before}${MASK_TEXT}${after}`;
  return lines.join("\n");
}

// When a secret is changed, the diff's removed line holds the old one, which nothing has named as a secret.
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
  /** The same in the line that replaces it, and so safe to show. */
  before: string;
  after: string;
  value: string;
}

const keyOf = (text: string): string =>
  /^\s*(?:export\s+)?([^=:]{2,80}?)\s*[=:]|^\s*(\S+)\s/.exec(text)?.slice(1).join("") ?? "";

/** `redact` gives a line with its known secrets masked. */
export function oldSecretsIn(lines: string[], redact: (line: string) => string): OldSecret[] {
  const changes: Record<string, Change[]> = { "-": [], "+": [] };
  let block = 0;
  for (const [at, line] of lines.entries()) {
    const text = line.slice(1);
    if (/^[-+]/.test(line) && !/^(?:--- before|\+\+\+ after)/.test(line))
      changes[line.charAt(0)]?.push({ at, block, text, key: keyOf(text) });
    else if (!line.startsWith("\\")) block++;
  }
  const { "-": removed = [], "+": added = [] } = changes;
  if (removed.length === 0) return [];
  const masked = added.map((change) => ({ ...change, masked: redact(change.text) }));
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
  for (const { at, before, after } of oldSecretsIn(lines, redact)) lines[at] = `-${before}${MASK_TEXT}${after}`;
  return lines.join("\n");
}

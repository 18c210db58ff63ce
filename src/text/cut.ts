/** A host's text; when very long, only its two ends. */
export type LongText = string | [head: string, tail: string];

/** A slice that leaves no half of a surrogate pair at either end. */
function wholeCharacters(text: string, start: number, end?: number): string {
  return text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}

export function cutEnd(text: string, max: number): string {
  return text.length <= max ? text : `${wholeCharacters(text, 0, max - 1)}…`;
}

/** Keeps both ends: a command's output opens with the context and closes with the error. */
export function cutMiddle(text: string, max: number): string {
  if (text.length <= max) return text;
  const half = Math.floor(max / 2);
  return `${wholeCharacters(text, 0, half)}\n[… cut …]\n${wholeCharacters(text, -half)}`;
}

/** The last `max` bytes of UTF-8, less a character that the cut would split. */
export function lastBytes(data: Buffer, max: number): string {
  let start = Math.max(0, data.length - max);
  while (start > 0 && start < data.length && ((data[start] ?? 0) & 0xc0) === 0x80) start++;
  return data.toString("utf8", start);
}

/** The whole lines that fit; or, if the first is too long, its beginning. */
export function cutLines(text: string, max: number): string {
  if (text.length <= max) return text;
  const end = text.lastIndexOf("\n", max - 1) + 1;
  return end > max / 2 ? text.slice(0, end) : `${cutEnd(text, max - 1)}\n`;
}

/** The end of a program's output, where its error is. */
export function lastLines(log: string): string {
  return cutEnd(log.trim().split("\n").slice(-15).join("\n"), 4000);
}

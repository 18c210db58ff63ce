import { linesOf } from "../text/words.ts";

/** Removes what editors and YAML blocks add: a BOM, CRLF, trailing spaces, outer blank lines, a shared indent. */
export function tidy(text: string): string {
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r*\n|\r/)
    .map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

/** Trimmed lines, without blank ones and `#` comments. */
export function entriesOf(text: string): string[] {
  return linesOf(text).filter((line) => !line.startsWith("#"));
}

// A secret with too few letters to be found by its runs is found whole.
import { followsEscape } from "./letters.ts";
import { bytesOf, Needles } from "./needles.ts";
import type { Range } from "./ranges.ts";

/** The ways in which YAML and a shell write a single quote, once backslashes are undone. */
const QUOTES = ["'", "''", `'"'"'`, "'''"];

export class ShortSecrets {
  /** With each, whether it counts only as a whole word. */
  readonly #needles = new Needles<boolean>(4);
  /** The most bytes that one of them spans. */
  reach = 0;

  get isEmpty(): boolean {
    return this.#needles.size === 0;
  }

  add(secret: string, asWord: boolean): void {
    const quoted = (texts: string[]): string[] =>
      texts.flatMap((text) => QUOTES.map((quote) => text.replaceAll("'", quote)));
    const wrapped = [...secret.matchAll(/[ -](?=.)/g)].map(
      ({ index }) => `${secret.slice(0, index + 1).trimEnd()}\n${secret.slice(index + 1)}`,
    );
    for (const spelling of new Set([...quoted(quoted([secret])), secret.replaceAll(" ", "+"), ...wrapped])) {
      const needle = bytesOf(spelling);
      this.#needles.set(needle, asWord && this.#needles.get(needle) !== false);
      this.reach = Math.max(this.reach, needle.length);
    }
  }

  find(data: Buffer): Range[] {
    const ranges: Range[] = [];
    this.#needles.find(data, (start, end, asWord) => {
      if (!asWord || isWholeWord(data, start, end)) ranges.push([start, end]);
    });
    return ranges;
  }
}

function isWholeWord(data: Buffer, start: number, end: number): boolean {
  const isInWord = (at: number): boolean => at > 0 && /^[a-z\d]{2}/i.test(data.toString("latin1", at - 1, at + 1));
  // As in `mysql -psecret`.
  const followsFlag = /(?:^|[^\w-])-[a-z]$/i.test(data.toString("latin1", Math.max(0, start - 3), start));
  return (!isInWord(start) || followsFlag || followsEscape(data, start)) && !isInWord(end);
}

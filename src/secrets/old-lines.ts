// A secret that only a diff gave away is hidden where its whole line stands, in whatever format a callback prints the file.
import { plainText } from "../text/plain.ts";
import { isCommonWord, wordsOf } from "./common-words.ts";
import { type Letters, lettersIn } from "./letters.ts";
import { Needles } from "./needles.ts";
import type { Range } from "./ranges.ts";
import type { OldSecret } from "./rotation.ts";
import { type Edges, edgesOf, rangesOf } from "./spans.ts";

interface OldLine {
  /** Among the line's letters. */
  hidden: Range;
  edges: Edges;
  /** Set for a value of common words, which another diff may show. It is what stands before the line's first letter. */
  indent: string | undefined;
}

const LINE_BOUND = /[\r\n"']/;

export class OldLines {
  readonly #needles = new Needles<OldLine>(4);

  get isEmpty(): boolean {
    return this.#needles.size === 0;
  }

  add({ before, value, after, isNamed }: Omit<OldSecret, "at">): void {
    const [line, start] = [before + value + after, lettersIn(before).length];
    const indent = !isNamed && wordsOf(value).every(isCommonWord) ? /^[^\p{L}\p{N}]*/u.exec(line)?.[0] : undefined;
    const hidden: Range = [start, start + lettersIn(value).length];
    this.#needles.set(lettersIn(line), { hidden, edges: edgesOf(value), indent });
  }

  find(letters: Letters): Range[] {
    const ranges: Range[] = [];
    const isBound = (at: number): boolean =>
      !letters.codes[at - 1] || !letters.codes[at] || LINE_BOUND.test(letters.gapBefore(at));
    this.#needles.find(letters.codes, (first, after, { hidden, edges, indent }) => {
      // YAML writes a file of one line after its key.
      const startsLine = isBound(first) || letters.text(Math.max(0, first - 6), first) === "before";
      if (!startsLine || !isBound(after)) return;
      const lead = plainText(letters.gapBefore(first)).split("\n").at(-1);
      if (indent !== undefined && (lead === ` ${indent}` || lead === `+${indent}`)) return;
      ranges.push(...rangesOf(letters, [first + hidden[0], first + hidden[1]], edges));
    });
    return ranges;
  }
}

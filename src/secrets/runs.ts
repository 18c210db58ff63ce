// Finds any long enough run of a secret's letters and digits, whatever stands between them.
import { isCommonWord, isConfigWord } from "./common-words.ts";
import { lastAtMost } from "./escapes.ts";
import { Grams, RUN_LENGTH } from "./grams.ts";
import { BREAK, type Letters } from "./letters.ts";
import type { Range } from "./ranges.ts";
import { type Edges, edgesOf, rangesOf } from "./spans.ts";

/** A longer match is not taken for ordinary words. */
const MAX_ORDINARY = 64;
/** So many foreign letters can stand between a run and a shorter piece of its secret, as an unknown escape's do. */
const MAX_BRIDGE = 12;
const MIN_BRIDGED_PIECE = 4;

/** Runs that overlap, with the positions in the pool of its first letter and of the one after its last. */
interface Match {
  span: Range;
  inPool: Range;
}

export class Runs {
  readonly #grams = new Grams();
  readonly #starts: number[] = [];
  readonly #edges: Edges[] = [];
  /** The letters of each secret that could be taken for ordinary words. */
  readonly #wholes = new Set<string>();

  get isEmpty(): boolean {
    return this.#grams.isEmpty;
  }

  add(secret: string, letters: string): void {
    this.#starts.push(this.#grams.add(letters));
    this.#edges.push(edgesOf(secret));
    if (letters.length <= MAX_ORDINARY) this.#wholes.add(letters);
  }

  find(letters: Letters): Range[] {
    const matches: Match[] = [];
    this.#grams.find(letters.codes, (at, inPool) => {
      const last = matches.at(-1);
      if (last && at < last.span[1]) [last.span[1], last.inPool[1]] = [at + RUN_LENGTH, inPool + RUN_LENGTH];
      else matches.push({ span: [at, at + RUN_LENGTH], inPool: [inPool, inPool + RUN_LENGTH] });
    });
    return matches.flatMap(({ span, inPool }) => {
      const telling = this.#withoutOrdinaryWords(letters, span);
      if (!telling) return [];
      const first = this.#bridged(letters, telling[0] - 1, inPool[0] - 1 + telling[0] - span[0], -1);
      const last = this.#bridged(letters, telling[1], inPool[1] + telling[1] - span[1], 1);
      return rangesOf(letters, [first.beyond + 1, last.beyond], {
        opening: first.isEnd ? this.#edgesAt(inPool[0]).opening : "",
        closing: last.isEnd ? this.#edgesAt(inPool[1] - 1).closing : "",
      });
    });
  }

  #edgesAt(inPool: number): Edges {
    return this.#edges[lastAtMost(this.#starts, inPool)] as Edges;
  }

  /** A common word that is only part of a secret stays, where it stands alone, and so does a path such as /etc/nginx. */
  #withoutOrdinaryWords(letters: Letters, span: Range): Range | undefined {
    const isWhole = (range: Range): boolean => this.#wholes.has(letters.text(...range));
    if (span[1] - span[0] > MAX_ORDINARY || isWhole(span)) return span;
    // A match can run on by chance into the word before or after it.
    const words = wordsAround(letters, span).filter(
      ([start, end]) => (start >= span[0] && end <= span[1]) || !isCommonWord(letters.text(start, end)),
    );
    const rest: Range = [Math.max(span[0], words[0]?.[0] ?? span[1]), Math.min(span[1], words.at(-1)?.[1] ?? 0)];
    if (rest[1] - rest[0] < RUN_LENGTH) return undefined;
    // Not isConfigWord alone, or a secret that is taken apart letter by letter would pass.
    const isOrdinary = (word: string): boolean => isCommonWord(word) && (words.length === 1 || isConfigWord(word));
    return !isWhole(rest) && words.every((word) => isOrdinary(letters.text(...word))) ? undefined : rest;
  }

  /** Goes on from a match's edge to the next piece of its secret, if that is near and on the same line. */
  #bridged(letters: Letters, beyond: number, inPool: number, step: 1 | -1): { beyond: number; isEnd: boolean } {
    const [{ pool }, { codes }] = [this.#grams, letters];
    for (let skipped = 0; skipped <= MAX_BRIDGE && pool[inPool] !== BREAK; skipped++) {
      const at = beyond + skipped * step;
      if (!codes[at] || letters.gapBefore(step > 0 ? at : at + 1).includes("\n")) break;
      let length = 0;
      while (pool[inPool + length * step] && pool[inPool + length * step] === codes[at + length * step]) length++;
      const isEnd = pool[inPool + length * step] === BREAK;
      if (length >= MIN_BRIDGED_PIECE || (isEnd && length > 1)) return { beyond: at + length * step, isEnd };
    }
    return { beyond, isEnd: pool[inPool] === BREAK };
  }
}

/** The text's words that a span touches. One that is too long to be common is cut short. */
function wordsAround(letters: Letters, [first, after]: Range): Range[] {
  let start = first;
  while (!letters.startsWord(start) && first - start < MAX_ORDINARY) start--;
  const words: Range[] = [];
  for (let end = start + 1; start < after; end++) {
    if (!letters.startsWord(end) && end - after < MAX_ORDINARY) continue;
    words.push([start, end]);
    start = end;
  }
  return words;
}

import { bytesOf, Needles } from "../../../secrets/needles.ts";
import { byStart, joinOverlapping, type Range } from "../../../secrets/ranges.ts";
import type { Findings } from "../../../secrets/stream.ts";
import { isPunctuation, skeletonOf } from "./skeleton.ts";
import { quotingsOf, spellingsOf } from "./spellings.ts";

/** What a needle stands for. One needle can stand for several. */
export const KIND = {
  /** A secret that the action was given. */
  given: 1,
  vault: 2,
  /** A vault value so short that it is one only as a whole word. */
  vaultWord: 4,
  /** A host's name, inside which no vault value is looked for. */
  host: 8,
} as const;
const [OPENS_WITH_PUNCTUATION, ENDS_WITH_PUNCTUATION] = [16, 32];

/** A shorter skeleton would turn up in other text by chance. */
const MIN_SKELETON = 8;
const MAX_EDGE = 16;
/** How far back a match looks: for punctuation, or for a colour code before a word. */
export const CONTEXT_BYTES = 32;

/** Knows the secrets, and where they stand in a text. */
export class Finder {
  readonly #exact = new Needles<number>(4);
  readonly #skeletons = new Needles<number>(8);

  get isEmpty(): boolean {
    return this.#exact.size + this.#skeletons.size === 0;
  }

  addHost(name: string): void {
    this.#file(this.#exact, bytesOf(name), KIND.host);
  }

  add(secret: string, kind: number): void {
    for (const spelling of spellingsOf(secret)) {
      const bytes = Buffer.from(spelling);
      const skeleton = skeletonOf(bytes).bytes.toString("latin1");
      if (skeleton.replace(/^n/, "").length < MIN_SKELETON || kind === KIND.vaultWord) {
        for (const quoted of quotingsOf(spelling)) this.#file(this.#exact, bytesOf(quoted), kind);
        continue;
      }
      const edges =
        (isPunctuation(bytes[0]) ? OPENS_WITH_PUNCTUATION : 0) |
        (isPunctuation(bytes.at(-1)) ? ENDS_WITH_PUNCTUATION : 0);
      this.#file(this.#skeletons, skeleton, kind | edges);
      // After a backslash, its first letter reads as a line break.
      if (skeleton.startsWith("n")) this.#file(this.#skeletons, skeleton.slice(1), kind | edges);
    }
  }

  find(data: Buffer, from = 0, goesOn = false): Findings {
    const found: Record<"given" | "vault" | "hosts", Range[]> = { given: [], vault: [], hosts: [] };
    let undecidedFrom = goesOn ? this.#exact.unfinishedFrom(data) : data.length;
    const note = (start: number, end: number, kind: number): void => {
      if (start < from) return;
      if (end === data.length && goesOn && kind & (KIND.vaultWord | ENDS_WITH_PUNCTUATION))
        undecidedFrom = Math.min(undecidedFrom, start);
      if (kind & KIND.given) found.given.push([start, end]);
      else if (kind & KIND.host) found.hosts.push([start, end]);
      else if (kind & KIND.vault || isWholeWord(data, start, end)) found.vault.push([start, end]);
    };
    this.#exact.find(data, note);
    if (this.#skeletons.size > 0) {
      const unfinished = this.#findSkeletons(data, from, note);
      if (goesOn) undecidedFrom = Math.min(undecidedFrom, unfinished);
    }
    const hosts = joinOverlapping(found.hosts);
    undecidedFrom = hosts.find(([start, end]) => start < undecidedFrom && undecidedFrom < end)?.[0] ?? undecidedFrom;
    return { ranges: [...found.given, ...outside(hosts, found.vault)], undecidedFrom };
  }

  /** Returns where a secret may be beginning at the text's end. */
  #findSkeletons(data: Buffer, from: number, note: (start: number, end: number, kind: number) => void): number {
    const { bytes, origins } = skeletonOf(data);
    const originOf = (at: number): number => (at < bytes.length ? (origins[at] ?? 0) : data.length);
    this.#skeletons.find(bytes, (first, after, kind) => {
      const [start, end] = [originOf(first), originOf(after - 1) + 1];
      if (start < from) return;
      const opening = kind & OPENS_WITH_PUNCTUATION ? Math.max(from, pastPunctuation(data, start - 1, -1) + 1) : start;
      note(opening, kind & ENDS_WITH_PUNCTUATION ? pastPunctuation(data, end, 1) : end, kind);
    });
    return pastPunctuation(data, originOf(this.#skeletons.unfinishedFrom(bytes)) - 1, -1) + 1;
  }

  #file(needles: Needles<number>, needle: string, kind: number): void {
    needles.set(needle, (needles.get(needle) ?? 0) | kind);
  }
}

function pastPunctuation(data: Buffer, from: number, step: 1 | -1): number {
  let at = from;
  while (isPunctuation(data[at]) && Math.abs(at - from) < MAX_EDGE) at += step;
  return at;
}

function isWholeWord(data: Buffer, start: number, end: number): boolean {
  const before = data.toString("latin1", Math.max(0, start - CONTEXT_BYTES), start + 1);
  const after = data.toString("latin1", end - 1, end + 1);
  // A colour code, an escape or a percent code ends in a letter or a digit, and is no part of a word.
  const followsCode = /(?:\[[\d;]*m|\\[nrt]|%[\dA-F]{2}).$/s.test(before);
  return (followsCode || !/[a-z\d]{2}$/i.test(before)) && !/^[a-z\d]{2}/i.test(after);
}

/** The ranges that no shield wholly covers. The shields are in order, and apart. */
function outside(shields: Range[], ranges: Range[]): Range[] {
  let next = 0;
  return ranges.sort(byStart).filter(([start, end]) => {
    while ((shields[next]?.[1] ?? Infinity) <= start) next++;
    const [from = Infinity, to = 0] = shields[next] ?? [];
    return start < from || end > to;
  });
}

import type { ByteFilter } from "../text/byte-filter.ts";
import { CONTEXT_BYTES, Finder, joinOverlapping, KIND, type Range, type Search } from "./finder.ts";
import { vaultKindOf } from "./vault-values.ts";

export const MASK_TEXT = "***";
const MASK = Buffer.from(MASK_TEXT);
const NOTHING: Buffer = Buffer.alloc(0);

export interface RedactingFilter extends ByteFilter {
  /** Releases the whole lines that are held back only in case a secret was wrapped. For when the writer has paused. */
  releaseLines(): Buffer;
}

/** Replaces known secrets with `***`. Secrets that overlap become one mask, so no part of either is left. */
export class Redactor {
  /** Called before each search, to add the secrets that have become known since the last. */
  refresh: () => void = () => {};
  /** Ansible decrypted something that is not known here, so no text from a host can be vouched for. */
  hasMissedSecrets = false;
  readonly #finder = new Finder();
  readonly #vaultValues = new Set<string>();
  readonly #hostNames = new Set<string>();

  get knowsVaultValues(): boolean {
    this.refresh();
    return this.#vaultValues.size > 0;
  }

  add(secret: string): void {
    this.#finder.add(secret, KIND.given);
  }

  /** Says whether the value is one that gets redacted. */
  addVaultValue(value: string): boolean {
    const kind = vaultKindOf(value);
    if (kind === undefined || this.#vaultValues.has(value)) return kind !== undefined;
    if (this.#vaultValues.size === 0) for (const name of this.#hostNames) this.#finder.addHost(name);
    this.#vaultValues.add(value);
    this.#finder.add(value, kind);
    return true;
  }

  /** No vault value is taken out of a host's name. */
  addHostName(name: string): void {
    this.#hostNames.add(name);
    if (this.#vaultValues.size > 0) this.#finder.addHost(name);
  }

  /** For free text. */
  text(text: string): string {
    return this.#redact(text, {});
  }

  /** For data, such as a path or a host's name, which a vault's values must leave whole. */
  data(text: string): string {
    return this.#redact(text, { givenOnly: true });
  }

  /** Redacts text that was cut elsewhere. Half a secret cannot be recognised, so the cut edge is dropped. */
  fragment(text: string, cutEdge: "start" | "end"): string {
    if (this.#isIdle()) return text;
    const data = Buffer.from(text);
    const width = Math.min(this.#finder.reach, data.length);
    const edge: Range = cutEdge === "start" ? [0, width] : [data.length - width, data.length];
    const masked = mask(data, joinOverlapping([edge, ...this.#finder.find(data, {}).ranges]), 0, data.length);
    return (cutEdge === "start" ? masked.subarray(MASK.length) : masked.subarray(0, -MASK.length)).toString();
  }

  /** Redacts a stream, holding back only the bytes that could begin a secret. */
  stream(search: Pick<Search, "exactOnly"> = {}): RedactingFilter {
    // The last bytes that were released, as context, and then those that were not.
    let held = NOTHING;
    let from = 0;
    let maskedTo = 0;
    const release = (data: Buffer, goesOn: boolean): Buffer => {
      const found = this.#finder.find(data, { ...search, goesOn, from });
      const cut = Math.max(from, found.undecidedFrom);
      const isMasking = maskedTo > from;
      const known: Range[] = isMasking ? [[from, maskedTo]] : [];
      const ranges = joinOverlapping([...known, ...found.ranges.filter(([start]) => start < cut)]);
      const begin = isMasking ? (ranges.shift()?.[1] ?? from) : from;
      const output = mask(data, ranges, begin, cut);
      const dropped = Math.max(0, cut - CONTEXT_BYTES);
      [held, from, maskedTo] = [
        Buffer.from(data.subarray(dropped)),
        cut - dropped,
        (ranges.at(-1)?.[1] ?? begin) - dropped,
      ];
      return output;
    };
    return {
      push: (chunk) => (this.#isIdle() ? chunk : release(Buffer.concat([held, chunk]), true)),
      flush: () => release(held, false),
      releaseLines: () => (held.length > from && held.at(-1) === 0x0a ? release(held, false) : NOTHING),
    };
  }

  #isIdle(): boolean {
    this.refresh();
    return this.#finder.isEmpty;
  }

  #redact(text: string, search: Search): string {
    if (this.#isIdle()) return text;
    const data = Buffer.from(text);
    const { ranges } = this.#finder.find(data, search);
    return ranges.length === 0 ? text : mask(data, joinOverlapping(ranges), 0, data.length).toString();
  }
}

function mask(data: Buffer, ranges: Range[], from: number, to: number): Buffer {
  if (ranges.length === 0) return data.subarray(from, to);
  const parts: Buffer[] = [];
  let position = from;
  for (const [start, end] of ranges) {
    parts.push(data.subarray(position, start), MASK);
    position = end;
  }
  parts.push(data.subarray(position, to));
  return Buffer.concat(parts);
}

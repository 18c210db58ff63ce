import { layersOf } from "./escapes.ts";
import { RUN_LENGTH } from "./grams.ts";
import { Letters, lettersIn } from "./letters.ts";
import { OldLines } from "./old-lines.ts";
import type { Range } from "./ranges.ts";
import { Runs } from "./runs.ts";
import { ShortSecrets } from "./short-secrets.ts";

/** Shorter values have encodings that turn up in ordinary text by chance. */
const MIN_ENCODED_BYTES = 6;
const MIN_UNESCAPED_LENGTH = 4;

/** Knows some secrets, and where they stand in a text. */
export class Finder {
  readonly oldLines = new OldLines();
  readonly short = new ShortSecrets();
  readonly #runs = new Runs();

  get isEmpty(): boolean {
    return this.short.isEmpty && this.#runs.isEmpty && this.oldLines.isEmpty;
  }

  /** With `asWord`, a short one counts only where it is a whole word. */
  add(secret: string, asWord = false): void {
    const bytes = Buffer.from(secret);
    // What looks like an escape in the secret itself is undone in a text too.
    for (const { data } of layersOf(bytes)) {
      const [form, letters] = [data.toString(), new Letters(data).text()];
      if (letters.length >= RUN_LENGTH) this.#runs.add(form, letters);
      else if (data === bytes || form.length >= MIN_UNESCAPED_LENGTH) this.short.add(form, asWord);
    }
    this.addEncoded(bytes);
    // Of JSON that is encoded in turn, as Docker's and Kubernetes' files have it.
    const json = JSON.stringify(secret).slice(1, -1);
    if (json !== secret) this.addEncoded(Buffer.from(json));
  }

  /** As Base64: by itself, and at the two other offsets that it can have in a longer text. */
  addEncoded(bytes: Buffer): void {
    if (bytes.length < MIN_ENCODED_BYTES) return;
    for (const offset of [0, 1, 2]) {
      const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
      // Less the characters that it shares with its neighbours.
      const own = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
      const form = offset === 0 ? encoded : own;
      const letters = lettersIn(form);
      if (letters.length >= RUN_LENGTH) this.#runs.add(form, letters);
      if (lettersIn(own.slice(0, 100)).length < RUN_LENGTH) this.short.add(own, false);
    }
  }

  find(text: Buffer): Range[] {
    const found: Range[] = [];
    for (const { data, originOf } of layersOf(text)) {
      const letters = new Letters(data);
      for (const ranges of [this.short.find(data), this.#runs.find(letters), this.oldLines.find(letters)])
        for (const [start, end] of ranges) found.push([originOf(start), originOf(end)]);
    }
    return found;
  }
}

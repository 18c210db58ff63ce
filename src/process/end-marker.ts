import { randomBytes } from "node:crypto";

/**
 * Finds the end of a stream by a random marker that is written after the process has exited.
 * Neither the exit nor EOF will do: the first comes too early, and a daemon can put off the second for ever.
 */
export class EndMarker {
  // The first byte is rare in text, so output is almost never held back. Capitals survive any terminal mode.
  readonly text = `\x1e${randomBytes(16).toString("hex").toUpperCase()}`;
  readonly #bytes = Buffer.from(this.text);
  #held: Buffer = Buffer.alloc(0);
  #trailer: string | undefined;

  /** What has followed the marker; undefined until it is seen. */
  get trailer(): string | undefined {
    return this.#trailer;
  }

  /** Returns the bytes that are certain to stand before the marker. */
  push(chunk: Buffer): Buffer {
    if (this.#trailer !== undefined) {
      this.#trailer += chunk.toString("latin1");
      return Buffer.alloc(0);
    }
    const data = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk;
    const at = data.indexOf(this.#bytes);
    if (at >= 0) {
      this.#trailer = data.toString("latin1", at + this.#bytes.length);
      this.#held = Buffer.alloc(0);
      return data.subarray(0, at);
    }
    const cut = this.#possibleStart(data);
    this.#held = Buffer.from(data.subarray(cut));
    return data.subarray(0, cut);
  }

  /** The bytes held back, for a stream that ended with no marker. */
  flush(): Buffer {
    return this.#held;
  }

  #possibleStart(data: Buffer): number {
    const tail = data.subarray(-this.#bytes.length);
    const at = tail.lastIndexOf(this.#bytes.subarray(0, 1));
    const isPrefix = at >= 0 && this.#bytes.subarray(0, tail.length - at).equals(tail.subarray(at));
    return isPrefix ? data.length - tail.length + at : data.length;
  }
}

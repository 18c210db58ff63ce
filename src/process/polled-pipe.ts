import { closeSync, readSync, writeSync } from "node:fs";
import { Duplex } from "node:stream";

const CHUNK_BYTES = 64 * 1024;
/** A writer that has filled the pipe is back within this many turns of the event loop. */
const EAGER_TRIES = 20;
const LONGEST_WAIT_MS = 20;

/** One end of a non-blocking pipe, which asks again and again instead of waiting to be woken. */
export class PolledPipe extends Duplex {
  readonly #fd: number;
  readonly #buffer = Buffer.allocUnsafe(CHUNK_BYTES);

  constructor(fd: number) {
    super();
    this.#fd = fd;
  }

  override _read(): void {
    // It reads in a later turn of the event loop, so that a busy writer cannot starve timers and signals.
    const read = (): number => readSync(this.#fd, this.#buffer);
    setImmediate(() => this.#whenReady(read, (length) => this.push(Buffer.from(this.#buffer.subarray(0, length)))));
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, done: () => void): void {
    this.#whenReady(
      () => writeSync(this.#fd, chunk),
      (length) => (length < chunk.length ? this._write(chunk.subarray(length), encoding, done) : done()),
    );
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    closeSync(this.#fd);
    done(error);
  }

  #whenReady(transfer: () => number, then: (length: number) => void, tries = 0): void {
    if (this.destroyed) return;
    let length = 0;
    try {
      length = transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") this.destroy(error as Error);
    }
    const again = (): void => this.#whenReady(transfer, then, tries + 1);
    if (length > 0) then(length);
    else if (tries < EAGER_TRIES) setImmediate(again);
    else setTimeout(again, Math.min(tries - EAGER_TRIES + 1, LONGEST_WAIT_MS));
  }
}

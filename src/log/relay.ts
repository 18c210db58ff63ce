import type { OutputSink } from "../process/child.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { RedactingFilter } from "../secrets/stream.ts";

const PAUSE_MS = 100;

/** Hands one stream on with its secrets masked, and every other byte as it came. */
export class Relay {
  readonly #filter: RedactingFilter;
  readonly #sink: OutputSink;
  #writes = 0;
  #pause: NodeJS.Timeout | undefined;

  constructor(redactor: Redactor, sink: OutputSink) {
    this.#filter = redactor.stream();
    this.#sink = sink;
  }

  write(chunk: Buffer): Promise<void> | undefined {
    const ready = this.#send(this.#filter.push(chunk));
    const write = ++this.#writes;
    clearTimeout(this.#pause);
    // While the reader is slow, the rest of a secret may be waiting in the pipe.
    if (ready) void ready.then(() => this.#releaseLinesOnPause(write));
    else this.#releaseLinesOnPause(write);
    return ready;
  }

  flush(): void {
    this.#writes++;
    void this.#send(this.#filter.flush());
  }

  #releaseLinesOnPause(write: number): void {
    const release = (): void => void (write === this.#writes && this.#send(this.#filter.releaseLines()));
    // The pipe gets one more turn first, in case this process was the one that paused.
    this.#pause = setTimeout(() => setImmediate(release), PAUSE_MS).unref();
  }

  #send(data: Buffer): Promise<void> | undefined {
    return data.length > 0 ? this.#sink(data) : undefined;
  }
}

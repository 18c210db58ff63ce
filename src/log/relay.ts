import type { OutputSink } from "../process/child.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { RedactingFilter } from "../secrets/stream.ts";
import { PauseWatch } from "./pause-watch.ts";

/** Hands one stream on with its secrets masked, and every other byte as it came. */
export class Relay {
  readonly #filter: RedactingFilter;
  readonly #sink: OutputSink;
  readonly #pauses = new PauseWatch(() => void this.#send(this.#filter.releaseLines()));

  constructor(redactor: Redactor, sink: OutputSink) {
    this.#filter = redactor.stream();
    this.#sink = sink;
  }

  write(chunk: Buffer): Promise<void> | undefined {
    return this.#pauses.afterWrite(this.#send(this.#filter.push(chunk)));
  }

  flush(): void {
    this.#pauses.cancel();
    void this.#send(this.#filter.flush());
  }

  #send(data: Buffer): Promise<void> | undefined {
    return data.length > 0 ? this.#sink(data) : undefined;
  }
}

const PAUSE_MS = 100;

/** A message is wrapped within one write, so after a pause a finished line cannot be the first half of a secret. */
export class PauseWatch {
  readonly #onPause: () => void;
  #writes = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(onPause: () => void) {
    this.#onPause = onPause;
  }

  /** Takes, and returns, the promise of a reader that is not ready for more. */
  afterWrite(ready: Promise<void> | undefined): Promise<void> | undefined {
    const write = ++this.#writes;
    clearTimeout(this.#timer);
    // While the reader is slow, the rest of a secret may be waiting in the pipe.
    if (ready) void ready.then(() => this.#wait(write));
    else this.#wait(write);
    return ready;
  }

  cancel(): void {
    this.#writes++;
  }

  #wait(write: number): void {
    const check = (): void => {
      if (write === this.#writes) this.#onPause();
    };
    // The pipe gets one more turn first, in case this process was the one that paused.
    this.#timer = setTimeout(() => setImmediate(check), PAUSE_MS).unref();
  }
}

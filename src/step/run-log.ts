import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import type { OutputSink } from "../process/child.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { type ByteFilter, chain } from "../text/byte-filter.ts";
import { lastBytes } from "../text/cut.ts";
import { plainFilter, plainText } from "../text/plain.ts";
import { messageOf } from "../text/words.ts";

const NEWLINE = 0x0a;

/** Takes the programs' output to the screen and, as plain text, to the log file; redacted on both ways. */
export class RunLog {
  /** Why the file is not whole. */
  writeError: string | undefined;
  /** Bytes in the file. */
  size = 0;
  colour = true;
  readonly #fd: number;
  readonly #redactor: Redactor;
  readonly #print: OutputSink;
  readonly #redacting: ByteFilter;
  readonly #plain: ByteFilter;
  #atLineStart = true;

  constructor(path: string, redactor: Redactor, print: OutputSink) {
    this.#fd = openSync(path, "w+", 0o600);
    this.#redactor = redactor;
    this.#print = print;
    this.#redacting = redactor.stream();
    // Redacted again, because a colour code in the middle of a secret hides it from the first pass.
    this.#plain = chain(plainFilter(), redactor.stream());
  }

  write(chunk: Buffer): Promise<void> | undefined {
    const redacted = this.#redacting.push(chunk);
    return this.#emit(redacted, this.#plain.push(redacted));
  }

  /** Releases what the filters hold back, once a program has ended. */
  flush(): void {
    const redacted = this.#redacting.flush();
    void this.#emit(redacted, Buffer.concat([this.#plain.push(redacted), this.#plain.flush()]));
  }

  /** A line of the action's own. It stays out of the file, which holds only what the programs wrote. */
  say(line: string): void {
    void this.#show(Buffer.from(`${this.#atLineStart ? "" : "\n"}${plainText(this.#redactor.text(line))}\n`));
  }

  /** Up to `max` bytes from the end of the file, but none from before the offset `since`. */
  tail(max: number, since = 0): string {
    const start = Math.max(since, this.size - max - 4);
    const data = Buffer.alloc(this.size - start);
    readSync(this.#fd, data, 0, data.length, start);
    return lastBytes(data, max);
  }

  close(): void {
    if (!this.#atLineStart) void this.#show(Buffer.from("\n"));
    closeSync(this.#fd);
  }

  #emit(redacted: Buffer, plain: Buffer): Promise<void> | undefined {
    try {
      if (!this.writeError) {
        writeFileSync(this.#fd, plain);
        this.size += plain.length;
      }
    } catch (error) {
      this.writeError = messageOf(error); // A full disk must not stop a deployment halfway.
    }
    return this.#show(this.colour ? redacted : plain);
  }

  #show(data: Buffer): Promise<void> | undefined {
    if (data.length === 0) return undefined;
    this.#atLineStart = data.at(-1) === NEWLINE;
    return this.#print(data);
  }
}

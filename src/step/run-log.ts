import type { OutputSink } from "../process/child.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { type ByteFilter, chain } from "../text/byte-filter.ts";
import { plainFilter, plainText } from "../text/plain.ts";
import { LogFile } from "./log-file.ts";

const NEWLINE = 0x0a;

/** Takes the programs' output to the screen and, as plain text, to the log file; redacted on both ways. */
export class RunLog {
  readonly file: LogFile;
  colour = true;
  readonly #redactor: Redactor;
  readonly #print: OutputSink;
  readonly #redacting: ByteFilter;
  readonly #plain: ByteFilter;
  #atLineStart = true;

  constructor(path: string, redactor: Redactor, print: OutputSink) {
    this.file = new LogFile(path);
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
    this.endLine();
    void this.#show(Buffer.from(`${plainText(this.#redactor.text(line))}\n`));
  }

  endLine(): void {
    if (!this.#atLineStart) void this.#show(Buffer.from("\n"));
  }

  #emit(redacted: Buffer, plain: Buffer): Promise<void> | undefined {
    this.file.append(plain);
    return this.#show(this.colour ? redacted : plain);
  }

  #show(data: Buffer): Promise<void> | undefined {
    if (data.length === 0) return undefined;
    this.#atLineStart = data.at(-1) === NEWLINE;
    return this.#print(data);
  }
}

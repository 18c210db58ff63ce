import type { OutputSink } from "../process/child.ts";
import type { RedactingFilter, Redactor } from "../secrets/redactor.ts";
import { plainFilter, plainText } from "../text/plain.ts";
import { LogFile } from "./log-file.ts";

const NEWLINE = 0x0a;
const NOTHING = Buffer.alloc(0);
const PAUSE_MS = 100;

/** Takes the programs' output to the screen and, as plain text, to the log file; redacted on both ways. */
export class RunLog {
  readonly file: LogFile;
  colour = true;
  readonly #redactor: Redactor;
  readonly #print: OutputSink;
  readonly #redacting: RedactingFilter;
  readonly #stripping = plainFilter();
  /** Again, because a colour code in the middle of a short secret hides it from the first pass. */
  readonly #redactingPlain: RedactingFilter;
  #atLineStart = true;
  #writes = 0;
  #pause: NodeJS.Timeout | undefined;

  constructor(path: string, redactor: Redactor, print: OutputSink) {
    this.file = new LogFile(path);
    this.#redactor = redactor;
    this.#print = print;
    this.#redacting = redactor.stream();
    this.#redactingPlain = redactor.stream({ exactOnly: true });
  }

  write(chunk: Buffer): Promise<void> | undefined {
    const ready = this.#emit(this.#redacting.push(chunk), () => NOTHING);
    const write = ++this.#writes;
    clearTimeout(this.#pause);
    // While the reader is slow, the rest of a secret may be waiting in the pipe.
    if (ready) void ready.then(() => this.#releaseLinesOnPause(write));
    else this.#releaseLinesOnPause(write);
    return ready;
  }

  /** Releases what the filters hold back, once a program has ended. */
  flush(): void {
    this.#writes++;
    void this.#emit(this.#redacting.flush(), () =>
      Buffer.concat([this.#redactingPlain.push(this.#stripping.flush()), this.#redactingPlain.flush()]),
    );
  }

  /** A message is wrapped within one write, so after a pause a finished line cannot be the first half of a secret. */
  #releaseLinesOnPause(write: number): void {
    const release = (): void => {
      if (write === this.#writes)
        void this.#emit(this.#redacting.releaseLines(), () => this.#redactingPlain.releaseLines());
    };
    // The pipe gets one more turn first, in case this process was the one that paused.
    this.#pause = setTimeout(() => setImmediate(release), PAUSE_MS).unref();
  }

  /** A line of the action's own. It stays out of the file, which holds only what the programs wrote. */
  say(line: string): void {
    this.endLine();
    void this.#show(Buffer.from(`${plainText(this.#redactor.text(line))}\n`));
  }

  endLine(): void {
    if (!this.#atLineStart) void this.#show(Buffer.from("\n"));
  }

  #emit(redacted: Buffer, heldBack: () => Buffer): Promise<void> | undefined {
    const [fresh, rest] = [this.#redactingPlain.push(this.#stripping.push(redacted)), heldBack()];
    const plain = rest.length > 0 ? Buffer.concat([fresh, rest]) : fresh;
    this.file.append(plain);
    return this.#show(this.colour ? redacted : plain);
  }

  #show(data: Buffer): Promise<void> | undefined {
    if (data.length === 0) return undefined;
    this.#atLineStart = data.at(-1) === NEWLINE;
    return this.#print(data);
  }
}

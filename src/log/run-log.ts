import type { OutputSink } from "../process/child.ts";
import type { ReportSettings } from "../report/report.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { RedactingFilter } from "../secrets/stream.ts";
import { plainFilter, plainText } from "../text/plain.ts";
import { type FoldMarks, Folds } from "./folds.ts";
import { LogFile } from "./log-file.ts";
import { PauseWatch } from "./pause-watch.ts";

const NEWLINE = 0x0a;
const NOTHING = Buffer.alloc(0);
const SILENCE_MS = 60_000;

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
  #isQuiet = false;
  #folds: Folds | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  readonly #pauses = new PauseWatch(() => {
    this.#releaseLines();
    void this.#show(this.#folds?.release());
  });

  constructor(path: string, redactor: Redactor, print: OutputSink) {
    this.file = new LogFile(path);
    this.#redactor = redactor;
    this.#print = print;
    this.#redacting = redactor.stream();
    this.#redactingPlain = redactor.streamOfShortSecrets();
  }

  /** With no `marks`, the screen cannot fold. */
  setStyle(style: ReportSettings["logStyle"], marks: FoldMarks | undefined): void {
    this.#isQuiet = style === "quiet";
    this.#folds = style === "grouped" && marks ? new Folds(marks) : undefined;
  }

  write(chunk: Buffer): Promise<void> | undefined {
    return this.#pauses.afterWrite(this.#emit(this.#redacting.push(chunk), () => NOTHING));
  }

  /** Releases what the filters hold back, once a program has ended. */
  flush(): void {
    this.#pauses.cancel();
    void this.#emit(this.#redacting.flush(), () =>
      Buffer.concat([this.#redactingPlain.push(this.#stripping.flush()), this.#redactingPlain.flush()]),
    );
    void this.#show(this.#folds?.release());
  }

  #releaseLines(): void {
    void this.#emit(this.#redacting.releaseLines(), () => this.#redactingPlain.releaseLines());
  }

  /** A line of the action's own. It stays out of the file, which holds only what the programs wrote. */
  say(line: string): void {
    this.endLine();
    void this.#show(Buffer.from(`${plainText(this.#redactor.text(line))}\n`));
  }

  /** Says something that must be seen, if Ansible's own line for it may not be. */
  tell(kind: "failure" | "prompt", line: () => string): void {
    this.#releaseLines();
    if (this.#redactor.hasMissedSecrets || (this.#isQuiet && kind === "prompt")) this.say(line());
    else void this.#show(this.#folds?.tell(kind, line));
  }

  async folded<T>(title: string, work: () => Promise<T>): Promise<T> {
    void this.#show(this.#folds?.fix(title));
    try {
      return await work();
    } finally {
      void this.#show(this.#folds?.fix());
    }
  }

  /** Says a line after each minute in which the screen got nothing, until the returned function is called. */
  onSilence(line: () => string | undefined): () => void {
    const beat = (): void => {
      const text = line();
      if (text) this.say(text);
    };
    this.#heartbeat = setInterval(beat, SILENCE_MS).unref();
    return () => {
      clearInterval(this.#heartbeat);
      this.#heartbeat = undefined;
    };
  }

  /** Ends the line and the fold in hand, for something of the action's own. */
  endLine(): void {
    this.#releaseLines();
    void this.#show(this.#folds?.interrupt());
    if (!this.#atLineStart) void this.#show(Buffer.from("\n"));
  }

  #emit(redacted: Buffer, heldBack: () => Buffer): Promise<void> | undefined {
    const [fresh, rest] = [this.#redactingPlain.push(this.#stripping.push(redacted)), heldBack()];
    const plain = rest.length > 0 ? Buffer.concat([fresh, rest]) : fresh;
    this.file.append(plain);
    if (this.#isQuiet) return undefined;
    const shown = this.colour ? redacted : plain;
    return this.#show(this.#folds?.push(shown) ?? shown);
  }

  #show(data: Buffer = NOTHING): Promise<void> | undefined {
    if (data.length === 0) return undefined;
    this.#heartbeat?.refresh();
    this.#atLineStart = data.at(-1) === NEWLINE;
    return this.#print(data);
  }
}

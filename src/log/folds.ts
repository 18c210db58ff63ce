import { cutEnd } from "../text/cut.ts";
import { splitTaskName } from "../text/task-name.ts";
import { bannerNameAt, endsDiffAt, HEAD_BYTES, isDiffHeaderAt, type Kind, kindAt } from "./line-kinds.ts";

/** How a log viewer is told where a fold begins and ends. Each is a whole line. */
export interface FoldMarks {
  open(title: string): string;
  close(): string;
}

/** A run this short needs no click. */
const OPENING_LINES = 20;
/** Its text does not say whether a failure is handled, so only the first few are left in the open. */
const FAILURE_LINES = 8;
const LINES_OF_ONE_FAILURE = 40;
const MAX_FOLDED_FAILURES_TOLD = 10;
/** After these, each fold must hold more tasks than the one before, since the run's length is not known. */
const FREE_FOLDS = 6;
const GROWTH = 5;
const TASKS_IN_A_FOLD = 25;

const toBytes = (text: string): string => Buffer.from(text).toString("latin1");

/**
 * Adds fold marks between the lines of Ansible's output, as it comes. It goes by the text, since events arrive on another
 * pipe and have no place in it. A host that imitates a banner can only move a fold. Strings here hold a byte a character.
 */
export class Folds {
  readonly #marks: FoldMarks;
  #out = "";
  #held = "";
  #atLineStart = true;
  /** The viewer starts a line there too, but Ansible does not. */
  #afterReturn = false;
  /** Nothing may come between a diff's lines. */
  #inDiff = false;
  #isOpen = false;
  /** Set while all output goes into one fold. */
  #fixedTitle: string | undefined;
  #waiting: string[] = [];
  #lines = 0;
  #folds = 0;
  #tasksInFold = 0;
  #failureLines = 0;
  #failuresTold = 0;
  /** What is being left in the open, and for how many more lines. */
  #showing: { kind: Kind; lines: number } | undefined;
  #play = "";
  #task = "";
  #foldSection = "";

  constructor(marks: FoldMarks) {
    this.#marks = marks;
  }

  push(chunk: Buffer): Buffer {
    const text = this.#held + chunk.toString("latin1");
    const lastLine = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
    const isUndecided = (lastLine > 0 || this.#atLineStart) && text.length - lastLine < HEAD_BYTES;
    const end = isUndecided ? lastLine : text.length;
    this.#held = text.slice(end);
    this.#pass(text.slice(0, end));
    return this.#take();
  }

  /** Lets go of an unfinished line, such as a prompt. */
  release(): Buffer {
    this.#pass(this.#held);
    this.#held = "";
    return this.#take();
  }

  /** Before a line of the action's own. It ends the line in hand, and the fold unless that has a fixed title. */
  interrupt(): Buffer {
    this.#pass(this.#held);
    this.#held = "";
    if (!this.#atLineStart) this.#out += "\n";
    this.#atLineStart = true;
    this.#afterReturn = this.#inDiff = false;
    if (this.#fixedTitle === undefined) this.#close();
    this.#tellWaiting();
    return this.#take();
  }

  /** Until it is called with no title, all goes into one fold. */
  fix(title?: string): Buffer {
    this.#fixedTitle = undefined;
    const before = this.interrupt();
    this.#fixedTitle = title;
    if (title !== undefined) this.#open(title);
    return Buffer.concat([before, this.#take()]);
  }

  /** Shows these lines, at the next line's start, if Ansible's own for the same thing may be in a fold. */
  tell(kind: "failure" | "prompt", line: () => string): Buffer {
    const mayBeFolded =
      kind === "prompt"
        ? this.#lines >= OPENING_LINES && this.#showing?.kind !== "pause"
        : this.#failureLines >= FAILURE_LINES && this.#failuresTold++ < MAX_FOLDED_FAILURES_TOLD;
    if (mayBeFolded) this.#waiting.push(line());
    // A failure can wait for the end of a diff. After a prompt, no line may come.
    if (this.#atLineStart && (kind === "prompt" || !this.#inDiff)) this.#tellWaiting();
    return this.#take();
  }

  #pass(raw: string): void {
    // The viewer would draw a host's own `##[error]` or `##[endgroup]` at the start of a line.
    const text = raw.includes("##[")
      ? raw.replace(this.#atLineStart ? /(?<=^|[\r\n])##\[/g : /(?<=[\r\n])##\[/g, " ##[")
      : raw;
    let [from, passed] = [0, this.#out];
    this.#out = "";
    const first = this.#atLineStart && !this.#afterReturn ? 0 : lineAfter(text, 0);
    for (let at = first; at < text.length; at = lineAfter(text, at)) {
      if (this.#fixedTitle === undefined) this.#beforeLine(text, at);
      if (this.#out === "") continue;
      passed += text.slice(from, at) + this.#out;
      [from, this.#out] = [at, ""];
    }
    this.#out = passed + text.slice(from);
    if (text === "") return;
    this.#afterReturn = text.endsWith("\r");
    this.#atLineStart = this.#afterReturn || text.endsWith("\n");
  }

  #beforeLine(text: string, at: number): void {
    if (this.#inDiff && !endsDiffAt(text, at)) return;
    if (this.#waiting.length > 0) this.#tellWaiting();
    const kind = kindAt(text, at);
    this.#noteDiff(kind, text, at);
    const isOpening = ++this.#lines <= OPENING_LINES;
    if (kind === "play" || kind === "task") this.#noteBanner(kind, bannerNameAt(text, at));
    if (isOpening && kind !== "recap" && kind !== "failure") return;
    if (this.#staysInTheOpen(kind)) this.#close();
    else if (kind === "task" && this.#isOpen && this.#isFoldFull()) this.#openNext();
    else if (!this.#isOpen && kind !== "blank" && kind !== "play" && !isOpening) this.#openNext();
    if (kind === "task") this.#tasksInFold++;
  }

  /** A diff's length is not known, so it ends whatever was being left in the open for a number of lines. */
  #noteDiff(kind: Kind, text: string, at: number): void {
    // A failure's message or a pause's question may quote one.
    this.#inDiff = kind === "diff" && (!this.#showing || isDiffHeaderAt(text, at));
    if (!this.#inDiff) return;
    this.#showing = undefined;
    this.#lines = Math.max(this.#lines, OPENING_LINES);
  }

  #noteBanner(kind: "play" | "task", name: string): void {
    this.#showing = undefined;
    if (kind === "play") [this.#play, this.#task] = [name, ""];
    else this.#task = name;
    // Each batch of a long rollout would take a line.
    if (kind === "play" && !this.#isOpen && this.#lines > OPENING_LINES && this.#folds >= FREE_FOLDS) this.#openNext();
  }

  #staysInTheOpen(kind: Kind): boolean {
    if (kind === "recap" || kind === "pause") {
      this.#showing = { kind, lines: kind === "recap" ? Infinity : LINES_OF_ONE_FAILURE };
    } else if (kind === "failure" && this.#showing?.kind !== "recap") {
      this.#startFailure();
    } else if (kind === "result" && this.#showing?.kind !== "recap") {
      this.#showing = undefined;
    }
    if (!this.#showing || this.#showing.lines-- <= 0) return false;
    if (this.#showing.kind === "failure") this.#failureLines++;
    return true;
  }

  /** Since 2.19 a failure is an `[ERROR]` block and then a `fatal:` line. */
  #startFailure(): void {
    const isFollowing = this.#showing?.kind === "failure" && this.#showing.lines > 0;
    if (isFollowing) return;
    this.#showing = this.#failureLines < FAILURE_LINES ? { kind: "failure", lines: LINES_OF_ONE_FAILURE } : undefined;
    if (!this.#showing || !this.#isOpen || !this.#task) return;
    this.#close();
    this.#out += toBytes(`In the task "${cutEnd(this.#task, 150)}":\n`);
    this.#failureLines += 2; // This line, and the next fold's title.
  }

  #section(): string {
    return [this.#play, splitTaskName(this.#task).role].filter(Boolean).join(" › ");
  }

  #isFoldFull(): boolean {
    const least = Math.max(1, (this.#folds - FREE_FOLDS + 1) * GROWTH);
    return this.#tasksInFold >= (this.#section() === this.#foldSection ? Math.max(least, TASKS_IN_A_FOLD) : least);
  }

  #openNext(): void {
    this.#close();
    this.#folds++;
    this.#tasksInFold = 0;
    this.#foldSection = this.#section();
    const task = splitTaskName(this.#task).name;
    this.#open([cutEnd(this.#foldSection, 100), task && `from "${cutEnd(task, 100)}"`].filter(Boolean).join(", "));
  }

  #open(title: string): void {
    this.#out += toBytes(this.#marks.open(title || "Output"));
    this.#isOpen = true;
  }

  #close(): void {
    if (this.#isOpen) this.#out += toBytes(this.#marks.close());
    this.#isOpen = false;
  }

  #tellWaiting(): void {
    if (this.#waiting.length === 0) return;
    this.#close();
    this.#out += toBytes(`${this.#waiting.splice(0).join("\n")}\n`);
  }

  #take(): Buffer {
    const out = Buffer.from(this.#out, "latin1");
    this.#out = "";
    return out;
  }
}

function lineAfter(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}

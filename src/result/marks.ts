// What a task did on a host is one letter, held in one byte. Zero means that the task never came up there.
import type { Task, Turn } from "./result.ts";

/** Most telling first: where a task came up several times on a host, the first of these stands for them all. */
const LETTERS = {
  running: "x",
  failed: "f",
  unreachable: "u",
  notified: "n",
  rescued: "r",
  ignored: "i",
  changed: "c",
  withheld: "w",
  unchecked: "k",
  ok: "o",
  idle: "p",
  skipped: "s",
} as const;
const NOTHING = "-";

export type MarkName = keyof typeof LETTERS;

export const MARK = Object.fromEntries(
  Object.entries(LETTERS).map(([name, letter]) => [name, letter.charCodeAt(0)]),
) as Record<MarkName, number>;

const WEIGHTS = new Uint8Array(128);
for (const [rank, mark] of Object.values(MARK).reverse().entries()) WEIGHTS[mark] = rank + 1;

export function moreTelling(a: number, b: number): number {
  return (WEIGHTS[b] ?? 0) > (WEIGHTS[a] ?? 0) ? b : a;
}

export const MARK_NAMES = Object.keys(LETTERS) as MarkName[];

/**
 * Writes a letter for each host in turn. A number after one repeats it, so `o3c` is `oooc`. Last dashes are left off.
 * One writer serves many tasks, and each costs only the hosts that it marks.
 */
export class MarksWriter {
  readonly #marks: Uint8Array;
  readonly #marked: Uint32Array;
  #count = 0;

  constructor(hostCount: number) {
    this.#marks = new Uint8Array(hostCount);
    this.#marked = new Uint32Array(hostCount);
  }

  get(host: number): number {
    return this.#marks[host] ?? 0;
  }

  /** A position that no host has is ignored. */
  set(host: number, mark: number): void {
    if (mark === 0) return;
    if (this.#marks[host] === 0) this.#marked[this.#count++] = host;
    this.#marks[host] = mark;
  }

  /** Returns the text, and starts afresh. */
  take(): string {
    const parts: string[] = [];
    const repeated = (letter: string, times: number): string => (times > 1 ? letter + times : letter);
    let written = 0;
    for (const from of this.#marked.subarray(0, this.#count).sort()) {
      if (from < written) continue;
      if (from > written) parts.push(repeated(NOTHING, from - written));
      const mark = this.get(from);
      for (written = from; this.#marks[written] === mark; written++) this.#marks[written] = 0;
      parts.push(repeated(String.fromCharCode(mark), written - from));
    }
    this.#count = 0;
    return parts.join("");
  }
}

export function encodeMarks(marks: Uint8Array): string {
  const writer = new MarksWriter(marks.length);
  for (let host = 0; host < marks.length; host++) writer.set(host, marks[host] ?? 0);
  return writer.take();
}

/** Visits the hosts that have a mark, and spends no time on the others. */
export function forEachMark(text: string, hostCount: number, visit: (host: number, mark: number) => void): void {
  let at = 0;
  for (const [, letter = NOTHING, times] of text.matchAll(/(\D)(\d*)/g)) {
    const end = Math.min(at + Number(times || 1), hostCount);
    if (letter !== NOTHING) while (at < end) visit(at++, letter.charCodeAt(0));
    at = end;
  }
}

/** One host's mark, found without going further than that host. */
export function markAt(text: string, host: number): number {
  let end = 0;
  for (const [, letter = NOTHING, times] of text.matchAll(/(\D)(\d*)/g)) {
    end += Number(times || 1);
    if (host < end) return letter === NOTHING ? 0 : letter.charCodeAt(0);
  }
  return 0;
}

export function decodeMarks(text: string, hostCount: number): Uint8Array {
  const marks = new Uint8Array(hostCount);
  forEachMark(text, hostCount, (host, mark) => {
    marks[host] = mark;
  });
  return marks;
}

/** The marks that some host has. */
export const marksIn = (text: string): MarkName[] => MARK_NAMES.filter((name) => text.includes(LETTERS[name]));

export function replaceMark(task: Task, old: MarkName, by: MarkName): Task {
  const replaced = <T extends Task | Turn>(each: T): T => ({
    ...each,
    marks: each.marks.replaceAll(LETTERS[old], LETTERS[by]),
  });
  return { ...replaced(task), turns: task.turns.map(replaced) };
}

export const nameOfMark = (mark: number): MarkName | undefined => MARK_NAMES.find((name) => MARK[name] === mark);

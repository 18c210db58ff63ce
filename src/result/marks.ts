// What a task did on a host is one letter, held in one byte. Zero means that the task never came up there.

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

/** A letter for each host in turn. A number after one repeats it, so `o3c` is `oooc`. Last dashes are left off. */
export function encodeMarks(marks: Uint8Array): string {
  const parts: string[] = [];
  for (let from = 0, to = 0; from < marks.length; from = to) {
    const mark = marks[from] ?? 0;
    while (marks[to] === mark) to++;
    if (mark === 0 && to === marks.length) break;
    parts.push((mark === 0 ? NOTHING : String.fromCharCode(mark)) + (to - from > 1 ? to - from : ""));
  }
  return parts.join("");
}

export function decodeMarks(text: string, hostCount: number): Uint8Array {
  const marks = new Uint8Array(hostCount);
  let at = 0;
  for (const [, letter = NOTHING, times] of text.matchAll(/(\D)(\d*)/g)) {
    const end = at + Number(times || 1);
    if (letter !== NOTHING) marks.fill(letter.charCodeAt(0), at, end);
    at = end;
  }
  return marks;
}

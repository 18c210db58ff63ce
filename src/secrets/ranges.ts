export type Range = [start: number, end: number];

export const MASK_TEXT = "***";
const MASK = Buffer.from(MASK_TEXT);

export const byStart = (a: Range, b: Range): number => a[0] - b[0];

export function joinOverlapping(ranges: Range[]): Range[] {
  const joined: Range[] = [];
  for (const [start, end] of ranges.sort(byStart)) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

/** The ranges are in order, and apart. */
export function mask(data: Buffer, ranges: Range[], from = 0, to = data.length): Buffer {
  if (ranges.length === 0) return data.subarray(from, to);
  const parts: Buffer[] = [];
  let position = from;
  for (const [start, end] of ranges) {
    parts.push(data.subarray(position, start), MASK);
    position = end;
  }
  parts.push(data.subarray(position, to));
  return Buffer.concat(parts);
}

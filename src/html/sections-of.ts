// Fits the view's sections into the page's room.
import type { Location, TaskRef } from "../result/result.ts";
import { cutEnd, cutMiddle } from "../text/cut.ts";
import { plainWords } from "../view/plain-words.ts";
import type { Entry, Excerpt, View } from "../view/view.ts";
import type { PageEntry, PageExcerpt, PageSection, Place } from "./page-data.ts";

/** Bytes for all messages and diffs. With a byte for each of a million marks, the page stays under 3 MB. */
const ROOM = 1_200_000;
const MAX_ROWS = 1000;
const MAX_NAMES = 50;
/** Each task's first few come before any task's many. */
const FIRST_EXCERPTS = 3;
/** Characters. The many are cut to the first of these that lets all fit, so that each host's own can be found. */
const LENGTHS = [21_000, 2000, 1000, 500, 200] as const;
/** Bytes of an excerpt beside its text, roughly. */
const OVERHEAD = 100;

export interface Naming {
  setOf(hosts: string[]): string;
  numberOf(task: TaskRef): number;
  placesOf(location: Location): Place[];
}

export function sectionsOf(
  view: View,
  naming: Naming,
): { sections: PageSection[]; leftOut: number; shortened: number } {
  let [room, leftOut] = [ROOM, 0];
  const fit = <T>(into: T[], make: () => T): boolean => {
    const item = room > 0 && make();
    if (item) room -= Buffer.byteLength(JSON.stringify(item).replaceAll("<", "\\u003c"));
    if (item && room > 0) into.push(item);
    else leftOut++;
    return room > 0;
  };
  const kept: [Entry, PageEntry][] = [];
  const sections = view.sections.map(({ topic, title, intro = [], table, entries, outro = "", isFolded = false }) => {
    const drawn: PageEntry[] = [];
    for (const entry of entries) {
      if (!fit(drawn, () => entryOf(entry, naming))) continue;
      const own = drawn.at(-1) as PageEntry;
      kept.push([entry, own]);
      for (const each of entry.excerpts?.slice(0, FIRST_EXCERPTS) ?? [])
        fit(own.excerpts, () => excerptOf(each, LENGTHS[0], naming));
    }
    const rows = table?.rows.slice(0, MAX_ROWS).map((row) => row.map((cell) => plainWords(cell, 3))) ?? [];
    const words = intro.map((each) => plainWords(each, MAX_NAMES));
    return {
      topic,
      title,
      intro: words,
      table: table && rows.length > 0 ? [table.header, ...rows] : [],
      entries: drawn,
      outro,
      isFolded,
    };
  });
  const many = kept.flatMap(([{ excerpts = [] }]) => excerpts.slice(FIRST_EXCERPTS));
  const sizeAt = (max: number): number =>
    many.reduce((sum, { text }) => sum + Math.min(text.length, max) + OVERHEAD, 0);
  const length = LENGTHS.find((max) => sizeAt(max) < room) ?? Math.min(...LENGTHS);
  let shortened = 0;
  for (const [{ excerpts = [] }, own] of kept) {
    for (const each of excerpts.slice(FIRST_EXCERPTS))
      if (fit(own.excerpts, () => excerptOf(each, length, naming)) && each.text.length > length) shortened++;
  }
  return { sections, leftOut, shortened };
}

function entryOf(
  { task, subject = [], verb = "on", hosts, remarks = [], places = [] }: Entry,
  naming: Naming,
): PageEntry {
  return {
    task: task ? naming.numberOf(task) : -1,
    name: cutEnd(task?.name ?? plainWords(subject, MAX_NAMES), 300),
    verb,
    hosts: naming.setOf(hosts),
    places: (task ? [task] : places.slice(0, MAX_NAMES)).flatMap(naming.placesOf),
    remarks: remarks.map((words) => plainWords(words, MAX_NAMES)),
    excerpts: [],
  };
}

function excerptOf({ caption, hosts, text, diff }: Excerpt, length: number, { setOf }: Naming): PageExcerpt {
  return {
    caption: [caption, diff?.path, diff?.attributes, diff?.size, diff?.remark].filter(Boolean).join(" "),
    hosts: setOf(hosts),
    text: cutMiddle(text, length),
    isDiff: diff !== undefined,
    path: diff?.path ?? "",
  };
}

import { remembered } from "../../text/remembered.ts";
import type { PageEntry, PageExcerpt } from "../page-data.ts";
import { data, type Task, tasks } from "./run.ts";

export const textOfTask = ({ name, play, places }: Task): string =>
  [name, play, ...places.map(({ text }) => text)].join("\n");

export function textOfEntry({ task, name, remarks, places }: PageEntry): string {
  const own = tasks[task];
  return [own ? textOfTask(own) : name, ...remarks, ...places.map(({ text }) => text)].join("\n");
}

export const textOfExcerpt = ({ caption, text }: PageExcerpt): string => `${caption}\n${text}`;

const lowerNames = data.hosts.map((name) => name.toLowerCase());

/** A search that stands anywhere as it was typed is one term. Any other is a term for each word. */
function termsOf(search: string): string[] {
  const words = search.split(/\s+/).filter(Boolean);
  if (words.length < 2) return words;
  const entries = data.sections.flatMap((section) => section.entries);
  const texts = [
    ...tasks.map(textOfTask),
    ...entries.flatMap((entry) => [textOfEntry(entry), ...entry.excerpts.map(textOfExcerpt)]),
  ];
  return texts.some((text) => text.toLowerCase().includes(search)) ? [search] : words;
}

/** A host's whole name is found only whole, so that `web1` is not `web10`. */
function matcherOf(term: string): { inText(text: string): boolean; inName(host: number): boolean } {
  const isName = lowerNames.includes(term);
  const whole = new RegExp(`(?<![a-z\\d])${term.replace(/[^a-z\d]/g, "\\$&")}(?![a-z\\d])`);
  return {
    inText: (text) => (isName ? whole.test(text) : text.includes(term)),
    inName: (host) => (isName ? lowerNames[host] === term : !!lowerNames[host]?.includes(term)),
  };
}

export interface Found {
  /** The text has every term by itself. */
  isWhole: boolean;
  /** Those whose names have the terms that the text lacks. */
  hosts: ReadonlySet<number>;
}

/** Says for which of `hosts` a text fits the search. */
export function finderOf(search: string, hosts: number[]): (text: string) => Found {
  const matchers = termsOf(search.trim().toLowerCase()).map(matcherOf);
  const foundWithout = remembered((key: string): Found => {
    const lacking = matchers.filter((_, at) => key[at] === "0");
    return {
      isWhole: lacking.length === 0,
      hosts: new Set(hosts.filter((host) => lacking.every(({ inName }) => inName(host)))),
    };
  });
  return (text) => foundWithout(matchers.map(({ inText }) => Number(inText(text.toLowerCase()))).join(""));
}

import { placeText, pulledInAt, sourceUrl } from "../result/location.ts";
import type { Location, Result, TaskRef } from "../result/result.ts";
import { cutMiddle } from "../text/cut.ts";
import { plural } from "../text/words.ts";
import type { Words } from "../view/view.ts";
import { code, codeBlock, codeList, prose } from "./markdown.ts";

/** So few names say more than their number. */
const MAX_NAMED_AS_ALL = 2;

/** How much of each kind a report shows. */
export interface Detail {
  failures: number;
  hostRows: number;
  /** Changes, diffs, handled failures and warnings. */
  extras: number;
  planTasks: number;
  /** Diffs or commands under one task. */
  perTask: number;
  hostNames: number;
  textLength: number;
}

export interface WriterOptions {
  /** Whether messages, diffs and values from hosts may appear. */
  showOutput: boolean;
  showTimes?: boolean;
}

/** The pieces that sections share, at one level of detail. */
export class MarkdownWriter {
  readonly detail: Detail;
  readonly showOutput: boolean;
  readonly showTimes: boolean;
  readonly #result: Result;

  constructor(detail: Detail, options: WriterOptions, result: Result) {
    this.showTimes = options.showTimes ?? true;
    this.detail = detail;
    this.showOutput = options.showOutput;
    this.#result = result;
  }

  withOutput(): MarkdownWriter {
    return new MarkdownWriter(this.detail, { showOutput: true, showTimes: this.showTimes }, this.#result);
  }

  place(location: Location): string {
    if (!location.file) return "";
    const via = pulledInAt(location, this.#result);
    if (via === undefined) return this.#link(location);
    return [code(placeText(location)), via && this.#link(via)].filter(Boolean).join(", from ");
  }

  #link(location: Location): string {
    const [label, url] = [code(placeText(location)), sourceUrl(location, this.#result.checkouts)];
    return url ? `[${label}](${url})` : label;
  }

  task(task: TaskRef): string {
    return [code(task.name), this.place(task)].filter(Boolean).join(" at ");
  }

  hosts(names: string[]): string {
    const distinct = [...new Set(names)];
    const { hosts, validation } = this.#result;
    const { length } = validation?.isAlone ? validation.hosts : hosts;
    const isAll = distinct.length === length && length > MAX_NAMED_AS_ALL && this.#areOfTheStep(distinct);
    return isAll ? `all ${distinct.length} hosts` : codeList(distinct, this.detail.hostNames);
  }

  /** A host that has left the inventory is not. */
  #areOfTheStep(names: string[]): boolean {
    const { hosts, validation } = this.#result;
    const all = new Set([...hosts.map(({ name }) => name), ...(validation?.hosts ?? [])]);
    return names.every((name) => all.has(name));
  }

  words(words: Words, maxNames = this.detail.hostNames): string {
    const textOf = (part: Words[number]): string => {
      if (typeof part === "string") return part;
      if ("text" in part) return prose(part.text);
      return "names" in part ? codeList(part.names, maxNames) : this.hosts(part.hosts);
    };
    return words.map(textOf).join("");
  }

  output(text: string, language?: string): string {
    return this.showOutput && text ? codeBlock(cutMiddle(text, this.detail.textLength), language) : "";
  }

  /** Renders the first `max` items, and says how many are left out. */
  some<T>(items: T[], max: number, noun: string, render: (item: T) => string, separator = "\n\n"): string {
    const shown = items.slice(0, max).map(render).join(separator);
    return [shown, leftOut(items.length - max, noun)].filter(Boolean).join("\n\n");
  }
}

export function leftOut(count: number, noun: string): string {
  return count > 0 ? `_${plural(count, `more ${noun}`)} left out here; the result file has them all._` : "";
}

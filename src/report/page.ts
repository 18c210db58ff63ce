import { isInWorkspace } from "../result/location.ts";
import type { Location, TaskHosts, TaskRef } from "../result/result.ts";
import { cutMiddle } from "../text/cut.ts";
import { plural } from "../text/words.ts";
import { code, codeBlock, codeList } from "./markdown.ts";

/** How much of each kind a report shows. */
export interface Detail {
  failures: number;
  hostRows: number;
  /** Changes, diffs, handled failures and warnings. */
  extras: number;
  hostNames: number;
  textLength: number;
}

export interface PageOptions {
  /** The repository's files at this commit, as a URL with no last slash. */
  sourceUrl: string | undefined;
  /** Whether messages, diffs and values from hosts may appear. */
  showOutput: boolean;
}

/** The pieces that sections share, at one level of detail. */
export class Page {
  readonly detail: Detail;
  readonly showOutput: boolean;
  readonly #sourceUrl: string | undefined;

  constructor(detail: Detail, options: PageOptions) {
    this.detail = detail;
    this.showOutput = options.showOutput;
    this.#sourceUrl = options.sourceUrl;
  }

  place(location: Location): string {
    if (!location.file) return "";
    const label = code(location.line ? `${location.file}:${location.line}` : location.file);
    if (!this.#sourceUrl || !isInWorkspace(location)) return label;
    const path = [...Buffer.from(location.file)]
      .map((byte) => (/[\w./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : percent(byte)))
      .join("");
    return `[${label}](${this.#sourceUrl}/${path}${location.line ? `#L${location.line}` : ""})`;
  }

  task(task: TaskRef): string {
    return [code(task.name), this.place(task)].filter(Boolean).join(" at ");
  }

  hosts(names: string[]): string {
    return codeList([...new Set(names)], this.detail.hostNames);
  }

  taskList(entries: TaskHosts[], max: number): string {
    const line = ({ task, hosts }: TaskHosts): string => `- ${this.task(task)} on ${this.hosts(hosts)}`;
    return this.some(entries, max, "task", line, "\n");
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

const percent = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;

export function leftOut(count: number, noun: string): string {
  return count > 0 ? `_${plural(count, `more ${noun}`)} left out here; the result file has them all._` : "";
}

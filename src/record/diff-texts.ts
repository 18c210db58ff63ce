import { joinDistinctHosts } from "../result/grouping.ts";
import type { Diff, TaskRef } from "../result/result.ts";
import { cleanText } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { withoutOldSecrets } from "../secrets/rotation.ts";
import { cutLines } from "../text/cut.ts";
import { digestOf } from "../text/digest.ts";
import { plainText } from "../text/plain.ts";
import type { DiffEvent } from "./events.ts";
import { lineCountsOf } from "./line-counts.ts";

/** Characters. */
const MAX_DIFF = 20_000;
const MAX_ALL_DIFFS = 4_000_000;

/** Keeps each different diff once, redacted, within a fixed room. */
export class DiffTexts {
  readonly #redactor: Redactor;
  readonly #diffs = new Map<string, Diff>();
  #room = MAX_ALL_DIFFS;

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  keep(task: TaskRef, host: string, event: DiffEvent): void {
    const whole = cleanText(
      withoutOldSecrets(event.text, (line) => this.#redactor.text(line)),
      this.#redactor,
    );
    const facts = {
      path: event.path,
      attributes: event.attributes,
      // Before redaction, which can make one line of several.
      ...lineCountsOf(event.isStandIn ? "" : plainText(event.text)),
    };
    const jsonOf = (text: string): string =>
      JSON.stringify({ task: event.task, ...facts, text, omitted: event.omitted ?? (text === whole ? null : "large") });
    let json = jsonOf(cutLines(whole, MAX_DIFF));
    let key = digestOf(json);
    if (!this.#diffs.has(key)) {
      this.#room -= Math.min(whole.length, MAX_DIFF);
      if (this.#room < 0) {
        json = jsonOf("");
        key = digestOf(json);
      }
    }
    const diff = this.#diffs.get(key);
    if (diff) diff.hosts.push(host);
    // Parsed afresh, because a slice would keep the whole uncut text alive.
    else this.#diffs.set(key, Object.assign(JSON.parse(json), { task, hosts: [host] }));
  }

  finish(): Diff[] {
    return joinDistinctHosts([...this.#diffs.values()]);
  }
}

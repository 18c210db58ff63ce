import { type Failure, type Note, type TaskRef, warning } from "../result/result.ts";
import { cleanMessage } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { LongText } from "../text/cut.ts";
import type { FailureReport } from "./events.ts";

/** A failure without its hosts and outcome, shared by the hosts that failed alike. */
export type FailureDetail = Omit<Failure, "hosts" | "outcome" | "isCause">;

type Texts = Pick<Failure, "message" | "stderr" | "stdout" | "address">;

/** Characters. Apart, so that no number of handled failures can take the room of a fatal one. */
const ROOM = { fatal: 4_000_000, handled: 1_000_000 };
const LEFT_OUT = "(This run has too many different messages to keep them all. The log has this one.)";

/** Keeps each different message once, redacted, within a fixed room. Every task keeps its first. */
export class FailureTexts {
  readonly #redactor: Redactor;
  readonly #details = new Map<string, FailureDetail>();
  readonly #room = { ...ROOM };
  readonly #sampled = new Set<string>();
  readonly #order = new Map<TaskRef, number>();
  #leftOut = 0;

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  keep(task: TaskRef, report: FailureReport): FailureDetail {
    const { kind, outcome, noLog, rc } = report;
    if (!this.#order.has(task)) this.#order.set(task, this.#order.size);
    const keyOf = (texts: Texts): string => JSON.stringify({ task: this.#order.get(task), kind, noLog, ...texts, rc });
    let key = keyOf(this.#textsOf(report));
    if (!this.#details.has(key) && !this.#takeRoom(task, outcome === "fatal" ? "fatal" : "handled", key.length)) {
      key = keyOf({ message: LEFT_OUT, stderr: "", stdout: "", address: "" });
      this.#leftOut++;
    }
    // Parsed afresh, because a slice would keep the whole uncut text alive.
    const detail: FailureDetail = this.#details.get(key) ?? { ...JSON.parse(key), task };
    this.#details.set(key, detail);
    return detail;
  }

  /** By when each task first failed. */
  sorted(failures: Failure[]): Failure[] {
    return failures.toSorted((a, b) => (this.#order.get(a.task) ?? 0) - (this.#order.get(b.task) ?? 0));
  }

  notes(): Note[] {
    if (this.#leftOut === 0) return [];
    const limits = `${ROOM.fatal / 1e6} million characters for fatal failures and ${ROOM.handled / 1e6} million for handled ones`;
    return [warning(`The messages of ${this.#leftOut} failures are only in the log: a run keeps ${limits}.`)];
  }

  #textsOf(report: FailureReport): Texts {
    const clean = (text: LongText = ""): string => text && cleanMessage(text, this.#redactor);
    const texts = { message: clean(report.message), stderr: clean(report.stderr), stdout: clean(report.stdout) };
    // ssh's own words have it even where a variables file set it.
    const address = /^(?:.*: )?ssh: (?:connect to host|Could not resolve hostname) ([^\s]+?):? /m.exec(
      texts.message,
    )?.[1];
    const own = (report.kind === "unreachable" && address) || clean(report.address);
    return { ...texts, address: Object.values(texts).some((text) => text.includes(own)) ? own : "" };
  }

  #takeRoom(task: TaskRef, kind: keyof typeof ROOM, size: number): boolean {
    const sample = `${this.#order.get(task)} ${kind}`;
    if (this.#room[kind] < size && this.#sampled.has(sample)) return false;
    this.#sampled.add(sample);
    this.#room[kind] -= size;
    return true;
  }
}

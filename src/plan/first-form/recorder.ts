import type { DiffEvent, PreviewEvent } from "../../record/events.ts";
import type { RunObserver } from "../../record/recorder.ts";
import { joinDistinctHosts } from "../../result/grouping.ts";
import type { Plan, PlanEntry } from "../../result/result.ts";
import type { TaskTrail } from "../../result/run.ts";
import { cleanMessage } from "../../secrets/clean-text.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { withoutOldSecrets } from "../../secrets/rotation.ts";
import { digestOf } from "../../text/digest.ts";
import { plainText } from "../../text/plain.ts";

/** What a plan needs from outside its run. */
export interface PlanSetting extends Pick<Plan, "inventory" | "withDiffs"> {
  /** As that release did. */
  redact(text: string): string;
  /** Takes out of a text the paths that differ from one runner to the next. */
  portable(text: string): string;
  /** Of the redacted content of a file or folder. */
  digestOfPath(path: string): string;
}

/** Characters of content that wait for the end of the run, when all its secrets are known. */
const MAX_WAITING = 30_000_000;
/** Lines that differ from one minute to the next, whatever the task does: file times, and apt's count of other updates. */
const RESTLESS_LINE = /^[-+]\s*"[am]time":|^\d+ upgraded, /;

/** Text that waits for its digest, or what gives one. */
type Part = string | (() => string);

interface Previewed extends Pick<PlanEntry, "kind" | "match" | "shown"> {
  task: TaskTrail;
  hosts: string[];
  parts: Part[];
}

/** Turns the previews of a run in check mode into a plan. */
export class FirstFormRecorder implements RunObserver {
  readonly #setting: PlanSetting;
  readonly #redactor: Redactor;
  readonly #withDiffs: boolean;
  /** An inventory with no lasting name could give one host name to another machine. */
  readonly #withAddresses: boolean;
  readonly #previews = new Map<string, Previewed>();
  readonly #diffsByHost = new Map<string, { text: string; isWhole: boolean }[]>();
  #waiting = 0;

  constructor(setting: PlanSetting, redactor: Redactor) {
    this.#setting = setting;
    this.#redactor = redactor;
    this.#withDiffs = setting.withDiffs;
    this.#withAddresses = setting.inventory.some((name) => name.startsWith("("));
  }

  /** Only the changed lines count: their numbers and their context move when an earlier task has been applied. */
  diff({ host, path, omitted, text }: DiffEvent): void {
    if (!this.#withDiffs) return;
    const { redact } = this.#setting;
    const redacted = redact(plainText(redact(withoutOldSecrets(text, redact))));
    const isUnified = /^@@ /m.test(redacted);
    const lines = redacted
      .split("\n")
      .filter((line) => (!isUnified || /^[-+]/.test(line)) && !RESTLESS_LINE.test(line));
    const diffs = this.#diffsByHost.get(host) ?? [];
    diffs.push({ text: [path, omitted, ...lines].join("\n"), isWhole: omitted === null });
    this.#diffsByHost.set(host, diffs);
  }

  result(_: TaskTrail, host: string): void {
    this.#diffsByHost.delete(host);
  }

  preview(task: TaskTrail, host: string, event: PreviewEvent): void {
    const { kind, match = "content", shown = "" } = event;
    const { content = "", source, address } = event.firstForm ?? {};
    const diffs = this.#diffsByHost.get(host) ?? [];
    this.#diffsByHost.delete(host);
    if (kind === "idle" || event.failed) return;
    const isCompared = match === "content" && kind !== "quiet";
    const own = `${this.#withAddresses && !task.once ? address : ""} ${content}`;
    const texts = isCompared ? [own, ...diffs.map(({ text }) => `${own}\n${text}`)] : [];
    const needsSource =
      isCompared && source && (source.isContent || diffs.length === 0 || diffs.some(({ isWhole }) => !isWhole));
    const key = digestOf(task.site, task.ref.name, kind, match, shown, texts, needsSource && source.path);
    const previewed = this.#previews.get(key);
    if (previewed) {
      previewed.hosts.push(host);
      return;
    }
    const parts = texts.map((text) => this.#later(text));
    if (needsSource) parts.push(this.#setting.digestOfPath.bind(this.#setting, source.path));
    this.#previews.set(key, { task, hosts: [host], kind, match, shown: cleanMessage(shown, this.#redactor), parts });
  }

  finish(): PlanEntry[] {
    const times = new Map<string, number>();
    const entries: PlanEntry[] = [];
    for (const [key, previewed] of this.#previews) {
      const parts = previewed.parts.map((part) => (typeof part === "string" ? this.#digestOf(part) : part()));
      entries.push(...numbered(previewed, parts, times));
      // Or all the texts and all the entries would be in memory at once.
      this.#previews.delete(key);
    }
    return joinDistinctHosts(entries);
  }

  #digestOf(text: string): string {
    return digestOf(this.#setting.redact(this.#setting.portable(text)));
  }

  #later(text: string): Part {
    this.#waiting += text.length;
    return this.#waiting <= MAX_WAITING ? text : constant(this.#digestOf(text));
  }
}

const constant = (value: string) => (): string => value;

/** Doing a thing twice is more than doing it once, so each time has digests of its own. */
function numbered(
  { task, hosts, kind, match, shown }: Previewed,
  parts: string[],
  times: Map<string, number>,
): PlanEntry[] {
  const [first = match, ...rest] = parts;
  const what = digestOf(task.identity, kind === "ran", first);
  const byTime: string[][] = [];
  // Where only identity counts, the number of a loop's items does not.
  for (const host of hosts) {
    const seenHere = match === "content" ? undefined : times.get(what + host + task.site);
    const time = seenHere ?? times.get(what + host) ?? 0;
    if (seenHere === undefined) times.set(what + host, time + 1);
    if (match !== "content") times.set(what + host + task.site, time);
    const names = byTime[time];
    if (names) names.push(host);
    else byTime[time] = [host];
  }
  return byTime.flatMap((names, time) => {
    const digests =
      kind === "quiet" ? [] : [task.identity, digestOf(what, time)].concat(rest.map((part) => digestOf(what, part)));
    return [{ task: task.ref, hosts: names, kind, match, once: task.once, shown, digests }];
  });
}

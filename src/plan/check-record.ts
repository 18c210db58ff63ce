import type { PreviewEvent, ResultEvent } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import { HostMarks } from "../result/host-marks.ts";
import type { PlanEntry } from "../result/result.ts";
import type { TaskTrail } from "../result/run.ts";
import { cleanMessage } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { remembered } from "../text/remembered.ts";

/** How a task ended on a host, as bits, since it can come up several times and have several items. */
export const ENDED = { ok: 1, skipped: 2, ignored: 4, rescued: 8, fatal: 16 };

export interface Preview
  extends Pick<PlanEntry, "match" | "shown">,
    Omit<PreviewEvent, "event" | "task" | "host" | "match" | "shown"> {}

export interface Checked {
  ended: number;
  previews: Preview[];
  /** As the run named it. */
  trail: TaskTrail | undefined;
}

interface Site {
  trail: TaskTrail;
  ended: HostMarks;
  /** As JSON, which takes far less room where each of many hosts has its own. */
  previews: Map<number, { trail: TaskTrail; json: string }>;
  wasUnseen: boolean;
}

/** What one run in check mode showed of each task on each host. */
export class CheckRecord implements RunObserver {
  /** The run had `--diff`. */
  readonly withDiffs: boolean;
  hasChangedForReal = false;
  readonly #sites = new Map<string, Site>();
  readonly #hosts = new Map<string, number>();
  readonly #clean: (text: string) => string;

  constructor(redactor: Redactor, withDiffs = false) {
    this.withDiffs = withDiffs;
    this.#clean = remembered((text: string) => cleanMessage(text, redactor));
  }

  preview(
    task: TaskTrail,
    host: string,
    { kind, match = "content", shown = "", onlyRefreshes, installs, isTolerated, change, overwritten }: PreviewEvent,
  ): void {
    const [site, number] = [this.#siteOf(task), this.#numberOf(host)];
    const isChange = kind === "change" || kind === "ran";
    const json = JSON.stringify({
      kind,
      match,
      shown: this.#clean(shown),
      onlyRefreshes,
      installs,
      isTolerated,
      overwritten,
      change: isChange ? change : undefined,
    });
    const earlier = site.previews.get(number);
    // V8 keeps what stringify returns in pieces, at twice the size of this copy.
    const copy = Buffer.from(json).toString();
    site.previews.set(number, { trail: task, json: earlier ? `${earlier.json},${copy}` : copy });
    this.hasChangedForReal ||= kind === "ran";
    site.wasUnseen ||= kind !== "ran";
  }

  result(task: TaskTrail, host: string, { failure, skipped, skippedItems }: ResultEvent): void {
    const [{ ended }, number] = [this.#siteOf(task), this.#numberOf(host)];
    const how = failure ? ENDED[failure.outcome] : skipped ? ENDED.skipped : ENDED.ok;
    ended.set(number, ended.get(number) | how | (skippedItems ? ENDED.skipped : 0));
  }

  has(host: string): boolean {
    return this.#hosts.has(host);
  }

  /** Every task that came up on some host. */
  get sites(): string[] {
    return [...this.#sites.keys()];
  }

  cameUp(site: string): boolean {
    return this.#sites.has(site);
  }

  /** Whether on some host its result is not what a real run's would be. */
  wasUnseen(site: string): boolean {
    return this.#sites.get(site)?.wasUnseen ?? false;
  }

  of(site: string, host: string): Checked {
    const [found, number] = [this.#sites.get(site), this.#hosts.get(host) ?? -1];
    const own = found?.previews.get(number);
    return {
      ended: found?.ended.get(number) ?? 0,
      previews: own ? JSON.parse(`[${own.json}]`) : [],
      trail: own?.trail ?? found?.trail,
    };
  }

  #siteOf(trail: TaskTrail): Site {
    const site = this.#sites.get(trail.site) ?? {
      trail,
      ended: new HostMarks(),
      previews: new Map(),
      wasUnseen: false,
    };
    this.#sites.set(trail.site, site);
    return site;
  }

  #numberOf(host: string): number {
    if (!this.#hosts.has(host)) this.#hosts.set(host, this.#hosts.size);
    return this.#hosts.get(host) ?? -1;
  }
}

import type { PreviewEvent, ResultEvent } from "../record/events.ts";
import type { RunObserver } from "../record/recorder.ts";
import { HostMarks } from "../result/host-marks.ts";
import type { PlanEntry, TaskRef } from "../result/result.ts";
import type { TaskTrail } from "../result/run.ts";
import { cleanMessage } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { remembered } from "../text/remembered.ts";

/** How a task ended on a host, as bits, since it can come up several times and have several items. */
export const ENDED = { ok: 1, skipped: 2, ignored: 4, rescued: 8, fatal: 16 };

export interface Preview
  extends Pick<PlanEntry, "match" | "shown">,
    Omit<PreviewEvent, "event" | "task" | "host" | "match" | "shown"> {
  /** As the run named its task, if it came up. */
  ref?: TaskRef;
}

export interface Checked {
  ended: number;
  previews: Preview[];
  /** The first of the run's that has this site. */
  trail: TaskTrail | undefined;
  /** As the run named it on this host, if that is one name. */
  ref: TaskRef | undefined;
}

interface Site {
  /** One for each name. */
  trails: TaskTrail[];
  ended: HostMarks;
  /** As JSON, which takes far less room where each of many hosts has its own. */
  previews: Map<number, string>;
  wasUnseen: boolean;
}

/** What one run in check mode showed of each task on each host. */
export class CheckRecord implements RunObserver {
  /** The run had `--diff`. */
  readonly withDiffs: boolean;
  hasChangedForReal = false;
  /** The hosts that `check_errors: continue` would have taken past their failure. */
  readonly couldGoOn = new Set<string>();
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
      trail: site.trails.indexOf(task),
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
    site.previews.set(number, earlier ? `${earlier},${copy}` : copy);
    this.hasChangedForReal ||= kind === "ran";
    site.wasUnseen ||= kind !== "ran";
  }

  result(task: TaskTrail, host: string, { failure, skipped, skippedItems, couldGoOn }: ResultEvent): void {
    if (couldGoOn && failure?.outcome === "fatal") this.couldGoOn.add(host);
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
    const [ended, trails] = [found?.ended.get(number) ?? 0, found?.trails ?? []];
    const kept: (Preview & { trail: number })[] = JSON.parse(`[${found?.previews.get(number) ?? ""}]`);
    return {
      ended,
      previews: kept.map(({ trail, ...preview }) => ({ ...preview, ref: trails[trail]?.ref })),
      trail: trails[0],
      ref: ended !== 0 && trails.length === 1 ? trails[0]?.ref : undefined,
    };
  }

  #siteOf(trail: TaskTrail): Site {
    const site: Site = this.#sites.get(trail.site) ?? {
      trails: [],
      ended: new HostMarks(),
      previews: new Map(),
      wasUnseen: false,
    };
    this.#sites.set(trail.site, site);
    if (!site.trails.includes(trail)) site.trails.push(trail);
    return site;
  }

  #numberOf(host: string): number {
    if (!this.#hosts.has(host)) this.#hosts.set(host, this.#hosts.size);
    return this.#hosts.get(host) ?? -1;
  }
}

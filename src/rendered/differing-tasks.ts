// Pure: the tasks whose source is not the same in two commits. Only those are rendered.
import type { Units } from "../narrow/units.ts";
import type { SourceRead } from "../record/source-event.ts";
import { groupBy, indexBy } from "../result/grouping.ts";
import type { Step, Task } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";

export interface Sides<T> {
  before: T;
  after: T;
}

export const both = <T, Made>(
  { before, after }: Sides<T>,
  make: (side: T, name: keyof Sides<T>) => Made,
): Sides<Made> => ({
  before: make(before, "before"),
  after: make(after, "after"),
});

/** A task as the plugin knows it, which a play can come to by several ways. */
export interface Site {
  task: Task;
  steps: Step[];
  digest: string;
  /** The variables of which it reads its host's own value. */
  own: string[];
}

/** Hosts that differ alike share it. */
export interface Difference {
  same: Sides<Site[]>;
  differing: Sides<Site[]>;
  /** The host's own values that are not as they were. */
  ownChanges: SourceRead[];
}

export const siteKey = (play: number, key: string): string => `${play} ${key}`;
const readKey = ({ kind, name, digest }: SourceRead): string => `${kind} ${name} ${digest}`;

/** Today's first. */
export function changesAmong({ before, after }: Sides<SourceRead[]>): SourceRead[] {
  const [old, now] = [new Set(before.map(readKey)), new Set(after.map(readKey))];
  return [...after.filter((read) => !old.has(readKey(read))), ...before.filter((read) => !now.has(readKey(read)))];
}

function sitesIn({ source, event }: Units, all: Step[], hasStrays: boolean): Site[] {
  const listDigest = remembered((list: number | null) => list !== null && digestOf(event.hostLists[list]));
  return groupBy(
    all.filter(({ task }) => !task.isStatic),
    ({ task }) => siteKey(task.play, task.skipping.key),
  ).map((steps) => {
    const parts = steps.map(({ task, reading }) => [
      [task.action, task.handler && task.written, task.isAroundRoles, reading.own, listDigest(reading.others)],
      source
        .readsOf(reading.reads)
        .flatMap((read) => (hasStrays || read.kind !== "checkout" ? readKey(read) : []))
        .sort(),
    ]);
    const own = [...new Set(steps.flatMap(({ reading }) => reading.own))].map((name) => name.replace(" (login)", ""));
    return { task: steps[0].task, steps, digest: digestOf(parts), own };
  });
}

function differenceOf(sites: Sides<Site[]>, ownChanges: SourceRead[]): Difference {
  const byDigest = both(sites, (some) => indexBy(some, ({ digest }) => digest));
  const changed = new Set(ownChanges.map(({ name }) => name));
  const isSame = ({ digest, own, steps }: Site): boolean =>
    byDigest.before.get(digest)?.length === byDigest.after.get(digest)?.length &&
    !own.some((name) => changed.has(name)) &&
    !steps.some(({ reading }) => reading.unknown);
  return {
    same: both(sites, (some) => some.filter(isSame)),
    differing: both(sites, (some) => some.filter((site) => !isSame(site))),
    ownChanges,
  };
}

/** Without `hasStrays`, only files of the playbooks have changed, and a command on the runner is taken not to read those. */
export function differencesOf(
  units: Sides<Units>,
  othersHosts: ReadonlySet<string>,
  hasStrays: boolean,
): Map<string, Difference> {
  const sitesOf = both(units, (side) => remembered((steps: Step[]) => sitesIn(side, steps, hasStrays)));
  const known = remembered((_: Site[]) => remembered((_: Site[]) => new Map<string, Difference>()));
  const none: Step[] = [];
  const hosts = [...new Set([...units.after.source.hosts, ...units.before.source.hosts])];
  return new Map(
    hosts
      .filter((host) => !othersHosts.has(host))
      .map((host) => {
        const sites = both(units, ({ source }, side) => sitesOf[side](source.has(host) ? source.stepsOn(host) : none));
        const own = changesAmong(both(units, ({ source }) => source.ownReads(host)));
        const [alike, key] = [known(sites.before)(sites.after), own.map(({ name, file }) => name + file).join()];
        alike.set(key, alike.get(key) ?? differenceOf(sites, own));
        return [host, alike.get(key) as Difference];
      }),
  );
}

// What a unit read on a host, in digests, and how today's differs from it.
import type { SourceRead } from "../record/source-event.ts";
import type { Affected } from "../result/result.ts";
import { ADDED_HOSTS, fileOrLabelOf } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import type { Unit, Units } from "./units.ts";

/** Hosts on which a unit reads the same share one of these. */
export interface State {
  /** A digest of all that its tasks read, in their order. */
  digest: string;
  /** A short digest of each read, only to name what differs. */
  reads: string[];
}

export interface StateOnHost {
  state: State;
  /** The digests of the host's own values. */
  own: string;
  isOwed?: boolean;
}

export type Cause = Pick<Affected, "changed" | "unknown" | "because">;

/** What to compare with. */
export interface Baseline {
  earlier(host: string, unit: Unit): StateOnHost | undefined;
  /** The earlier commit whose apply first chose the unit, and did not finish it. */
  since?(host: string, unit: Unit): string | undefined;
  /** Whether it knows the earlier value of this read. Git does not, for one that is not in Git. */
  holds(read: SourceRead): boolean;
  /** The reason that reports give for running a unit that it does not have. */
  absence: string;
}

const NAMING_LENGTH = 8;

export class States {
  readonly units: Units;
  readonly #seal: (read: SourceRead) => string;

  constructor(units: Units, seal: (read: SourceRead) => string) {
    this.units = units;
    this.#seal = remembered(seal);
  }

  of(host: string, unit: Unit): StateOnHost {
    return { state: this.#stateOf(unit), own: this.units.ownReadsOf(unit, host).map(this.#seal).join() };
  }

  /** Undefined if the unit is shown to be as it was. */
  causeOf(host: string, unit: Unit, baseline: Baseline): Cause | undefined {
    const earlier = baseline.earlier(host, unit);
    if (!earlier || host === ADDED_HOSTS) return { changed: [], unknown: [], because: baseline.absence };
    const own = this.units.ownReadsOf(unit, host);
    const unknown = [
      ...this.#unknownIn(baseline)(unit),
      ...own.filter((read) => !baseline.holds(read)).map(fileOrLabelOf),
    ];
    const changed = [
      ...this.#changesIn(unit)(earlier.state),
      ...own.filter((read) => !earlier.own.includes(this.#seal(read))).map(fileOrLabelOf),
    ];
    const now = this.of(host, unit);
    const isOther = now.state.digest !== earlier.state.digest || now.own !== earlier.own;
    if (!isOther && !earlier.isOwed && unknown.length === 0) return undefined;
    const unnamed =
      isOther && changed.length === 0
        ? "something that it read is gone, or the order of its tasks or the hosts around it have changed"
        : "";
    return { changed, unknown, because: earlier.isOwed ? "an earlier apply did not finish it" : unnamed };
  }

  readonly #stateOf = remembered((unit: Unit): State => {
    const steps = unit.steps.map(({ task, reading }) => [
      task.action,
      this.units.source.readsOf(reading.reads).map(this.#seal).sort(),
      reading.own,
      reading.others !== null && this.#digestOfHostsInRun(reading.others),
    ]);
    // Which host runs a task for all depends on the others.
    const hosts = unit.steps.some(({ task }) => task.skipping.needsAllHosts) && this.units.hostsOf(unit.play);
    const sharers = unit.sharers.map(({ id }) => id);
    const reads = this.units.readsOf(unit).map((read) => this.#seal(read).slice(0, NAMING_LENGTH));
    return { digest: digestOf(steps, hosts, sharers), reads };
  });

  /** A host that a limit leaves out has no facts for others to read. */
  readonly #digestOfHostsInRun = remembered((list: number): string =>
    digestOf(this.units.event.hostLists[list]?.filter((host) => this.units.source.has(host))),
  );

  readonly #changesIn = remembered((unit: Unit) =>
    remembered((earlier: State): string[] => {
      if (earlier.digest === this.#stateOf(unit).digest) return [];
      const known = new Set(earlier.reads);
      const others = this.units.readsOf(unit).filter((read) => !known.has(this.#seal(read).slice(0, NAMING_LENGTH)));
      return namesOf(others.filter(({ kind }) => kind !== "order"));
    }),
  );

  readonly #unknownIn = remembered((baseline: Baseline) =>
    remembered((unit: Unit): string[] => {
      const reads = this.units.readsOf(unit).filter((read) => read.kind === "prompt" || !baseline.holds(read));
      const unread = unit.steps.flatMap(({ task, reading }) => (reading.unknown ? `the task ${task.ref.name}` : []));
      return [...namesOf(reads), ...new Set(unread)];
    }),
  );
}

const namesOf = (reads: SourceRead[]): string[] => [...new Set(reads.map(fileOrLabelOf))].sort();

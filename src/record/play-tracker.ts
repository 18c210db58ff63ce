import type { Play, Span } from "../result/result.ts";
import type { PlayTrail } from "../result/run.ts";
import { roundSeconds } from "../result/tally.ts";
import type { PlayEvent, UpcomingPlay } from "./events.ts";
import { TurnOrder } from "./turn-order.ts";

export interface CurrentPlay {
  name: string;
  written: string;
  position: number;
  order: TurnOrder;
}

interface StartedPlay {
  trail: PlayTrail;
  start: number;
  batches: { start: number; hosts: string[] }[];
}

/** Follows the plays and their `serial` batches. Times are seconds into the run. */
export class PlayTracker {
  readonly #started: StartedPlay[] = [];
  #upcoming: UpcomingPlay[] = [];
  current: CurrentPlay = { name: "", written: "", position: -1, order: new TurnOrder() };

  expect(plays: UpcomingPlay[]): void {
    this.#upcoming = plays;
  }

  start({ name, written, outsideLimit, passedOn }: PlayEvent, hosts: string[], time: number): void {
    this.#upcoming.shift();
    this.current.order.forgetHosts();
    this.current = { name, written, position: this.#started.length, order: new TurnOrder() };
    const trail = { name, began: true, hosts: new Set(hosts), open: false, outsideLimit, passedOn };
    this.#started.push({ trail, start: time, batches: [] });
  }

  startBatch(hosts: string[], time: number): void {
    if (hosts.length > 0) this.#started.at(-1)?.batches.push({ start: time, hosts });
  }

  /** The plays that never began, which after the last playbook's last play are none. */
  get neverBegan(): PlayTrail[] {
    const rest = { began: false, outsideLimit: [], passedOn: [] };
    return this.#upcoming.map(({ name, hosts, open }) => ({ name, hosts: new Set(hosts), open, ...rest }));
  }

  get began(): PlayTrail[] {
    return this.#started.map(({ trail }) => trail);
  }

  finish(time: number, positionOf: (host: string) => number): Play[] {
    return this.#started.map(({ trail, start, batches }, position) => {
      const end = this.#started[position + 1]?.start ?? time;
      return {
        name: trail.name,
        position,
        ...spanOf(start, end),
        hostCount: trail.hosts.size,
        batches: batches.map((batch, index) => ({
          ...spanOf(batch.start, batches[index + 1]?.start ?? end),
          hosts: batch.hosts.map(positionOf),
        })),
      };
    });
  }
}

function spanOf(start: number, end: number): Span {
  return { start: roundSeconds(start), duration: roundSeconds(Math.max(0, end - start)) };
}

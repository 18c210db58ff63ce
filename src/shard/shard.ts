import { createHash } from "node:crypto";
import { distinct } from "../result/grouping.ts";
import type { Note, PassedOn, Result } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import { IMPLICIT_LOCALHOST, patternMatchingOnly } from "../text/host-patterns.ts";

export interface Share {
  own: string[];
  others: string[];
  /** A digest of all the hosts, by which a merge sees that its shards shared out the same ones. */
  fleet: string;
}

/** Deals the sorted hosts out in turn, so that the inventory's order does not matter and sizes differ by one at most. */
export function shareOut(hosts: string[], index: number, total: number): Share {
  const sorted = [...new Set(hosts)].sort();
  return {
    own: sorted.filter((_, position) => position % total === index - 1),
    others: sorted.filter((_, position) => position % total !== index - 1),
    fleet: createHash("sha256").update(JSON.stringify(sorted)).digest("hex"),
  };
}

/**
 * The limit of shard 1. It names the hosts to leave out, so that the implicit localhost and the hosts
 * that add_host makes, which no listing shows, run in exactly one shard.
 */
export function firstShardLimit(userLimit: string[], others: string[]): string[] {
  const base = userLimit.length > 0 ? userLimit : ["all", "localhost"];
  // One expression, because Ansible scans the inventory once for each pattern.
  return others.length > 0 ? [...base, `!${patternMatchingOnly(others)}`] : base;
}

/** Accounts for the plays that the limit or the shard kept from running here. */
export function noteLimitedPlays({ result, plays }: Run, share: Share | undefined, index?: number): Result {
  const others = new Set(share?.others);
  const isLocal = (host: string): boolean => IMPLICIT_LOCALHOST.includes(host) && !others.has(host);
  const inLaterShard = index !== undefined && index > 1;
  const local = plays.filter(({ outsideLimit }) => outsideLimit.some(isLocal));
  const notes = local.map(
    ({ name: play }): Note =>
      inLaterShard
        ? { level: "notice", text: `The play "${play}" is on the implicit localhost, which belongs to shard 1.` }
        : {
            level: "warning",
            text: `The play "${play}" did not run, because the limit leaves out localhost. Add localhost to limit to run it.`,
          },
  );
  const elsewhere = plays.some(({ outsideLimit }) => outsideLimit.some((host) => others.has(host)));
  return {
    ...result,
    matched: result.matched || elsewhere || (inLaterShard && local.length > 0),
    notes: [...result.notes, ...notes],
  };
}

/** What a merge must find done in another shard. */
export function passedOnBy(runs: Run[], { hosts }: Result): PassedOn[] {
  const own = new Set(hosts.map(({ name }) => name));
  const entries = runs
    .filter(({ purpose }) => purpose === "attempt")
    .flatMap(({ plays }) =>
      plays.map(({ name, passedOn }, position) => ({
        play: name,
        position,
        hosts: passedOn.filter((host) => !own.has(host)),
      })),
    );
  return distinct(entries.filter((entry) => entry.hosts.length > 0));
}

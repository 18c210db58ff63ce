// Whether one plan is within another.

import { joinDistinctHosts } from "../../result/grouping.ts";
import type { GalaxyContent, Plan, PlanEntry, Refusal } from "../../result/result.ts";
import { digestOf } from "../../text/digest.ts";

/** All that a comparison needs of an approved plan. */
export interface Approved extends Pick<Plan, "playbooks" | "inventory" | "withDiffs"> {
  /** By host, with run_once tasks under ANY_HOST. */
  digests: Map<string, Set<string>>;
  /** In place of those, for a plan too large to carry: a digest of it all. */
  whole?: string;
  galaxy: GalaxyContent[];
}

export interface PlanCheck {
  outside: Refusal[];
  /** Whether the approved plan has this task, by its identity, on this host. */
  hasTask(identity: string, host: string): boolean;
}

const ANY_HOST = "";

/** A result numbers the hosts whose names redact alike, and not in the same way in every shard. */
const unnumbered = (host: string): string =>
  host.includes("***") ? host.replace(/(?: \((?:shard )?\d+\))+$/, "") : host;

function digestsByHost(entries: PlanEntry[], nameOf: (host: string) => string): Approved["digests"] {
  const byHost: Approved["digests"] = new Map();
  for (const { hosts, once, digests } of entries.filter((entry) => entry.digests.length > 0)) {
    for (const host of once ? [ANY_HOST] : hosts.map(nameOf)) {
      const own = byHost.get(host) ?? new Set();
      for (const digest of digests) own.add(digest);
      byHost.set(host, own);
    }
  }
  return byHost;
}

export function approvedFrom({ entries, ...target }: Plan, galaxy: GalaxyContent[]): Approved {
  return { ...target, galaxy, digests: digestsByHost(entries, unnumbered) };
}

function wholeDigest(digests: Approved["digests"]): string {
  return digestOf([...digests.keys()].sort().map((host) => [host, [...(digests.get(host) ?? [])].sort()]));
}

/** `redact` gives a host's name as a result would have it. */
export function compare(fresh: PlanEntry[], approved: Approved[], redact: (host: string) => string): PlanCheck {
  const has = (digest: string | undefined, host: string): boolean =>
    approved.some(({ digests }) => digests.get(host)?.has(digest ?? ""));
  const hasTask = (identity: string, host: string): boolean => has(identity, redact(host)) || has(identity, ANY_HOST);
  const isExact = (): boolean => approved.some(({ whole }) => whole === wholeDigest(digestsByHost(fresh, redact)));
  if (approved.some(({ whole }) => whole) && isExact()) return { outside: [], hasTask };
  const outside = fresh.flatMap((entry) => {
    const refused = entry.hosts.filter(
      (host) => !entry.digests.every((digest) => has(digest, entry.once ? ANY_HOST : redact(host))),
    );
    if (refused.length === 0) return [];
    return [true, false].map((isNew) => ({
      ...entry,
      isNew,
      digests: [],
      cause: "source" as const,
      differs: [],
      approved: "",
      hosts: refused.filter((host) => hasTask(entry.digests[0] ?? "", host) !== isNew),
    }));
  });
  return { outside: joinDistinctHosts(outside), hasTask };
}

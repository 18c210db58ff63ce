// What `changed_since` chose, in words.
import { listOf, plural } from "../text/words.ts";
import { groupBy } from "./grouping.ts";
import type { Affected, Narrowing, Result } from "./result.ts";

const sorted = (names: string[]): string[] => [...new Set(names)].sort();

export const affectedHosts = (affected: Affected[]): string[] => sorted(affected.flatMap(({ hosts }) => hosts));
export const affectedPlaybooks = (affected: Affected[]): string[] => sorted(affected.map(({ playbook }) => playbook));
export const roleLabel = ({ role, play }: Pick<Affected, "role" | "play">): string => role || `the tasks of ${play}`;

/** Joins the entries that differ only in their hosts. */
export function joinAffected(affected: Affected[]): Affected[] {
  const groups = groupBy(affected, ({ hosts, ...rest }) => JSON.stringify(rest));
  return groups.map((group) => ({ ...group[0], hosts: affectedHosts(group) }));
}

export function joinNarrowings(all: Narrowing[]): Narrowing | null {
  if (all.length === 0) return null;
  return {
    since: sorted(all.map(({ since }) => since)).join(", "),
    impactOnly: all.every(({ impactOnly }) => impactOnly),
    roles: sorted(all.flatMap(({ roles }) => roles)),
    hosts: sorted(all.flatMap(({ hosts }) => hosts)),
  };
}

/** What was chosen out of what. Empty without `changed_since`. */
export function scopeSentence({ narrowing, affected }: Pick<Result, "narrowing" | "affected">): string {
  if (!narrowing) return "";
  const since = { last_apply: " since the last apply", ever: "" }[narrowing.since] ?? ` since ${narrowing.since}`;
  const [roles, hosts] = [plural(narrowing.roles.length, "role"), plural(narrowing.hosts.length, "host")];
  if (affected.length === 0) return `Nothing is affected${since}, out of ${roles} on ${hosts}.`;
  return `Affected${since}: ${new Set(affected.map(roleLabel)).size} of ${roles}, on ${affectedHosts(affected).length} of ${hosts}.`;
}

export function reasonsOf(
  { changed, unknown, because }: Affected,
  names = (all: string[]) => listOf(all, 5),
): string[] {
  return [
    changed.length > 0 && `changed: ${names(changed)}`,
    unknown.length > 0 && `could not be compared: ${names(unknown)}`,
  ]
    .filter((reason) => reason !== false)
    .concat(because || []);
}

export function affectedLine(entry: Affected): string {
  return [`${roleLabel(entry)} on ${listOf(entry.hosts)}`, ...reasonsOf(entry)].join("; ");
}

// Smaller forms of a stored plan, for a comment. Each keeps less, and so refuses more where it cannot tell.
import { groupBy } from "../result/grouping.ts";
import { forEachMark, MARK, MarksWriter } from "../result/marks.ts";
import type { StoredPending, StoredPlan, StoredRole } from "../result/stored-plan.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { changeFrom, changeText } from "./changes.ts";

/** Enough against an accident. A source, which someone could craft, keeps more. */
const MEDIUM = { digest: 10, before: 6 };
const SHORT = { content: 4, source: 8 };

function withPending(plan: StoredPlan, change: (row: StoredPending) => StoredPending): StoredPlan {
  return { ...plan, roles: plan.roles.map((role) => ({ ...role, pending: role.pending.map(change) })) };
}

function withChanges(plan: StoredPlan, shorten: (text: string) => string): StoredPlan {
  return withPending(plan, ([at, offset, hosts, kind, changes, ...texts]) => [
    at,
    offset,
    hosts,
    kind,
    changes.map(shorten),
    ...texts,
  ]);
}

/** GitHub masks nothing in a comment. */
export function withoutCommands(plan: StoredPlan): StoredPlan {
  const names = new Set(plan.roles.flatMap(({ name, pending }) => [name, ...pending.map(([, , , , , name]) => name)]));
  const texts = plan.texts.map((text, at) => (names.has(at) ? text : ""));
  return withPending({ ...plan, texts }, ([at, offset, hosts, kind, changes, name]) => [
    at,
    offset,
    hosts,
    kind,
    changes,
    name,
    -1,
  ]);
}

export function withShortDigests(plan: StoredPlan): StoredPlan {
  const cut = (digest: string): string => digest.slice(0, MEDIUM.digest);
  const roles = plan.roles.map(
    (role): StoredRole => ({
      ...role,
      source: cut(role.source),
      tasks: role.tasks.map(([id, source]) => [id, cut(source)]),
    }),
  );
  return withChanges({ ...withoutCommands(plan), roles }, (text) => {
    const { call, content, before, after, unseen, ...rest } = changeFrom(text);
    const lines = after ? [] : rest.lines;
    return changeText({
      ...rest,
      call: cut(call),
      content: cut(content),
      before: before.slice(0, MEDIUM.before),
      after: cut(after),
      unseen: cut(unseen),
      lines,
    });
  });
}

export const ownDigest = (own: string): string => `*${digestOf(own).slice(0, SHORT.source)}`;

/** A changed role can then pass only by changing nothing. */
export function byRole(plan: StoredPlan): StoredPlan {
  const names = new Set(plan.roles.map(({ name }) => name));
  const texts = plan.texts.map((text, at) => (names.has(at) ? text : ""));
  const roles = plan.roles.map((role) => ({ ...role, source: role.source.slice(0, SHORT.source), tasks: [] }));
  const unnamed = withPending(
    { ...plan, roles, texts, reads: [], own: plan.own.map(ownDigest) },
    ([at, offset, hosts, kind, changes]) => [at, offset, hosts, kind, changes, -1, -1],
  );
  return withAlikeJoined(withChanges(unnamed, shortChange));
}

/** Rows that differed only in what has been cut, such as each host's address. */
function withAlikeJoined(plan: StoredPlan): StoredPlan {
  const sets = new HostSets(plan);
  const roles = plan.roles.map((role) => ({
    ...role,
    pending: groupBy(role.pending, ([at, offset, , kind, changes]) => `${at} ${offset} ${kind} ${changes}`).map(
      (rows): StoredPending => {
        const [[at, offset, , ...rest]] = rows;
        return [at, offset, sets.ofRows(role, rows), ...rest];
      },
    ),
  }));
  return sets.withRoles(roles);
}

/** Numbers the sets of hosts afresh, so that a smaller form keeps only those that it uses. */
class HostSets {
  readonly #plan: StoredPlan;
  readonly #marks: MarksWriter;
  readonly #numbers = new Map<string, number>();
  readonly #hostsIn = remembered((set: number) => hostsIn(this.#plan, set));

  constructor(plan: StoredPlan) {
    this.#plan = plan;
    this.#marks = new MarksWriter(plan.hosts.length);
  }

  hostsOf(role: StoredRole, row?: StoredPending): number[] {
    const [, , hostSet] = row ?? [];
    return this.#hostsIn(hostSet ?? role.hostSet);
  }

  of(hosts: number[]): number {
    for (const host of hosts) this.#marks.set(host, MARK.ok);
    const set = this.#marks.take();
    return this.#numbers.get(set) ?? this.#numbers.set(set, this.#numbers.size).size - 1;
  }

  /** Null if the rows have all of the role's hosts. */
  ofRows(role: StoredRole, rows: StoredPending[]): number | null {
    const hosts = rows.flatMap((row) => this.hostsOf(role, row));
    return hosts.length === this.hostsOf(role).length ? null : this.of(hosts);
  }

  withRoles(roles: StoredRole[]): StoredPlan {
    const renumbered = roles.map((role) => ({ ...role, hostSet: this.of(this.hostsOf(role)) }));
    return { ...this.#plan, roles: renumbered, hostSets: [...this.#numbers.keys()] };
  }
}

function shortChange(text: string): string {
  const change = changeFrom(text);
  const cut = (digest: string): string => digest.slice(0, SHORT.content);
  const call = change.isItem ? cut(change.call) : "";
  return changeText({
    ...change,
    call,
    content: cut(change.content),
    before: "",
    after: change.creates ? cut(change.after) : "",
    unseen: cut(change.unseen),
    lines: [],
  });
}

export function hostsIn({ hostSets, hosts }: StoredPlan, set: number): number[] {
  const members: number[] = [];
  forEachMark(hostSets[set] ?? "", hosts.length, (host) => members.push(host));
  return members;
}

/** It depends on neither the order of the hosts nor that of the roles. */
export function wholeDigest(plan: StoredPlan): string {
  const parts = plan.hosts.map((host, at): string[] => [host, plan.own[at] ?? ""]);
  for (const role of plan.roles) {
    for (const host of hostsIn(plan, role.hostSet)) parts[host]?.push(role.id + role.source);
    for (const [at, , set, kind, changes] of role.pending)
      for (const host of hostsIn(plan, set ?? role.hostSet)) parts[host]?.push(digestOf(role.id, at, kind, changes));
  }
  return digestOf(parts.map((each) => digestOf(each.sort())).sort());
}

export function asOneDigest(plan: StoredPlan): StoredPlan {
  const heldBack = plan.heldBack.map(([, state], at): StoredPlan["heldBack"][number] => [at, state]);
  const hosts = plan.heldBack.map(([host]) => plan.hosts[host] ?? "");
  return {
    ...plan,
    hosts,
    heldBack,
    own: [],
    partialAfter: [],
    hostSets: [],
    texts: [],
    reads: [],
    roles: [],
    whole: wholeDigest(plan),
  };
}

// A handler that was notified and has not passed, in words that last through edits around it.
import { groupBy, joinDistinctHosts } from "./grouping.ts";
import type { OwedHandler, TaskRef } from "./result.ts";

export interface HandlerKey {
  role: string;
  /** Its name before it was rendered, or its action if it has none. */
  written: string;
  /** A digest of what tells it from others that are written alike. Null stands for the one at its task's line. */
  variant: string | null;
}

/** The task after which it is notified again. */
export interface Notifier {
  role: string;
  written: string;
  /** Digests of its `notify`, and of the file by which its role was entered. Empty if any will do. */
  notify: string;
  entry: string;
  inPostTasks: boolean;
}

export interface Debt {
  /** The position of its play. */
  play: number;
  task: TaskRef;
  handler: HandlerKey;
  notifier: Notifier;
  hosts: string[];
  /** False if its notifier was cut off, and may have changed nothing. */
  isSure: boolean;
  /** Tags may leave out its notifier's role, so it runs only if its notifier does. */
  needsNotifier: boolean;
}

/** What became of a debt that a run was given, other than that its handler ran. */
export interface Waived extends Pick<Debt, "task" | "hosts"> {
  why: "gone" | "skipped";
}

export const debtKey = ({ play, handler }: Pick<Debt, "play" | "handler">): string =>
  JSON.stringify([play, handler.role, handler.written, handler.variant]);

/** A host owes each handler once, after the last task that notified it. */
export function distinctDebts(debts: Debt[]): Debt[] {
  return groupBy(debts, debtKey).flatMap((group) => {
    const sure = new Set(group.flatMap(({ isSure, hosts }) => (isSure ? hosts : [])));
    const seen = new Set<string>();
    return group.toReversed().flatMap((debt) => {
      const own = debt.hosts.filter((host) => seen.size < seen.add(host).size);
      return [true, false]
        .map((isSure) => ({ ...debt, isSure, hosts: own.filter((host) => sure.has(host) === isSure) }))
        .filter(({ hosts }) => hosts.length > 0);
    });
  });
}

export const owedHandlersOf = (debts: Debt[]): OwedHandler[] =>
  joinDistinctHosts(distinctDebts(debts).map(({ task, hosts, isSure }) => ({ task, hosts, isSure })));

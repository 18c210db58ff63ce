// A handler that was notified and has not passed, in words that last through edits around it.
import { groupBy, joinDistinctHosts } from "./grouping.ts";
import type { OwedHandler, TaskRef } from "./result.ts";

export interface HandlerKey {
  role: string;
  /** Its name before it was rendered, or its action if it has none. */
  written: string;
  /** A digest of what tells it from others that are written alike. Null stands for the one at its task's line. */
  variant: string | null;
  /** A digest of all that is written of it but its name. */
  body: string;
}

/** The task after which it is notified again. */
export interface Notifier {
  role: string;
  written: string;
  /** One for its name and one for its body, so that either can be edited. With none, each task of its name counts. */
  marks: string[];
  /** How often a task of its name has come up, whatever the parameters. */
  turn: string;
  /** What tells this use of its role or file from others. Empty for a first use with no parameters. */
  scope: string;
  /** A digest of the file by which its role was entered. Empty if any will do. */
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
  /** Its own role no longer has it, so it is this role's only if their bodies are the same. */
  hasMoved: boolean;
}

/** What became of a debt that a run was given, other than that its handler ran. */
export interface Waived extends Pick<Debt, "task" | "hosts"> {
  why: "gone" | "doubtful";
}

const debtKey = ({ play, handler, notifier }: Debt): string =>
  JSON.stringify([play, handler.role, handler.written, handler.variant, notifier.scope]);

/** A host owes a handler once for each use of a role or a file, after the last task there that notified it. */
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

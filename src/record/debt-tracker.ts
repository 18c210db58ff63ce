import { type Debt, distinctDebts, type Waived } from "../result/debt.ts";
import { joinDistinctHosts } from "../result/grouping.ts";
import type { OwedEvent } from "./events.ts";

/** Follows which handlers each host is owed. A debt that the run was given stands until the plugin says otherwise. */
export class DebtTracker {
  readonly #debts: Map<number, { debt: Debt; hosts: Set<string> }>;
  readonly #waived: Waived[] = [];

  constructor(given: readonly Debt[]) {
    this.#debts = new Map(given.map((debt, id) => [id, { debt, hosts: new Set(debt.hosts) }]));
  }

  define(id: number, debt: Debt): void {
    this.#debts.set(id, { debt, hosts: new Set() });
  }

  note({ debt: id, host, state }: OwedEvent): void {
    const found = this.#debts.get(id);
    if (state === "owed") found?.hosts.add(host);
    else found?.hosts.delete(host);
    if (found && (state === "gone" || state === "doubtful"))
      this.#waived.push({ task: found.debt.task, hosts: [host], why: state });
  }

  finish(): { debts: Debt[]; waived: Waived[] } {
    const debts = [...this.#debts.values()].map(({ debt, hosts }) => ({ ...debt, hosts: [...hosts].sort() }));
    return { debts: distinctDebts(debts), waived: joinDistinctHosts(this.#waived) };
  }
}

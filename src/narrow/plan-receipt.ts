// Remembers what an apply of an approved plan left owed, where no record of `changed_since` does. Applying the plan again
// then runs just those handlers. Without it, the apply goes by what the plan shows to have been done.
import type { Debt } from "../result/debt.ts";
import { playRef } from "../result/grouping.ts";
import { handlersOnHosts } from "../result/owed-words.ts";
import { warning } from "../result/result.ts";
import type { Services } from "../services/services.ts";
import { messageOf } from "../text/words.ts";
import { ApplyRecord, type RecordView } from "./apply-record.ts";
import { DebtBook } from "./debt-book.ts";
import { emptyEntry } from "./record.ts";
import type { Units } from "./units.ts";

export class PlanReceipt {
  readonly book: DebtBook;
  readonly #record: ApplyRecord;
  readonly #plan: string;
  readonly #units: Units;
  readonly #services: Pick<Services, "project" | "log" | "clock">;
  #isStored = false;

  constructor(stateFolder: string | undefined, plan: string, units: Units, services: Omit<Services, "ansible">) {
    this.#record = new ApplyRecord(stateFolder, ["plans", ...units.playbooks], units, services);
    this.#plan = plan;
    this.#units = units;
    this.#services = services;
    this.book = new DebtBook(units, this.#record.keyOf, services.project);
  }

  async begin(): Promise<void> {
    const hosts = this.#units.source.hosts.filter((host) => !this.#services.project.othersHosts.has(host));
    let lost: Pick<Debt, "task" | "hosts">[] = [];
    await this.#update((view) => {
      this.book.open(view.hidesDebts ? undefined : view.hosts, this.#plan);
      lost = hosts.flatMap((host) => {
        const entry = view.hosts.get(this.#record.keyOf(host)) ?? emptyEntry();
        const others = entry.plan === this.#plan ? [] : entry.debts.splice(0);
        return others.map(({ name }) => ({ task: playRef(name), hosts: [host] }));
      });
      this.book.markRunning(view.hosts, new Map(hosts.map((host) => [host, this.#units.on(host).units])));
    });
    if (!this.#isStored) this.book.open(undefined);
    const text = `The apply of an earlier plan left these handlers owed, and they run now only if they are notified again: ${handlersOnHosts(lost)}. Run them yourself, or set changed_since: last_apply, which keeps them.`;
    if (lost.length > 0) this.#services.log.note(warning(text));
  }

  /** `applied` are the hosts that the real run was for. */
  async finish(applied: string[], debts: Debt[]): Promise<void> {
    if (!this.#isStored) return;
    await this.#update(({ hosts }) => {
      this.book.close(hosts, debts, applied.length > 0);
      for (const host of applied) Object.assign(hosts.get(this.#record.keyOf(host)) ?? {}, { plan: this.#plan });
    });
  }

  async #update(change: (view: RecordView) => void): Promise<void> {
    if (!this.#record.canExist) return;
    const trouble = await this.#record.update(change).then(() => "", messageOf);
    this.#isStored = !trouble;
    if (trouble) this.#services.log.debug(() => `What this plan's applies leave owed is not recorded: ${trouble}`);
  }
}

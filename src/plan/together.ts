// What several plans that have one host refuse between them.
import type { Refusal } from "../result/result.ts";
import type { ApprovedRole, ApprovedTask } from "./approved-host.ts";
import { asMoved, type HostGate, type Refusals } from "./gate.ts";

/** What a plan proves by not having something. */
export interface Absence {
  /** False if some pull request has no plan. That one may have removed a task that this plan never had. */
  provesTaskRemoved: boolean;
  /** Also false with `changed_since`, whose plans leave roles out. */
  provesRoleRemoved: boolean;
}

/** The plan that knows the task best gives the cause. */
export function refusedByAll([first = new Map(), ...others]: Refusals[]): Refusals {
  const rank = ([one]: Refusal[]): number => Number(one?.cause !== "host") + Number(one?.isNew);
  const refused: Refusals = new Map();
  for (const [key, refusal] of first) {
    const all = others.map((other) => other.get(key)).filter((each) => each !== undefined);
    if (all.length === others.length)
      refused.set(
        key,
        all.reduce((best, each) => (rank(each) < rank(best) ? each : best), refusal),
      );
  }
  return refused;
}

/** Any plan can approve a task. But a plan's work may go or move only if another plan shows that. */
export function refusedTogether(gates: HostGate[], absence: Absence): Refusal[] {
  const asked = gates.map((gate) => ({ gate, refusals: gate.refusals() }));
  const refused = refusedByAll(asked.map(({ refusals }) => refusals));
  for (const { gate, refusals } of gates.length > 1 ? asked : []) {
    const others = gates.filter((each) => each !== gate).map(({ roles }) => roles);
    const keep = (key: string, reword = (refusal: Refusal) => refusal): void => {
      const own = refusals.get(key);
      if (own && !refused.has(key)) refused.set(key, own.map(reword));
    };
    const unseen = gate.roles.filter((role) => !others.some((roles) => showsRemoval(roles, role, absence)));
    for (const { name } of unseen.flatMap(({ removed }) => removed)) keep(`removed ${name}`);
    const moved = gate.outOfOrder().filter((pair) => !others.some((roles) => showsOrder(roles, pair)));
    for (const [, task] of moved) keep(task.digested.task.site, asMoved);
  }
  return [...refused.values()].flat();
}

function showsRemoval(
  roles: ApprovedRole[],
  { id }: ApprovedRole,
  { provesTaskRemoved, provesRoleRemoved }: Absence,
): boolean {
  const own = roles.find((role) => role.id === id);
  if (own) return provesTaskRemoved && own.hasSameTasks;
  return provesRoleRemoved && roles.every(({ tasks }) => tasks.length === 0 || tasks.some(({ isNew }) => !isNew));
}

function showsOrder(roles: ApprovedRole[], pair: ApprovedTask[]): boolean {
  const tasks = roles.flatMap((role) => role.tasks);
  const [first = Infinity, second = -1] = pair.map(
    ({ digested }) => tasks.find((task) => task.digested.index === digested.index)?.planned?.index,
  );
  return first < second;
}

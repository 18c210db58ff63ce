// What must run on a host for the handlers that it is owed to run in their proper place.

import type { Debt } from "../result/debt.ts";
import { appendAt } from "../result/grouping.ts";
import type { Step } from "../source/source.ts";
import type { Unit, Units } from "./units.ts";

export interface OwingUnits {
  /** By host, each with the name of a handler that it is run for. */
  units: Map<string, [Unit, string][]>;
  /** By host: the handlers, and the tasks that they include. */
  steps: Map<string, Step[]>;
}

export function owingUnits(debts: Debt[], source: Units): OwingUnits {
  const owing: OwingUnits = { units: new Map(), steps: new Map() };
  for (const debt of debts) {
    for (const host of debt.hosts) {
      const steps = stepsOf(debt, source.source.stepsOn(host));
      for (const step of steps) appendAt(owing.steps, host, step);
      const unit = unitOf(debt, steps, source.on(host).units);
      if (unit) appendAt(owing.units, host, [unit, debt.task.name]);
    }
  }
  return owing;
}

function stepsOf({ play, handler }: Debt, all: Step[]): Step[] {
  const handlers = all.filter(({ task }) => task.handler && task.play === play);
  const found = new Set(handlers.filter(({ task }) => task.role === handler.role && task.written === handler.written));
  for (const { task } of found)
    for (const inner of handlers) if (inner.task.includers.includes(task.number)) found.add(inner);
  return [...found];
}

/** The unit that notified the handler or, if that task is gone, the likeliest other one in its play. */
function unitOf({ play, notifier, handler }: Debt, steps: Step[], all: Unit[]): Unit | undefined {
  const units = all.filter((unit) => unit.play === play);
  const having = (fits: (step: Step) => boolean): Unit[] => units.filter((unit) => unit.steps.some(fits));
  const notifying = having((step) => steps.includes(step));
  const ofRole = (role: string): Unit[] => having(({ task }) => !task.handler && task.role === role);
  const same = having(({ task }) => !task.handler && task.role === notifier.role && task.written === notifier.written);
  return [...same, ...ofRole(notifier.role), ...notifying, ...ofRole(handler.role), ...units][0];
}

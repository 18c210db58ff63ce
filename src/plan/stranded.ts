// Where no record says what an earlier apply of a plan left owed, the plan does: each planned handler whose change is made.
import { type Debt, distinctDebts } from "../result/debt.ts";
import { joinDistinctHosts } from "../result/grouping.ts";
import { handlersOnHosts } from "../result/owed-words.ts";
import { type Note, warning } from "../result/result.ts";
import type { Source, Task } from "../source/source.ts";

export interface Stranded {
  host: string;
  handler: Task;
  /** The last of its notifiers that has made its planned change. */
  notifier: Task;
  /** Its source is as approved. */
  isSame: boolean;
}

export function debtsFrom(stranded: Stranded[], { tasks }: Source): Debt[] {
  const outermost = (task: Task): Task => {
    const includer = task.includers.map((number) => tasks[number]).find((each) => each?.handler);
    const outer = includer && includer.number < task.number ? outermost(includer) : undefined;
    return outer && !outer.isStatic ? outer : task;
  };
  const debts = stranded.flatMap(({ host, handler, notifier: { role, written }, isSame }): Debt[] => {
    const task = outermost(handler);
    const debt = {
      play: task.play,
      task: task.ref,
      handler: { role: task.role, written: task.written, variant: null, body: "" },
      notifier: { role, written, marks: [], turn: "", scope: "", entry: "", inPostTasks: true },
    };
    return isSame ? [{ ...debt, hosts: [host], isSure: true, needsNotifier: false, hasMoved: false }] : [];
  });
  return distinctDebts(joinDistinctHosts(debts));
}

export function notesOnStranded(stranded: Stranded[]): Note[] {
  const edited = stranded.flatMap(({ host, handler, isSame }) => (isSame ? [] : { task: handler.ref, hosts: [host] }));
  const text = `The plan has handlers whose changes are already made. They have been edited since, so they are not run: ${handlersOnHosts(edited)}. If an apply failed before them, run them yourself.`;
  return edited.length > 0 ? [warning(text)] : [];
}

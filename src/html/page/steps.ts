// What happened on one host, in the order of Ansible's log.
import { type MarkName, markAt, nameOfMark } from "../../result/marks.ts";
import { AS_THE_TASK } from "../page-data.ts";
import { markOf, type Task, tasks } from "./run.ts";

export interface Step {
  task: Task;
  mark: MarkName;
  heading: string;
}

export function stepsOf(host: number): Step[] {
  const own = tasks.flatMap((task) => {
    const mark = markOf(task, host);
    return mark ? [{ task, mark }] : [];
  });
  const turns = own.flatMap(({ task, mark: ofTask }) =>
    task.turns.flatMap(({ at, attempt, marks }) => {
      const code = markAt(marks, host);
      const mark = code === AS_THE_TASK ? ofTask : nameOfMark(code);
      return mark
        ? [{ at, task, mark, heading: `Play: ${task.play}${attempt > 1 ? `, attempt ${attempt}` : ""}` }]
        : [];
    }),
  );
  const ordered = new Set(turns.map(({ task }) => task));
  const [waiting, others] = [true, false].map((wanted) => own.filter(({ mark }) => (mark === "notified") === wanted));
  return [
    ...turns.sort((a, b) => a.at - b.at),
    // Such as those of a file from an earlier release.
    ...(others ?? [])
      .filter(({ task }) => !ordered.has(task))
      .map((step) => ({ ...step, heading: `Play: ${step.task.play}, in no recorded order` })),
    ...(waiting ?? []).map((step) => ({ ...step, heading: "Handlers that never ran" })),
  ];
}

import { forEachMark, MarksWriter } from "../result/marks.ts";
import type { Task, Turn } from "../result/result.ts";
import { AS_THE_TASK } from "./page-data.ts";

/** Writes a task's turns with `AS_THE_TASK` for each mark that the task has too. Most then take a few bytes. */
export function turnShortener(hostCount: number): (task: Task) => Turn[] {
  const [ofTask, writer] = [new Uint8Array(hostCount), new MarksWriter(hostCount)];
  return ({ marks, turns = [] }) => {
    forEachMark(marks, hostCount, (host, mark) => {
      ofTask[host] = mark;
    });
    return turns.map((turn) => {
      forEachMark(turn.marks, hostCount, (host, mark) => writer.set(host, mark === ofTask[host] ? AS_THE_TASK : mark));
      return { ...turn, marks: writer.take() };
    });
  };
}

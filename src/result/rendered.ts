// What a task would send to a host now, beside what it would have sent at `compare_with`.
import { plural } from "../text/words.ts";
import { distinctHosts } from "./grouping.ts";
import type { RenderedChange, Result, TaskRef } from "./result.ts";

export type { RenderedChange } from "./result.ts";

export function renderedChange(task: TaskRef, fields: Partial<RenderedChange>): RenderedChange {
  const texts = { module: "", path: null, diff: "", summary: "", causes: [], handlers: [], remains: [] };
  return { task, hosts: [], kind: "changed", complete: fields.kind !== "unrendered", ...texts, ...fields };
}

/** The same for a role's task in each play that has it. */
export const placeKey = ({ task }: RenderedChange): string => `${task.file}:${task.line} ${task.name}`;

const taskCount = (changes: RenderedChange[]): number => new Set(changes.map(placeKey)).size;

export const isOfAFile = ({ module, path }: RenderedChange): boolean =>
  path !== null && ["template", "copy", "blockinfile", "lineinfile"].includes(module);

/** With no full stop. Empty if nothing was compared. */
export function renderedClause({ rendered, comparison }: Result): string {
  if (!comparison) return "";
  if (rendered.length === 0) return `Everything renders as at ${comparison.ref}`;
  const ofKind = (...kinds: RenderedChange["kind"][]): RenderedChange[] =>
    rendered.filter(({ kind }) => kinds.includes(kind));
  const [unrendered, moves] = [ofKind("unrendered"), ofKind("joins", "leaves")];
  const shown = rendered.filter(({ kind }) => !["unrendered", "joins", "leaves"].includes(kind));
  const files = new Set(shown.filter(isOfAFile).map(({ path }) => path)).size;
  const tasks = taskCount(shown.filter((each) => !isOfAFile(each)));
  const what = [files > 0 && plural(files, "file"), tasks > 0 && plural(tasks, files > 0 ? "other task" : "task")];
  const moved = distinctHosts(moves).length;
  const clauses = [
    shown.length > 0 &&
      `${what.filter(Boolean).join(" and ")} would differ on ${plural(distinctHosts(shown).length, "host")}`,
    moved > 0 && `${plural(moved, "host")} would join or leave a play`,
    unrendered.length > 0 && `${plural(taskCount(unrendered), "change")} could not be rendered`,
  ];
  return `Since ${comparison.ref}, ${clauses.filter(Boolean).join("; ")}`;
}

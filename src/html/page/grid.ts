import { MARK, type MarkName, marksIn } from "../../result/marks.ts";
import { formatSeconds } from "../../text/words.ts";
import { button, type Content, make, paged } from "./dom.ts";
import { openList } from "./hosts.ts";
import { counted, isBad, markOf, nameOf, nameOfOutcome, OUTCOMES, outcomeOf, type Task } from "./run.ts";
import type { Selection } from "./selection.ts";
import { change } from "./state.ts";

const COLUMNS = 30;
const ROWS = 250;
/** Up to this many hosts each have a column. Beyond it, hosts that fared alike share one. */
const HOSTS_APART = 20;
const WORST_FIRST = Object.keys(OUTCOMES) as MarkName[];

export function cell(tag: "td" | "span", mark: MarkName | undefined, task: Task): HTMLElement {
  const [sign, name] = mark ? [OUTCOMES[mark].sign, nameOfOutcome(mark, task)] : ["", "did not run"];
  return make(tag, { className: mark ? `mark mark-${mark}` : "mark", title: name, ariaLabel: name }, sign);
}

/** Tells a task from its twin. */
export const playOf = (task: Task | undefined): Content =>
  task?.hasTwin && make("span", { className: "place" }, ` in ${task.play}`);

export interface Grid {
  section: HTMLElement;
  /** Shows the page that has this column, counted from 1. */
  turnTo(column: number): void;
}

/** Hosts by tasks, the worst hosts first. */
export function gridOf({ hosts, tasks }: Selection): Grid {
  if (hosts.length === 0 || tasks.length === 0)
    return { section: make("section", {}, make("p", {}, "No task ran, or none matches.")), turnTo() {} };
  const columns = columnsOf(hosts, tasks);
  const used = tasks.flatMap((task) =>
    marksIn(task.marks).map((mark) => [nameOfOutcome(mark, task), { mark, task }] as const),
  );
  const legend = [...new Map(used)]
    .sort(([, a], [, b]) => WORST_FIRST.indexOf(a.mark) - WORST_FIRST.indexOf(b.mark))
    .map(([name, { mark, task }]) => make("span", {}, cell("span", mark, task), ` ${name}`));
  const holder = make("div");
  const range = make("span", { role: "status" });
  let first = -1;
  const turnTo = (column: number): void => {
    const wanted = Math.min(Math.max(0, column - 1), columns.length - 1);
    if (first === wanted - (wanted % COLUMNS)) return;
    first = wanted - (wanted % COLUMNS);
    const shown = columns.slice(first, first + COLUMNS);
    range.textContent = ` Columns ${first + 1} to ${first + shown.length} of ${columns.length.toLocaleString("en")} `;
    holder.replaceChildren(...table(shown, tasks));
  };
  const turner = (label: string, by: number): HTMLElement =>
    button(label, () => columns[first + by] && change({ columns: String(first + by + 1) }));
  const section = make(
    "section",
    { id: "grid" },
    make("h2", {}, "Hosts by tasks"),
    make("p", { className: "legend" }, ...legend),
    columns.length < hosts.length && make("p", { className: "place" }, "Hosts that fared alike share a column."),
    columns.length > COLUMNS && make("p", {}, turner("Previous", -COLUMNS), range, turner("Next", COLUMNS)),
    holder,
  );
  return { section, turnTo };
}

function columnsOf(hosts: number[], tasks: Task[]): number[][] {
  const groups = new Map<string, { hosts: number[]; rank: number }>();
  const [row, decoder] = [new Uint8Array(tasks.length), new TextDecoder()];
  for (const host of hosts) {
    for (let at = 0; at < row.length; at++) row[at] = tasks[at]?.codes[host] ?? 0;
    const letters = decoder.decode(row);
    const key = hosts.length <= HOSTS_APART ? String(host) : outcomeOf(host) + letters;
    const group = groups.get(key) ?? { hosts: [], rank: rankOf(row, isBad(host)) };
    group.hosts.push(host);
    groups.set(key, group);
  }
  return [...groups.values()]
    .sort((a, b) => a.rank - b.rank || b.hosts.length - a.hosts.length)
    .map((group) => group.hosts);
}

function rankOf(marks: Uint8Array, endedBadly: boolean): number {
  const worst = WORST_FIRST.findIndex((mark) => marks.includes(MARK[mark]));
  return (worst < 0 ? WORST_FIRST.length : worst) + (endedBadly ? 0 : 100);
}

function table(columns: number[][], tasks: Task[]): HTMLElement[] {
  const heads = columns.map((hosts) => {
    const [host = 0] = hosts;
    const who = hosts.length > 1 ? counted(hosts.length, "host") : nameOf(host);
    const label = isBad(host) ? `${who} · ${outcomeOf(host)}` : who;
    const open = (): void => (hosts.length > 1 ? openList(hosts) : change({ host: who }));
    return make("th", { scope: "col" }, button(label, open, isBad(host) ? "bad" : ""));
  });
  const row = (task: Task): HTMLElement =>
    make(
      "tr",
      {},
      make("th", { scope: "row", title: `${task.play}: ${task.name}` }, task.name, playOf(task)),
      make("td", { className: "time" }, formatSeconds(task.duration)),
      ...columns.map(([host = 0]) => cell("td", markOf(task, host), task)),
    );
  const body = make("tbody");
  const more = paged(tasks, ROWS, row, body);
  const head = make(
    "thead",
    {},
    make("tr", {}, make("th", { scope: "col" }, "Task"), make("th", { scope: "col" }, "Time"), ...heads),
  );
  const frame = { className: "scroll", tabIndex: 0, role: "region", ariaLabel: "Hosts by tasks" };
  return [make("div", frame, make("table", {}, head, body)), more];
}

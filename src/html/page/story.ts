import { button, make, paged, placesOf } from "./dom.ts";
import { textBlock } from "./findings.ts";
import { cell } from "./grid.ts";
import { counted, markOf, membersOf, nameOf, OUTCOMES, stateOf, type Task, tasks } from "./run.ts";

const dialog = make("dialog", { ariaLabel: "Host" });

/** One host's story, or a list of several to choose from. */
export function openHosts(hosts: number[]): void {
  const [host = 0] = hosts;
  const title = hosts.length > 1 ? counted(hosts.length, "host") : `${nameOf(host)}: ${stateOf(host)}`;
  const close = button("Close", () => dialog.close(), "close");
  const list = make(hosts.length > 1 ? "div" : "ol");
  const steps = tasks.filter((task) => markOf(task, host));
  const more =
    hosts.length > 1
      ? paged(hosts, 200, (each) => button(nameOf(each), () => openHosts([each]), "host"), list)
      : paged(steps, 300, (task) => step(task, host), list);
  const isEmpty = hosts.length === 1 && steps.length === 0;
  dialog.replaceChildren(make("header", {}, make("h2", {}, title), close), isEmpty ? "No task ran here." : list, more);
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  close.focus();
}

function step(task: Task, host: number): HTMLElement {
  const mark = markOf(task, host);
  const own = task.findings.filter(({ hosts }) => membersOf(hosts).includes(host));
  const line = make(
    "p",
    {},
    cell("span", mark),
    ` ${task.name}: ${mark && OUTCOMES[mark].name} `,
    placesOf(task.places),
  );
  return make("li", {}, line, ...own.map(textBlock));
}

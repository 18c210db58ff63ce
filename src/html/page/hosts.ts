// Lists of hosts, to choose from or to copy into `limit`.
import { button, make, paged, showDialog } from "./dom.ts";
import { counted, data, groups, nameOf } from "./run.ts";
import { change } from "./state.ts";

const NAMED_HOSTS = 5;

/** Where nothing ran, a host has no story to open. */
const choose = (host: string): void => change(data.tasks.length + groups.length > 0 ? { host } : { only: host });

export const hostButton = (host: number): HTMLElement => button(nameOf(host), () => choose(nameOf(host)), "host");

export function openList(hosts: number[], title = counted(hosts.length, "host")): void {
  const limit = make("textarea", {
    readOnly: true,
    rows: 2,
    ariaLabel: "For limit",
    value: hosts.map(nameOf).join(","),
  });
  const copy = button("Copy for limit", () => {
    limit.select();
    // Where a page may not write to the clipboard, the names stay selected.
    navigator.clipboard?.writeText(limit.value).catch(() => {});
  });
  const list = make("div");
  showDialog(title, [limit, make("p", {}, copy), list, paged(hosts, 200, hostButton, list)]);
}

export function outcomeList(): HTMLElement {
  const lines = groups.map(({ icon, outcome, members }) =>
    make(
      "li",
      {},
      make("strong", {}, `${icon} ${outcome} (${members.length}): `),
      ...members.slice(0, NAMED_HOSTS).map(hostButton),
      button(
        members.length > NAMED_HOSTS ? "List or copy all" : "Copy",
        () => openList(members, `${outcome} (${members.length})`),
        "host quiet",
      ),
    ),
  );
  return make("ul", { id: "outcomes" }, ...lines);
}

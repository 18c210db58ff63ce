// Lists of hosts, to choose from or to copy into `limit`.
import { button, type Content, make, paged, showDialog } from "./dom.ts";
import { counted, data, groups, nameOf } from "./run.ts";
import { change, type HostList, narrow } from "./state.ts";

export const NAMED_HOSTS = 5;

/** Where nothing ran, a host has no story to open. */
const choose = (host: string): void =>
  data.tasks.length + groups.length > 0 ? change({ host }) : narrow({ only: host });

const hostButton = (host: number): HTMLElement => button(nameOf(host), () => choose(nameOf(host)), "host");
const limitOf = (hosts: number[]): string => hosts.map(nameOf).join(",");

export const openList = (hosts: number[], title = counted(hosts.length, "host")): void => change({}, { title, hosts });

/** The first few, and a way to all of them. */
export function hostButtons(hosts: number[], title?: string): Content[] {
  return [
    ...hosts.slice(0, NAMED_HOSTS).map(hostButton),
    hosts.length > NAMED_HOSTS &&
      button(`all ${counted(hosts.length, "host")}`, () => openList(hosts, title), "host quiet"),
  ];
}

/** `otherwise` is for where a page may not write to the clipboard. */
function copyButton(label: string, hosts: number[], otherwise: () => void, className = ""): HTMLElement {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(limitOf(hosts));
    element.textContent = "Copied";
    setTimeout(() => element.replaceChildren(label), 2000);
  };
  const element = button(label, () => copy().catch(otherwise), className);
  element.ariaLive = "polite";
  return element;
}

export function showList({ title, hosts }: HostList): void {
  const limit = make("textarea", { readOnly: true, rows: 2, ariaLabel: "For limit", value: limitOf(hosts) });
  const copy = copyButton("Copy for limit", hosts, () => limit.select());
  const list = make("div");
  showDialog(title, [limit, make("p", {}, copy), list, paged(hosts, 200, hostButton, list)]);
}

export function outcomeList(): HTMLElement {
  const lines = groups.map(({ icon, outcome, members }) => {
    const title = `${outcome} (${members.length})`;
    return make(
      "li",
      {},
      make("strong", {}, `${icon} ${title}: `),
      ...hostButtons(members, title),
      copyButton("Copy", members, () => openList(members, title), "host quiet"),
    );
  });
  return make("ul", { id: "outcomes" }, ...lines);
}

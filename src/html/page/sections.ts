import { listOf } from "../../text/words.ts";
import type { PageEntry, PageExcerpt } from "../page-data.ts";
import { type Content, make, paged, placesOf } from "./dom.ts";
import { playOf } from "./grid.ts";
import { hostButtons, NAMED_HOSTS } from "./hosts.ts";
import { nameOf, tasks } from "./run.ts";
import type { SelectedEntry, SelectedSection } from "./selection.ts";

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "place" };

export function excerptBlock({ caption, text, isDiff }: PageExcerpt, hosts: number[] = []): HTMLElement {
  const lines = (): HTMLElement[] =>
    text.split(/(?<=\n)/).map((line) => make("span", { className: LINE_CLASSES[line[0] ?? ""] ?? "" }, line));
  const heading = [caption, hosts.length > 0 && `on ${listOf(hosts.map(nameOf), NAMED_HOSTS)}`]
    .filter(Boolean)
    .join(" ");
  return make(
    "div",
    {},
    heading !== "" && make("p", { className: "place" }, heading),
    text !== "" && (isDiff ? make("pre", { className: "diff" }, ...lines()) : make("pre", {}, text)),
  );
}

export function sectionOf(section: SelectedSection): HTMLElement {
  const { topic, title, intro, table, entries, outro, isFolded } = section;
  const list = make("div");
  // Failures come above the picture, and must not push it off the screen.
  const more = paged(entries, topic === "failure" ? 4 : 25, (entry) => card(entry, topic), list);
  const body = [
    ...intro.map((text) => make("p", {}, text)),
    tableOf(table),
    list,
    more,
    outro !== "" && make("p", {}, outro),
  ];
  if (!isFolded) return make("section", {}, title !== "" && make("h2", {}, title), ...body);
  return make(
    "details",
    { open: topic === "change" || topic === "rendered" },
    make("summary", {}, make("h2", {}, title)),
    ...body,
  );
}

function tableOf([header, ...rows]: string[][]): Content {
  if (!header) return false;
  const line = (tag: "th" | "td", cells: string[]): HTMLElement =>
    make("tr", {}, ...cells.map((text) => make(tag, {}, text)));
  const body = make("tbody");
  const more = paged(rows, 20, (row) => line("td", row), body);
  return make(
    "div",
    { className: "wide" },
    make("table", { className: "plain" }, make("thead", {}, line("th", header)), body),
    more,
  );
}

export const headingOf = ({ name, task }: PageEntry): Content =>
  name !== "" && make("h3", {}, name, playOf(tasks[task]));

function card(entry: SelectedEntry, topic: string): HTMLElement {
  const excerpts = make("div");
  const more = paged(entry.excerpts, 3, (each) => excerptBlock(each, each.members), excerpts);
  return make(
    "article",
    { className: topic },
    headingOf(entry),
    make("p", {}, entry.members.length > 0 && `${entry.verb} `, ...hostButtons(entry.members), placesOf(entry.places)),
    ...entry.remarks.map((remark) => make("p", {}, remark)),
    excerpts,
    more,
  );
}

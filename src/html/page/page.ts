import type { Finding } from "../page-data.ts";
import { make } from "./dom.ts";
import { findingSection } from "./findings.ts";
import { gridSection } from "./grid.ts";
import { counted, data } from "./run.ts";
import { FILTERS, type Filter, select } from "./selection.ts";
import { openHosts } from "./story.ts";
import { timelineSection } from "./timeline.ts";

const HEADLINES = { success: "✓ Passed", failure: "✕ Failed", cancelled: "■ Cancelled" };

const search = make("input", { type: "search", placeholder: "Search hosts, tasks and messages", ariaLabel: "Search" });
const boxes = (Object.keys(FILTERS) as Filter[]).map((name) => ({ name, box: make("input", { type: "checkbox" }) }));
const tally = make("span", { className: "place", role: "status" });
const view = make("div");

function draw(): void {
  const filters = boxes.filter(({ box }) => box.checked).map(({ name }) => name);
  const selection = select(search.value, filters);
  const section = (title: string, wanted: Finding["kind"]): HTMLElement | false =>
    findingSection(
      title,
      selection.findings.filter(({ kind }) => kind === wanted),
      // Failures come above the picture, and must not push it off the screen.
      wanted === "failure" ? 4 : 25,
      openHosts,
    );
  tally.textContent = `${counted(selection.hosts.length, "host")}, ${counted(selection.tasks.length, "task")}`;
  view.replaceChildren(
    make(
      "div",
      {},
      section("Failures", "failure"),
      gridSection(selection, openHosts),
      section("Commands that could not be previewed", "command"),
      section("Diffs", "diff"),
      section("Handled failures", "handled"),
    ),
  );
}

const isUnsure = data.status === "success" && data.findings.some(({ kind }) => kind === "command");
document.title = `${HEADLINES[data.status]}: ${data.title}`;
document.body.append(
  make(
    "main",
    {},
    make(
      "header",
      { className: isUnsure ? "cancelled" : data.status },
      make("h1", {}, `${isUnsure ? "? Partly previewed" : HEADLINES[data.status]}: ${data.title}`),
      make("p", { className: "message" }, data.message),
      make("p", { className: "place" }, data.facts.join(" · ")),
      data.notes.length > 0 && make("ul", {}, ...data.notes.map((note) => make("li", {}, note))),
      data.faultDetail !== "" && make("pre", {}, data.faultDetail),
    ),
    make(
      "div",
      { className: "controls", role: "search", oninput: draw },
      search,
      ...boxes.map(({ name, box }) => make("label", {}, box, ` ${name}`)),
      tally,
    ),
    view,
    timelineSection(),
  ),
);
draw();

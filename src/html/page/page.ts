import { dialog, linkOf, make, placesOf } from "./dom.ts";
import { type Grid, gridOf } from "./grid.ts";
import { outcomeList, showList } from "./hosts.ts";
import { counted, data, groups, membersOf, nameOf } from "./run.ts";
import { sectionOf } from "./sections.ts";
import { FILTERS, select } from "./selection.ts";
import { change, currentList, currentState, narrow, type State } from "./state.ts";
import { showStory } from "./story.ts";
import { timelineSection } from "./timeline.ts";

const search = make("input", { type: "search", placeholder: "Search hosts, tasks or errors", ariaLabel: "Search" });
search.oninput = () => narrow({ search: search.value });
function chooser(name: keyof State, ariaLabel: string, all: string, values: string[]): HTMLSelectElement {
  const element = make(
    "select",
    { ariaLabel, name, hidden: values.length === 0, onchange: () => narrow({ [name]: element.value }) },
    make("option", { value: "" }, all),
    ...values.map((value) => make("option", { value }, value)),
  );
  return element;
}
const rendered = data.sections.flatMap(({ topic, entries }) => (topic === "rendered" ? entries : []));
const files = new Set(rendered.flatMap(({ excerpts }) => excerpts.flatMap(({ path }) => path || [])));
const changedHosts = new Set(rendered.flatMap(({ hosts }) => membersOf(hosts)).map(nameOf));
const choosers = [
  chooser(
    "outcome",
    "Hosts by outcome",
    "All hosts",
    groups.map(({ outcome }) => outcome),
  ),
  chooser("only", "Host", "Any host", [...changedHosts].sort()),
  chooser("file", "File", "Any file", [...files].sort()),
];
const chosenFilters = (): string => boxes.flatMap(({ name, box }) => (box.checked ? name : [])).join();
const boxes: { name: string; box: HTMLInputElement }[] = Object.keys(FILTERS).map((name) => ({
  name,
  box: make("input", { type: "checkbox", onchange: () => narrow({ tasks: chosenFilters() }) }),
}));
const slowest = make("input", { type: "checkbox", onchange: () => change({ sort: slowest.checked ? "slowest" : "" }) });
const tally = make("span", { className: "place", role: "status" });
const view = make("div");
let drawn = "";
let grid: Grid | undefined;

function draw(): void {
  const state = currentState();
  const { host, columns, ...choice } = state;
  const list = currentList();
  if (data.hosts.includes(host)) showStory(data.hosts.indexOf(host));
  else if (list) showList(list);
  else dialog.close();
  // Closing a story, or turning the grid's page, must leave the focus on the button that did it.
  if (drawn !== JSON.stringify(choice)) drawSelection(state);
  drawn = JSON.stringify(choice);
  grid?.turnTo(Number.parseInt(columns, 10) || 1);
}

function drawSelection(state: State): void {
  [search.value, slowest.checked] = [state.search, state.sort === "slowest"];
  for (const each of choosers) each.value = state[each.name as keyof State];
  for (const { name, box } of boxes) box.checked = state.tasks.split(",").includes(name);
  const selection = select(state);
  const sections = (isFolded: boolean): HTMLElement[] =>
    selection.sections.filter((each) => (each.isFolded && each.topic !== "rendered") === isFolded).map(sectionOf);
  grid = data.tasks.length > 0 ? gridOf(selection) : undefined;
  tally.textContent = `${counted(selection.hosts.length, "host")}, ${counted(selection.tasks.length, "task")}`;
  view.replaceChildren(...sections(false), ...(grid ? [grid.section] : []), ...sections(true));
}

document.title = `${data.label}: ${data.title}`;
document.body.append(
  make(
    "main",
    {},
    make(
      "header",
      { className: data.tone },
      make("h1", {}, make("span", {}, `${data.label}:`), ` ${data.title}`),
      data.target.length > 0 &&
        make("p", { className: "target" }, ...data.target.map((each) => make("span", {}, linkOf(each)))),
      make("p", { className: "message" }, data.headline),
      make("p", { className: "place" }, `${data.facts.join(" · ")} `, data.help && placesOf([data.help])),
      data.notes.length > 0 && make("ul", {}, ...data.notes.map((note) => make("li", {}, note))),
    ),
    outcomeList(),
    make(
      "div",
      { className: "controls", role: "search" },
      search,
      ...choosers,
      ...(data.tasks.length > 0
        ? [
            ...boxes.map(({ name, box }) => make("label", {}, box, ` ${name}`)),
            make("label", {}, slowest, " slowest first"),
            tally,
          ]
        : []),
    ),
    view,
    timelineSection(),
  ),
);
dialog.onclose = () => !dialog.open && (currentState().host || currentList()) && change({ host: "" });
addEventListener("popstate", draw);
draw();

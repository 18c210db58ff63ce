import type { Finding } from "../page-data.ts";
import { button, make, paged, placesOf } from "./dom.ts";
import { counted, membersOf, nameOf, tasks } from "./run.ts";

export type OpenHosts = (hosts: number[]) => void;

const NAMED_HOSTS = 5;
const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "place" };

export function textBlock({ kind, text }: Finding): HTMLElement | false {
  if (kind !== "diff") return text !== "" && make("pre", {}, text);
  const lines = text
    .split(/(?<=\n)/)
    .map((line) => make("span", { className: LINE_CLASSES[line[0] ?? ""] ?? "" }, line));
  return make("pre", { className: "diff" }, ...lines);
}

export function findingSection(title: string, findings: Finding[], step: number, open: OpenHosts): HTMLElement | false {
  if (findings.length === 0) return false;
  const list = make("div");
  const more = paged(findings, step, (finding) => card(finding, open), list);
  return make("section", {}, make("h2", {}, `${title} (${findings.length.toLocaleString("en")})`), list, more);
}

function card(finding: Finding, open: OpenHosts): HTMLElement {
  const [task, hosts] = [tasks[finding.task], membersOf(finding.hosts)];
  const buttons = hosts.slice(0, NAMED_HOSTS).map((host) => button(nameOf(host), () => open([host]), "host"));
  return make(
    "article",
    { className: finding.kind },
    make("h3", {}, make("span", { className: "label" }, finding.label), " ", task?.name),
    make(
      "p",
      {},
      ...buttons,
      hosts.length > NAMED_HOSTS && button(`all ${counted(hosts.length, "host")}`, () => open(hosts), "host"),
      placesOf(task?.places ?? []),
    ),
    textBlock(finding),
  );
}

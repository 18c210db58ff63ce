import type { MarkName } from "../../result/marks.ts";
import { COUNT_NAMES } from "../../result/result.ts";
import { formatSeconds } from "../../text/words.ts";
import type { PageEntry, PageSection } from "../page-data.ts";
import { type Content, make, paged, placesOf, showDialog } from "./dom.ts";
import { cell } from "./grid.ts";
import { data, isIn, nameOf, nameOfOutcome, outcomeOf } from "./run.ts";
import { excerptBlock, headingOf } from "./sections.ts";
import { type Step, stepsOf } from "./steps.ts";

/** What explains how a host ended, and so comes before its steps. */
const LEADING: PageSection["topic"][] = ["failure", "refusal", "trouble", "problem", "affected"];

const HANDLED: PageSection["topic"][] = ["rescued", "handled"];

/** What a task must have done in a step, for a text of a topic to be from that step. */
const SOURCES: Partial<Record<PageSection["topic"], MarkName[]>> = {
  failure: ["failed", "unreachable", "rescued"],
  rescued: ["rescued"],
  handled: ["ignored", "failed", "unreachable"],
  change: ["changed", "withheld", "failed", "rescued", "ignored"],
  unchecked: ["unchecked", "idle"],
};

export function showStory(host: number): void {
  const steps = stepsOf(host);
  const sections = data.sections.map((section) => ({
    ...section,
    entries: section.entries.filter(({ hosts }) => isIn(hosts, host)),
  }));
  const texts = textsBySteps(steps, sections, host);
  const list = make("ol");
  const draw = ([at, step]: [number, Step]): HTMLElement =>
    stepItem(step, steps[at - 1]?.heading !== step.heading, texts.get(step) ?? []);
  const more = paged([...steps.entries()], 300, draw, list);
  const recap = data.counts[host]?.split(" ").map((count, at) => `${COUNT_NAMES[at]}=${count}`);
  const card = (entry: PageEntry, topic: string): HTMLElement =>
    make("article", { className: topic }, headingOf(entry), placesOf(entry.places), ...textsOf(entry, host));
  showDialog(`${nameOf(host)}: ${outcomeOf(host)}`, [
    make("p", { className: "place" }, recap?.join(" ")),
    ...sections
      .filter(({ topic, entries }) => LEADING.includes(topic) && entries.length > 0)
      .map(({ topic, title, entries }) =>
        make("section", {}, make("h3", {}, title), ...entries.map((each) => card(each, topic))),
      ),
    steps.length === 0 ? "No task ran here." : list,
    more,
  ]);
}

function textsOf({ remarks, excerpts }: PageEntry, host: number): HTMLElement[] {
  return [
    ...remarks.map((remark) => make("p", {}, remark)),
    ...excerpts.filter(({ hosts }) => hosts === "" || isIn(hosts, host)).map((each) => excerptBlock(each)),
  ];
}

/** A result does not say from which of a task's steps a text is. Where several could be, the last has it, and says so. */
function textsBySteps(steps: Step[], sections: PageSection[], host: number): Map<Step, Content[]> {
  const texts = new Map<Step, Content[]>();
  /** Steps whose failure stands, and so is none of the handled ones. Their sections come first. */
  const standing = new Set<Step>();
  for (const { topic, entries } of sections) {
    for (const entry of entries) {
      const own = steps.filter(
        (step) => step.task.number === entry.task && !(HANDLED.includes(topic) && standing.has(step)),
      );
      const sources = sourcesAmong(own, topic);
      const [last, blocks] = [sources.at(-1), textsOf(entry, host)];
      if (!last || blocks.length === 0) continue;
      if (topic === "failure" && sources.length === 1) standing.add(last);
      const note = sources.length > 1 && make("p", { className: "place" }, "From this or an earlier run of the task:");
      texts.set(last, [...(texts.get(last) ?? []), make("div", { className: "texts" }, note, ...blocks)]);
    }
  }
  return texts;
}

function sourcesAmong(steps: Step[], topic: PageSection["topic"]): Step[] {
  const fitting = steps.filter(({ mark }) => SOURCES[topic]?.includes(mark));
  // A retry makes an earlier attempt's failure a handled one.
  if (topic === "failure") return fitting.filter(({ heading }) => heading === fitting.at(-1)?.heading);
  return fitting.length > 0 || LEADING.includes(topic) ? fitting : steps;
}

function stepItem({ task, mark, heading }: Step, hasHeading: boolean, texts: Content[]): HTMLElement {
  return make(
    "li",
    {},
    hasHeading && make("h3", {}, heading),
    make(
      "p",
      {},
      cell("span", mark, task),
      make("span", { className: "step" }, ` ${task.name}: ${nameOfOutcome(mark, task)} `),
      placesOf(task.places),
      make("span", { className: "place" }, ` · ${formatSeconds(task.duration)} for all hosts`),
    ),
    ...texts,
  );
}

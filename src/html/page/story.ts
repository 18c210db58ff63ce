import { COUNT_NAMES } from "../../result/result.ts";
import { formatSeconds } from "../../text/words.ts";
import { make, paged, placesOf, showDialog } from "./dom.ts";
import { cell } from "./grid.ts";
import { data, markOf, membersOf, nameOf, nameOfOutcome, outcomeOf, type Task, tasks } from "./run.ts";
import { excerptBlock } from "./sections.ts";

/** All that happened on one host, play by play. */
export function openStory(host: number): void {
  const steps = tasks.filter((task) => markOf(task, host));
  const list = make("ol");
  const more = paged(
    [...steps.entries()],
    300,
    ([at, task]) => step(task, host, steps[at - 1]?.play !== task.play),
    list,
  );
  const recap = data.counts[host]?.split(" ").map((count, at) => `${COUNT_NAMES[at]}=${count}`);
  const reasons = data.sections
    .filter(({ topic }) => topic === "affected")
    .flatMap(({ entries }) => entries.filter(({ hosts }) => membersOf(hosts).includes(host)));
  showDialog(`${nameOf(host)}: ${outcomeOf(host)}`, [
    make("p", { className: "place" }, recap?.join(" ")),
    ...reasons.map(({ name, remarks }) => make("p", {}, `${name} is affected; ${remarks.join("; ")}`)),
    steps.length === 0 ? "No task ran here." : list,
    more,
  ]);
}

function step(task: Task, host: number, startsPlay: boolean): HTMLElement {
  const mark = markOf(task, host);
  const isOwn = ({ hosts }: { hosts: string }): boolean => hosts === "" || membersOf(hosts).includes(host);
  const own = task.entries.filter(isOwn);
  return make(
    "li",
    {},
    startsPlay && make("h3", {}, `Play: ${task.play}`),
    make(
      "p",
      {},
      cell("span", mark, task),
      ` ${task.name}: ${mark && nameOfOutcome(mark, task)} `,
      placesOf(task.places),
      make("span", { className: "place" }, ` · ${formatSeconds(task.duration)} for all hosts`),
    ),
    ...own.flatMap(({ remarks }) => remarks.map((remark) => make("p", {}, remark))),
    ...own.flatMap(({ excerpts }) => excerpts.filter(isOwn).map((each) => excerptBlock(each))),
  );
}

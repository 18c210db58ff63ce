import { formatSeconds } from "../../text/words.ts";
import type { Bar } from "../page-data.ts";
import { make, paged } from "./dom.ts";
import { counted, data } from "./run.ts";

export function timelineSection(): HTMLElement | false {
  if (data.bars.length === 0) return false;
  const list = make("div", { className: "timeline" });
  const more = paged(data.bars, 40, row, list);
  const attempts = data.attempts.map(({ hostCount, duration, recovered, remaining }, index) => {
    const outcome = `${counted(recovered, "host")} recovered, ${counted(remaining, "host")} not done`;
    return make(
      "li",
      {},
      `Attempt ${index + 1}: ${counted(hostCount, "host")} in ${formatSeconds(duration)}; ${outcome}.`,
    );
  });
  return make(
    "section",
    {},
    make("h2", {}, "Timeline"),
    list,
    more,
    attempts.length > 0 && make("ul", {}, ...attempts),
  );
}

function row({ label, start, duration, isBatch }: Bar): HTMLElement {
  const share = (seconds: number): string => `${(100 * seconds) / (data.duration || 1)}%`;
  const bar = make("span", { className: "bar" });
  Object.assign(bar.style, { left: share(start), width: share(duration) });
  return make(
    "div",
    { className: isBatch ? "batch" : "" },
    make("span", { title: label }, label),
    make("span", { className: "track" }, bar),
    make("span", { className: "place" }, `${formatSeconds(duration)}, from ${formatSeconds(start)}`),
  );
}

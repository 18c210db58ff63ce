import { formatSeconds } from "../../text/words.ts";
import type { Bar } from "../page-data.ts";
import { make, paged } from "./dom.ts";
import { data } from "./run.ts";

export function timelineSection(): HTMLElement | false {
  if (data.bars.length === 0) return false;
  const list = make("div", { className: "timeline" });
  const more = paged(data.bars, 40, row, list);
  return make("section", { id: "timeline" }, make("h2", {}, "Timeline"), list, more);
}

function row({ label, start, duration, isBatch }: Bar): HTMLElement {
  const share = (seconds: number): string => `${(100 * seconds) / (data.duration || 1)}%`;
  const bar = make("span", { className: "bar" });
  Object.assign(bar.style, { left: share(start), width: share(duration) });
  return make(
    "div",
    { className: isBatch ? "batch" : "" },
    make("span", {}, label),
    make("span", { className: "track" }, bar),
    make("span", { className: "place" }, `${formatSeconds(duration)}, from ${formatSeconds(start)}`),
  );
}

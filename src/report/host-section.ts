import { COUNT_NAMES, type Counts, HOST_STATES, type Host, type Result } from "../result/result.ts";
import { sumCounts } from "../result/tally.ts";
import { blocks, code, folded, table } from "./markdown.ts";
import { leftOut, type MarkdownWriter } from "./markdown-writer.ts";

const STATE_LABELS = { failed: "❌ failed", unreachable: "🔌 unreachable", incomplete: "⏹️ cut short", ok: "✅ ok" };
const MAX_UNFOLDED_HOSTS = 15;

function worstFirst(a: Host, b: Host): number {
  const has = (name: keyof Counts): number => Math.sign(b.counts[name]) - Math.sign(a.counts[name]);
  return (
    HOST_STATES.indexOf(a.state) - HOST_STATES.indexOf(b.state) || has("rescued") || has("ignored") || has("changed")
  );
}

export function hostSection({ hosts, checkMode, approval }: Result, writer: MarkdownWriter): string {
  if (hosts.length === 0) return "";
  const cells = (counts: Counts): string[] => COUNT_NAMES.map((name) => String(counts[name]));
  const label = (state: Host["state"], { changed }: Counts): string => {
    if (state === "ok" && approval?.applied === false && changed === 0) return "⏸️ Not applied";
    return state === "ok" && checkMode && changed > 0 ? "📝 would change" : STATE_LABELS[state];
  };
  const rows = hosts
    .toSorted(worstFirst)
    .slice(0, writer.detail.hostRows)
    .map(({ name, state, counts }) => [code(name), label(state, counts), ...cells(counts)]);
  if (hosts.length > 1) rows.push(["**Total**", "", ...cells(sumCounts(hosts))]);
  const body = blocks(
    "Each number counts tasks.",
    table(["Host", "Ended", ...COUNT_NAMES], rows, ["---", "---", ...COUNT_NAMES.map(() => "--:")]),
    leftOut(hosts.length - writer.detail.hostRows, "host"),
  );
  const needsAttention = hosts.some(({ state }) => state !== "ok") && hosts.length <= MAX_UNFOLDED_HOSTS;
  return needsAttention ? blocks("### Hosts", body) : folded(`Hosts (${hosts.length})`, body);
}

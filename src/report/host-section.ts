import { COUNT_NAMES, type Counts, type Host, type Result } from "../result/result.ts";
import { sumCounts } from "../result/tally.ts";
import type { View } from "../view/view.ts";
import { blocks, code, codeList, folded, table } from "./markdown.ts";
import { leftOut, type MarkdownWriter } from "./markdown-writer.ts";

const MAX_UNFOLDED_HOSTS = 15;
/** These lines come before the failures, and must not push them off the screen. */
const MAX_NAMES = 6;

export function hostLines({ hosts: groups }: View, { detail }: MarkdownWriter): string {
  const lines = groups.map(
    ({ icon, outcome, hosts }) =>
      `${icon} ${outcome} (${hosts.length}): ${codeList(hosts, Math.min(detail.hostNames, MAX_NAMES))}`,
  );
  // A backslash at a line's end breaks it there.
  return lines.join("\\\n");
}

function busiestFirst(a: Host, b: Host): number {
  const has = (name: keyof Counts): number => Math.sign(b.counts[name]) - Math.sign(a.counts[name]);
  return has("rescued") || has("ignored");
}

export function hostSection(view: View, { hosts }: Result, writer: MarkdownWriter): string {
  if (hosts.length === 0) return "";
  const cells = (counts: Counts): string[] => COUNT_NAMES.map((name) => String(counts[name]));
  const byName = new Map(hosts.map((host) => [host.name, host]));
  const rows = view.hosts
    .flatMap(({ icon, outcome, hosts: names }) =>
      names
        .flatMap((name) => byName.get(name) ?? [])
        .sort(busiestFirst)
        .slice(0, writer.detail.hostRows)
        .map(({ name, counts }) => [code(name), `${icon} ${outcome}`, ...cells(counts)]),
    )
    .slice(0, writer.detail.hostRows);
  if (hosts.length > 1) rows.push(["**Total**", "", ...cells(sumCounts(hosts))]);
  const body = blocks(
    "Each number counts tasks.",
    table(["Host", "Ended", ...COUNT_NAMES], rows, ["---", "---", ...COUNT_NAMES.map(() => "--:")]),
    leftOut(hosts.length - writer.detail.hostRows, "host"),
  );
  const needsAttention = view.hosts.some(({ isBad }) => isBad) && hosts.length <= MAX_UNFOLDED_HOSTS;
  return needsAttention ? blocks("### Hosts", body) : folded(`Hosts (${hosts.length})`, body);
}

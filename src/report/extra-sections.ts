import { groupBy } from "../result/grouping.ts";
import type { GalaxyContent, Result } from "../result/result.ts";
import { stringifyExact } from "../text/json.ts";
import { listOf } from "../text/words.ts";
import { blocks, code, folded } from "./markdown.ts";
import type { MarkdownWriter } from "./markdown-writer.ts";

export function warningSection({ ansibleWarnings }: Result, writer: MarkdownWriter): string {
  if (!writer.showOutput || ansibleWarnings.length === 0) return "";
  const placed = ansibleWarnings.map((warning) => {
    const [, text = warning, file, line] = /^(.*) Origin: (.+):(\d+)$/.exec(warning) ?? [];
    return { text, places: file ? [{ file, line: Number(line) }] : [] };
  });
  const groups = groupBy(placed, ({ text }) => text);
  const list = writer.some(groups, writer.detail.extras, "warning", (group) => {
    const places = group.flatMap((each) => each.places).map((place) => writer.place(place));
    // Wrapped, since a code block would run off the screen.
    const text = group[0].text.replace(/(.{60,110}) (?=.{10})/g, "$1\n");
    return blocks(writer.output(text), places.length > 0 && `At ${listOf(places, writer.detail.hostNames)}`);
  });
  return folded(`Warnings from Ansible (${groups.length})`, list);
}

export function customStatsSection({ customStats }: Result, writer: MarkdownWriter): string {
  const linesOf = (prefix: string, values: Record<string, unknown>): string[] =>
    Object.entries(values).map(
      ([name, value]) =>
        prefix +
        (Object.hasOwn(customStats.hidden, name)
          ? `${customStats.hidden[name]}: ***`
          : `${name}: ${stringifyExact(value)}`),
    );
  const lines = [
    ...linesOf("", customStats.run),
    ...Object.entries(customStats.hosts).flatMap(([host, values]) => linesOf(`[${host}] `, values)),
  ];
  if (!writer.showOutput || lines.length === 0) return "";
  return folded(`Values from set_stats (${lines.length})`, writer.output(lines.join("\n")));
}

export function galaxySection({ galaxy }: Result, writer: MarkdownWriter): string {
  if (galaxy.length === 0 || writer.detail.extras === 0) return "";
  const line = ({ kind, name, version }: GalaxyContent): string =>
    `- ${kind} ${code(name)} ${version && code(version)}`.trim();
  return folded(`From Galaxy (${galaxy.length})`, writer.some(galaxy, writer.detail.extras, "item", line, "\n"));
}

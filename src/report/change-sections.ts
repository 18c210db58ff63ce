import type { Diff, Result } from "../result/result.ts";
import { stringifyExact } from "../text/json.ts";
import { plural } from "../text/words.ts";
import { blocks, code, folded } from "./markdown.ts";
import type { Page } from "./page.ts";

const MAX_UNFOLDED_CHANGES = 10;

const OMITTED = {
  binary: "The diff is left out: the content is binary.",
  large: "The diff is left out: it is too large. The log may have it.",
  no_log: "The diff is left out: the task is no_log.",
};

/** A short plan stands open, since it is what its reader came for. */
export function changeSection({ changes, diffs, checkMode }: Result, page: Page): string {
  if (changes.length === 0) return "";
  const label = `${plural(changes.length, "task")} ${checkMode ? "would change" : "changed"}`;
  const list = page.taskList(changes, page.detail.extras);
  const diffList = (): string => page.some(diffs, page.detail.extras, "diff", (diff) => diffBlock(diff, page));
  return blocks(
    checkMode && changes.length <= MAX_UNFOLDED_CHANGES ? blocks(`### ${label}`, list) : folded(label, list),
    page.showOutput && diffs.length > 0 && folded(`Diffs (${diffs.length})`, diffList()),
  );
}

function diffBlock({ task, hosts, path, text, omitted }: Diff, page: Page): string {
  const heading = `**${code(task.name)}**${path ? `: ${code(path)}` : ""} on ${page.hosts(hosts)}`;
  return blocks(heading, omitted ? `_${OMITTED[omitted]}_` : page.output(text, "diff"));
}

export function warningSection({ ansibleWarnings }: Result, page: Page): string {
  if (!page.showOutput || ansibleWarnings.length === 0) return "";
  const list = page.some(ansibleWarnings, page.detail.extras, "warning", (warning) => page.output(warning));
  return folded(`Warnings from Ansible (${ansibleWarnings.length})`, list);
}

export function customStatsSection({ customStats }: Result, page: Page): string {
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
  if (!page.showOutput || lines.length === 0) return "";
  return folded(`Values from set_stats (${lines.length})`, page.output(lines.join("\n")));
}

import type { GalaxyContent, Result } from "../result/result.ts";
import { stringifyExact } from "../text/json.ts";
import { code, folded } from "./markdown.ts";
import type { Page } from "./page.ts";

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

export function galaxySection({ galaxy }: Result, page: Page): string {
  if (galaxy.length === 0 || page.detail.extras === 0) return "";
  const line = ({ kind, name, version }: GalaxyContent): string =>
    `- ${kind} ${code(name)} ${version && code(version)}`.trim();
  return folded(`From Galaxy (${galaxy.length})`, page.some(galaxy, page.detail.extras, "item", line, "\n"));
}

import type { Report } from "../report/report.ts";
import { groupBy } from "../result/grouping.ts";
import type { CustomStats } from "../result/result.ts";
import { isWorthHiding } from "../secrets/parts.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { parseExact } from "../text/json.ts";
import { linesOf } from "../text/words.ts";

/**
 * The secrets that `custom_stats` holds, for GitHub to mask in later steps. GitHub drops any job output that holds masked
 * text, so what another output shows anyway, such as part of a host's name, is left out.
 */
export function exportedSecrets({ outputs, result }: Pick<Report, "outputs" | "result">, redactor: Redactor): string[] {
  const { custom_stats: json = "null", output: _log, ...others } = outputs;
  const stats: Pick<CustomStats, "run" | "hosts"> | null = parseExact(json);
  if (!stats) return [];
  // The result has a name as reports show it.
  const isHidden = (name: string): boolean =>
    [name, redactor.text(name)].some((each) => Object.hasOwn(result.customStats.hidden, each));
  const entries = [stats.run, ...Object.values(stats.hosts)].flatMap(Object.entries).filter(([name]) => isHidden(name));
  const secrets = groupBy(entries, ([name]) => name)
    .flatMap((group) => {
      const [[name], values] = [group[0], group.map(([, value]) => value)];
      const known = [name, ...textsIn(values, true)].flatMap((text) => redactor.secretsIn(text));
      // Else only Ansible, or the step whose file is merged, knew which part is the secret.
      return known.length > 0 && !redactor.hasMissedSecrets ? known : textsIn(values, false);
    })
    .flatMap(linesOf)
    .filter(isWorthHiding);
  const shown = Object.values(others).join("\n");
  const spellings = secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  return [...new Set(spellings)].filter((secret) => !shown.includes(secret));
}

function textsIn(item: unknown, withNames: boolean): string[] {
  if (typeof item !== "object" || item === null) return [String(item)];
  const parts = withNames ? Object.entries(item).flat() : Object.values(item);
  return parts.flatMap((part) => textsIn(part, withNames));
}

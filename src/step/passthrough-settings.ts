import { parseTyped } from "../ansible/typed-words.ts";
import { LISTING_OPTIONS } from "../inputs/ansible-options.ts";
import { readPatterns } from "../inputs/limit.ts";
import type { RawInputs } from "../inputs/names.ts";
import { readSettings } from "../inputs/read-settings.ts";
import type { Settings } from "../inputs/settings.ts";

const MODES = [...LISTING_OPTIONS, "--check"];

/** The settings only describe Ansible's `words`, for the verdict and the reports. Ansible alone finds fault with them. */
export async function readPassthroughSettings(
  raw: RawInputs,
  words: string[],
  base: string,
  attended: boolean,
): Promise<Settings> {
  const { options, playbooks } = parseTyped(words);
  const ansibleArguments = options.map(({ name }) => name).filter((name) => MODES.includes(name));
  const settings = await readSettings({ ...raw, ansibleArguments }, base, attended);
  const patterns = readPatterns(options.findLast(({ name }) => name === "--limit")?.value ?? "");
  const run = {
    ...settings.run,
    playbooks,
    options: options.filter(({ name }) => name !== "--limit"),
    limit: patterns.length > 0 ? patterns : null,
  };
  const problems = settings.problems.filter((problem) => !problem.startsWith("playbook:"));
  return { ...settings, run, problems: [...problems, ...clashesOf(settings, attended)] };
}

function clashesOf({ run, report, merge }: Settings, attended: boolean): string[] {
  const clashes: [unknown, string, string][] = [
    [run.retries, "retries", "stdout would hold several runs"],
    [run.changedSince, "changed_since", "stdout would hold a part of the run, or no run"],
    [run.shard, "shard", "it would replace Ansible's --limit"],
    [merge.length, "merge", "it runs no playbook"],
    [report.logStyle === "quiet", "log_style", "quiet would withhold Ansible's output"],
    [
      run.terminal === "needed" && !attended,
      run.answers.size > 0 ? "answers" : "tty",
      "a terminal would join stdout and stderr",
    ],
  ];
  return clashes.flatMap(([isSet, name, why]) =>
    isSet ? `${name}: it cannot go with --passthrough, since ${why}.` : [],
  );
}

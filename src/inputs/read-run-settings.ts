import type { Source } from "../secrets/private-folder.ts";
import { type AnsibleOption, LISTING_OPTIONS } from "./ansible-options.ts";
import { readAnswers } from "./answers.ts";
import { readExtraVars } from "./extra-vars.ts";
import { readInventory } from "./inventory.ts";
import { readLimit, readPatterns } from "./limit.ts";
import { contentOfFile } from "./paths.ts";
import { readPlanVaries } from "./plan-varies.ts";
import { type Arguments, readOptions, readPlaybooks } from "./playbooks.ts";
import { InputProblem, shown } from "./problem.ts";
import { readAnsibleVersion, readPythonPackages } from "./python.ts";
import { readAccess } from "./read-access.ts";
import { readTerminal, rejectQuestions } from "./read-terminal.ts";
import type { InputReader } from "./reader.ts";
import { readRequirements } from "./requirements.ts";
import { boolean, duration, keyword, keywords, list, shard, timeLimit, wholeNumber } from "./scalars.ts";
import { RETRY_ON, type RunSettings } from "./settings.ts";
import { splitWords } from "./split-words.ts";
import { entriesOf, tidy } from "./tidy.ts";

const MAX_RETRIES = 100;

export async function readRunSettings(inputs: InputReader, directory: string, attended: boolean): Promise<RunSettings> {
  const { playbooks, options } = readArguments(inputs, directory);
  const has = (name: string): boolean => options.some((option) => option.name === name);
  const answers = await inputs.readAsync("answers", readAnswers, new Map());
  const terminal = readTerminal(inputs, answers.size > 0, attended);
  if (!attended || terminal === "none") rejectQuestions(inputs, options);
  const checkMode = inputs.read("check_mode", boolean, false) || has("--check");
  const idempotence = inputs.read("idempotence", boolean, false);
  if (idempotence && checkMode) {
    inputs.reject(
      "idempotence",
      "check mode changes nothing, so a second run would prove nothing. Turn off one of the two.",
    );
  }
  const listOnly = LISTING_OPTIONS.some(has);
  const approvedPlan = inputs.read("approved_plan", readPlanSource, null);
  if (approvedPlan && (checkMode || listOnly)) {
    inputs.reject(
      "approved_plan",
      `it is for an apply, so it cannot go with ${checkMode ? "check mode" : "an option that only lists or checks, such as --list-tasks"}. Plan in a step of its own.`,
    );
  }
  const impactOnly = inputs.read("impact_only", boolean, false);
  if (impactOnly && !inputs.text("changed_since"))
    inputs.reject("impact_only", "it needs changed_since, to say what to compare with.");
  if (impactOnly && approvedPlan) inputs.reject("impact_only", "it runs nothing, so it cannot go with approved_plan.");
  return {
    playbooks,
    inventory: inputs.read(
      "inventory",
      (text) => readInventory(text, directory, (notice) => inputs.notices.push(notice)),
      [],
    ),
    limit: readLimitOrOption(inputs, options),
    tags: inputs.read("tags", list, []),
    skipTags: inputs.read("skip_tags", list, []),
    extraVars: await readAllExtraVars(inputs, directory),
    options: options.filter((option) => !isLimit(option) || (!option.value && !inputs.text("limit"))),
    checkMode,
    diff: inputs.read("diff", boolean, false),
    approvedPlan,
    checkErrors: inputs.read("check_errors", keyword(["fail", "continue"]), "fail"),
    planVaries: inputs.read("plan_varies", readPlanVaries, []),
    changedSince: inputs.read("changed_since", readChangedSince, ""),
    impactOnly,
    ...readValidation(inputs, {
      check_mode: checkMode,
      approved_plan: approvedPlan,
      impact_only: impactOnly,
      changed_since: inputs.text("changed_since"),
      options: listOnly,
    }),
    listOnly,
    configuration: inputs.read("configuration", (text) => readConfiguration(text, directory), ""),
    requirements: await inputs.readAsync("requirements", (text) => readRequirements(text, directory), null),
    ansibleVersion: inputs.read("ansible_version", readAnsibleVersion, null),
    pythonPackages: inputs.read("python_packages", (text) => readPythonPackages(text, directory), null),
    cache: inputs.read("cache", boolean, false),
    mitogen: inputs.read("mitogen", boolean, false),
    access: readAccess(inputs, directory),
    redacts: inputs.text("redact") !== "",
    redactVault: inputs.read("redact_vault", boolean, true),
    redactLookups: inputs.read("redact_lookups", readLookupNames, []),
    sudo: inputs.read("sudo", boolean, false),
    noColor: inputs.read("no_color", boolean, false),
    terminal,
    answers,
    timeout: inputs.read("timeout", timeLimit, null),
    idleTimeout: inputs.read("idle_timeout", timeLimit, null),
    idempotence,
    retries: inputs.read("retries", wholeNumber(MAX_RETRIES), 0),
    retryOn: inputs.read("retry_on", keywords(RETRY_ON), ["unreachable"]),
    retryDelay: inputs.read("retry_delay", duration, 10),
    fast: inputs.read("fast", boolean, false),
    shard: inputs.read("shard", shard, null),
  };
}

function readValidation(
  inputs: InputReader,
  otherModes: Record<string, unknown>,
): Pick<RunSettings, "validate" | "compareWith"> {
  const validate = inputs.read("validate", boolean, false);
  for (const [name] of Object.entries(otherModes).filter(([, isSet]) => validate && isSet))
    inputs.reject(
      "validate",
      `it only looks for problems, so it cannot go with this ${name}. To look for them before a run, use fail_on: problems.`,
    );
  const compareWith = inputs.read("compare_with", readChangedSince, "");
  const gates = inputs.text("fail_on");
  if (
    compareWith &&
    !validate &&
    !otherModes.check_mode &&
    !otherModes.impact_only &&
    !/problems|rendered_changes/.test(gates)
  )
    inputs.reject(
      "compare_with",
      "it needs validate, impact_only, check_mode, or problems or rendered_changes in fail_on.",
    );
  if (gates.includes("rendered_changes") && !inputs.text("compare_with") && !inputs.text("merge"))
    inputs.reject("fail_on", "rendered_changes needs compare_with, the Git ref to compare with.");
  return { validate, compareWith };
}

function readArguments(inputs: InputReader, directory: string): Arguments {
  const none: Arguments = { playbooks: [], options: [] };
  const installs = inputs.text("requirements") !== "";
  const first = inputs.read("playbook", (text) => readPlaybooks(text, directory, installs), none);
  const second = inputs.attempt(
    "options",
    () => readOptions([...splitWords(inputs.text("options")), ...(inputs.raw.ansibleArguments ?? [])], directory),
    none,
  );
  return { playbooks: [...first.playbooks, ...second.playbooks], options: [...first.options, ...second.options] };
}

async function readAllExtraVars(inputs: InputReader, directory: string): Promise<RunSettings["extraVars"]> {
  const given = [{ text: inputs.raw.extra_vars ?? "", forAnsible: false }, ...(inputs.raw.variables ?? [])];
  const all: RunSettings["extraVars"] = [];
  for (const { text, forAnsible } of given) {
    const read = (): Promise<Source[]> =>
      readExtraVars(tidy(text), directory, (warning) => inputs.warnings.push(warning));
    all.push(...(forAnsible ? [{ word: text }] : await inputs.attemptAsync("extra_vars", read, [])));
  }
  return all;
}

function readPlanSource(text: string): RunSettings["approvedPlan"] {
  return /^pull[-_ ]?request$/i.test(text) ? "pull_request" : entriesOf(text);
}

function readChangedSince(text: string): string {
  if (/^last[-_ ]?apply$/i.test(text)) return "last_apply";
  if (/^ever$/i.test(text)) return "ever";
  if (/^[-+]|[\s:]|\.\./.test(text))
    throw new InputProblem(`${shown(text)} is not one Git ref. Give a commit, a branch, a tag, last_apply or ever.`);
  return text;
}

function readLookupNames(text: string): string[] {
  const names = (text.replace(/#.*/g, "").match(/[^\s,"'[\]]+/g) ?? []).filter((word) => word !== "-");
  const odd = names.find((name) => !/^\w+(?:\.\w+)*$/.test(name));
  if (odd)
    throw new InputProblem(`${shown(odd)} is not a lookup's name. Write it like env or community.general.keyring.`);
  return names;
}

const isLimit = ({ name }: AnsibleOption): boolean => name === "--limit";

/** Retries and shards narrow the limit, so one given in `options` is taken out of them. */
function readLimitOrOption(inputs: InputReader, options: AnsibleOption[]): string[] | null {
  const limit = inputs.read("limit", readLimit, null);
  const option = options.findLast(isLimit);
  if (!option) return limit;
  const patterns = inputs.attempt("options", () => readPatterns(option.value ?? ""), []);
  if (limit && patterns.length > 0)
    inputs.reject("limit", "options has a --limit too, and Ansible obeys only one. Keep one of them.");
  if (!limit && patterns.length === 0) inputs.warnings.push("options has an empty --limit, which means every host.");
  return patterns.length > 0 ? patterns : limit;
}

function readConfiguration(text: string, directory: string): string {
  const content = contentOfFile(text, directory) ?? text;
  if (/^\[.+\]/m.test(content) || /^([#;].*|\n)*$/.test(content)) return content;
  throw new InputProblem("it is not the content of an ansible.cfg, which starts with a section such as [defaults].");
}

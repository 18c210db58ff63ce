import { join, resolve } from "node:path";
import { pullRequest } from "../github/context.ts";
import { askGit, type RunCommand } from "../github/git.ts";
import { trackedFiles } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import type { Settings } from "../inputs/settings.ts";
import type { RunDetails, SourceRequest } from "../record/source-event.ts";

interface StepDetails {
  settings: Settings;
  workspace: string;
  temp: string;
  stateFolder: string | undefined;
  /** The secrets that the step was given. */
  secrets: ReadonlySet<string>;
}

export function runDetailsOf(step: StepDetails): RunDetails {
  return {
    folders: foldersOf(step),
    commits: ownCommits(step.workspace),
    secrets: secretsPassedOn(step),
  };
}

export async function sourceRequestOf(step: StepDetails, details: RunDetails, run: RunCommand): Promise<SourceRequest> {
  const { directory, report, run: settings } = step.settings;
  const { root, files } = await trackedFiles(run, directory, step.workspace);
  const { globSync } = await import("tinyglobby");
  const plans = Array.isArray(settings.approvedPlan)
    ? globSync(settings.approvedPlan, { cwd: directory, dot: true })
    : [];
  const own = [step.temp, step.stateFolder, ansibleHome(), report.htmlReport, report.junitReport, ...plans];
  const stepFiles = own.flatMap((path) => (path ? realPathOf(resolve(directory, path)) : []));
  return { ...details, answers: Object.fromEntries(settings.answers), root, trackedFiles: files, stepFiles };
}

const ansibleHome = (): string => join(process.env.HOME ?? "/", ".ansible");

/** The runner's folders that get placeholders, innermost first. Hosts have `/` and `/tmp` too, so those get none. */
function foldersOf({ workspace, temp }: StepDetails): RunDetails["folders"] {
  const named = {
    "(workspace)": workspace,
    "(temp)": temp,
    "(ansible home)": ansibleHome(),
  };
  return Object.entries(named)
    .flatMap(([name, path]) => [resolve(path), realPathOf(path)].map((each): [string, string] => [each, name]))
    .filter(([path]) => path !== "/" && path !== "/tmp")
    .sort(([a], [b]) => b.length - a.length);
}

/** A pull request's run has two: what was pushed, and its merge with the base. */
function ownCommits(workspace: string): string[] {
  const { GITHUB_SHA, CI_COMMIT_SHA } = process.env;
  const ids = [GITHUB_SHA, CI_COMMIT_SHA, pullRequest()?.head, askGit(workspace, "rev-parse", "--verify", "HEAD")];
  return ids.flatMap((id) => id?.trim() || []);
}

/** Only those that Ansible is handed anyway, so that no other, such as the token, is written where a task could read it. */
function secretsPassedOn({ secrets, settings }: StepDetails): string[] {
  const { extraVars, options, inventory } = settings.run;
  const environment = Object.entries(process.env).filter(([name]) => !/^(?:INPUT|ANSIBLE_PLAYBOOK_ACTION)_/.test(name));
  const handed = JSON.stringify([extraVars, options, inventory, environment]);
  const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);
  return [...secrets].filter((secret) => handed.includes(quoted(secret)) || handed.includes(quoted(quoted(secret))));
}

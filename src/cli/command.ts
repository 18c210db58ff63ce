import { accessSync, constants, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { InputProblem } from "../inputs/problem.ts";
import type { OutputSink } from "../process/child.ts";
import { stdoutSink } from "../process/stdout.ts";
import type { Frontend, StepReport } from "../step/frontend.ts";
import { runStep } from "../step/step.ts";
import { framesOf, messageOf } from "../text/words.ts";
import { readDefinition } from "./definition.ts";
import { endingText, reportText } from "./ending.ts";
import { parseCommandLine } from "./flags.ts";
import { gitLabSections } from "./gitlab.ts";
import { helpText } from "./help.ts";
import { findKeyboard } from "./keyboard.ts";
import { PassthroughMode } from "./passthrough.ts";

export async function runCommand(argv: string[], assets: string): Promise<void> {
  process.exitCode = 1;
  try {
    process.exitCode = await run(argv, assets);
  } catch (error) {
    process.stderr.write(`ansible-playbook-action: ${messageOf(error)}\n`);
    if (argv.includes("--debug") && !(error instanceof InputProblem)) process.stderr.write(`${framesOf(error)}\n`);
  }
}

async function run(argv: string[], assets: string): Promise<number> {
  const definition = await readDefinition(dirname(assets));
  const { raw, switches, values, typed } = parseCommandLine(argv, definition, process.env);
  const [json, summary] = [values.get("--json"), values.get("--summary-file")];
  const print = stdoutSink();
  const show = (text: string): void => void print(Buffer.from(text));
  if (switches.has("--help") || switches.has("--version")) {
    show(switches.has("--help") ? helpText(definition) : `${definition.version}\n`);
    return 0;
  }
  for (const [flag, file] of values) checkWritable(flag, file);
  const passthrough = typed && new PassthroughMode(typed, switches);
  const report = await runStep(raw, {
    ...frontendOf(assets, print, switches.has("--debug")),
    ...passthrough?.frontend,
  });
  if (json !== undefined) writeFileSync(json, readFileSync(report.files.result));
  if (summary !== undefined) writeFileSync(summary, report.summary);
  const ending = await report.publish();
  if (switches.has("--report")) show(reportText(report));
  else if (report.settings.logStyle === "quiet" && !passthrough) show(`log_file: ${report.files.log}\n`);
  else rmSync(dirname(report.files.result), { recursive: true });
  if (passthrough) return passthrough.finish(report, ending);
  show(endingText(report, ending));
  return codeByVerdict(report, switches.has("--detailed-exit-code"));
}

function codeByVerdict({ verdict, outputs }: StepReport, isDetailed: boolean): number {
  if (verdict.status !== "success") return 1;
  // A task that check mode could not preview may be a change too.
  return isDetailed && (outputs.has_changes === "true" || outputs.unchecked !== "0") ? 2 : 0;
}

function frontendOf(assets: string, print: OutputSink, isDebug: boolean): Frontend {
  const isGitLab = process.env.GITLAB_CI === "true";
  const debug = (line: string): void => void print(Buffer.from(`debug: ${line}\n`));
  return {
    cwd: process.cwd(),
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    temp: process.env.RUNNER_TEMP || tmpdir(),
    stateFolder: join(process.env.XDG_STATE_HOME || join(homedir(), ".local/state"), "ansible-playbook-action"),
    assets,
    colour: process.stdout.isTTY === true || isGitLab,
    print,
    foldMarks: isGitLab ? gitLabSections() : undefined,
    debug: isDebug || process.env.RUNNER_DEBUG === "1" ? debug : undefined,
    mask() {},
    remember() {},
    keyboard: findKeyboard(),
  };
}

/** Before the run, so that a deployment's result is not lost to a typing mistake. */
function checkWritable(flag: string, file: string): void {
  const path = resolve(file);
  try {
    accessSync(statOf(path) ? path : dirname(path), constants.W_OK);
    if (!statOf(path)?.isDirectory()) return;
  } catch {
    // The same advice serves for a missing folder and a read-only one.
  }
  throw new InputProblem(`${flag}: ${file} cannot be written. Name a file in an existing folder.`);
}

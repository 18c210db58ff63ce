import { accessSync, constants, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { publish } from "../github/publish.ts";
import { statOf } from "../inputs/paths.ts";
import { InputProblem } from "../inputs/problem.ts";
import { stdoutSink } from "../process/stdout.ts";
import type { Frontend } from "../step/frontend.ts";
import { runStep } from "../step/step.ts";
import { framesOf, messageOf } from "../text/words.ts";
import { readDefinition } from "./definition.ts";
import { endingText, reportText } from "./ending.ts";
import { parseCommandLine } from "./flags.ts";
import { helpText } from "./help.ts";
import { findKeyboard } from "./keyboard.ts";

export async function runCommand(argv: string[], assets: string): Promise<void> {
  process.exitCode = 1;
  try {
    if (await passes(argv, assets)) process.exitCode = 0;
  } catch (error) {
    process.stderr.write(`ansible-playbook-action: ${messageOf(error)}\n`);
    if (argv.includes("--debug") && !(error instanceof InputProblem)) process.stderr.write(`${framesOf(error)}\n`);
  }
}

async function passes(argv: string[], assets: string): Promise<boolean> {
  const definition = await readDefinition(dirname(assets));
  const { raw, switches, values } = parseCommandLine(argv, definition, process.env);
  const json = values.get("--json");
  const print = stdoutSink();
  const show = (text: string): void => void print(Buffer.from(text));
  if (switches.has("--help") || switches.has("--version")) {
    show(switches.has("--help") ? helpText(definition) : `${definition.version}\n`);
    return true;
  }
  if (json !== undefined) checkWritable(json);
  const frontend: Frontend = {
    cwd: process.cwd(),
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    temp: process.env.RUNNER_TEMP || tmpdir(),
    assets,
    colour: process.stdout.isTTY === true,
    print,
    debug: switches.has("--debug") || process.env.RUNNER_DEBUG === "1" ? (line) => show(`debug: ${line}\n`) : undefined,
    mask() {},
    remember() {},
    keyboard: findKeyboard(),
  };
  const report = await runStep(raw, frontend);
  if (json !== undefined) writeFileSync(json, readFileSync(report.files.result));
  const notes = await publish(report);
  if (switches.has("--report")) show(reportText(report));
  else rmSync(dirname(report.files.result), { recursive: true });
  show(endingText(report, notes));
  return report.verdict.status === "success";
}

/** Before the run, so that a deployment's result is not lost to a typing mistake. */
function checkWritable(file: string): void {
  const path = resolve(file);
  try {
    accessSync(statOf(path) ? path : dirname(path), constants.W_OK);
    if (!statOf(path)?.isDirectory()) return;
  } catch {
    // The same advice serves for a missing folder and a read-only one.
  }
  throw new InputProblem(`--json: ${file} cannot be written. Name a file in an existing folder.`);
}

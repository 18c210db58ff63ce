import { tmpdir } from "node:os";
import { getInput, saveState, setOutput } from "@actions/core";
import { sourceUrl } from "../github/context.ts";
import { publish } from "../github/publish.ts";
import { INPUT_NAMES, type RawInputs } from "../inputs/names.ts";
import { annotationsOf } from "../report/annotations.ts";
import { lastWord } from "../result/verdict.ts";
import type { Frontend } from "../step/frontend.ts";
import { runStep } from "../step/step.ts";
import { messageOf } from "../text/words.ts";
import { WorkflowLog } from "./workflow-log.ts";

export async function runAction(assets: string): Promise<void> {
  // Until the verdict says otherwise, so that no unforeseen way out is green.
  process.exitCode = 1;
  const log = new WorkflowLog();
  try {
    await runAndPublish(log, assets);
  } catch (error) {
    log.fail(`The action could not report its result: ${messageOf(error)}`);
    setOutput("status", "failure");
    setOutput("reason", "setup_error");
  }
}

async function runAndPublish(log: WorkflowLog, assets: string): Promise<void> {
  const raw: RawInputs = Object.fromEntries(
    INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })]),
  );
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const frontend: Frontend = {
    cwd: workspace,
    workspace,
    temp: process.env.RUNNER_TEMP || tmpdir(),
    assets,
    colour: true,
    print: log.print,
    mask: (secret) => log.mask(secret),
    rememberFolders: (paths) => saveState("folders", JSON.stringify(paths)),
  };
  const report = await runStep(raw, frontend, sourceUrl());
  const { result, verdict } = report;
  // The outputs and the summary come first: a cancelled step may be killed while it waits for GitHub.
  for (const [name, value] of Object.entries(report.outputs)) setOutput(name, value);
  const notes = await publish(report);
  for (const annotation of annotationsOf(result, verdict, notes)) log.annotate(annotation);
  if (verdict.status !== "success") return log.fail(lastWord(result, verdict));
  log.succeed(verdict.message);
  process.exitCode = 0;
}

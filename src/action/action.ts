import { appendFileSync, existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { getInput, isDebug, saveState, setOutput } from "@actions/core";
import { makeFolder } from "../inputs/make-folder.ts";
import { INPUT_NAMES, type RawInputs } from "../inputs/names.ts";
import { identityOf } from "../process/process-table.ts";
import { inRepository } from "../report/annotations.ts";
import type { Frontend } from "../step/frontend.ts";
import { runStep } from "../step/step.ts";
import { framesOf, messageOf } from "../text/words.ts";
import { GROUP_MARKS, WorkflowLog } from "./workflow-log.ts";

export async function runAction(assets: string): Promise<void> {
  // Until the verdict says otherwise, so that no unforeseen way out is green.
  process.exitCode = 1;
  const log = new WorkflowLog();
  try {
    await runAndPublish(log, assets);
  } catch (error) {
    if (isDebug()) log.debug(framesOf(error));
    log.fail(`The action could not report its result: ${messageOf(error)}`);
    restoreRunnerFiles();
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
    foldMarks: GROUP_MARKS,
    debug: isDebug() ? (line) => log.debug(line) : undefined,
    mask: (secret) => log.mask(secret),
    remember({ folders, ...rest }) {
      saveState("folders", JSON.stringify(folders));
      saveState("process", JSON.stringify({ ...rest, pid: process.pid, identity: identityOf(process.pid) }));
    },
  };
  const report = await runStep(raw, frontend);
  const { result, verdict } = report;
  restoreRunnerFiles();
  saveState("finished", "true");
  // The outputs and the summary come first: a cancelled step may be killed while it waits for GitHub.
  for (const [name, value] of Object.entries(report.outputs)) setOutput(name, value);
  const { annotations, message } = await report.publish();
  for (const annotation of annotations) log.annotate(inRepository(annotation, result));
  if (verdict.status !== "success")
    void log.print(Buffer.from(`What to do: ${report.settings.helpPage}#${verdict.reason}\n`));
  if (verdict.status !== "success") return log.fail(message);
  log.succeed(result.checkMode ? (verdict.headline ?? "") : verdict.message);
  process.exitCode = 0;
}

/** They are inside RUNNER_TEMP, which a playbook may have removed. The runner still reads them by these names. */
function restoreRunnerFiles(): void {
  for (const path of [process.env.GITHUB_OUTPUT, process.env.GITHUB_STATE, process.env.GITHUB_STEP_SUMMARY]) {
    if (!path || existsSync(path)) continue;
    makeFolder(dirname(path));
    appendFileSync(path, "");
  }
}

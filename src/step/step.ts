import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { RawInputs } from "../inputs/names.ts";
import { directoryOf, readSettings } from "../inputs/read-settings.ts";
import { secretsIn } from "../inputs/secrets.ts";
import type { Settings } from "../inputs/settings.ts";
import { type Files, MAX_OUTPUT_BYTES, outputsOf } from "../report/outputs.ts";
import type { Report } from "../report/report.ts";
import { MAX_SUMMARY_BYTES, summaryOf } from "../report/summary.ts";
import { redactResult } from "../result/redact-result.ts";
import { type Note, type Result, warning } from "../result/result.ts";
import { serialiseResult } from "../result/result-file.ts";
import { judge } from "../result/verdict.ts";
import { messageOf } from "../text/words.ts";
import { StepContext } from "./context.ts";
import { deploy } from "./deploy.ts";
import type { Frontend } from "./frontend.ts";
import { mergeFiles } from "./merge-files.ts";

/** From raw inputs to a report, on every ending. The action and the command line share all of this. */
export async function runStep(raw: RawInputs, frontend: Frontend, sourceUrl: string | undefined): Promise<Report> {
  const files = makeFiles(frontend.temp);
  const context = new StepContext(frontend, files.log);
  const { stopper, log } = context;
  stopper.listen();
  for (const secret of secretsIn(raw, directoryOf(raw, frontend.cwd))) context.addSecret(secret);
  const settings = await readSettings(raw, frontend.cwd, frontend.keyboard !== undefined);

  const result = redactResult(await produceResult(settings, context), context.redactor);
  const verdict = judge(result, settings.report.gates);
  const outputs = outputsOf(result, verdict, files, log.tail(2 * MAX_OUTPUT_BYTES));
  log.close();
  const notes = [...verdict.notes, ...result.notes, ...outputs.notes];
  const summary = summaryOf(result, verdict, notes, { sourceUrl, showOutput: true, maxBytes: MAX_SUMMARY_BYTES });
  notes.push(...save(files.result, serialiseResult(result, verdict)), ...save(files.summary, summary));
  // A process that cannot be killed would keep this one waiting for it.
  if (stopper.survivors.length > 0) setTimeout(() => process.exit(1), 2000).unref();
  return {
    settings: settings.report,
    result,
    verdict,
    notes,
    outputs: outputs.values,
    files,
    summary,
    cancelled: stopper.cancelled,
  };
}

/** These outlive the step. The result's name is unique too, so that downloads into one folder do not collide. */
function makeFiles(temp: string): Files {
  mkdirSync(temp, { recursive: true });
  const folder = mkdtempSync(join(temp, "ansible-result-"));
  return {
    result: join(folder, `${basename(folder)}.json`),
    log: join(folder, "ansible.log"),
    summary: join(folder, "summary.md"),
  };
}

function save(path: string, content: string): Note[] {
  try {
    writeFileSync(path, content, { mode: 0o600 });
    return [];
  } catch (error) {
    return [{ level: "warning", text: `${path} could not be written: ${messageOf(error)}` }];
  }
}

async function produceResult(settings: Settings, context: StepContext): Promise<Result> {
  const { stopper, log } = context;
  const isMerge = settings.merge.length > 0 && settings.problems.length === 0;
  const result = await (isMerge ? mergeFiles(settings, context) : deploy(settings, context));
  log.flush();
  const warnings = [
    ...(log.writeError ? [`The log file is cut short: ${log.writeError}`] : []),
    ...(stopper.survivors.length > 0 ? [`These processes could not be stopped: ${stopper.survivors.join(", ")}.`] : []),
  ];
  return {
    ...result,
    title: settings.report.title || result.playbooks.join(", ") || "Ansible",
    notes: [...warnings.map(warning), ...result.notes],
  };
}

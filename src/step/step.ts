import type { RawInputs } from "../inputs/names.ts";
import { directoryOf, readSettings } from "../inputs/read-settings.ts";
import { secretsIn } from "../inputs/secrets.ts";
import type { Report } from "../report/report.ts";
import { redactResult } from "../result/redact-result.ts";
import { cleanText } from "../secrets/clean-text.ts";
import { stackOf } from "../text/words.ts";
import { StepContext } from "./context.ts";
import { deploy } from "./deploy.ts";
import type { Frontend } from "./frontend.ts";
import { makeFiles, writeReport } from "./write-report.ts";

/** From raw inputs to a report, on every ending. The action and the command line share all of this. */
export async function runStep(raw: RawInputs, frontend: Frontend, sourceUrl: string | undefined): Promise<Report> {
  const files = makeFiles(frontend.temp);
  const context = new StepContext(frontend, files.log);
  const { stopper, redactor } = context;
  stopper.listen((error) => context.debug(() => stackOf(error)));
  for (const secret of secretsIn(raw, directoryOf(raw, frontend.cwd))) context.addSecret(secret);
  const settings = await readSettings(raw, frontend.cwd, frontend.keyboard !== undefined);

  const isMerge = settings.merge.length > 0 && settings.problems.length === 0;
  const produce = isMerge ? (await import("./merge-files.ts")).mergeFiles : deploy;
  const result = await produce(settings, context);
  const title = settings.report.title || result.playbooks.join(", ") || "Ansible";
  const cleaners = { text: (text: string) => cleanText(text, redactor), value: (text: string) => redactor.text(text) };
  const report = writeReport(redactResult({ ...result, title }, cleaners), settings.report, files, sourceUrl, context);

  // A process that cannot be killed would keep this one waiting for it.
  if (stopper.survivors.length > 0) setTimeout(() => process.exit(1), 2000).unref();
  return report;
}

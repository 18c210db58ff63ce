import { mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { likelySecretsIn } from "../inputs/likely-secrets.ts";
import { makeFolder } from "../inputs/make-folder.ts";
import type { RawInputs } from "../inputs/names.ts";
import { directoryOf, readSettings } from "../inputs/read-settings.ts";
import { secretsIn } from "../inputs/secrets.ts";
import type { Files } from "../report/outputs.ts";
import { stackOf } from "../text/words.ts";
import { StepContext } from "./context.ts";
import { deploy } from "./deploy.ts";
import { exportedSecrets } from "./exported-secrets.ts";
import type { Frontend, StepReport } from "./frontend.ts";
import { mergeFiles } from "./merge-files.ts";
import { readPassthroughSettings } from "./passthrough-settings.ts";
import { reportOn } from "./reporting.ts";

/** From raw inputs to a report, on every ending. The action and the command line share all of this. */
export async function runStep(raw: RawInputs, frontend: Frontend): Promise<StepReport> {
  // Left alone, V8 lets garbage grow to several times what is in use, and Ansible's forks need that memory.
  setFlagsFromString("--heap-growing-percent=20");
  const files = makeFiles(frontend.temp);
  const context = new StepContext(frontend, files.log);
  const { stopper } = context;
  stopper.listen((error) => context.debug(() => stackOf(error)));
  for (const secret of secretsIn(raw, directoryOf(raw, frontend.cwd))) context.addSecret(secret);
  const { passthrough, cwd } = frontend;
  const attended = frontend.keyboard !== undefined;
  const settings = await (passthrough
    ? readPassthroughSettings(raw, passthrough.words, cwd, attended)
    : readSettings(raw, cwd, attended));
  if (settings.run.redactVault)
    for (const secret of await likelySecretsIn(settings.run, settings.directory, process.env))
      context.redactor.addLikelySecret(secret);
  context.log.colour = frontend.colour && !settings.run.noColor;
  context.log.setStyle(settings.report.logStyle, frontend.foldMarks);

  const isMerge = settings.merge.length > 0 && settings.problems.length === 0;
  const result = await (isMerge ? mergeFiles : deploy)(settings, context);
  const report = await reportOn(result, raw, settings, files, context);
  for (const secret of exportedSecrets(report, context.redactor)) frontend.mask(secret);

  // A process that cannot be killed would keep this one waiting for it.
  if (stopper.survivors.length > 0) setTimeout(() => process.exit(1), 2000).unref();
  return report;
}

/** These outlive the step. The result's name is unique too, so that downloads into one folder do not collide. */
function makeFiles(temp: string): Files {
  makeFolder(temp);
  const folder = mkdtempSync(join(temp, "ansible-result-"));
  return {
    result: join(folder, `${basename(folder)}.json`),
    log: join(folder, "ansible.log"),
    summary: join(folder, "summary.md"),
  };
}

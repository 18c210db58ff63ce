import { checkoutsOf } from "../github/checkouts.ts";
import { foreignOrigins } from "../github/foreign-files.ts";
import { publish } from "../github/publish.ts";
import { runWithoutSecrets } from "../github/withheld-secrets.ts";
import type { RawInputs } from "../inputs/names.ts";
import type { Settings } from "../inputs/settings.ts";
import { planForComment } from "../plan/packing.ts";
import { logEndingOf } from "../report/log-ending.ts";
import type { Files } from "../report/outputs.ts";
import type { CommentKey } from "../report/report.ts";
import { type Cleaners, redactResult, withoutHostText } from "../result/redact-result.ts";
import type { Note, Result } from "../result/result.ts";
import { cleanText } from "../secrets/clean-text.ts";
import { withheldSecretsHint } from "../view/hints.ts";
import { writeAskedReports } from "./asked-reports.ts";
import type { StepContext } from "./context.ts";
import type { StepReport } from "./frontend.ts";
import { writeReport } from "./write-report.ts";

/** From a step's result to all that it reports. */
export async function reportOn(
  result: Result,
  raw: RawInputs,
  settings: Settings,
  files: Files,
  context: StepContext,
): Promise<StepReport> {
  const { redactor } = context;
  const title = settings.report.title || result.playbooks.join(", ") || "Ansible";
  const places = placesOf(result, settings, context);
  const cleaners: Cleaners = {
    text: (text) => cleanText(text, redactor),
    data: (text) => cleanText(text, redactor, "data"),
    value: (text) => redactor.value(text),
    isSecret: (text) => redactor.text(text) !== text,
  };
  const vouched = redactor.hasMissedSecrets ? withoutHostText(result) : result;
  const notes = [...vouched.notes, ...secretsHintFor(result, raw)];
  const redacted = redactResult({ ...vouched, title, notes, ...places }, cleaners);
  const written = writeReport(redacted, settings.report, files, context);
  const report = {
    ...written,
    storedPlan: () => planForComment(written),
    commentKey: commentKeyOf(raw, redacted, cleaners.data),
  };
  const unwritten = writeAskedReports(report, context);
  report.notes.push(...unwritten);
  return { ...report, unwritten, publish: async () => logEndingOf(report, await publish(report)) };
}

function secretsHintFor(result: Result, raw: RawInputs): Note[] {
  const has = (...names: (keyof RawInputs)[]): boolean => names.some((name) => String(raw[name] ?? "").trim());
  // A merge takes no secrets, and has its parts' notes.
  const run = has("merge") ? undefined : runWithoutSecrets();
  const given = { login: has("key", "ssh_password"), vault: has("vault_password", "vault_ids") };
  return run ? withheldSecretsHint(result, run, given) : [];
}

/** A merged result knows its own. One from the first release does not, and is taken to be of this commit. */
function placesOf(result: Result, settings: Settings, context: StepContext): Pick<Result, "checkouts" | "origins"> {
  if (result.checkouts.length > 0) return { checkouts: result.checkouts, origins: result.origins };
  const { workspace } = context.frontend;
  const checkouts = checkoutsOf(filesIn(result, settings, context), workspace);
  return { checkouts, origins: foreignOrigins(result.origins, checkouts, workspace) };
}

function filesIn(
  { playbooks, tasks, unmatched, fault }: Result,
  { directory }: Settings,
  context: StepContext,
): string[] {
  const places = [...tasks, ...unmatched, ...(fault ? [fault] : [])];
  return [...playbooks.map(context.locatorFrom(directory)), ...places.flatMap(({ file }) => file ?? [])];
}

function commentKeyOf(raw: RawInputs, { target }: Result, redact: (text: string) => string): CommentKey {
  const { directory, inventory, limit, tags, skip_tags, extra_vars, options, configuration, merge } = raw;
  const details = [directory, inventory, limit, tags, skip_tags, extra_vars, options, configuration, merge];
  return {
    place: raw.title?.trim() ? "" : JSON.stringify([redact(directory?.trim() ?? ""), target?.inventory]),
    details: details.map((text = "") => redact(text)).join("\0"),
  };
}

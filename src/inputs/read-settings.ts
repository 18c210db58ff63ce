import type { ReportSettings } from "../report/report.ts";
import { FAIL_ON, STRICT_GATES } from "../result/verdict.ts";
import { oneLine } from "../text/words.ts";
import type { RawInputs } from "./names.ts";
import { fileToWrite, resolvePath, statOf } from "./paths.ts";
import { readRunSettings } from "./read-run-settings.ts";
import { InputReader } from "./reader.ts";
import { boolean, keyword, keywords, tolerance } from "./scalars.ts";
import type { Settings } from "./settings.ts";
import { entriesOf, tidy } from "./tidy.ts";

export function directoryOf(raw: RawInputs, base: string): string {
  return resolvePath(base, tidy(raw.directory ?? ""));
}

/** `base` is where `directory` starts from; `attended` says that a person is at the keyboard. */
export async function readSettings(raw: RawInputs, base: string, attended: boolean): Promise<Settings> {
  const inputs = new InputReader(raw);
  const directory = directoryOf(raw, base);
  if (!statOf(directory)?.isDirectory()) {
    inputs.reject("directory", `${directory} is not a folder. Check the path, and that the repository is checked out.`);
  }
  const merge = entriesOf(inputs.text("merge"));
  const run = await readRunSettings(inputs, directory, attended);
  if (merge.length > 0) {
    const clashes = {
      playbook: inputs.text("playbook"),
      shard: run.shard,
      retries: run.retries,
      approved_plan: run.approvedPlan,
      idempotence: run.idempotence,
      changed_since: run.changedSince,
      validate: run.validate,
    };
    for (const [name] of Object.entries(clashes).filter(([, isSet]) => isSet)) {
      inputs.reject("merge", `it runs nothing, so it cannot go with ${name}. Merge in a step of its own.`);
    }
  } else if (run.playbooks.length === 0 && !inputs.problems.some((problem) => problem.startsWith("playbook:"))) {
    inputs.reject("playbook", "it is required. Name a playbook such as site.yml, or set merge.");
  }
  const defaultTitle = merge.length > 0 ? "" : run.playbooks.join(", ");
  const report = readReportSettings(inputs, defaultTitle, directory);
  if (report.htmlReport && report.htmlReport === report.junitReport) {
    inputs.reject("junit_report", "it is the same file as html_report. Give each its own.");
  }
  const { problems, warnings, notices } = inputs;
  return { directory, report, run, merge, problems, warnings, notices };
}

function readReportSettings(inputs: InputReader, defaultTitle: string, directory: string): ReportSettings {
  const file = (text: string): string | null => fileToWrite(text, directory);
  return {
    title: inputs.read("title", oneLine, defaultTitle),
    gates: {
      maxFailedHosts: inputs.read("max_failed_hosts", tolerance, STRICT_GATES.maxFailedHosts),
      maxUnreachableHosts: inputs.read("max_unreachable_hosts", tolerance, STRICT_GATES.maxUnreachableHosts),
      failOn: inputs.read("fail_on", keywords(FAIL_ON), STRICT_GATES.failOn),
      allowEmpty: inputs.read("allow_empty", boolean, STRICT_GATES.allowEmpty),
    },
    logStyle: inputs.read("log_style", keyword(["grouped", "plain", "quiet"]), "grouped"),
    htmlReport: inputs.read("html_report", file, null),
    junitReport: inputs.read("junit_report", file, null),
    summary: inputs.read("summary", keyword(["always", "failure", "never"]), "always"),
    comment: inputs.read("comment", keyword(["always", "changes", "failure", "never"]), "never"),
    commentDetails: inputs.read("comment_details", boolean, false),
    isApply: inputs.text("approved_plan") !== "",
    githubToken: inputs.text("github_token"),
    helpPage: helpPageIn(process.env),
    matrixLeg: inputs.text("matrix_leg"),
  };
}

/** The runner names the repository and the version that a step uses. */
function helpPageIn({ GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref }: NodeJS.ProcessEnv): string {
  const page = "docs/troubleshooting.md";
  return /^[\w./-]+ [\w./-]+$/.test(`${repository ?? ""} ${ref ?? ""}`)
    ? `https://github.com/${repository}/blob/${ref}/${page}`
    : page;
}

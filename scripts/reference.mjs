// Writes docs/reference.md from action.yml. With --check, fails if it is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { root } from "./lib/root.mjs";

const metadata = readFileSync(join(root, "action.yml"), "utf8");
const { outputs } = parse(metadata);
// Each comment among the inputs heads a group.
const groups = metadata
  .slice(0, metadata.indexOf("\noutputs:"))
  .split(/^ {2}# /m)
  .slice(1)
  .map((text) => text.split(/\n(.*)/s));
const code = (text) => (text ? `\`${text}\`` : "");

/** Names that are described alike share a row. */
function rows(entries, cells) {
  const names = new Map();
  for (const [name, entry] of Object.entries(entries)) {
    const rest = cells(entry).join(" | ");
    names.set(rest, [...(names.get(rest) ?? []), code(name)]);
  }
  return [...names].map(([rest, alike]) => `| ${alike.join(", ")} | ${rest} |`).join("\n");
}

/** By group, the pages that explain its inputs. */
const PAGES = {
  "What to run": "[Writing inputs](inputs.md), [validate](validate.md) and [rendered changes](rendered-changes.md)",
  Planning: "[Plans and approval](plans.md)",
  "Running less": "[Running only what changed](changed-since.md)",
  Installing: "[Installing](installing.md)",
  "Access and secrets": "[Security](security.md)",
  "Prompts and time limits": "[Prompts and stopping](prompts.md)",
  "The verdict": "[The verdict](verdict.md)",
  "Fleets and speed": "[Retries, shards and speed](fleets.md)",
  Reports: "[The log and the reports](reports.md)",
};

const groupSection = ([title, inputs]) => `### ${title}

See ${PAGES[title]}.

| Input | Default | Meaning |
| --- | --- | --- |
${rows(parse(inputs), (input) => [code(input.default), input.description])}`;

const reference = `# Inputs and outputs

<!-- Generated from action.yml by \`npm run docs\`. -->

## Inputs

Write these under the step's \`with:\`. On [the command line](command-line.md), each is a flag.

${groups.map(groupSection).join("\n\n")}

## Outputs

All are set however the step ends. A yes or no is \`true\` or \`false\`. JSON is one line, or \`null\` past the
[size limit](limits.md).

| Output | Value |
| --- | --- |
${rows(outputs, (output) => [output.description])}
`;

const path = join(root, "docs/reference.md");
if (!process.argv.includes("--check")) {
  writeFileSync(path, reference);
} else if (readFileSync(path, "utf8") !== reference) {
  console.error("docs/reference.md is out of date. Run `npm run docs` and commit the result.");
  process.exitCode = 1;
}

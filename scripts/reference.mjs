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
const rows = (entries, cells) =>
  Object.entries(entries)
    .map(([name, entry]) => `| ${[code(name), ...cells(entry)].join(" | ")} |`)
    .join("\n");

const groupSection = ([title, inputs]) => `### ${title}

| Input | Default | Meaning |
| --- | --- | --- |
${rows(parse(inputs), (input) => [code(input.default), input.description])}`;

const reference = `# Inputs and outputs

<!-- Generated from action.yml by \`npm run docs\`. -->

## Inputs

[Writing inputs](inputs.md) has the formats in full.

${groups.map(groupSection).join("\n\n")}

## Outputs

All are set on every ending, including failure, timeout and cancellation. JSON is one line, and is \`null\` if it is over
the [size limit](limits.md).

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

// Writes docs/reference.md from action.yml. With --check, fails if it is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { root } from "./lib/root.mjs";

const { inputs, outputs } = parse(readFileSync(join(root, "action.yml"), "utf8"));
const code = (text) => (text ? `\`${text}\`` : "");
const rows = (entries, cells) =>
  Object.entries(entries)
    .map(([name, entry]) => `| ${[code(name), ...cells(entry)].join(" | ")} |`)
    .join("\n");

const reference = `# Inputs and outputs

<!-- Generated from action.yml by \`npm run docs\`. -->

## Inputs

[Writing inputs](inputs.md) has the formats in full.

| Input | Default | Meaning |
| --- | --- | --- |
${rows(inputs, (input) => [code(input.default), input.description])}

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

import { join } from "node:path";
import { expect, test } from "vitest";
import { FAULT_REASONS } from "../../src/result/result.ts";
import { FAIL_ON } from "../../src/result/verdict.ts";
import { filesUnder, read, root } from "../support/folders.ts";

const page = read(root, "docs/troubleshooting.md");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

test("each reason for a failure has one heading, since messages link to it", () => {
  // The type is the only list of the reasons that are neither a fault nor a gate.
  const [union] = /^export type Reason =[^;]+/m.exec(read(root, "src/result/verdict.ts"));
  const reasons = [...FAULT_REASONS, ...FAIL_ON, ...captures(union, /\| "(\w+)"/g)].filter((name) => name !== "none");
  expect(captures(page, /^### `(\w+)`$/gm).sort()).toEqual(reasons.sort());
});

test("each message that the page quotes is one that the source has", () => {
  const source = filesUnder(join(root, "src"))
    .map((file) => read(file))
    .join("\n");
  const quoted = captures(page, /"([^"\n]{8,})"/g).flatMap((quote) => quote.split("…").map((part) => part.trim()));
  expect(quoted.length).toBeGreaterThan(0);
  expect(quoted.filter((words) => !source.includes(words))).toEqual([]);
});

test("the warnings have a heading", () => {
  expect(page).toMatch(/^## Warnings$/m);
});

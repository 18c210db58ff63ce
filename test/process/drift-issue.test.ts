import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, read, root } from "../support/folders.ts";

const step = parse(read(root, "docs/workflows/drift-issue.yml")).jobs.drift.steps.at(-1);
const GH = '#!/bin/sh\nif [ "$2" = list ]; then echo "$OPEN"; else echo "$*"; fi\n';

test("the drift issue's step runs after a plan that failed", () => {
  expect(step.if).toMatch(/!cancelled\(\)/);
});

test.each([
  ["success", "true", "", /^issue create --title Hosts have drifted .*would change.* the-run\n$/],
  ["success", "true", "5", /^issue edit 5 .*would change.* the-run\n$/],
  ["success", "false", "", /^$/],
  ["success", "false", "5", /^issue close 5 .*\n$/],
  ["failure", "false", "", /^issue create .*plan failed.* the-run\n$/],
  ["failure", "false", "5", /^issue edit 5 .*plan failed.* the-run\n$/],
  ["skipped", "", "5", /^issue edit 5 .*plan failed.*\n$/],
])("a plan's %s, with changes: %j and the open issue %j", (OUTCOME, DRIFTED, OPEN, call) => {
  const env = { PATH: `${folderWith({ gh: GH })}:${process.env.PATH}`, OUTCOME, DRIFTED, OPEN, RUN: "the-run" };
  expect(execFileSync("bash", ["--norc", "-e", "-c", step.run], { env, encoding: "utf8" })).toMatch(call);
});

// Runs every check. With arguments, runs only the tests that they select, against a dist/ that is not stale.
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { passesOnOldAnsible, reportingTo } from "./lib/old-ansible.mjs";
import { root } from "./lib/root.mjs";
import { isOnPath, succeeds } from "./lib/run.mjs";
import { ensureCollections, ensureNodeModules, ensurePrograms, useAnsible } from "./lib/setup.mjs";

const FRESH_DIST = "node scripts/bundle.mjs --check";
const QUICK_CHECKS = [
  "biome ci --error-on-warnings",
  "tsc",
  "tsc -p src/html/page",
  "ruff check --no-cache",
  "ruff format --check --no-cache",
  "mypy --cache-dir /dev/null",
  "shellcheck src/ssh/wrapper.sh .ci/run",
  FRESH_DIST,
  "node scripts/reference.mjs --check",
  "node scripts/plugin-types.mjs --check",
  "node scripts/pytest.mjs",
];
/** The programs that the tests below each path start. */
const NEEDS = {
  "test/action/": ["ansible-playbook"],
  "test/action/install": ["uv"],
  "test/action/mitogen": ["uv"],
  "test/action/secret-shapes": ["sops"],
  "test/replay/": ["ansible-playbook"],
  "test/workflows/": ["ansible-playbook", "actionlint", "act"],
};

const selection = process.argv.slice(2);
const isWhole = selection.length === 0;

function selectedFiles() {
  const files = readdirSync(join(root, "test"), { recursive: true }).map((name) => `test/${name}`);
  const tests = files.filter((name) => name.endsWith(".test.ts"));
  const options = selection.findIndex((word) => word.startsWith("-"));
  const filters = selection.slice(0, options < 0 ? undefined : options).map((word) => word.replace(/^\.\/|:\d+$/g, ""));
  return tests.filter((name) => filters.length === 0 || filters.some((word) => name.includes(word.toLowerCase())));
}

const needs = Object.entries(NEEDS).filter(([path]) => selectedFiles().some((name) => name.startsWith(path)));
const programs = new Set([...(isWhole ? ["ruff", "mypy", "shellcheck"] : []), ...needs.flatMap(([, names]) => names)]);
ensureNodeModules();
if (programs.has("ansible-playbook")) useAnsible();
ensurePrograms([...programs]);
if (programs.has("sops")) ensureCollections();

const missing = [...programs].filter((name) => !isOnPath(name));
if (process.env.CI && missing.length > 0) {
  console.error(`Under CI nothing is skipped, and these could not be installed: ${missing.join(", ")}.`);
  process.exit(1);
}

const report = join(tmpdir(), `playbook-action-tests-${process.pid}.json`);
const checks = [
  ...(isWhole ? QUICK_CHECKS : [FRESH_DIST]).map((check) => check.split(" ")),
  ["vitest", "run", ...(isWhole ? reportingTo(report) : selection)],
];
const failed = checks.filter(([file, ...args]) => {
  console.log(`\n> ${[file, ...args].join(" ")}`);
  if (!missing.includes(file)) return !succeeds(file, args);
  console.log(`Skipped: ${file} is not installed.`);
  return false;
});
if (isWhole) {
  console.log("\n> the sample on the oldest Ansible");
  if (!passesOnOldAnsible(report)) failed.push(["the sample on the oldest Ansible"]);
}
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.map((check) => check.join(" ")).join("; ")}`);
  process.exitCode = 1;
}

// Runs every check. With arguments, runs only the tests that they select.
import { isOnPath, succeeds } from "./lib/run.mjs";
import { ensureNodeModules, ensurePrograms } from "./lib/setup.mjs";

ensureNodeModules();
ensurePrograms(["ansible-playbook", "ruff", "mypy", "actionlint", "shellcheck", "act"]);

const selection = process.argv.slice(2);
const STATIC_CHECKS = [
  "biome ci --error-on-warnings",
  "tsc",
  "ruff check --no-cache",
  "ruff format --check --no-cache",
  "mypy --cache-dir /dev/null",
  "shellcheck src/ssh/wrapper.sh .ci/run",
  "node scripts/bundle.mjs --check",
  "node scripts/reference.mjs --check",
];
const checks = [
  ...(selection.length > 0 ? [] : STATIC_CHECKS.map((check) => check.split(" "))),
  ["vitest", "run", ...selection],
];

const failed = checks.filter(([file, ...args]) => {
  console.log(`\n> ${[file, ...args].join(" ")}`);
  if (isOnPath(file)) return !succeeds(file, args);
  console.log(`Skipped: ${file} is not installed.`);
  return false;
});
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.map((check) => check.join(" ")).join("; ")}`);
  process.exitCode = 1;
}

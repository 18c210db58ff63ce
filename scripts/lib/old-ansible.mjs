// The part of `npm test` that runs on the oldest supported Ansible: a fixed sample, and all that the main run skipped.
import { readFileSync, rmSync } from "node:fs";
import { relative } from "node:path";
import { root } from "./root.mjs";
import { succeeds } from "./run.mjs";
import { environmentWith, findAnsible } from "./setup.mjs";

const VERSION = "2.14";
/** Between them they probe Ansible, run, plan, apply and narrow. */
const SAMPLE = ["test/action/user-settings", "test/action/generated", "test/action/edits", "test/action/rendered"];

/** Has vitest also write each test's status to a file. */
export const reportingTo = (file) => ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];

/** Reads and removes such a file. */
function takeReport(file) {
  const { testResults } = JSON.parse(readFileSync(file, "utf8"));
  rmSync(file);
  return testResults.flatMap(({ name: path, assertionResults }) =>
    assertionResults.map(({ fullName, status }) => ({
      path: relative(root, path),
      name: fullName,
      ran: status === "passed" || status === "failed",
    })),
  );
}

/** Under CI nothing may be skipped. */
function maySkip(message) {
  console.log(`${process.env.CI ? "Under CI this may not be skipped" : "Skipped"}: ${message}`);
  return !process.env.CI;
}

/** `report` is the main run's. Some tests can run only here, such as Mitogen's with Debian's package. */
export function passesOnOldAnsible(report, sample = SAMPLE) {
  const skipped = takeReport(report).filter(({ ran }) => !ran);
  const bin = findAnsible(VERSION);
  if (!bin) return maySkip(`ansible-core ${VERSION} is not in /usr/bin, and pip could not install it.`);
  const env = { ...environmentWith(bin), TEST_ANSIBLE: bin };
  const passed = [
    succeeds("node", ["scripts/pytest.mjs"], { env }),
    succeeds("vitest", ["run", ...sample], { env }),
    skipped.length === 0 || passesSkipped(skipped, report, env),
  ];
  return passed.every(Boolean);
}

function passesSkipped(skipped, report, env) {
  const paths = new Set(skipped.map(({ path }) => path));
  const names = skipped.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const passed = succeeds("vitest", ["run", ...paths, "-t", `^(?:${names.join("|")})$`, ...reportingTo(report)], {
    env,
  });
  const ran = takeReport(report).filter((test) => test.ran);
  const left = skipped.filter(({ path, name }) => !ran.some((test) => test.path === path && test.name === name));
  const list = left.map(({ path, name }) => `\n  ${path}: ${name}`).join("");
  return (
    (left.length === 0 || maySkip(`these ran on neither Ansible. Add --reporter=verbose to see why.${list}`)) && passed
  );
}

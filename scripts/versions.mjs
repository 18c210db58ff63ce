// Runs the tests that start Ansible on each supported version: `npm run test:versions -- [2.19 ...] [test filter ...]`.
import { delimiter } from "node:path";
import { succeeds } from "./lib/run.mjs";
import { ensureAnsible, ensureNodeModules, ensurePrograms } from "./lib/setup.mjs";

const isVersion = (word) => /^2\.\d+$/.test(word);
const chosen = process.argv.slice(2).filter(isVersion);
const filters = process.argv.slice(2).filter((word) => !isVersion(word));

ensureNodeModules();
ensurePrograms(["uv"]);
if (!succeeds("node", ["scripts/bundle.mjs", "--check"])) process.exit(1);
const outcomes = (chosen.length > 0 ? chosen : ["2.14", "2.15", "2.16", "2.17", "2.19", "2.20"]).map((version) => {
  console.log(`\nansible-core ${version}`);
  const env = {
    ...process.env,
    TEST_EVERYTHING: "1",
    PATH: `${ensureAnsible(version)}${delimiter}${process.env.PATH}`,
  };
  const passed = [
    filters.length > 0 || succeeds("node", ["scripts/pytest.mjs"], { env }),
    succeeds("vitest", ["run", ...(filters.length > 0 ? filters : ["test/action", "test/replay"])], { env }),
  ];
  return { version, passed: passed.every(Boolean) };
});
for (const { version, passed } of outcomes) console.log(`ansible-core ${version}: ${passed ? "passed" : "FAILED"}`);
process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1;

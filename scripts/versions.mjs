// Runs the tests that start Ansible on each supported version:
// `npm run test:versions -- [2.19 ...] [an Ansible's folder ...] [test filter ...]`.
import { isAbsolute } from "node:path";
import { root } from "./lib/root.mjs";
import { succeeds } from "./lib/run.mjs";
import {
  ansibleIn,
  ensureAnsible,
  ensureNodeModules,
  ensurePrograms,
  environmentWith,
  findAnsible,
  isVersion,
} from "./lib/setup.mjs";

const SUPPORTED = ["2.14", "2.15", "2.16", "2.17", "2.19", "2.20"];
/** Only pip has it, so it is left out where pip cannot install it, unless it is asked for. */
const NEWEST = "2.21";

// A mistyped folder must be an error, and not a filter that starts every version.
const isAnsible = (word) =>
  isVersion(word) || ansibleIn(word) || (isAbsolute(word) && !word.startsWith(`${root}/test`));
const chosen = process.argv.slice(2).filter(isAnsible);
const filters = process.argv.slice(2).filter((word) => !isAnsible(word));

function outcomeOn(ansible) {
  console.log(`\nansible-core ${ansible}`);
  if (chosen.length === 0 && ansible === NEWEST && !findAnsible(NEWEST)) return "skipped, since pip cannot install it";
  const bin = ensureAnsible(ansible);
  const env = { ...environmentWith(bin), TEST_ANSIBLE: bin, TEST_EVERYTHING: "1" };
  const passed = [
    filters.length > 0 || succeeds("node", ["scripts/pytest.mjs"], { env }),
    succeeds("vitest", ["run", ...(filters.length > 0 ? filters : ["test/action", "test/replay"])], { env }),
  ];
  return passed.every(Boolean) ? "passed" : "FAILED";
}

ensureNodeModules();
ensurePrograms(["uv"]);
if (!succeeds("node", ["scripts/bundle.mjs", "--check"])) process.exit(1);
const outcomes = (chosen.length > 0 ? chosen : [...SUPPORTED, NEWEST]).map((each) => [each, outcomeOn(each)]);
for (const [ansible, outcome] of outcomes) console.log(`ansible-core ${ansible}: ${outcome}`);
process.exitCode = outcomes.some(([, outcome]) => outcome === "FAILED") ? 1 : 0;

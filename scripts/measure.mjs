// Runs a TypeScript program from test/measure, which Node 20 cannot do by itself.
import { join } from "node:path";
import { root } from "./lib/root.mjs";
import { succeeds } from "./lib/run.mjs";
import { ensureNodeModules, ensurePrograms, RECOMMENDED_ANSIBLE, useAnsible } from "./lib/setup.mjs";

const [entry, ...args] = process.argv.slice(2);
ensureNodeModules();
// Recordings are committed, so they must not depend on who makes them.
if (entry.endsWith("record.ts")) useAnsible(RECOMMENDED_ANSIBLE);
else if (process.env.TEST_ANSIBLE) useAnsible();
ensurePrograms(["ansible-playbook", "uv"]);

// As deep as test/support, whose helpers find the repository from their own place. Worktrees may share .tools/.
const built = join(root, "test/.built/measure.mjs");
const flags = [
  "--bundle",
  "--platform=node",
  "--format=esm",
  "--packages=external",
  "--log-level=error",
  `--outfile=${built}`,
];
process.exitCode = succeeds("esbuild", [entry, ...flags]) && succeeds(process.execPath, [built, ...args]) ? 0 : 1;

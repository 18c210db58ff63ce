import { succeeds } from "./lib/run.mjs";
import { ensureNodeModules, ensurePrograms } from "./lib/setup.mjs";

ensureNodeModules();
ensurePrograms(["ruff"]);
const results = [succeeds("biome", ["check", "--write"]), succeeds("ruff", ["format", "--no-cache"])];
process.exitCode = results.every(Boolean) ? 0 : 1;

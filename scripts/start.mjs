// Runs the example through the built command line, and shows its outputs and summary.
import { join } from "node:path";
import { root } from "./lib/root.mjs";
import { succeeds } from "./lib/run.mjs";
import { ensurePrograms } from "./lib/setup.mjs";

ensurePrograms(["ansible-playbook"]);
const args = [
  "site.yml",
  "--directory",
  "docs/example",
  "--inventory",
  "hosts.ini",
  "--report",
  ...process.argv.slice(2),
];
process.exitCode = succeeds(process.execPath, [join(root, "dist/cli.js"), ...args], { stdio: "inherit" }) ? 0 : 1;

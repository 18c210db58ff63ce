// `npm run rendering -- diffs|gate FIRST [COUNT]`: rendered changes against two runs of plain Ansible.
import { diffTrial, gateTrial } from "../generated/rendering-trial.ts";
import { runSeeds } from "./seeds.ts";

const [kind, ...numbers] = process.argv.slice(2);
await runSeeds(kind === "gate" ? gateTrial : diffTrial, numbers, 25);

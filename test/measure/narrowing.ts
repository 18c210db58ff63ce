// `npm run narrowing -- edits|sequences FIRST [COUNT]`: changed_since against plain Ansible's full run.
import { refTrial, sequenceTrial } from "../generated/narrowing-trial.ts";
import { runSeeds } from "./seeds.ts";

const [kind, ...numbers] = process.argv.slice(2);
await runSeeds(kind === "sequences" ? sequenceTrial : refTrial, numbers, 25);

// `npm run strace -- FIRST [COUNT]`: each file that a plain run's tasks open must be in the source.
import { straceTrial } from "../generated/strace-trial.ts";
import { runSeeds } from "./seeds.ts";

await runSeeds(straceTrial, process.argv.slice(2), 25);

// `npm run unfinished -- FIRST [COUNT]`: sequences of broken applies, judged by what the services have loaded.
import { unfinishedTrial } from "../generated/unfinished-trial.ts";
import { runSeeds } from "./seeds.ts";

await runSeeds(unfinishedTrial, process.argv.slice(2), 4);

// `npm run secrets -- FIRST COUNT` tries 100 secrets for each seed.
import { secretTrial } from "../generated/secret-trial.ts";
import makeScratch from "../support/scratch.ts";

const CASES_IN_A_STEP = 100;
const [first = 1, count = 20] = process.argv.slice(2).map(Number);
const removeScratch = makeScratch();
let leaks = 0;
for (let seed = first; seed < first + count; seed++) {
  const leaked = await secretTrial(seed, CASES_IN_A_STEP);
  leaks += leaked.length;
  if (leaked.length > 0) console.log(`Seed ${seed}: ${leaked.join("; ")}`);
}
console.log(`${leaks} of ${count * CASES_IN_A_STEP} secrets leaked.`);
process.exitCode = leaks > 0 ? 1 : 0;
await removeScratch();

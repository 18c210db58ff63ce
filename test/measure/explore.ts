// `npm run explore -- FIRST [COUNT]`: random playbooks, each in the mode that its seed picks. One seed tells its story.
import { MODES, trial } from "../generated/trial.ts";
import makeScratch from "../support/scratch.ts";

const [first = 1, count = 1] = process.argv.slice(2).map(Number);
const modes = Object.keys(MODES);
const reasons = {};
let wrong = 0;

const removeScratch = makeScratch();
try {
  for (let seed = first; seed < first + count; seed++) {
    const mode = modes[seed % modes.length];
    const { problems, result, story } = await trial(seed, mode);
    reasons[result.reason] = (reasons[result.reason] ?? 0) + 1;
    if (count === 1) console.log(story());
    if (problems.length === 0) continue;
    wrong++;
    console.log(`Seed ${seed} (${mode}, ${result.ansibleVersion}, ${result.reason}): ${problems.join("; ")}`);
  }
} finally {
  removeScratch();
}
console.log(`${wrong} of ${count} results contradict their marks. Verdicts: ${JSON.stringify(reasons)}`);
process.exitCode = wrong > 0 ? 1 : 0;

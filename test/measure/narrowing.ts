// `npm run narrowing -- edits|sequences FIRST [COUNT]`: changed_since against plain Ansible's full run.
import { refTrial, sequenceTrial } from "../generated/narrowing-trial.ts";
import makeScratch from "../support/scratch.ts";

const SEEDS_IN_A_REPOSITORY = 25;
const [kind, ...numbers] = process.argv.slice(2);
const [first = 1, count = 1] = numbers.map(Number);
const tally = { problems: 0 };

const removeScratch = makeScratch();
try {
  for (let start = first; start < first + count; start += SEEDS_IN_A_REPOSITORY) {
    const seeds = Array.from({ length: Math.min(SEEDS_IN_A_REPOSITORY, first + count - start) }, (_, at) => start + at);
    const { problems, ...counts } = await (kind === "sequences" ? sequenceTrial : refTrial)(seeds);
    for (const [name, number] of Object.entries({ ...counts, problems: problems.length }))
      tally[name] = (tally[name] ?? 0) + number;
    console.log(`Up to seed ${seeds.at(-1)}: ${JSON.stringify(tally)}`);
    for (const problem of problems) console.log(`  ${problem}`);
  }
} finally {
  await removeScratch();
}
process.exitCode = tally.problems > 0 ? 1 : 0;

// `npm run edits -- FIRST [COUNT]`: approval against plain Ansible. Each seed gives two edits, one of them harmless.
import { editTrial } from "../generated/edit-trial.ts";
import makeScratch from "../support/scratch.ts";

const SEEDS_IN_A_REPOSITORY = 32;
const [first = 1, count = 1] = process.argv.slice(2).map(Number);
const tally = { changing: 0, problems: 0 };

const removeScratch = makeScratch();
try {
  for (let start = first; start < first + count; start += SEEDS_IN_A_REPOSITORY) {
    const length = Math.min(SEEDS_IN_A_REPOSITORY, first + count - start);
    const { problems, changing, version } = await editTrial(Array.from({ length }, (_, at) => start + at));
    tally.changing += changing;
    tally.problems += problems.length;
    console.log(`Seeds ${start} to ${start + length - 1} on ${version}: ${changing} edits changed the state.`);
    for (const problem of problems) console.log(`  ${problem}`);
  }
} finally {
  await removeScratch();
}
console.log(
  `${count} harmless edits and ${count} others, of which ${tally.changing} changed the state. Problems: ${tally.problems}.`,
);
process.exitCode = tally.problems > 0 ? 1 : 0;

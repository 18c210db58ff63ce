import { sumOf } from "../generated/host-state.ts";
import makeScratch from "../support/scratch.ts";

/** Runs a trial on COUNT seeds from FIRST on, some at a time, and prints its counts so far and its problems. */
export async function runSeeds(trial, [first = "1", count = "1"], atATime) {
  const all = Array.from({ length: Number(count) }, (_, at) => Number(first) + at);
  const trials = [];
  const removeScratch = makeScratch();
  try {
    for (let at = 0; at < all.length; at += atATime) {
      const seeds = all.slice(at, at + atATime);
      trials.push(await trial(seeds));
      const { problems, ...counts } = sumOf(trials);
      console.log(`Up to seed ${seeds.at(-1)}: ${JSON.stringify({ ...counts, problems: problems.length })}`);
      for (const problem of trials.at(-1).problems) console.log(`  ${problem}`);
    }
  } finally {
    await removeScratch();
  }
  process.exitCode = trials.some(({ problems }) => problems.length > 0) ? 1 : 0;
}

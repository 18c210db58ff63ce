import { test } from "vitest";
import { MODES, trial } from "../generated/trial.ts";
import { sampleOf } from "../support/sample.ts";

const SEEDS = [1, 2, 3];

test.for(Object.keys(MODES).flatMap((mode) => sampleOf(SEEDS, 1).map((seed) => [seed, mode])))(
  "the marks of random playbook %i bear out its result: %s",
  async ([seed, mode], { expect }) => {
    const { problems, story } = await trial(seed, mode);
    expect(problems, story()).toEqual([]);
  },
);

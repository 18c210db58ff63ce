import { test } from "vitest";
import { MODES, trial } from "../generated/trial.ts";

const SEEDS = [1, 2, 3];

test.concurrent.for(SEEDS.flatMap((seed) => Object.keys(MODES).map((mode) => [seed, mode])))(
  "the marks of random playbook %i bear out its result: %s",
  async ([seed, mode], { expect }) => {
    const { problems, story } = await trial(seed, mode);
    expect(problems, story()).toEqual([]);
  },
);

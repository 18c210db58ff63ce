import { expect, test } from "vitest";
import { canTrace, NEEDS_STRACE, straceTrial } from "../generated/strace-trial.ts";

test("each file that the tasks of generated cases open is in their source", async ({ skip }) => {
  skip(!canTrace(), NEEDS_STRACE);
  const { problems, opened, named } = await straceTrial([1, 2, 3, 4, 5, 6]);
  expect(problems).toEqual([]);
  expect(named).toBeGreaterThan(opened / 2);
});

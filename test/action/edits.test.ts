import { expect, test } from "vitest";
import { editTrial } from "../generated/edit-trial.ts";

test("generated edits that change the end state are refused, and harmless ones are applied", async () => {
  const { problems, changing } = await editTrial([1, 2, 3, 4, 5, 6]);
  expect(problems).toEqual([]);
  expect(changing).toBeGreaterThan(3);
});

import { expect, test } from "vitest";
import { pairUp } from "../../src/rendered/pairing.ts";

test("a task that several includes bring pairs with the one that reads alike, though its placeholder has changed", () => {
  const site = { task: { number: 1, identity: "swap" } };
  const turnsOf = (files, stamp) =>
    files.map((file) => ({
      file,
      site,
      rendering: { action: "command", path: null, text: null, options: { "(when)": [`⟦if ${file}|~${stamp(file)}⟧`] } },
    }));
  const { pairs, alone } = pairUp({
    before: turnsOf(["b", "c"], (file) => `${file}0`.repeat(8)),
    after: turnsOf(["a", "b", "c"], (file) => `${file}1`.repeat(8)),
  });
  expect(pairs.map(({ before, after }) => before.file + after.file)).toEqual(["bb", "cc"]);
  expect(alone.after.map(({ file }) => file)).toEqual(["a"]);
});

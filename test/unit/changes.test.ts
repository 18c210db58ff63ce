import { expect, test } from "vitest";
import { changeFrom, changeText, isExactly, isWithin, outside, sealChange } from "../../src/plan/changes.ts";
import { digestOf } from "../../src/text/digest.ts";

const plain = { arguments: "", lines: [], attributes: [], removed: 0, before: "", after: "", creates: false };
const found = ({ unseen = "", isLoss = true, ...fields }) =>
  sealChange(
    { change: { ...plain, isWhole: true, isItem: false, ...fields }, overwritten: { unseen, isLoss } },
    "",
    digestOf,
  );
const planned = (fields) => changeFrom(changeText(found(fields)));
const within = (a, b, more = {}) => isWithin(planned(a), found(b), { isRealRun: false, varies: false, ...more });
const edit = { lines: ["-a", "+b"], removed: 1, before: "old", after: "new" };

test.each([false, true])("fewer packages are within a plan, and one more is not (real run: %s)", (isRealRun) => {
  const lines = Array.from({ length: 100 }, (_, number) => `package${number}`);
  expect(within({ lines }, { lines: lines.slice(1) }, { isRealRun })).toBe(true);
  expect(within({ lines }, { lines: [...lines.slice(1), "another"] }, { isRealRun })).toBe(false);
  expect(within({}, { lines }, { isRealRun })).toBe(false);
});

test("the same lines match after another pull request has edited the file", () => {
  const later = { ...edit, before: "other old", after: "other new" };
  expect([within(edit, later), isExactly(planned(edit), found(later))]).toEqual([true, true]);
});

test("the same lines in another place of the same file do not", () => {
  const moved = { ...edit, after: "other new" };
  expect([within(edit, moved), isExactly(planned(edit), found(moved))]).toEqual([false, false]);
});

test("a hand edit is outside the plan, though the file would end as planned", () => {
  const overwriting = { ...edit, lines: [...edit.lines, "-by hand"], removed: 2, before: "edited" };
  for (const more of [{}, { varies: true }]) expect(within(edit, overwriting, more)).toBe(false);
});

test("a new file may replace one that a package has brought, and no other", () => {
  const creating = { lines: ["+b"], before: "none", after: "new", creates: true };
  expect([within(creating, { ...edit, isLoss: false }), within(creating, edit)]).toEqual([true, false]);
});

test("each loop item needs a planned one of its own", () => {
  const items = (make, ...names) => names.map((name) => make({ arguments: name, isItem: true }));
  const fits = (a, b) => isWithin(a, b, { isRealRun: true, varies: false });
  const isOutside = (...names) => outside(items(planned, "a", "b"), items(found, ...names), fits).length > 0;
  expect([isOutside("b", "a"), isOutside("b"), isOutside("c"), isOutside("a", "a")]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

import { expect, test } from "vitest";
import { changeFrom, changeText, firstOutside, isExactly, isWithin, sealChange } from "../../src/plan/changes.ts";
import { HostGate } from "../../src/plan/gate.ts";
import { digestOf } from "../../src/text/digest.ts";

const plain = { arguments: "", lines: [], attributes: [], removed: 0, before: "", after: "", creates: false };
const found = (fields) => sealChange({ ...plain, isWhole: true, isItem: false, ...fields }, "", digestOf);
const planned = (fields) => changeFrom(changeText(found(fields)));
const within = (a, b, more = {}) =>
  isWithin(planned(a), found(b), { hasBegun: false, isRealRun: false, varies: false, ...more });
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
  for (const more of [{}, { hasBegun: true }, { varies: true }]) expect(within(edit, overwriting, more)).toBe(false);
});

test("a new file may replace one that an earlier task has installed, and no other", () => {
  const creating = { lines: ["+b"], before: "none", after: "new", creates: true };
  expect([within(creating, edit, { hasBegun: true }), within(creating, edit)]).toEqual([true, false]);
});

test("each loop item needs a planned one of its own", () => {
  const items = (make, ...names) => names.map((name) => make({ arguments: name, isItem: true }));
  const fits = (a, b) => isWithin(a, b, { hasBegun: true, isRealRun: true, varies: false });
  const isOutside = (...names) => !!firstOutside(items(planned, "a", "b"), items(found, ...names), fits);
  expect([isOutside("b", "a"), isOutside("b"), isOutside("c"), isOutside("a", "a")]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("a second try replaces a package's file, but not a hand edit of one that the first try wrote", () => {
  const creating = { lines: ["+b"], before: "none", after: "new", creates: true };
  const tasks = Object.entries({ install: { lines: ["package"] }, first: creating, second: creating }).map(
    ([site, change], index) => ({
      isSame: true,
      held: { index, readings: [], task: { site, notifiers: [] } },
      planned: { kind: "change", index, changes: [planned(change)] },
    }),
  );
  const held = { ownReads: () => [], sealer: { seal: (digest) => digestOf(digest) } };
  const plan = { held, stored: { roles: [] }, rolesOn: () => [{ tasks, removed: [] }] };
  const refused = (...sites) => {
    const outcomes = new Map(sites.map((site) => [site, { previews: [{ kind: "change", change: edit }] }]));
    return [...new HostGate(plan, "web1", outcomes, {}).refusals().keys()];
  };
  expect([refused("first", "second"), refused("first")]).toEqual([[], ["first"]]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { HostMarks } from "../../src/result/host-marks.ts";
import { decodeMarks, MARK, MarksWriter, markAt } from "../../src/result/marks.ts";

test("marks are written as result files have them, in whatever order they were set", () => {
  const writer = new MarksWriter(5000);
  for (const host of [4002, 4000, 4001, 1]) writer.set(host, MARK.ok);
  writer.set(4003, MARK.changed);
  expect([writer.take(), writer.take()]).toEqual(["-o-3998o3c", ""]);
});

test("one writer carries the marks of task after task, and nothing from one to the next", () => {
  const writer = new MarksWriter(200);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(199), fc.constantFrom(MARK.ok, MARK.failed)), { size: "large" }), (pairs) => {
      const [sparse, dense] = [new HostMarks(), new Uint8Array(200)];
      for (const [host, mark] of pairs) {
        sparse.set(host, mark);
        dense[host] = mark;
      }
      sparse.each((host, mark) => writer.set(host, mark));
      const text = writer.take();
      expect(decodeMarks(text, 200)).toEqual(dense);
      for (const host of [0, 63, 64, 199]) expect(markAt(text, host)).toBe(dense[host]);
    }),
  );
});

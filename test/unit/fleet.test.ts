import fc from "fast-check";
import { expect, test } from "vitest";
import { eventDecoder } from "../../src/record/decoder.ts";
import { addCustomStats } from "../../src/result/custom-stats.ts";
import { shareOut } from "../../src/shard/shard.ts";

test("every host is in exactly one shard, evenly, in whatever order it is listed", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { maxLength: 60 }), fc.integer({ min: 1, max: 12 }), (hosts, total) => {
      const shares = Array.from({ length: total }, (_, index) =>
        shareOut(index % 2 ? hosts.toReversed() : hosts, index + 1, total),
      );
      const sizes = shares.map(({ own }) => own.length);
      expect(shares.flatMap(({ own }) => own).sort()).toEqual(hosts.toSorted());
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(new Set(shares.map(({ fleet }) => fleet)).size).toBe(1);
    }),
    { seed: 2026 },
  );
});

test("set_stats values are added only where the playbook added them", () => {
  const part = (n) => ({
    run: { sum: n, list: [n], map: { [n]: n }, last: n },
    hosts: {},
    aggregated: ["sum", "list", "map"],
  });
  expect(addCustomStats(part(1), part(2)).run).toEqual({ sum: 3, list: [1, 2], map: { 1: 1, 2: 2 }, last: 2 });
});

test("events are decoded across chunks, and a broken one is a fault that quotes nothing", () => {
  const events = [];
  const decode = eventDecoder((event) => events.push(event));
  for (const chunk of ['{"event":"al', 'ive"}\nsecret\n{"event":"cut']) decode(Buffer.from(chunk));
  expect(events).toEqual([{ event: "alive" }, { event: "fault", message: "an event could not be read" }]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../src/plan/first-form/within.ts";
import { pack, unpack } from "../../src/plan/packing.ts";
import { digestOf } from "../../src/text/digest.ts";
import { task } from "../support/results.ts";

const entry = (name, hosts, content = "") => ({
  task: task(name),
  hosts,
  kind: "change",
  match: "content",
  once: false,
  shown: "",
  digests: [digestOf(name), digestOf(name, content)],
});
const planOf = (entries) => ({ playbooks: ["site.yml"], inventory: ["prod"], withDiffs: true, entries });
const outside = (fresh, packed) => compare(fresh, unpack(packed.text), (host) => host).outside;
const fleet = Array.from({ length: 5000 }, (_, index) => `web${index}.example.com`);

test("through a comment, exactly what the approved plan lacks is outside it", () => {
  const item = fc.tuple(fc.constantFrom("a", "b", "c"), fc.constantFrom("h1", "h2"), fc.constantFrom("x", "y"));
  const entries = (items) => items.map(([name, host, content]) => entry(name, [host], content));
  fc.assert(
    fc.property(fc.array(item), fc.array(item), (approved, fresh) => {
      const lacking = fresh.filter((each) => !approved.some((other) => other.join() === each.join()));
      const found = outside(entries(fresh), pack([planOf(entries(approved))]));
      const keys = (list) => new Set(list.flatMap(({ hosts, digests }) => hosts.map((host) => host + digests[1])));
      expect(keys(found)).toEqual(keys(entries(lacking)));
    }),
    { seed: 2026 },
  );
});

test("a plan of 5,000 hosts that change alike fits a comment, and less is still fine", () => {
  const packed = pack([planOf(Array.from({ length: 200 }, (_, index) => entry(`Task ${index}`, fleet)))]);
  expect([packed.isExact, packed.text.length <= 30_000]).toEqual([false, true]);
  expect(outside([entry("Task 3", fleet.slice(0, 9))], packed)).toEqual([]);
});

test("one of 5,000 hosts that each change in their own way fits too, by demanding an exact match", () => {
  const entries = fleet.map((host) => entry("Config", [host], host));
  const packed = pack([planOf(entries)]);
  expect([packed.isExact, packed.text.length < 1000]).toEqual([true, true]);
  expect(outside(entries.toReversed(), packed)).toEqual([]);
  expect(outside(entries.with(7, entry("Config", [fleet[7]], "other")), packed)).not.toEqual([]);
  expect(outside([], packed)).toEqual([]);
});

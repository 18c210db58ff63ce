import fc from "fast-check";
import { expect, test } from "vitest";
import { Redactor } from "../../src/secrets/redactor.ts";
import { plainFilter } from "../../src/text/plain.ts";

const seeded = { seed: 2026, numRuns: 500 };
const text = (options) => fc.string({ unit: fc.constantFrom(..."aab\"\\'é🚀"), ...options });
const secrets = fc.array(text({ minLength: 2, maxLength: 6 }), { minLength: 1, maxLength: 3 });
const sizes = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });

function redactorOf(list) {
  const redactor = new Redactor();
  for (const secret of list) redactor.add(secret);
  return redactor;
}

function inChunks(filter, input, lengths) {
  const bytes = Buffer.from(input);
  const parts = [];
  for (let at = 0; at < bytes.length; ) {
    const end = at + lengths[parts.length % lengths.length];
    parts.push(filter.push(bytes.subarray(at, end)));
    at = end;
  }
  return Buffer.concat([...parts, filter.flush()]).toString();
}

test("a stream is redacted as its whole text is, however it is split", () => {
  fc.assert(
    fc.property(secrets, fc.array(text()), sizes, (list, fillers, lengths) => {
      const redactor = redactorOf(list);
      const input = fillers.map((filler, index) => filler + list[index % list.length]).join("");
      const output = inChunks(redactor.stream(), input, lengths);
      expect(output).toBe(redactor.text(input));
      for (const secret of list) expect(output).not.toContain(secret);
    }),
    seeded,
  );
});

test("a secret is found JSON-escaped, once or twice, and other text is untouched", () => {
  const escaped = (value) => JSON.stringify(value).slice(1, -1);
  fc.assert(
    fc.property(text({ minLength: 1 }), fc.stringMatching(/^[ -,.-Z]*$/), (middle, other) => {
      const secret = `x${middle}y`;
      for (const spelling of [secret, escaped(secret), escaped(escaped(secret))]) {
        expect(redactorOf([secret]).text(`${other} ${spelling} ${other}`)).toBe(`${other} *** ${other}`);
      }
    }),
    seeded,
  );
});

test.each([
  "p\\u00e4ss w\\u00f6rd's",
  "päss wörd\\'s",
  "päss wörd''s",
  "cMOkc3Mgd8O2cmQncw",
  "p%C3%A4ss%20w%C3%B6rd's",
])("the spelling %s is found", (spelling) => {
  expect(redactorOf(["päss wörd's"]).text(spelling)).toBe("***");
});

test("overlapping secrets leave no part of either", () => {
  expect(redactorOf(["abcd", "cdef"]).text("<abcdef>")).toBe("<***>");
});

test("a fragment keeps no half of a secret at its cut edge", () => {
  const redactor = redactorOf(["secret"]);
  expect(redactor.fragment("one secret, another sec", "end")).toMatch(/^one \*\*\*, an[other ]*$/);
  expect(redactor.fragment("retsecret and more", "start")).toBe(" and more");
});

test("a stream holds back only what could begin a secret", () => {
  expect(redactorOf(["secret"]).stream().push(Buffer.from("Password: se")).toString()).toBe("Password: ");
});

test("terminal codes are removed, however they are split", () => {
  const input = "\x1b[0;32mok 🚀\x1b[0m\x1b]0;title\x07 \x1b(B\x1b[Kdone\0\n";
  fc.assert(
    fc.property(sizes, (lengths) => inChunks(plainFilter(), input, lengths) === "ok 🚀 done\n"),
    seeded,
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { secretsInFile } from "../../src/secrets/parts.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import { withoutOldSecrets } from "../../src/secrets/rotation.ts";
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
  const filler = ".".repeat(60);
  expect(redactor.fragment(`one secret${filler} another sec`, "end")).toMatch(/^one \*\*\*\.+$/);
  expect(redactor.fragment(`retsecret${filler} and secret`, "start")).toMatch(/^\.+ and \*\*\*$/);
});

test("after a pause a stream lets go of whole lines and of a prompt, but not of half a word", () => {
  const stream = redactorOf(["secret"]).stream();
  const afterPause = (text) => `${stream.push(Buffer.from(text))}${stream.releaseLines()}`;
  expect(["one\nthe sec", "ret\nPassword: "].map(afterPause)).toEqual(["one\n", "the ***\nPassword: "]);
});

test("a long stream is redacted as its whole text is, wherever its chunks end", () => {
  const secret = "Tr0ub4dor&3xyzzy";
  const pieces = fc.constantFrom(secret, "Tr0ub4dor&amp;3xyzzy", "ok: [web1]\n", "x".repeat(700), "pin\\u0021 ");
  const lengths = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 60, maxLength: 90 }), lengths, (parts, cuts) => {
      const [redactor, input] = [redactorOf([secret, "pin!"]), parts.join(" and so on, for a while ")];
      expect(inChunks(redactor.stream(), input, cuts)).toBe(redactor.text(input));
    }),
    { seed: 2026, numRuns: 100 },
  );
});

test.each([
  ["Deploy to production servers", "Deploy to production servers"],
  ["line one\\nproduction", "line one\\nproduction"],
  ["production-sXq81", "***"],
  ["PRODUCTION%2DSXQ", "***"],
])("beside the secret production-sXq81, %j becomes %j", (input, output) => {
  expect(redactorOf(["production-sXq81"]).text(input)).toBe(output);
});

test("part of a given secret is hidden in a value, and not in a name", () => {
  const redactor = redactorOf(["webserver01!"]);
  expect([redactor.value("webserver01"), redactor.data("webserver01")]).toEqual(["***", "webserver01"]);
});

test("long secrets, vault words and host names stream as their whole text does, and no secret is left", () => {
  const unit = fc.constantFrom(..."abn-+'\\ \né", "\x1b[0m", "word", "web.word");
  const long = fc
    .string({ unit: fc.constantFrom(..."abcdn-' \\"), minLength: 9, maxLength: 20 })
    .map((value) => value.trim());
  fc.assert(
    fc.property(
      fc.array(long, { minLength: 1, maxLength: 3 }),
      fc.array(fc.string({ unit })),
      sizes,
      (list, fillers, lengths) => {
        const redactor = redactorOf(list);
        redactor.addHostName("web.word");
        redactor.addVaultValue("word");
        const input = fillers.map((filler, index) => filler + list[index % list.length]).join("");
        const output = inChunks(redactor.stream(), input, lengths);
        expect(output).toBe(redactor.text(input));
        for (const secret of list.filter(Boolean)) expect(output).not.toContain(secret);
      },
    ),
    { seed: 2026, numRuns: 2000 },
  );
});

test.each([
  [
    "wrapped at a hyphen, in colour",
    "\x1b[35m[WARNING]: correct-\x1b[0m\n\x1b[35mhorse battery\x1b[0m",
    "\x1b[35m[WARNING]: ***-\x1b[0m\n\x1b[35m***\x1b[0m",
  ],
  ["folded by YAML, in a diff", "+key: correct-horse\n+  battery\n", "+key: ***\n+  ***\n"],
  ["folded inside JSON", '"key: correct-horse\\n  battery\\n"', '"key: ***\\n"'],
])("a secret is found %s", (_, input, output) => {
  expect(redactorOf(["correct-horse battery"]).text(input)).toBe(output);
});

test.each([
  ["abc", "abc", "abc"],
  ["5432", "port 5432", "port 5432"],
  ["changed", "changed=1", "changed=1"],
  ["admin", "admin, administrator, \x1b[0madmin, \\nadmin, db_admin", "***, administrator, \x1b[0m***, \\n***, db_***"],
  ["123456", "pin 123456, 91234567", "pin ***, 91234567"],
  ["postgres", "postgresql", "***ql"],
  ["example.com", "web1.example.com, mail.example.com", "web1.example.com, mail.***"],
])("the vault value %s makes %j into %j, and leaves data alone", (value, input, output) => {
  const redactor = new Redactor();
  redactor.addHostName("web1.example.com");
  redactor.addVaultValue(value);
  expect([redactor.text(input), redactor.data(input)]).toEqual([output, input]);
});

test("a file's secrets are what its lines assign, and not its structure", () => {
  expect(secretsInFile("[web]\ndb:\nexport KEY='one two'\nh1 pw=three x=\"a b\"\n}\n")).toEqual(
    expect.arrayContaining(["one two", "three", "a b"]),
  );
  expect(secretsInFile("[web]\ndb:\n}\n")).toEqual([]);
});

test.each([
  ["-port=80\n-word=old\n+port=81\n+word=new-Secret", "-port=80\n-word=***\n+port=81\n+word=new-Secret"],
  ["-url: u/old/h\n+url: u/new-Secret/h", "-url: u/***/h\n+url: u/new-Secret/h"],
  ["-old one\n-old two\n+new-Secret", "-***\n-***\n+new-Secret"],
  ["-word=old\n same\n+word=new-Secret", "-word=***\n same\n+word=new-Secret"],
  ["-port=80\n+port=81\n word=new-Secret", "-port=80\n+port=81\n word=new-Secret"],
])("in the diff %j, only a line that a secret replaces is hidden", (diff, expected) => {
  expect(withoutOldSecrets(diff, (line) => redactorOf(["new-Secret"]).text(line))).toBe(expected);
});

test("terminal codes are removed, however they are split", () => {
  const input = "\x1b[0;32mok 🚀\x1b[0m\x1b]0;title\x07 \x1b(B\x1b[Kdone\0\n";
  fc.assert(
    fc.property(sizes, (lengths) => inChunks(plainFilter(), input, lengths) === "ok 🚀 done\n"),
    seeded,
  );
});

test("a short vault value is hidden after a flag, and not inside a word", () => {
  const redactor = new Redactor();
  redactor.addVaultValue("hunt3r");
  expect(redactor.text("mysql -phunt3r shunt3r")).toBe("mysql -p*** shunt3r");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseWords } from "../../src/inputs/ansible-options.ts";
import { InputProblem } from "../../src/inputs/problem.ts";
import { splitWords } from "../../src/inputs/split-words.ts";

const seeded = { seed: 2026, numRuns: 500 };
const awkward = (...extra) => fc.string({ unit: fc.constantFrom(..."ab =-'\"\\#{}$[]é", ...extra) });

test.each([
  [`-e "a=1 b=2"`, ["-e", "a=1 b=2"]],
  [`-e "a='x y' b=2"`, ["-e", "a='x y' b=2"]],
  [`-e a='x y'`, ["-e", "a='x y'"]],
  [`-ea="x y" --extra-vars=b="x y"`, [`-ea="x y"`, `--extra-vars=b="x y"`]],
  [`--extra-vars="a=1 b=2"`, ["--extra-vars=a=1 b=2"]],
  [`-e "{\\"a\\":\\"x y\\"}"`, ["-e", `{"a":"x y"}`]],
  [`-e {"a": ["x }", 1]} -v`, ["-e", `{"a": ["x }", 1]}`, "-v"]],
  ["-e a={{ b | upper }}", ["-e", "a={{ b | upper }}"]],
  [`-e @"my vars.yml"`, ["-e", "@my vars.yml"]],
  [
    `--ssh-common-args="-o ProxyCommand='ssh -W %h:%p jump'"`,
    ["--ssh-common-args=-o ProxyCommand='ssh -W %h:%p jump'"],
  ],
  [`--tags "" --limit ''`, ["--tags", "", "--limit", ""]],
  ["-u DOMAIN\\me -e h=$HOME -t a#b", ["-u", "DOMAIN\\me", "-e", "h=$HOME", "-t", "a#b"]],
  ["-v \\\n  # don't\n--diff\\\n-b # why\n-C \\", ["-v", "--diff", "-b", "-C"]],
  [String.raw`-e "a=CORP\\bob" -u "CORP\\bob"`, ["-e", String.raw`a=CORP\\bob`, "-u", String.raw`CORP\bob`]],
  [`-e a=x'y'z -ve b=['p','q'] -e c=x'y z'`, ["-e", "a=x'y'z", "-ve", "b=['p','q']", "-e", "c=x'y z'"]],
  [`-e a="'x y'" -e b='"x y"' -e c='{"k":"v"}'`, ["-e", "a='x y'", "-e", "b='x y'", "-e", `c='{"k":"v"}'`]],
  [`-e 'a=x'y' b=c'`, ["-e", "a=xy b=c"]],
  [`-u o'brien -e a='b' -l web:'!db'`, ["-u", "o'brien", "-e", "a='b'", "-l", "web:!db"]],
  ["-e a=b\\\n-e dir=C:\\x\\", ["-e", "a=b", "-e", "dir=C:\\x\\"]],
  [`-e "a=1\nb=2"`, ["-e", "a=1 b=2"]],
])("%j is split", (text, words) => {
  expect(splitWords(text)).toEqual(words);
});

test.each([`-e "pw=p"w"`, "-e 'a", '-e {"a": 1', "-i <(echo a)"])("%j is refused", (text) => {
  expect(() => splitWords(text)).toThrow(InputProblem);
});

test("any quoted words come back as they were", () => {
  const quote = (word) => `"${word.replace(/["\\]/g, "\\$&")}"`;
  fc.assert(
    fc.property(
      fc.array(awkward().filter((word) => !/^-[bCDv]*e/.test(word))),
      fc.constantFrom(" ", "\n", " \\\n ", "\n# it's\n"),
      (words, gap) => {
        expect(splitWords(words.map(quote).join(gap))).toEqual(words);
      },
    ),
    seeded,
  );
});

test("any text is split or refused, and no option is left wanting a value", () => {
  fc.assert(
    fc.property(awkward("\n", " -e ", " --tags ", " -bt "), (text) => {
      try {
        const { options } = parseWords(splitWords(text));
        return options.every(({ name, value }) => !["--tags", "--extra-vars"].includes(name) || value !== undefined);
      } catch (error) {
        return error instanceof InputProblem;
      }
    }),
    seeded,
  );
});

test.each([
  [
    ["-vCl", "web"],
    ["--verbose", "--check", "--limit=web"],
  ],
  [
    ["--lim", "web", "--inv=x", "--che"],
    ["--limit=web", "--inventory=x", "--check"],
  ],
  [["--ssh-extra-args", "-o A=b"], ["--ssh-extra-args=-o A=b"]],
  [
    ["--future", "value", "--become"],
    ["--future=value", "--become"],
  ],
])("%j is read as Ansible reads it", (words, expected) => {
  expect(parseWords(words).options.map(({ name, value }) => (value === undefined ? name : `${name}=${value}`))).toEqual(
    expected,
  );
});

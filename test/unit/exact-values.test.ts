import { expect, test } from "vitest";
import { readAnsibleVersion } from "../../src/inputs/python.ts";
import { parseExact, stringifyExact } from "../../src/text/json.ts";

test.each([
  ["ansible-core 2.19.x", "ansible-core==2.19.*", 19, 19],
  ["2.20.0rc1", "ansible-core==2.20.0rc1", 20, 20],
  ["===2.18.4", "ansible-core===2.18.4", 18, 18],
  ["~=2.18", "ansible-core~=2.18", 18, Infinity],
  ["~=2.18.2", "ansible-core~=2.18.2", 18, 18],
  [">2.18.1,<2.18.4", "ansible-core>2.18.1,<2.18.4", 18, 18],
  [">=2.18.*", "ansible-core>=2.18", 18, Infinity],
  [">=2.18,<3", "ansible-core>=2.18,<3", 18, Infinity],
  ["<=2.17", "ansible-core<=2.17", 14, 17],
  ["!=2.19.1", "ansible-core!=2.19.1", 14, Infinity],
  ["ansible>=10,<12", "ansible>=10,<12", 17, 18],
  ["12.1", "ansible==12.1.*", 19, 19],
])("ansible_version %s is %s", (text, requirement, oldest, newest) => {
  expect(readAnsibleVersion(text)).toEqual({ requirement, oldest, newest });
});

test("beside a long number, __proto__ stays a key and the last of two equal keys wins", () => {
  const json = '{"id":12345678901234567891,"__proto__":{"a":1.5},"key":1,"key":null}';
  expect(stringifyExact(parseExact(json))).toBe(json.replace('"key":1,', ""));
});

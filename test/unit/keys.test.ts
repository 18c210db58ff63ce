import { expect, test } from "vitest";
import { readKeys } from "../../src/inputs/keys.ts";
import { makeKey } from "../support/sshd.ts";

const key = makeKey().private;

test.each([
  ["CRLF", key.replaceAll("\n", "\r\n")],
  ["literal \\n", key.replaceAll("\n", "\\n")],
  ["spaces for newlines", key.trim().replaceAll("\n", " ")],
])("a key with %s is laid out as ssh-keygen wrote it", (_, text) => {
  expect(readKeys(text, "/")).toEqual([key]);
});

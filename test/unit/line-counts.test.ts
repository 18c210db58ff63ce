import { expect, test } from "vitest";
import { lineCountsOf } from "../../src/record/line-counts.ts";

test.each([
  ["comments of SQL", "@@ -1,2 +1 @@\n--- a\n--- b\n+x\n", 1, 2],
  ["lines that look like a header", "@@ -1 +1 @@\n--- a\n+++ b\n", 1, 1],
  ["the same after context", "@@ -1,2 +1,2 @@\n x\n--- a\n\\ No newline at end of file\n+++ b\n", 1, 1],
  ["two files", "--- a\n+++ a\n@@ -1 +1 @@\n-x\n+y\n--- b\n+++ b\n@@ -0,0 +1 @@\n+++ z\n", 2, 1],
  ["a text with no hunks", "--- old\n+++ new\n[edit]\n-  a;\n+  b;\n--- c\n", 1, 2],
  ["a carriage return within a line", "@@ -0,0 +1 @@\n+a\r-b\r+c\n", 1, 0],
])("the changed lines are counted in %s", (_, diff, added, removed) => {
  expect(lineCountsOf(diff)).toEqual({ added, removed });
});

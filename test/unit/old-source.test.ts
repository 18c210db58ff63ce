import { expect, test } from "vitest";
import { requestAt } from "../../src/narrow/old-source.ts";

test.each([
  ["is the workspace", "/w/ci", "/copy/site.yml", "(workspace)/site.yml"],
  ["is inside the workspace", "/w/ci/infra", "/copy/site.yml", "(workspace)/infra/site.yml"],
  ["holds the workspace", "/w", "/copy/ci/site.yml", "(workspace)/site.yml"],
  ["is apart from the workspace", "/other", "/copy/site.yml", "/other/site.yml"],
])("the copy of a checkout that %s has the checkout's paths", (_, checkout, path, named) => {
  const { folders } = requestAt({ checkout, copy: "/copy" }, { folders: [["/w/ci", "(workspace)"]] });
  expect(folders.reduce((text, [folder, name]) => text.replace(folder, name), path)).toBe(named);
});

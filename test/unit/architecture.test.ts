import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyInto, filesUnder, folderWith, read, root } from "../support/folders.ts";

const folders = readdirSync(join(root, "src")).filter((name) => !name.includes(".") && name !== "callback");
const rows = [...read(root, "docs/architecture.md").matchAll(/^\| `(\w+)\/` \|.*\| (.*) \|$/gm)];
const drawn = Object.fromEntries(
  rows.map(([, folder, imports]) => [folder, imports === "nothing" ? [] : imports.split(", ").sort()]),
);

test("each folder imports just what its row on the architecture page lists, and that is further down", () => {
  const importsOf = (folder) => {
    const code = filesUnder(join(root, "src", folder)).map((file) => read(file));
    const named = [...code.join().matchAll(/"(?:\.\.\/)+(\w+)\//g)].map(([, other]) => other);
    return [...new Set(named)].filter((other) => other !== folder).sort();
  };
  expect(drawn).toEqual(Object.fromEntries(folders.map((folder) => [folder, importsOf(folder)])));
  const order = Object.keys(drawn);
  for (const [at, folder] of order.entries())
    expect(order.slice(at + 1)).toEqual(expect.arrayContaining(drawn[folder]));
});

test("the linter refuses cycles of types, @actions/core outside action/, and files in pure code", () => {
  const core = 'export { debug } from "@actions/core";\n';
  const cwd = copyInto(
    folderWith({
      "src/action/core.ts": core,
      "src/step/core.ts": core,
      "src/result/core.ts": core,
      "src/result/files.ts": 'export { readFileSync } from "node:fs";\n',
      "src/step/a.ts": 'import type { B } from "./b.ts";\nexport type A = B[];\n',
      "src/step/b.ts": 'import type { A } from "./a.ts";\nexport type B = { a: A };\n',
    }),
    "biome.json",
  );
  const flags = ["--vcs-enabled=false", "--reporter=github"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/biome"), ["lint", ...flags], { cwd, encoding: "utf8" });
  const refused = [...stdout.matchAll(/(?:noRestrictedImports|noImportCycles),file=\S*?src\/(\w+\/\w+)\.ts/g)];
  expect(refused.map(([, file]) => file).sort()).toEqual([
    "result/core",
    "result/files",
    "step/a",
    "step/b",
    "step/core",
  ]);
});

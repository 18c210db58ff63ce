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

test("the architecture page lists the imports that the code has, and each points down", () => {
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

test("the linter refuses every other import", () => {
  const pairs = folders.flatMap((from) => folders.filter((to) => to !== from).map((to) => [from, to]));
  const files = pairs.map(([from, to]) => [`src/${from}/${to}.ts`, `export { a } from "../${to}/a.ts";\n`]);
  const cwd = copyInto(folderWith(Object.fromEntries(files)), "biome.json");
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/biome"), ["lint", ...flags], { cwd, encoding: "utf8" });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=\S*?src\/(\w+)\/(\w+)\.ts/g)];
  const undrawn = pairs.filter(([from, to]) => !drawn[from].includes(to));
  expect(refused.map(([, from, to]) => `${from} ${to}`).sort()).toEqual(undrawn.map((pair) => pair.join(" ")).sort());
});

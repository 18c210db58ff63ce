import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, root } from "../support/folders.ts";

const HOMES = {
  AnsibleEvent: "src/record/events.ts",
  PluginSettings: "src/record/events.ts",
  FeedEntry: "src/secrets/vault-feed.ts",
};
const python = execFileSync("python3", ["-B", join(root, "test/plugin/as_typescript.py"), ...Object.keys(HOMES)], {
  encoding: "utf8",
});

/** What tsc says when each side's type is assigned to the other's, also with the optional fields filled in. */
function mismatches(declarations) {
  const checks = Object.entries(HOMES).map(
    ([name, file]) => `import type { ${name} } from "${join(root, file)}";
      export const to${name} = (a: ${name}, b: Full<${name}>): [Python.${name}, Full<Python.${name}>] => [a, b];
      export const from${name} = (a: Python.${name}, b: Full<Python.${name}>): [${name}, Full<${name}>] => [a, b];`,
  );
  const cwd = folderWith({
    "python.ts": declarations,
    "check.ts": `import type * as Python from "./python.ts";
      type Full<T> = T extends object ? { [Key in keyof T]-?: Full<T[Key]> } : T;
      ${checks.join("\n")}`,
    "tsconfig.json": JSON.stringify({
      extends: join(root, "tsconfig.json"),
      compilerOptions: { typeRoots: [join(root, "node_modules/@types")] },
      include: ["*.ts"],
    }),
  });
  return spawnSync(join(root, "node_modules/.bin/tsc"), { cwd, encoding: "utf8" }).stdout;
}

test("the plugin and the action have the same types for all that passes between them", () => {
  expect(mismatches(python)).toBe("");
});

test("an optional field that only one side has is a mismatch", () => {
  expect(mismatches(python.replace("skipped?: true", "skipped?: true; extra?: true"))).toContain("extra");
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { readRequirements } from "../../src/inputs/requirements.ts";
import { unchangedGalaxyFiles } from "../../src/narrow/galaxy-baseline.ts";
import { folderWith } from "../support/folders.ts";

const ID = "a".repeat(40);
const role = (name, version, dependencies = []) => ({
  [`${name}/meta/.galaxy_install_info`]: `version: "${version}"`,
  [`${name}/meta/main.yml`]: JSON.stringify({ dependencies }),
});
const collection = (name, version, dependencies = {}) => ({
  [`ansible_collections/c/${name}/MANIFEST.json`]: JSON.stringify({ collection_info: { version, dependencies } }),
});
const installed = {
  ...role("r.a", "1.0.0"),
  ...role("r.top", "1.0.0", ["r.dep,1.0.0"]),
  ...role("r.lax", "1.0.0", ["r.dep"]),
  ...role("r.dep", "1.0.0"),
  ...role("id", ID),
  ...role("short", "2.4"),
  ...collection("top", "1.0.0", { "c.exact": "1.0.0", "c.range": ">=1.0.0" }),
  ...collection("exact", "1.0.0"),
  ...collection("range", "1.0.0"),
};

/** A text is requirements.yml. */
async function unchanged(before, now = before, input = "") {
  const trees = [before, now].map((each) => {
    const files = typeof each === "string" ? { "requirements.yml": each } : each;
    return { root: folderWith(files), files: Object.keys(files).filter((name) => !name.includes("untracked")) };
  });
  const [folder, names] = [folderWith(installed), Object.keys(installed)];
  const requirements = input ? await readRequirements(input, trees[1].root) : null;
  const paths = names.map((name) => join(folder, name));
  const holds = await unchangedGalaxyFiles(paths, trees, trees[1].root, requirements);
  const held = names
    .filter((_, at) => holds(paths[at]))
    .map((name) => /^(?:ansible_collections\/)?(c\/\w+|[^/]+)/.exec(name)[1]);
  return [...new Set(held)].sort().join(" ");
}

const A = "- r.a,1.0.0\n";
const TOP = "- r.top,1.0.0\n";
const from = (src, version, name) => `- {src: "${src}", version: "${version}", name: ${name}}\n`;
const including = (name) => ({ "requirements.yml": `- include: ${name}`, [name]: A });

test.each([
  ["a pin", "r.a", A],
  ["no version", "", "- r.a"],
  ["another version than is installed", "", "- r.a,2.0.0"],
  ["a new entry", "", "", A],
  ["another source", "", from("git+https://x/a", "1.0.0", "r.a"), from("git+https://x/b", "1.0.0", "r.a")],
  ["a commit and a tag", "id r.a", from("git+https://x/a", ID, "id") + from("git@x:a.git", "1.0.0", "r.a")],
  ["what may be a branch", "", from("git+https://x/a", "2.4", "short")],
  ["an archive with its version", "r.a", from("https://x/1.0.0.tar.gz", "1.0.0", "r.a")],
  ["an archive that can change", "", from("https://x/new.tar.gz", "1.0.0", "r.a") + from("2.4.tar.gz", "2.4", "short")],
  ["an include", "r.a", including("web.yml")],
  ["an include that Git lacks", "", including("untracked.yml")],
  ["two files that disagree", "", { "requirements.yml": A, "dev/requirements.yml": "- r.a" }],
  ["the step's own file", "r.a", { "galaxy.yml": A, "requirements.yml": "- r.a" }, undefined, "galaxy.yml"],
  ["an earlier step's, beside the step's own", "r.a", A, A, "- r.elsewhere"],
  ["inline requirements", "", A, A, A],
  ["a file that does not parse", "", { "requirements.yml": A, "old-requirements.yml": "[" }],
  ["a role's exact dependency", "r.dep r.top", TOP],
  ["that, beside a bumped role", "r.top", `- r.a,0.9.0\n${TOP}`, A + TOP],
  ["that, beside a role that takes any version", "r.lax r.top", `- r.lax,1.0.0\n${TOP}`],
  ["a dependency that was listed", "r.top", `${TOP}- r.dep,0.9.0`, TOP],
  ["a collection's dependencies", "c/exact c/top", "collections: [{name: c.top, version: ==1.0.0}]"],
  ["those, beside a collection from Git", "c/top", "collections: ['c.top:1.0.0', 'git+https://x/a.git']"],
  ["a range", "", "collections: [{name: c.top, version: '>=1.0.0'}]"],
])("%s leaves unchanged: %s", async (_, expected, ...given) => {
  expect(await unchanged(...given)).toBe(expected);
});

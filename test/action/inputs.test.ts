import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanEnvironment, hostsOf, localHosts, play, runAction, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { sampleOf } from "../support/sample.ts";

const hello = play([{ debug: { msg: "hello" } }]);
const exporting = (...names) =>
  play([
    {
      set_stats: {
        data: Object.fromEntries(names.map((name) => [name, `{{ ${name} | to_json }} `])),
        aggregate: false,
      },
    },
  ]);
const exported = (run) =>
  Object.fromEntries(
    Object.entries(run.json("custom_stats").run).map(([name, json]) => [
      name,
      typeof json === "string" ? JSON.parse(json) : json,
    ]),
  );

describe("options", () => {
  const writing = play([{ raw: "touch made" }]);

  test.each(['--extra-vars "pw=p"w"', "--tags", "--"])("%s cannot swallow check_mode", async (options) => {
    const run = await runPlay(writing, { check_mode: true, options });
    expect(run.outputs.reason).toBe("invalid_input");
    expect(run.lastMessage).not.toContain("pw=p");
    expect(existsSync(join(run.workspace, "made"))).toBe(false);
  });

  test("check_mode changes nothing, and an empty one means false", async () => {
    expect(existsSync(join((await runPlay(writing, { check_mode: "TRUE" })).workspace, "made"))).toBe(false);
    expect(existsSync(join((await runPlay(writing, { check_mode: "" })).workspace, "made"))).toBe(true);
  });

  test("every way of quoting a variable reaches Ansible as meant", async () => {
    const options = [
      `-e '{"a":"x y"}'`,
      `-e b="x y" \\`,
      "# it's a comment",
      `-e c='x y' -e "d='x y' n=2"`,
      `-e "{\\"e\\":\\"x y\\"}"`,
      `-e {"f":"x y"} --extra-vars=g="x y" -e h=$HOME`,
    ].join("\r\n");
    const run = await runPlay(exporting(..."abcdefgh"), { options });
    expect(exported(run)).toEqual({ ...Object.fromEntries([..."abcdefg"].map((name) => [name, "x y"])), h: "$HOME" });
  });

  test("a stray variable points to extra_vars", async () => {
    const run = await runPlay(hello, { options: "--extra-vars a=1 b=hunter2" });
    expect(run.lastMessage).toMatch(/"b=…" after --extra-vars is a stray argument.*extra_vars/);
    expect(run.everything()).not.toContain("hunter2");
  });
});

describe("extra_vars", () => {
  test("lines are literal text, in order with files, and off the command line", async () => {
    const lines = ["a=lost", "@vars.yml", "zip=007", "t={{ 6 * 7 }} {# c #}", 'q=say "hi" = 🚀', "over=line"];
    const run = await runPlay(
      exporting("a", "zip", "t", "q", "over"),
      { extra_vars: lines.join("\r\n") },
      { files: { "vars.yml": "a: file\nover: file\n" } },
    );
    expect(exported(run)).toEqual({
      a: "file",
      zip: "007",
      t: "{{ 6 * 7 }} {# c #}",
      q: 'say "hi" = 🚀',
      over: "line",
    });
    expect(run.text.split("\n")[0]).not.toMatch(/zip\W+007/);
  });

  test("a mapping is read by Ansible's rules", async () => {
    const run = await runPlay(exporting("on_", "list", "t"), {
      extra_vars: '\ufeffon_: yes\r\nlist: [1, 2]  \r\nt: "x{{ 6 * 7 }}"\r\n',
    });
    expect(exported(run)).toEqual({ on_: true, list: [1, 2], t: "x42" });
  });
});

describe("inventory", () => {
  const local = "-c local";

  test.each(
    sampleOf(
      [
        ["INI content", localHosts("a", "b")],
        ["YAML content", "all:\n  hosts:\n    a:\n    b:\n"],
        ["bare names", "a\nb"],
      ],
      2,
    ),
  )("can be %s", async (_, inventory) => {
    expect(hostsOf(await runPlay(hello, { inventory, options: local }))).toEqual(["a", "b"]);
  });

  test("can be a file, a folder, a script and a host list", async () => {
    const files = {
      "inv/a.ini": "a\n",
      "my inv/hosts": "b\n",
      "list.sh": `#!/bin/sh\necho '{"all":{"hosts":["c"]},"_meta":{"hostvars":{}}}'\n`,
    };
    const inventory = "inv/a.ini\nmy inv\nlist.sh\nd, e,";
    expect(hostsOf(await runPlay(hello, { inventory, options: local }, { files }))).toEqual([..."abcde"]);
  });

  test("content sees the directory's group_vars, and joins an --inventory in options", async () => {
    const files = { "books/p.yml": JSON.stringify([exporting("colour")]), "group_vars/all.yml": "colour: red\n" };
    const run = await runPlay(
      hello,
      { playbook: "books/p.yml", inventory: localHosts("a"), options: "--inventory hosts.ini" },
      { files },
    );
    expect(hostsOf(run)).toEqual(["a", "web1"]);
    expect(exported(run)).toEqual({ colour: "red" });
    expect(read(run.workspace, "group_vars/all.yml")).toBe("colour: red\n");
  });

  test.each([
    ["a file keeps its name", "x.fake.yml"],
    ["content is named after the plugin", "plugin: fake\n"],
  ])("for a plugin, %s", async (_, inventory) => {
    const plugin = `from ansible.plugins.inventory import BaseInventoryPlugin
class InventoryModule(BaseInventoryPlugin):
    NAME = "fake"
    def verify_file(self, path): return path.endswith(".fake.yml")
    def parse(self, inventory, loader, path, cache=True): inventory.add_host("found")
`;
    const files = { "inventory_plugins/fake.py": plugin, "x.fake.yml": "plugin: fake\n" };
    expect(hostsOf(await runPlay(hello, { inventory, options: local }, { files }))).toEqual(["found"]);
  });

  test.each([
    [{ inventory: "inv/hots.ini" }, "invalid_input"],
    [{ inventory: "hosts.ini\nbroken.ini" }, "ansible_error"],
    [{ options: "-i absent.ini" }, "ansible_error"],
  ])("%o is red, even with allow_empty", async (inputs, reason) => {
    const run = await runPlay(hello, { allow_empty: true, ...inputs }, { files: { "broken.ini": "[web\n=:\n" } });
    expect(run.outputs.reason).toBe(reason);
    expect(run.commands.map(({ message }) => message).join()).toContain("inventory");
  });
});

describe("limit and tags", () => {
  const hosts = ["a", "b", "c"];

  test.each(
    sampleOf(
      [
        ['["a","c"]', ["a", "c"]],
        ["web:!b\n!c", ["a"]],
        ["@retry\nc", ["b", "c"]],
        [JSON.stringify(["b", ...Array.from({ length: 300 }, (_, n) => `absent-${n}`)]), ["b"]],
      ],
      2,
    ),
  )("limit %#", async (limit, expected) => {
    expect(hostsOf(await runPlay(hello, { limit }, { hosts, files: { retry: "b\n" } }))).toEqual(expected);
  });

  test("[] selects no host, never all", async () => {
    expect((await runPlay(hello, { limit: "[]" }, { hosts })).outputs).toMatchObject({ reason: "no_hosts", ok: "0" });
    expect((await runPlay(hello, { limit: "[]", allow_empty: true }, { hosts })).outputs).toMatchObject({
      reason: "none",
      ok: "0",
    });
  });

  test("tags and skip_tags take commas or lines", async () => {
    const tasks = [..."abcd"].map((name) => ({ name, debug: {}, tags: [name] }));
    const run = await runPlay(play(tasks), { tags: "a, b\nc", skip_tags: "b" });
    expect(run.result.tasks.map(({ name }) => name)).toEqual(["a", "c"]);
  });
});

test("playbooks may have spaces, stand on several lines, and come from a collection", async () => {
  const book = JSON.stringify([hello]);
  const files = {
    "my site.yml": book,
    "b.yml": book,
    "c/ansible_collections/acme/web/playbooks/deploy.yml": book,
    "requirements.yml": "",
  };
  const inputs = {
    playbook: "my site.yml\r\n\r\nsite.yml b.yml -v\nacme.web.deploy",
    requirements: "requirements.yml",
  };
  const run = await runPlay(hello, inputs, { files, env: { ANSIBLE_COLLECTIONS_PATH: "c" } });
  expect(run.outputs).toMatchObject({ status: "success", ok: "4" });
});

test("configuration leaves the repository's ansible.cfg alone, and its paths start from directory", async () => {
  const files = { "ansible.cfg": "[defaults]\nroles_path = nowhere\n", "shared/r/tasks/main.yml": "- debug:\n" };
  const configuration = "[defaults]\r\nroles_path = other:./shared\r\ninventory = hosts.ini\r\n";
  const run = await runPlay(play([], { roles: ["r"] }), { configuration, inventory: "" }, { files });
  expect(run.outputs).toMatchObject({ status: "success", ok: "1" });
  expect(read(run.workspace, "ansible.cfg")).toBe(files["ansible.cfg"]);
});

describe("requirements", () => {
  function localSources() {
    const folder = folderWith({
      "role/tasks/main.yml": "- debug:\n",
      "role/meta/main.yml": "dependencies: []\n",
      "web/galaxy.yml": "namespace: acme\nname: web\nversion: 1.0.0\nreadme: README.md\nauthors: [acme]\n",
      "web/README.md": "",
      "web/roles/site/tasks/main.yml": "- debug:\n",
    });
    execFileSync("tar", ["czf", "role.tar.gz", "role"], { cwd: folder, env: cleanEnvironment(folder) });
    return {
      role: `- {name: base, src: "file://${folder}/role.tar.gz"}`,
      collection: `- {name: "${folder}/web", type: dir}`,
    };
  }

  test("a list installs roles, and a mapping roles and collections", async () => {
    const { role, collection } = localSources();
    const list = await runPlay(play([], { roles: ["base"] }), { requirements: "r.yml" }, { files: { "r.yml": role } });
    expect(list.outputs).toMatchObject({ status: "success", ok: "1" });
    const files = { "r.yml": `\ufeffroles:\r\n${role}\r\ncollections:\r\n${collection}\r\n` };
    const both = await runPlay(play([], { roles: ["base", "acme.web.site"] }), { requirements: "r.yml" }, { files });
    expect(both.outputs).toMatchObject({ status: "success", ok: "2" });
    expect(readdirSync(both.workspace).sort()).toEqual(["hosts.ini", "r.yml", "site.yml"]);
  });

  test("a failed install is a setup error with Galaxy's words", async () => {
    const run = await runPlay(
      hello,
      { requirements: "r.yml" },
      { files: { "r.yml": "- {name: x, src: 'file:///nowhere.tar.gz'}" } },
    );
    expect(run.outputs).toMatchObject({ reason: "setup_error", exit_code: "" });
    expect(run.summary).toContain("nowhere.tar.gz");
  });

  test("a missing collection gets a hint", async () => {
    const run = await runAction({}, { files: { "site.yml": JSON.stringify([play([{ "acme.web.thing": {} }])]) } });
    expect(run.summary).toContain("set requirements");
  });
});

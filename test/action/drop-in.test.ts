// What works in dawidd6/action-ansible-playbook, or with plain Ansible, works here.

import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { argStringToArray } from "../../node_modules/@actions/exec/lib/toolrunner.js";
import { splitWords } from "../../src/inputs/split-words.ts";
import {
  ansiblePython,
  cleanEnvironment,
  hostsOf,
  localHosts,
  play,
  playbookOf,
  runPlay,
  startPlay,
} from "../support/action.ts";
import { ansibleMinor } from "../support/ansible-version.ts";
import { filesUnder, folderWith, read } from "../support/folders.ts";
import { until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";

const hello = play([{ debug: {} }]);
const saving = (expression) => ({ raw: `printf %s {{ (${expression}) | string | quote }} > {{ playbook_dir }}/saved` });

/** What Ansible's own parser makes of each list of arguments: its variables, or null. */
function variablesOf(argumentLists) {
  const script = `import json, sys, yaml
from ansible.parsing.splitter import parse_kv
def read(words):
    try:
        _, text = words
        return yaml.safe_load(text) if text[0] in "{[" else parse_kv(text)
    except Exception:
        return None
print(json.dumps([read(words) for words in json.load(sys.stdin)], default=str))`;
  const options = { input: JSON.stringify(argumentLists), env: cleanEnvironment(folderWith()), encoding: "utf8" };
  return JSON.parse(spawnSync(ansiblePython(), ["-c", script], options).stdout);
}

test("options that give Ansible the meant value in that action give the same value here", () => {
  const from = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 8 });
  const password = from(..."aB3 '\"\\#$!<(=&*,[]{}é");
  const windowsPath = fc
    .array(from(..."abnt x$"), { minLength: 1, maxLength: 3 })
    .map((parts) => `C:\\${parts.join("\\")}`);
  const json = fc.dictionary(from("k", "j"), password, { maxKeys: 2 }).map((value) => JSON.stringify(value));
  const doubled = (text) => text.replaceAll("\\", "\\\\");
  const inQuotes = (text) => `"${text.replaceAll('"', '\\"')}"`;
  const escapes = [(text) => text, doubled];
  const forms = [
    (value) => `a=${value}`,
    (value) => `a='${value}'`,
    (value) => `a=${inQuotes(value)}`,
    (value) => `a=${inQuotes(`'${value}'`)}`,
    (value) => `a='${inQuotes(value)}'`,
    (value) => inQuotes(`a=${value}`),
    (value) => inQuotes(`a='${value}'`),
    (value) => inQuotes(`a="${value}"`),
    (value) => inQuotes(`{"a": "${value}"}`),
    (value) => inQuotes(`{'a': '${value}'}`),
  ];
  const cases = fc
    .sample(fc.tuple(fc.oneof(password, windowsPath, json), fc.constantFrom(...escapes), fc.constantFrom(...forms)), {
      seed: 2026,
      numRuns: 6000,
    })
    .map(([value, escaped, form]) => ({ value, text: `-e ${form(escaped(value))}` }));
  const ours = (text) => {
    try {
      return splitWords(text);
    } catch {
      return [];
    }
  };
  // That action splits with this function.
  const [there, here] = [argStringToArray, ours].map((split) => variablesOf(cases.map(({ text }) => split(text))));
  const usable = cases
    .map((each, at) => ({ ...each, there: there[at], here: here[at] }))
    .filter((each) => JSON.stringify(each.there) === JSON.stringify({ a: each.value }));
  expect(usable.length).toBeGreaterThan(1500);
  expect(usable.filter((each) => JSON.stringify(each.here) !== JSON.stringify(each.there)).slice(0, 8)).toEqual([]);
});

test("backslashes and quotes in options arrive", async () => {
  const options = String.raw`-e "a=CORP\\bob" -e b=x'y'z -e c=['p','q']`;
  const run = await runPlay(play([saving("[a, b, c] | join(' ')")]), { options });
  expect(read(run.workspace, "saved")).toBe(String.raw`CORP\bob x'y'z ['p','q']`);
});

describe("inline content is as a file in directory", () => {
  test("an inventory wins over one in options, and its folder is inventory_dir, after a refresh too", async () => {
    const tasks = [
      { raw: "printf {{ colour }} > {{ inventory_dir }}/first", when: "inventory_hostname == 'a'" },
      { meta: "refresh_inventory" },
      {
        raw: `printf "{{ inventory_dir }} {{ lookup('file', inventory_file) is search('inline') }}" > {{ inventory_dir }}/second`,
        when: "inventory_hostname == 'b'",
      },
    ];
    const inputs = {
      inventory: localHosts("a colour=inline", "b colour=inline"),
      options: "-i base.ini",
      directory: "infra",
      playbook: "../site.yml",
    };
    const run = await runPlay(play(tasks), inputs, { files: { "infra/base.ini": localHosts("a colour=file") } });
    expect([read(run.workspace, "infra/first"), read(run.workspace, "infra/second")]).toEqual([
      "inline",
      `${run.workspace}/infra True`,
    ]);
    expect(readdirSync(join(run.workspace, "infra")).sort()).toEqual(["base.ini", "first", "second"]);
  });

  const lookup = `DOCUMENTATION = """
name: where
options:
  spot: {type: path, description: x, ini: [{section: where, key: spot}]}
"""
from ansible.plugins.lookup import LookupBase
class LookupModule(LookupBase):
    def run(self, terms, variables=None, **kwargs):
        self.set_options(var_options=variables, direct=kwargs)
        return [self.get_option("spot")]
`;
  const configuration = `[defaults]
fact_caching = jsonfile
fact_caching_connection = cache
run_vars_plugins = start
lookup_plugins = ../lookups
roles_path = ../roles
[where]
spot = ../some/place
`;

  test("every setting of a configuration acts as in the folder's own ansible.cfg, for a nested Ansible too", async () => {
    const tasks = [
      { set_fact: { kept: 1, cacheable: true } },
      { raw: "cd {{ playbook_dir }} && ansible-playbook --syntax-check nested.yml" },
      saving("lookup('where')"),
    ];
    const files = {
      "lookups/where.py": lookup,
      "roles/r/tasks/main.yml": "- debug:\n",
      "infra/nested.yml": playbookOf(play([], { roles: ["r"] })),
      "infra/site.yml": playbookOf(play(tasks)),
    };
    const inputs = { directory: "infra", inventory: "../hosts.ini" };
    const traces = ({ workspace, outputs }) => [
      outputs.status,
      read(workspace, "infra/saved").replace(workspace, ""),
      readdirSync(join(workspace, "infra/cache")).length,
    ];
    const inline = await runPlay([], { ...inputs, configuration }, { files });
    const onDisk = await runPlay([], inputs, { files: { ...files, "infra/ansible.cfg": configuration } });
    expect(traces(inline)).toEqual(traces(onDisk));
    expect(traces(inline)).toEqual(["success", "/some/place", 1]);
  });

  const secretive = {
    inventory: localHosts("a token=inline-Secret"),
    configuration: "[galaxy]\ntoken = inline-Secret\n",
  };

  test("no task can copy it out of the workspace, in a retry or a shard either", async () => {
    const loot = folderWith();
    const tasks = [{ shell: `cp -rL {{ playbook_dir }} $(mktemp -d ${loot}/XXXX) && ! mkdir ${loot}/once` }];
    const run = await runPlay(play(tasks), {
      ...secretive,
      shard: "1/1",
      retries: 1,
      retry_on: "failed",
      retry_delay: "0s",
    });
    expect([run.outputs.status, hostsOf(run)]).toEqual(["success", ["a"]]);
    expect(
      filesUnder(loot)
        .map((file) => read(file))
        .join(),
    ).not.toContain("inline-Secret");
    expect(readdirSync(run.workspace).sort()).toEqual(["hosts.ini", "site.yml"]);
  });

  test("the post step removes the links of a step that was killed before Ansible read them", async () => {
    const env = {
      PATH: `${folderWith({ "ansible-playbook": "#!/bin/sh\ntouch started; exec sleep 600\n" })}:${process.env.PATH}`,
    };
    const action = startPlay(hello, secretive, { env });
    await until(() => existsSync(join(action.workspace, "started")));
    action.child.kill("SIGKILL");
    await action.done;
    expect(readdirSync(action.workspace)).toHaveLength(5);
    action.post();
    expect(readdirSync(action.workspace).sort()).toEqual(["hosts.ini", "site.yml", "started"]);
  });

  test("in a folder that cannot be written to", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const before = (folders) => [sudoer.before(folders), chmodSync(folders.workspace, 0o555)];
    const tasks = [{ assert: { that: ["inventory_dir == playbook_dir", "colour == 'red'"] } }];
    const files = { "group_vars/all.yml": "colour: red\n", "my/r/tasks/main.yml": "- debug:\n" };
    const inputs = { inventory: localHosts("a"), configuration: "[defaults]\nroles_path = my\n" };
    expect((await runPlay(play(tasks, { roles: ["r"] }), inputs, { ...sudoer, before, files })).outputs).toMatchObject({
      status: "success",
      ok: "2",
    });
  });
});

test("two variables on one line of extra_vars are one value, with a warning that shows both forms", async () => {
  const run = await runPlay(play([saving("release")]), { extra_vars: "release=v2 env=staging" });
  expect(read(run.workspace, "saved")).toBe("v2 env=staging");
  expect(run.warnings[0].message).toMatch(/"release=…" and "env=…" on lines of their own.*release: "… env=…"/);
});

test("extra_vars may use one anchor 120 times", async () => {
  const run = await runPlay(play([saving("all | length")]), {
    extra_vars: `one: &a [x]\nall: [${Array(120).fill("*a")}]`,
  });
  expect(read(run.workspace, "saved")).toBe("120");
});

test.each(sampleOf([{}, { shard: "1/2" }], 1))(
  "a missing inventory in options is named, with the way out (%o)",
  async (inputs) => {
    const run = await runPlay(hello, {
      inventory: localHosts("a"),
      options: "--inventory .hosts\n--verbose",
      ...inputs,
    });
    expect(run.outputs).toMatchObject({
      status: "failure",
      message: expect.stringMatching(/"--inventory \.hosts".*Remove it/),
    });
  },
);

test("the action causes no warning that plain Ansible would not print", async () => {
  const run = await runPlay(play([{ ping: {} }]), { fast: true });
  const plain = spawnSync("ansible-playbook", ["-i", "hosts.ini", "site.yml"], {
    cwd: run.workspace,
    env: cleanEnvironment(folderWith()),
    encoding: "utf8",
  });
  const warningsIn = (text) => text.match(/\[(DEPRECATION )?WARNING\].{20}/g);
  expect(warningsIn(run.outputs.output)).toEqual(warningsIn(plain.stdout + plain.stderr));
});

test("a copy loop's diffs have their paths where results have no invocation, as since 2.21", async () => {
  const dropping = `from ansible.plugins.callback import CallbackBase
from ansible.plugins.action.copy import ActionModule
ActionModule._ensure_invocation = lambda self, result: {key: value for key, value in result.items() if key != "invocation"}
class CallbackModule(CallbackBase):
    CALLBACK_NEEDS_ENABLED = True
`;
  const tasks = [{ copy: { content: "x\n", dest: "{{ item }}" }, loop: ["one", "two"] }];
  const run = await runPlay(
    play(tasks),
    { check_mode: true, diff: true },
    { files: ansibleMinor < 21 ? { "callback_plugins/drop.py": dropping } : {} },
  );
  expect(run.result.diffs.map(({ path }) => path)).toEqual(["one", "two"]);
});

import { expect, test } from "vitest";
import { localHosts, play, runPlay } from "../support/action.ts";

const hosts = ["web1", "web2"];
const deploy = play([{ debug: {}, tags: ["deploy"] }]);
const second = (pattern, tasks = [{ debug: {} }]) => [deploy, play(tasks, { hosts: pattern })];
const including = play([
  { debug: {}, tags: "always" },
  { include_tasks: "more.yml", when: false, tags: "always" },
]);
const files = { "more.yml": "- debug:\n  tags: [inner]\n", ".github/workflows/w.yml": "tags: deplyo\n" };

test.each([
  ["deplyo", deploy, { tags: "deploy, deplyo" }],
  ["deplyo", including, { options: "-t deplyo" }],
  ["dangerus", deploy, { skip_tags: "dangerus" }],
  ["wbe2", deploy, { limit: "web1\nwbe2" }],
  ["wbe2", deploy, { limit: "web:!wbe2", shard: "2/2" }],
  ["wbe", second("wbe"), {}],
  ["wbe", second("{{ target }}"), { extra_vars: "target=wbe" }],
])("%s gets a warning, at the top of the summary too (%#)", async (word, plays, inputs) => {
  const run = await runPlay(plays, inputs, { hosts, files });
  expect(run.outputs.status).toBe("success");
  expect(run.warnings[0]).toMatchObject({ title: "Unmatched", message: expect.stringContaining(`"${word}"`) });
  expect(run.summary.split("<details>")[0]).toContain(word);
});

test("fail_on: unmatched makes it red, and the annotation is at the play", async () => {
  const run = await runPlay(second("wbe"), { fail_on: "unmatched" });
  expect(run.outputs).toMatchObject({ reason: "unmatched", message: expect.stringContaining('"wbe"') });
  expect(run.warnings[0]).toMatchObject({ file: "site.yml", line: "8" });
});

const tagged = [{ debug: {}, tags: ["db"] }];
const grouping = (task) => [play([task]), play([{ debug: {} }], { hosts: "os_RedHat" })];

test.each([
  ["a play that the limit emptied, or its tag", second("web2", tagged), { limit: "web1", tags: "deploy, db" }],
  ["a play that a shard emptied, or its tag", second("web2", tagged), { shard: "1/2", tags: "deploy, db" }],
  [
    "a declared group with no hosts",
    second("spare"),
    { inventory: `${localHosts("web1")}[spare]\n`, limit: "web,spare" },
  ],
  ["an absent group beside one that matches", second("web:db:!maintenance"), {}],
  ["a group that group_by could have made", grouping({ group_by: { key: "os_{{ 'Debian' }}" } }), {}],
  [
    "a group that a skipped add_host would have made",
    grouping({ add_host: { name: "x", groups: "os_RedHat" }, when: false }),
    {},
  ],
  ["a default that is meant to match nothing", second("{{ target | default('nobody') }}"), {}],
  ["a tag in an include that did not run", including, { tags: "inner" }],
  ["Ansible's special tags", deploy, { tags: "all, tagged", skip_tags: "never" }],
  ["a standing tag of ansible.cfg", deploy, { configuration: "[tags]\nskip = notest\n" }],
  ["a limit of patterns and localhost", deploy, { limit: "web*\n~^web\nlocalhost\nweb[0]" }],
])("there is no alarm for %s", async (_, plays, inputs) => {
  const run = await runPlay(plays, { fail_on: "unmatched", ...inputs }, { hosts, files });
  expect([run.outputs.reason, run.result.unmatched]).toEqual(["none", []]);
  expect(run.result.notes.filter(({ text }) => text.includes("plugin"))).toEqual([]);
});

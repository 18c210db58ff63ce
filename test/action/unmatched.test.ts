import { expect, test } from "vitest";
import { localHosts, play, runPlay } from "../support/action.ts";
import { sampleOf } from "../support/sample.ts";

const hosts = ["web1", "web2"];
const deploy = play([{ debug: {}, tags: ["deploy"] }]);
const second = (pattern, tasks = [{ debug: {} }]) => [deploy, play(tasks, { hosts: pattern })];
const including = play([
  { debug: {}, tags: "always" },
  { include_tasks: "more.yml", when: false, tags: "always" },
]);
const files = { "more.yml": "- debug:\n  tags: [inner]\n", ".github/workflows/w.yml": "tags: deplyo\n" };

test.each(
  sampleOf(
    [
      [
        ["deplyo", "dangerus", "wbe2", "wbe", "bd"],
        [...second("wbe"), play([{ debug: {} }], { hosts: "{{ target }}" })],
        { tags: "deploy, deplyo", skip_tags: "dangerus", limit: "web1\nwbe2", extra_vars: "target=bd" },
      ],
      [["deplyo", "wbe2"], including, { options: "-t deplyo", limit: "web:!wbe2", shard: "2/2" }],
    ],
    2,
  ),
)("each of %j gets a warning, at the top of the summary too", async (words, plays, inputs) => {
  const run = await runPlay(plays, inputs, { hosts, files });
  expect(run.outputs.status).toBe("success");
  for (const word of words) {
    expect(run.warnings).toContainEqual(
      expect.objectContaining({ title: "Unmatched", message: expect.stringContaining(`"${word}"`) }),
    );
    expect(run.summary.split("<details>")[0]).toContain(word);
  }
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
    "a declared group with no hosts, an absent one beside one that matches, or a default meant to match nothing",
    ["spare", "web:db:!maintenance", "{{ target | default('nobody') }}"].flatMap((pattern) => second(pattern)),
    { inventory: `${localHosts("web1")}[spare]\n`, limit: "web,spare" },
  ],
  ["a group that group_by could have made", grouping({ group_by: { key: "os_{{ 'Debian' }}" } }), {}],
  [
    "a group that a skipped add_host would have made",
    grouping({ add_host: { name: "x", groups: "os_RedHat" }, when: false }),
    {},
  ],
  ["a tag in an include that did not run", including, { tags: "inner" }],
  ["Ansible's special tags", deploy, { tags: "all, tagged", skip_tags: "never" }],
  [
    "a standing tag of ansible.cfg, or a limit of patterns and localhost",
    deploy,
    { configuration: "[tags]\nskip = notest\n", limit: "web*\n~^web\nlocalhost\nweb[0]" },
  ],
])("there is no alarm for %s", async (_, plays, inputs) => {
  const run = await runPlay(plays, { fail_on: "unmatched", ...inputs }, { hosts, files });
  expect([run.outputs.reason, run.result.unmatched]).toEqual(["none", []]);
  expect(run.result.notes.filter(({ text }) => text.includes("plugin"))).toEqual([]);
});

// Every command and diff in a report belongs to the host and the task that it is shown for.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { play, playbookOf, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { startGitHub } from "../support/github-server.ts";
import { randomFrom } from "../support/random.ts";

const HOSTS = ["web1", "web2", "db1"];
const ITEMS = ["cron", "nginx", "redis"];
const planning = { check_mode: true, diff: true };
/** In a command or a diff: its task, item, host and release. */
const MARKS = /T(\d+)_([a-z]+)_([a-z]+\d)_v(\d)/g;
const NAMES = [
  (label) => label,
  (label) => `${label} on {{ inventory_hostname }}`,
  (label) => `${label} of {{ site }}`,
  (label) => `${label} to v{{ release }}`,
];

/** Each seed has commands and diffs, alone and in a looped include, and two tasks that share a name. */
function projectOf(seed, disk) {
  const { pick, some, between } = randomFrom(seed);
  const [files, expected] = [{}, []];
  for (const host of HOSTS) files[`host_vars/${host}.yml`] = `site: site-${host}\n`;
  const tasks = [0, 1, 2, 3, 4, 5].map((number) => {
    const [isLooped, isTwin] = [number < 2, number > 3];
    const [hosts, items] = [some(HOSTS, between(3, 6)), isLooped ? ITEMS : ["only"]];
    const mark = `T${number}_{{ item | default('only') }}_{{ inventory_hostname }}`;
    const text = `${mark}_v{{ release }}`;
    const does =
      number % 2 || isTwin ? { copy: { content: `${text}\n`, dest: `${disk}/${mark}` } } : { raw: `: ${text}` };
    const name = isTwin
      ? "Twin"
      : NAMES[(seed + number) % NAMES.length](`Do T${number}${isLooped ? " {{ item }}" : ""}`);
    expected.push(...hosts.flatMap((host) => items.map((item) => `T${number}_${item}_${host}`)));
    const when = `inventory_hostname in ${JSON.stringify(hosts)}`;
    if (!isLooped) return { name, ...does, when };
    files[`t${number}.yml`] = playbookOf({ name, ...does });
    return { include_tasks: `t${number}.yml`, loop: items, when };
  });
  return {
    plays: play(tasks, { ...pick([{}, { serial: 2 }]), strategy: seed % 2 ? "free" : "linear" }),
    files,
    expected,
  };
}

function shownInResult({ plans, diffs, approval }) {
  const of = (entries, field, side) =>
    entries.map((entry) => ({ name: entry.task.name, hosts: entry.hosts, text: entry[field], side }));
  const refused = approval?.outside ?? [];
  const commands = [...plans.flatMap(({ entries }) => entries), ...refused];
  return [...of(commands, "shown", "Now"), ...of(diffs, "text", "Now"), ...of(refused, "approved", "Approved")];
}

/** As a reader takes it: a text is for the hosts of its own label, or else for those of its task. */
function shownInMarkdown(markdown) {
  const hostsIn = (text) =>
    text.includes("all 3 hosts") ? HOSTS : HOSTS.filter((host) => text.includes(`\`${host}\``));
  return markdown.split(/^- (?=`)/m).flatMap((item) => {
    const [, name, head, body = ""] = /^`([^`]*)`(.*)\n([\s\S]*)/.exec(item) ?? [];
    return [...body.matchAll(/([\s\S]*?)```\w*\n([\s\S]*?)```/g)].map(([, before, text]) => {
      const label = before.replace(/What differs.*/g, "");
      const hosts = hostsIn(label).length > 0 ? hostsIn(label) : hostsIn(head);
      return { name, hosts, text, side: label.includes("Approved") ? "Approved" : "Now" };
    });
  });
}

/** Returns the marks that each side shows. */
function checked(shown, releases) {
  const seen = { Approved: [], Now: [] };
  for (const { name, hosts, text, side } of shown) {
    const marks = [...text.matchAll(MARKS)];
    expect(marks.length, text).toBeLessThan(2);
    for (const [, number, item, host, release] of marks) {
      const label = `Do T${number}${item === "only" ? "" : ` ${item}`}`;
      const names =
        Number(number) > 3
          ? ["Twin"]
          : ["", " on <host>", ` of site-${host}`, ` to v${releases.Now}`].map((end) => label + end);
      expect(names).toContain(name);
      expect([hosts, Number(release)], `${name}: ${text}`).toEqual([[host], releases[side]]);
      seen[side].push(`T${number}_${item}_${host}`);
    }
  }
  return { Approved: seen.Approved.sort(), Now: seen.Now.sort() };
}

test.each([0, 1, 2])("a plan and its refusal, seed %i", async (seed) => {
  const github = await startGitHub();
  onTestFinished(github.stop);
  const { plays, files, expected } = projectOf(seed, folderWith());
  const step = (release, inputs) =>
    runPlay(
      plays,
      { comment: "always", comment_details: true, github_token: "token", ...inputs },
      { hosts: HOSTS, env: github.env, files: { ...files, "group_vars/all.yml": `release: ${release}\n` } },
    );
  const reportsOf = ({ result, summary }) => [
    shownInResult(result),
    ...[summary, github.comments.at(-1).body].map(shownInMarkdown),
  ];
  expected.sort();
  const plan = await step(1, planning);
  for (const shown of reportsOf(plan)) expect(checked(shown, { Now: 1 })).toEqual({ Approved: [], Now: expected });
  // A comment holds commands, and no diffs.
  const [approved_plan, Approved] =
    seed === 2
      ? ["pull_request", expected.filter((mark) => /^T[02]/.test(mark))]
      : [plan.outputs.result_file, expected];
  const refused = await step(2, { approved_plan });
  for (const shown of reportsOf(refused))
    expect(checked(shown, { Approved: 1, Now: 2 })).toEqual({ Approved, Now: expected });
});

test("an edit is refused under its own item's name, and the audit pairs each host's diffs", async () => {
  const disk = folderWith();
  const mark = "T0_{{ item }}_{{ inventory_hostname }}";
  const copy = { content: `${mark}_v{{ said.stdout | default(1) }}\n`, dest: `${disk}/${mark}` };
  const plays = play([
    { raw: "printf 2", register: "said" },
    { include_tasks: "t.yml", loop: ["cron", "nginx"] },
  ]);
  const options = { hosts: HOSTS, files: { "t.yml": playbookOf({ name: "Do T0 {{ item }}", copy }) } };
  const approved = { approved_plan: (await runPlay(plays, planning, options)).outputs.result_file };
  const applied = await runPlay(plays, approved, options);
  const all = HOSTS.flatMap((host) => [`T0_cron_${host}`, `T0_nginx_${host}`]).sort();
  const [audit] = /### .*Changed outside the plan[\s\S]*?\n(?:###|<details)/.exec(applied.summary);
  expect(checked(shownInMarkdown(audit), { Approved: 1, Now: 2 })).toEqual({ Approved: all, Now: all });
  for (const name of all) writeFileSync(join(disk, name), name === "T0_nginx_web2" ? "by hand\n" : "");
  const { outside } = (await runPlay(plays, approved, options)).result.approval;
  expect(outside.map(({ task, hosts, cause }) => [task.name, hosts, cause])).toEqual([
    ["Do T0 nginx", ["web2"], "edit"],
  ]);
});

test("naming a task for each host runs no lookup in its name", async () => {
  const counts = async (inputs) => {
    const disk = folderWith();
    const name = `Do {{ lookup('pipe', 'echo >> ${disk}/count; echo it') }}`;
    const run = await runPlay(play([{ name, raw: "true" }]), inputs, { hosts: HOSTS });
    return [run.result.tasks.map((task) => task.name), read(disk, "count")];
  };
  expect(await counts(planning)).toEqual([["Do it"], (await counts({}))[1]]);
});

test("a diff that is a plain string is shown without its passwords, and is held to the plan", async () => {
  const disk = folderWith({ device: "+vlan 10\n+username ops password 0 hunter2222" });
  const module = `#!/usr/bin/python
from ansible.module_utils.basic import AnsibleModule
AnsibleModule({}, supports_check_mode=True).exit_json(changed=True, diff=open("${disk}/device").read())
`;
  const step = (inputs) => runPlay(play([{ device: {} }]), inputs, { files: { "library/device.py": module } });
  const plan = await step(planning);
  expect(plan.result.diffs).toMatchObject([{ text: "+vlan 10\n+username ops password ***\n", added: 2 }]);
  expect([plan.summary.includes("+vlan 10"), plan.everything().includes("hunter2222")]).toEqual([true, false]);
  const approved = { approved_plan: plan.outputs.result_file, fail_on: "unplanned" };
  expect((await step(approved)).outputs.reason).toBe("none");
  writeFileSync(join(disk, "device"), "+vlan 10\n-vlan 20");
  expect((await step(approved)).outputs.reason).toBe("plan_changed");
});

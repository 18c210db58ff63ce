import { expect, test } from "vitest";
import { hintsFor, withheldSecretsHint } from "../../src/view/hints.ts";
import { localHosts, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { failure, finished } from "../support/results.ts";

const failedWith = (message) => finished([], { failures: [failure(["a"], { message })] });

test.each([
  "couldn't resolve module/action 'acme.no.m'. This often indicates a misspelling",
  `Could not load "acme.no.f": 'Invalid plugin FQCN (acme.no.f): unable to locate collection acme.no'`,
  "lookup plugin (acme.no.l) not found",
  "The lookup plugin 'acme.no.l' was not found.",
  "Syntax error in template: No filter named 'acme.no.f'.",
  "Syntax error in template: No test named 'acme.no.t'.",
])("a missing collection names the inputs to set: %s", (message) => {
  expect(hintsFor(failedWith(message))).toEqual([expect.stringMatching(/requirements.*ansible-core alone.*13/)]);
});

test.each([
  ["Permission denied (publickey).", false, 1],
  ["Permission denied (publickey).", true, 0],
  ["boom", false, 0],
])("withheld secrets, after %s with a key: %s", (message, login, count) => {
  expect(withheldSecretsHint(failedWith(message), "a fork", { login, vault: false })).toHaveLength(count);
});

test.each([
  ["pull_request", "someone", "other/infra", ["from a fork"]],
  ["pull_request", "dependabot[bot]", "acme/infra", ["Dependabot"]],
  ["pull_request", "someone", "acme/infra", []],
  ["pull_request_target", "someone", "other/infra", []],
])("a locked vault in a %s by %s from %s", async (GITHUB_EVENT_NAME, GITHUB_ACTOR, full_name, kinds) => {
  const workspace = folderWith({
    "site.yml": playbookOf(play([{ debug: {} }], { vars_files: ["vault.yml"] })),
    "hosts.ini": localHosts("a"),
    "vault.yml": "$ANSIBLE_VAULT;1.1;AES256\n3030\n",
    event: JSON.stringify({
      pull_request: { head: { repo: { full_name } }, base: { repo: { full_name: "acme/infra" } } },
    }),
  });
  const env = { GITHUB_EVENT_NAME, GITHUB_ACTOR, GITHUB_EVENT_PATH: `${workspace}/event` };
  const { code, notices, summary } = await runAction(
    { playbook: "site.yml", inventory: "hosts.ini" },
    { workspace, env },
  );
  const hints = notices.map(({ message }) => message).filter((message) => message.includes("impact_only"));
  expect([code, hints, /impact.{1,2}only/.test(summary)]).toEqual([
    1,
    kinds.map((kind) => expect.stringContaining(kind)),
    kinds.length > 0,
  ]);
});

test("check_errors is suggested for just the hosts that it takes further", async () => {
  const missing = { lineinfile: { path: "absent", line: "x" } };
  const failing = {
    helped: missing,
    reads: { debug: { msg: "{{ said.json.version }}" } },
    argument: { file: { path: "x", mod: "0600" } },
    value: { file: { path: "x", state: "dir" } },
    source: { copy: { src: "absent", dest: "x" } },
    item: { lineinfile: { path: "absent", line: "x", state: "{{ item }}" }, loop: ["present", "gone"] },
    idle: missing,
  };
  const plays = play([
    { raw: "true", register: "said", when: "inventory_hostname != 'idle'" },
    ...Object.entries(failing).map(([host, task]) => ({ ...task, when: `inventory_hostname == '${host}'` })),
  ]);
  const hosts = Object.keys(failing);
  const strict = await runPlay(plays, { check_mode: true }, { hosts });
  const going = await runPlay(plays, { check_mode: true, check_errors: "continue" }, { hosts });
  const hintsOf = ({ result }) => result.notes.map(({ text }) => text).filter((text) => text.includes("check_errors"));
  expect(strict.json("failed_hosts")).toHaveLength(hosts.length);
  expect(hosts.filter((host) => !going.json("failed_hosts").includes(host))).toEqual(["helped", "reads"]);
  expect([hintsOf(strict), hintsOf(going)]).toEqual([
    [expect.stringMatching(/failed on helped(,| and) reads after/)],
    [],
  ]);
});

test("a failure links to its entry in the troubleshooting page of the version that ran", async () => {
  const env = { GITHUB_ACTION_REPOSITORY: "acme/action", GITHUB_ACTION_REF: "v1.2" };
  const { summary, stdout } = await runAction({ playbook: "missing.yml" }, { env });
  for (const text of [summary, stdout])
    expect(text).toContain("https://github.com/acme/action/blob/v1.2/docs/troubleshooting.md#invalid_input");
});

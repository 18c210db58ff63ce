import { describe, expect, test } from "vitest";
import { play } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { taped } from "../support/replay.ts";

const { runPlay } = taped("reports", 1);
const github = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_REPOSITORY: "acme/infra", GITHUB_SHA: "abc123" };

describe("annotations", () => {
  test("point at the task, in roles and includes too, once for all its hosts", async () => {
    const files = {
      "infra/site.yml": "- hosts: all\n  gather_facts: false\n  roles: [my app]\n",
      "infra/roles/my app/tasks/main.yml":
        "- block:\n    - name: Try\n      fail:\n  rescue:\n    - include_tasks: more.yml\n",
      "infra/roles/my app/tasks/more.yml":
        "- fail:\n  ignore_errors: true\n- name: Start\n  shell: echo broken >&2; exit 3\n",
    };
    const run = await runPlay(
      [],
      { directory: "infra", inventory: "../hosts.ini" },
      { files, hosts: ["a", "b"], env: github },
    );
    expect(run.errors).toMatchObject([
      { file: "infra/roles/my app/tasks/main.yml", line: "2", title: "Cause: my app : Try" },
      {
        file: "infra/roles/my app/tasks/more.yml",
        line: "3",
        title: "Failed: my app : Start",
        message: expect.stringMatching(/^a, b: .*\(rc 3\)\nbroken$/),
      },
      { message: '2 of 2 hosts (a, b) failed at "my app : Try", and after a rescue at "my app : Start".' },
    ]);
    expect(run.summary).toContain(
      "(https://git.example.com/acme/infra/blob/abc123/infra/roles/my%20app/tasks/more.yml#L3)",
    );
    expect(run.summary).toMatch(/### Cause.*### Failures.*### Hosts.*<summary>Ignored failures \(2\)/s);
  });

  test("point at a syntax error, which the summary shows", async () => {
    const run = await runPlay("- hosts: all\n  tasks:\n    - debug: a: b\n");
    expect(run.errors[0]).toMatchObject({ file: "site.yml", line: "3" });
    expect(run.summary).toMatch(/mapping values are not allowed|Colons in unquoted values/i);
  });

  test("show the failing items of a loop", async () => {
    const run = await runPlay(play([{ fail: { msg: "bad {{ item }}" }, loop: ["x", "y"], when: "item == 'y'" }]));
    expect(run.errors[0].message).toContain("item y: bad y");
  });
});

test("a clean run's summary is a few lines, and the rest is folded", async () => {
  const { summary } = await runPlay(
    play([
      { name: "Nap", raw: "sleep 0.3" },
      { name: "Quick", debug: {} },
    ]),
    { title: "Production" },
  );
  const unfolded = summary
    .replace(/<details>.*?<\/details>/gs, "")
    .split("\n")
    .filter(Boolean);
  expect(unfolded).toEqual([
    "## ✅ Deployed: Production",
    "**Succeeded on 1 host (web1); 1 host changed.**",
    expect.stringContaining("2 ok, 1 changed"),
    "✅ changed (1): `web1`",
  ]);
  expect(summary).toMatch(/`Nap`.*\n.*`Quick`[\s\S]*```mermaid\ngantt/);
});

test("summary: failure and never decide only whether the job gets it", async () => {
  const quiet = await runPlay(play([{ debug: {} }]), { summary: "failure" });
  expect(quiet.summary).toBe("");
  expect(read(quiet.outputs.summary_file)).toContain("Succeeded");
  expect((await runPlay(play([{ fail: {} }]), { summary: "FAILURE" })).summary).toContain("failed");
  expect((await runPlay(play([{ fail: {} }]), { summary: "never" })).summary).toBe("");
});

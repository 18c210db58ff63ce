import { expect, test } from "vitest";
import { playbookOf, runAction } from "../support/action.ts";
import { commit, repositoryWith } from "../support/git.ts";

test("a task that stops a service brings the roles that start it, and those that only start one stay apart", async () => {
  const start = (name) => ({ service: { name, state: "started" } });
  const roles = {
    edited: [{ raw: "echo {{ port }}" }, start("db")],
    starter: [{ systemd: { name: "{{ item }}.service", state: "started" }, loop: ["app"] }],
    other: [start("db"), { raw: "true", notify: "restart" }],
  };
  const workspace = repositoryWith({
    "hosts.ini": "a\n",
    "group_vars/all.yml": "port: 80\n",
    "site.yml": playbookOf([
      {
        hosts: "all",
        pre_tasks: [{ service: { name: "app", state: "stopped" } }],
        roles: Object.keys(roles),
        post_tasks: [{ debug: {} }],
        handlers: [{ name: "restart", service: { name: "app", state: "restarted" } }],
      },
    ]),
    ...Object.fromEntries(
      Object.entries(roles).map(([role, tasks]) => [`roles/${role}/tasks/main.yml`, playbookOf(tasks)]),
    ),
  });
  commit(workspace, { "group_vars/all.yml": "port: 81\n" });
  const inputs = { playbook: "site.yml", inventory: "hosts.ini", changed_since: "HEAD~1", impact_only: true };
  const { result } = await runAction(inputs, { workspace });
  expect(result.affected.flatMap(({ role }) => role || []).sort()).toEqual(["edited", "starter"]);
});

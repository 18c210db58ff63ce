// The benchmark's workloads for changed_since.
import { join } from "node:path";
import { play, playbookOf } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { commit, repositoryWith } from "../support/git.ts";
import { plainAnsible } from "./contenders.ts";
import { startDistantHosts } from "./distant-hosts.ts";

const numbered = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}`);

/** Each role has a folder, a template and a command. The last commit changes one template. */
function repositoryOf(roleCount, inventory, home, includeCount = 0) {
  const [roles, includes] = [numbered("role", roleCount), numbered("part", includeCount)];
  const filesOf = (role) => {
    const path = `${home}/{{ inventory_hostname }}-${role}`;
    const tasks = [
      { file: { path, state: "directory" } },
      { template: { src: "conf.j2", dest: `${path}/conf` } },
      { command: "true", changed_when: false },
      ...includes.map((name) => ({ include_tasks: `${name}-{{ ansible_os_family }}.yml` })),
    ];
    return [
      ...includes.map((name) => [`roles/${role}/tasks/${name}-Debian.yml`, playbookOf([{ command: `echo ${name}` }])]),
      [`roles/${role}/tasks/main.yml`, playbookOf(tasks)],
      [`roles/${role}/defaults/main.yml`, `${role}_port: 80\n`],
      [`roles/${role}/templates/conf.j2`, `{{ inventory_hostname }}:{{ ${role}_port }}\n`],
    ];
  };
  const files = { "hosts.ini": inventory, "site.yml": playbookOf(play([], { roles })) };
  return repositoryWith({ ...files, ...Object.fromEntries(roles.flatMap(filesOf)) });
}

const change = (workspace, text) =>
  commit(workspace, { "roles/role7/templates/conf.j2": `${text} {{ role7_port }}\n` });
const narrowed = { changed_since: "HEAD~1" };

/** Seconds for plain Ansible's full run, a narrowed run, and a narrowed plan with its apply. */
export async function narrowedOverSsh(ours) {
  const { home, inventory, inputs: login, args, stop } = await startDistantHosts();
  const workspace = repositoryOf(20, inventory, home);
  const step = async (inputs, more) =>
    (await ours({ workspace, inputs: { ...login, fast: true, ...inputs }, ...more })).seconds;
  try {
    await step({});
    change(workspace, "one");
    const plain = (await plainAnsible({ workspace, args })).seconds;
    change(workspace, "two");
    const run = await step(narrowed);
    change(workspace, "three");
    const saveResultAs = join(folderWith(), "plan.json");
    const plan = await step({ ...narrowed, check_mode: true, diff: true }, { saveResultAs });
    return { plain, run, planAndApply: plan + (await step({ ...narrowed, approved_plan: saveResultAs })) };
  } finally {
    stop();
  }
}

export async function impact(ours, roleCount, hostCount, includeCount) {
  const hosts = numbered("web", hostCount).map(
    (name, index) => `${name} ansible_host=10.0.${index >> 8}.${index % 256}`,
  );
  const workspace = repositoryOf(roleCount, `${hosts.join("\n")}\n`, "/nowhere", includeCount);
  change(workspace, "one");
  const listing = (await plainAnsible({ workspace, args: ["--list-tasks"] })).seconds;
  return { listing, ...(await ours({ workspace, inputs: { ...narrowed, impact_only: true }, measureMemory: true })) };
}

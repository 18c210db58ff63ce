// Takes the manual's pictures from real runs. Given a folder, it also puts there each kind of step's page and summary,
// in light and dark and at a phone's width, to be looked at.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialiseResult } from "../../src/result/result-file.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { localHosts, runAction } from "../support/action.ts";
import { launch } from "../support/browser.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { commit, repositoryWith } from "../support/git.ts";
import { render } from "../support/markdown.ts";
import { largeFleet } from "../support/results.ts";
import makeScratch from "../support/scratch.ts";

const removeScratch = makeScratch();
const HOSTS = ["web1", "web2", "web3", "web4"];
const conf = (connections) => `listen 443 ssl;\nworker_connections ${connections};\nkeepalive_timeout 65;\n`;
const workspace = repositoryWith({
  "inventories/prod": localHosts(...HOSTS),
  "group_vars/all.yml": "connections: 512\nrelease: v1\nbroken: ''\n",
  "site.yml":
    "- name: Deploy\n  hosts: all\n  gather_facts: false\n  serial: '{{ batch | default(4) }}'\n  roles: [nginx, app]\n",
  "roles/nginx/templates/site.conf": conf("{{ connections }}"),
  "roles/nginx/tasks/main.yml": "- name: Configure the site\n  template: {src: site.conf, dest: srv/site.conf}\n",
  "roles/app/tasks/main.yml": `- name: Migrate the database
  command: echo migrate --release {{ release }}
  when: inventory_hostname == 'web1'
- block:
    - name: Health check
      fail: {msg: "GET /health returned 502 Bad Gateway"}
      when: inventory_hostname == broken
  rescue:
    - name: Abort the rollout
      fail: {msg: The new release is not healthy}
`,
  "srv/site.conf": conf(512),
});

const reports = folderWith();
async function step(name, inputs) {
  const site = inputs.merge ? {} : { playbook: "site.yml", inventory: "inventories/prod", diff: true };
  const env = { GITHUB_REPOSITORY: "acme/infra" };
  const run = await runAction(
    { ...site, html_report: join(reports, `${name}-page.html`), ...inputs },
    { workspace, env },
  );
  const style = `:root { color-scheme: light dark } body { font: 15px/1.5 sans-serif; margin: 20px }
    code, pre { background: #8882; border-radius: 6px; padding: 2px 5px } pre { padding: 10px; overflow: auto }
    pre code { background: none; padding: 0 } table { border-collapse: collapse; display: block; overflow: auto }
    td, th { border: 1px solid #8886; padding: 4px 12px } details { margin: 8px 0 }`;
  writeFileSync(
    join(reports, `${name}-summary.html`),
    `<meta charset="utf-8"><style>${style}</style>${render(read(run.outputs.summary_file))}`,
  );
  return run.outputs;
}

const setValues = (release) =>
  commit(workspace, { "group_vars/all.yml": `connections: 2048\nrelease: ${release}\nbroken: ''\n` });
setValues("v2");
copyFileSync((await step("plan", { check_mode: true })).result_file, join(reports, "plan.json"));
setValues("v3");
await step("refusal", { approved_plan: join(reports, "plan.json") });
await step("narrowed", { changed_since: "HEAD~1" });
await step("failure", { extra_vars: "batch=1\nbroken=web2" });
const withAccounts = (connections, packages, state) => ({
  "group_vars/all.yml": `connections: ${connections}\nrelease: v3\nbroken: ''\npackages: [${packages}]
accounts: [{name: ann, state: present}, {name: carol, state: ${state}}]\n`,
});
commit(workspace, {
  ...withAccounts(2048, "curl, git", "present"),
  "roles/nginx/handlers/main.yml": "- name: Reload nginx\n  command: nginx -s reload\n",
  "roles/nginx/templates/site.conf": `server_name {{ ansible_facts.fqdn }};\n${conf("{{ connections }}")}`,
  "roles/nginx/tasks/main.yml": `- name: Install packages
  apt: {name: "{{ packages }}"}
- name: Manage accounts
  user: {name: "{{ item.name }}", state: "{{ item.state }}"}
  loop: "{{ accounts }}"
- name: Configure the site
  template: {src: site.conf, dest: /etc/nginx/site.conf}
  notify: Reload nginx
`,
});
commit(workspace, withAccounts(4096, "curl, jq", "absent"));
await step("rendered", { validate: true, compare_with: "HEAD^" });
commit(workspace, {
  "roles/nginx/templates/site.conf": conf("{{ conections }}"),
  "roles/nginx/tasks/main.yml": read(workspace, "roles/nginx/tasks/main.yml").replace("Reload nginx", "Reload ngnix"),
});
await step("problems", { validate: true });
const fleet = largeFleet(2000, 20);
writeFileSync(join(reports, "fleet.json"), serialiseResult(fleet, judge(fleet, STRICT_GATES)));
await step("merge", { merge: join(reports, "fleet.json") });

const browser = await launch();
async function shoot(report, path, width, colorScheme = "light", maxHeight = 1400) {
  const page = await browser.newPage({ viewport: { width, height: 700 }, colorScheme });
  const [name, choice = ""] = report.split("#");
  await page.goto(`file://${join(reports, name)}.html#${choice}`);
  await page.screenshot({ path, fullPage: !choice, clip: { x: 0, y: 0, width, height: maxHeight } });
  await page.close();
}
await shoot("problems-summary", join(root, "docs/images/problems.png"), 860, "light", 350);
await shoot("rendered-summary", join(root, "docs/images/rendered.png"), 860, "light", 900);
await shoot("plan-summary", join(root, "docs/images/plan.png"), 860);
await shoot("failure-summary", join(root, "docs/images/failure.png"), 860);
await shoot("failure-page", join(root, "docs/images/page.png"), 1000, "light", 1330);
const [folder] = process.argv.slice(2);
for (const name of folder ? ["problems", "rendered", "failure", "plan", "refusal", "narrowed", "merge"] : []) {
  await shoot(`${name}-summary`, join(folder, `${name}-summary.png`), 860);
  await shoot(`${name}-page`, join(folder, `${name}-light.png`), 1000);
  await shoot(`${name}-page`, join(folder, `${name}-dark.png`), 1000, "dark");
  await shoot(`${name}-page`, join(folder, `${name}-phone.png`), 360);
}
if (folder) {
  await shoot("failure-page#host=web2", join(folder, "story-light.png"), 1000);
  await shoot("failure-page#host=web2", join(folder, "story-phone.png"), 360, "dark");
}
await browser.close();
await removeScratch();

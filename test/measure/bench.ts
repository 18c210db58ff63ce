// `npm run bench -- [WORKLOAD ...] [FOLDER OF ANOTHER ACTION ...]`. docs/benchmark.md explains the method.
import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { copyFileSync, statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import { seal } from "../../src/install/store.ts";
import { pack } from "../../src/plan/packing.ts";
import { which } from "../../src/process/which.ts";
import { ansiblePython, localHosts, play, playbookOf } from "../support/action.ts";
import { chromium, launch, NEEDS_CHROMIUM, pageFileOf } from "../support/browser.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { commit, git } from "../support/git.ts";
import { packWheels, pathWith, startIndex, UV_WHEEL, uv } from "../support/package-index.ts";
import { largeProject, planOf } from "../support/plans.ts";
import { largeFleet } from "../support/results.ts";
import makeScratch from "../support/scratch.ts";
import { hasSshd, makeKey, NEEDS_SSHD } from "../support/sshd.ts";
import {
  actionIn,
  ansibleRunner,
  command,
  emptyNode,
  GaveUp,
  PATIENCE_SECONDS,
  pipAndAnsible,
  plainAnsible,
} from "./contenders.ts";
import { startDistantHosts } from "./distant-hosts.ts";
import { impact, narrowedOverSsh } from "./narrowed.ts";
import { cancelled, differing, failing, printing, replaying, rolling, timingTheSource } from "./stand-ins.ts";

const COLOURED_LINE = `\x1b[0;32mok: [web1] => {"msg": "${"x".repeat(60)}"}\x1b[0m\n`;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const hostNames = (count) => Array.from({ length: count }, (_, index) => `web${index}`);
const project = (hosts, tasks) => ({
  workspace: folderWith({ "hosts.ini": hosts, "site.yml": playbookOf(play(tasks)) }),
});
const times = (count, task) => Array.from({ length: count }, () => task);
const row = (name, text) => console.log(`  ${name.padEnd(36)} ${text}`);

/** Roles of ten tasks, each with its defaults and a template that includes another. */
function projectWithRoles(taskCount, hostCount) {
  const roles = Array.from({ length: taskCount / 10 }, (_, index) => `app${index}`);
  const filesOf = (role) => {
    const dest = (name) => `{{ ${role}_folder }}/${name}`;
    const tasks = [
      { assert: { that: `${role}_port > 1024` } },
      { set_fact: { [`${role}_url`]: `http://{{ inventory_hostname }}:{{ ${role}_port }}` } },
      { file: { path: dest(""), state: "directory" } },
      { template: { src: "app.conf.j2", dest: dest("app.conf") } },
      { template: { src: "limits.j2", dest: dest("limits.conf") }, when: "stage == 'test'" },
      { set_fact: { [`${role}_data`]: dest("data") } },
      { command: `touch {{ ${role}_data }}` },
      { lineinfile: { path: dest("env"), line: `URL={{ ${role}_url }}`, create: true }, when: "workers > 8" },
      { file: { path: dest("debug.log"), state: "touch" }, when: "stage == 'test'" },
      { debug: { var: `${role}_url` } },
    ];
    return Object.entries({
      "tasks/main.yml": playbookOf(tasks.map((task, at) => ({ name: `Step ${at}`, ...task }))),
      "defaults/main.yml": `${role}_port: 8080\n${role}_folder: "{{ base }}/${role}"\n`,
      "templates/app.conf.j2": `url = {{ ${role}_url }}\n{% include "limits.j2" %}\n`,
      "templates/limits.j2": "{% for name, most in limits.items() %}{{ name }} = {{ most }}\n{% endfor %}",
    }).map(([name, text]) => [`roles/${role}/${name}`, text]);
  };
  return folderWith({
    "hosts.ini": localHosts(...hostNames(hostCount).map((host, at) => `${host} workers=${at + 1}`)),
    "site.yml": playbookOf(play([], { roles })),
    "group_vars/all.yml": `stage: live
base: "{{ playbook_dir }}/out/{{ inventory_hostname }}"
limits: { files: 4096, workers: "{{ workers }}" }
`,
    ...Object.fromEntries(roles.flatMap(filesOf)),
  });
}

/** The contenders take turns, in an order that rotates, so that the machine's drift falls on all alike. */
async function race(rounds, contenders, work) {
  const samples = new Map(contenders.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    // Also backwards, or each would always follow the same one.
    const order = Math.floor(round / contenders.length) % 2 === 0 ? contenders : contenders.toReversed();
    for (const index of order.keys()) {
      const [name, contender] = order[(index + round) % order.length];
      try {
        samples.get(name)?.push(await contender(work));
      } catch (error) {
        if (!(error instanceof GaveUp)) throw error;
        row(name, `not finished after ${PATIENCE_SECONDS} s`);
        samples.delete(name);
      }
    }
  }
  return samples;
}

/** The median, and the range in which the true one lies 19 times in 20. */
function medianWithInterval(values, digits) {
  const [middle, reach] = [values.length >> 1, Math.round(Math.sqrt(values.length))];
  const [low, mid, high] = [-reach, 0, reach].map((by) =>
    values.toSorted((a, b) => a - b)[middle + by].toFixed(digits),
  );
  return `${mid} (${low} to ${high})`;
}

const medianOf = (runs, field) => median(runs.map((run) => run[field] ?? 0));

function printRatios(samples, fields) {
  const plain = samples.get("ansible-playbook");
  for (const [name, runs] of samples) {
    const ratios = Object.entries(fields).map(([field, label]) => {
      const each = runs.map((run, round) => run[field] / plain[round][field]);
      return `${label} ${median(each).toFixed(3)} (${Math.min(...each).toFixed(2)} to ${Math.max(...each).toFixed(2)})`;
    });
    row(name, `${medianOf(runs, "seconds").toFixed(2)} s, ${ratios.join(", ")}`);
  }
}

const costOf = ({ seconds, cpu, mebibytes }) =>
  `${seconds.toFixed(1)} s, ${cpu.toFixed(1)} CPU seconds, ${mebibytes.toFixed(0)} MiB`;

function printMemory(samples) {
  for (const [name, runs] of samples) {
    row(
      name,
      `${medianOf(runs, "seconds").toFixed(2)} s, ${Math.max(...runs.map(({ mebibytes }) => mebibytes)).toFixed(0)} MiB`,
    );
  }
}

const given = process.argv.slice(2);
const [, ours] = actionIn(root);
const oursWith = (name, inputs) => [name, (work) => ours({ ...work, inputs: { ...work.inputs, ...inputs } })];
const plain = ["ansible-playbook", plainAnsible];
const runner = which("ansible-runner", process.env.PATH) ? [["ansible-runner", ansibleRunner]] : [];

const WORKLOADS = {
  async startup(actions) {
    console.log("Time added to a one-task run, in empty Node start-ups");
    const samples = await race(
      41,
      [["node", emptyNode], plain, ...actions, ...runner],
      project(localHosts("web1"), [{ debug: {} }]),
    );
    const startUp = medianOf(samples.get("node"), "seconds");
    row("one start-up", `${(startUp * 1000).toFixed(0)} ms`);
    for (const [name] of [...actions, ...runner]) {
      const added = median(
        samples.get(name).map(({ seconds }, round) => seconds - samples.get(plain[0])[round].seconds),
      );
      row(
        name,
        `${(added / startUp).toFixed(1)}, and ${(medianOf(samples.get(name), "post") / startUp).toFixed(1)} in its post step`,
      );
    }
    const [[own], ...others] = actions;
    for (const [name] of others) {
      const gaps = samples.get(own).map(({ seconds }, round) => 1000 * (seconds - samples.get(name)[round].seconds));
      row(`${own} less ${name}, ms`, medianWithInterval(gaps, 0));
    }
  },

  async fleet(actions) {
    console.log("50 hosts x 10 tasks, as a ratio to plain Ansible");
    const tasks = [...times(2, { command: "true" }), ...times(8, { debug: {} })];
    printRatios(await race(3, [plain, ...actions, ...runner], project(localHosts(...hostNames(50)), tasks)), {
      seconds: "wall",
      cpu: "CPU",
    });
  },

  async output(actions) {
    const contenders = [
      ...actions,
      oursWith("this action, with secrets", { key: makeKey().private, vault_password: "a password" }),
      oursWith("this action, on a terminal", { tty: true }),
    ];
    console.log("200 MB of output in coloured lines");
    printMemory(await race(3, contenders, printing(200e6, COLOURED_LINE)));
    console.log("200 MB of output as one line");
    printMemory(await race(3, contenders, printing(200e6, "x")));
  },

  async secrets(actions) {
    // As a vault has them: many alike, and some that begin as the log's lines do.
    const values = (count) =>
      Array.from(
        { length: count },
        (_, index) => `${["", "secret-", "web1-", "it's "][index % 4]}${randomBytes((index % 9) + 4).toString("hex")}`,
      ).join("\n");
    const contenders = [1, 5000].map((count) => oursWith(`${count} to redact`, { redact: values(count) }));
    const others = actions
      .slice(1)
      .map(([name, run]) => [`${name}, 5000`, (work) => run({ ...work, inputs: { redact: values(5000) } })]);
    console.log("200 MB of output in coloured lines");
    printMemory(await race(3, [...contenders, ...others], printing(200e6, COLOURED_LINE)));
    console.log("From a cancellation after 5,000 tasks to the step's end");
    const samples = await race(3, contenders, cancelled(5000));
    for (const [name, runs] of samples) row(name, `${medianOf(runs, "afterCancel").toFixed(2)} s`);
  },

  async ssh() {
    console.log("4 SSH hosts at a 40 ms round trip x 30 module calls, as a ratio to plain Ansible");
    if (!hasSshd) return row("skipped", NEEDS_SSHD);
    const { inventory, inputs, args, stop } = await startDistantHosts();
    const modules = [{ command: "true" }, { stat: { path: "/etc" } }, { file: { path: "/etc", state: "directory" } }];
    const work = project(inventory, times(10, modules).flat());
    const faster = [oursWith("this action, fast", { fast: true })];
    if (spawnSync(ansiblePython(), ["-c", "import ansible_mitogen"]).status === 0) {
      faster.push(oursWith("this action, fast and mitogen", { fast: true, mitogen: true }));
    }
    try {
      const samples = await race(3, [plain, ["this action", ours], ...faster], { ...work, args, inputs });
      printRatios(samples, { seconds: "wall" });
      for (const [name, runs] of samples) {
        const [controller, machine] = ["cpu", "machineCpu"].map((field) => medianOf(runs, field).toFixed(1));
        row(name, `${controller} CPU seconds in the controller, ${machine} in the whole machine`);
      }
    } finally {
      stop();
    }
  },

  async install() {
    const python = ansiblePython();
    const hasCommunity = spawnSync(python, ["-c", "import importlib.metadata as m; m.version('ansible')"]).status === 0;
    const index = await startIndex(packWheels(python, hasCommunity ? "ansible" : "ansible-core", UV_WHEEL));
    const work = project(localHosts("web1"), [{ debug: {} }]);
    const settings = { PIP_CONFIG_FILE: "/dev/null", PIP_INDEX_URL: index.url };
    const fresh = (programs) => ({
      ...settings,
      PATH: pathWith({ python3: python, ...programs }),
      RUNNER_TOOL_CACHE: folderWith(),
    });
    const installing = (ansible_version, programs) => (each) =>
      ours({ ...each, env: fresh(programs), inputs: { ansible_version } });
    const against = async (title, rounds, name, contender) => {
      console.log(`${title}, and one task, as a ratio to venv and pip`);
      const byHand = [plain[0], (each) => pipAndAnsible({ ...each, env: fresh() }, name)];
      printRatios(await race(rounds, [byHand, ["this action", contender]], work), { seconds: "wall" });
    };
    await against("Installing ansible-core with uv on PATH", 3, "ansible-core", installing(">=2.14", { uv }));
    if (hasCommunity)
      await against("Installing the community package with no uv on PATH", 1, "ansible", installing("latest"));
    console.log("Time added by reusing an environment, in empty Node start-ups");
    const env = fresh({ uv });
    const reusing = (each) => ours({ ...each, env, inputs: { ansible_version: ">=2.14" } });
    await reusing(work);
    const bin = execFileSync("sh", ["-c", 'set -- "$0"/*/*/bin; echo "$1"', env.RUNNER_TOOL_CACHE], {
      encoding: "utf8",
    }).trim();
    // Ansible's own start would drown the difference.
    const quick = printing(1, "x");
    copyFileSync(join(quick.workspace, "bin/ansible-playbook"), join(bin, "ansible-playbook"));
    seal(join(bin, ".."));
    const onPath = (each) => ours({ ...each, env: { PATH: `${bin}:${env.PATH}` } });
    const samples = await race(
      41,
      [
        ["node", emptyNode],
        ["reusing", reusing],
        ["on PATH", onPath],
      ],
      quick,
    );
    const [node, reuse, usual] = [...samples.values()].map((runs) => medianOf(runs, "seconds"));
    row("this action", ((reuse - usual) / node).toFixed(1));
    index.stop();
  },

  async page() {
    console.log("The HTML report of 10,000 hosts x 100 tasks, each host with its own outcomes");
    if (!chromium) return row("skipped", NEEDS_CHROMIUM);
    const file = pageFileOf(largeFleet());
    const browser = await launch();
    const samples = [];
    for (let round = 0; round < 5; round++) {
      const [page, began] = [await browser.newPage(), performance.now()];
      await page.goto(`file://${file}`);
      await page.getByLabel("changed", { exact: true }).first().waitFor();
      const opened = performance.now();
      await page.getByRole("searchbox").fill("host-9999");
      await page.getByText("1 host, 100 tasks").waitFor();
      samples.push({ open: opened - began, search: performance.now() - opened });
      await page.close();
    }
    await browser.close();
    row("size", `${(statSync(file).size / 1e6).toFixed(2)} MB`);
    for (const field of ["open", "search"]) row(field, `${(medianOf(samples, field) / 1000).toFixed(2)} s`);
  },

  async replay() {
    console.log("Replayed events, through to the summary");
    const sizes = [10, 100].map((tasks) => [`10,000 hosts x ${tasks} tasks`, replaying(10_000, tasks)]);
    const samples = await race(
      3,
      sizes.map(([name, work]) => [name, () => ours(work)]),
    );
    printMemory(samples);
    const [small, large] = [...samples.values()].map((runs) => medianOf(runs, "seconds"));
    row("ten times the events", `${(large / small).toFixed(1)} times as long`);
    const work = failing(1000, 20);
    printMemory(await race(3, [["1,000 hosts x 20 failures of 4 KB", () => ours(work)]]));
  },

  async growth(actions) {
    const measure = async (title, work) => {
      console.log(title);
      printMemory(await race(1, actions, work));
    };
    const saved = folderWith();
    const fleet = differing(10_000, 10);
    const plan = join(saved, "plan.json");
    await ours({ ...fleet, inputs: { check_mode: true, diff: true }, saveResultAs: plan });
    await measure("An apply of 10,000 hosts x 10 tasks, each with its own diff", {
      ...fleet,
      inputs: { approved_plan: plan, diff: true },
    });
    for (let part = 0; part < 10; part++)
      await ours({
        ...replaying(10_000, 10, undefined, part * 10_000),
        saveResultAs: join(saved, `part-${part}.json`),
      });
    await measure("A merge of 10 results of 10,000 hosts x 10 tasks", {
      workspace: saved,
      measureMemory: true,
      inputs: {
        playbook: "",
        options: "",
        merge: "part-*.json",
        html_report: "report.html",
        junit_report: "junit.xml",
      },
    });
    for (const hosts of [500, 5000]) {
      await measure(`serial: 1 on ${hosts} hosts, with five tasks whose names hold the host's`, rolling(hosts));
      await measure("The same, with every host retried", rolling(hosts, true));
    }
  },

  async narrowed() {
    console.log("20 roles on 4 SSH hosts with one template changed, as a ratio to plain Ansible's full run");
    if (!hasSshd) return row("skipped", NEEDS_SSHD);
    const { plain: full, ...narrowed } = await narrowedOverSsh(ours);
    for (const [name, seconds] of Object.entries(narrowed))
      row(name, `${seconds.toFixed(1)} s of ${full.toFixed(1)} s, ${(seconds / full).toFixed(3)}`);
  },

  async impact() {
    console.log("impact_only, against ansible-playbook --list-tasks");
    for (const [roles, hosts, includes] of [
      [100, 1000, 2],
      [1000, 1000, 2],
      [100, 10_000, 2],
      [100, 1000, 20],
    ]) {
      const { listing, seconds, mebibytes } = await impact(ours, roles, hosts, includes);
      row(
        `${roles} roles x ${includes} includes on ${hosts} hosts`,
        `${seconds.toFixed(1)} s, ${(seconds / listing).toFixed(1)} times as long, ${mebibytes.toFixed(0)} MiB`,
      );
    }
  },

  async validate() {
    console.log("validate on 200 tasks");
    for (const hosts of [10, 100])
      row(`${hosts} hosts`, costOf(await command(projectWithRoles(200, hosts), "--validate")));
  },

  async rendered() {
    const comparing = ["--changed-since", "HEAD^", "--impact-only"];
    const changed = (workspace, file, edit) => {
      git(workspace, "init", "--quiet");
      commit(workspace);
      commit(workspace, { [file]: edit(read(workspace, file)) });
      return workspace;
    };
    const template = ["roles/app0/templates/app.conf.j2", (text) => `# new\n${text}`];
    console.log("One template of 100 roles on 100 hosts, against impact_only");
    const workspace = changed(projectWithRoles(1000, 100), ...template);
    const contenders = [[], ["--compare-with", "HEAD^"]].map((more) => [
      more[0] ?? "impact_only",
      () => command(workspace, ...comparing, ...more),
    ]);
    for (const [name, runs] of await race(3, contenders)) row(name, costOf(runs.toSorted((a, b) => a.cpu - b.cpu)[1]));
    console.log("A variable that four templates read, each host with its own text");
    for (const hosts of [100, 1000]) {
      const fleet = changed(projectWithRoles(40, hosts), "group_vars/all.yml", (text) =>
        text.replace("4096", '"{{ workers * 2 }}"'),
      );
      row(`${hosts} hosts`, costOf(await command(fleet, ...comparing, "--compare-with", "HEAD^")));
    }
  },

  async source() {
    const plan = async (tasks, hosts, isAlone) => {
      const work = timingTheSource(projectWithRoles(tasks, hosts), isAlone);
      const whole = await ours({ ...work, inputs: { check_mode: true, diff: true } });
      const spent = [...read(work.workspace, "source-cpu").matchAll(/(\d+)m([\d.]+)s/g)];
      const cpu = spent.reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0);
      return { whole, reading: { seconds: Number(read(work.workspace, "source-ms")) / 1000, cpu } };
    };
    console.log("Reading the source, as a share of the rest of a plan");
    const { whole, reading } = await plan(200, 10, false);
    for (const [field, label] of Object.entries({ seconds: "wall", cpu: "CPU" })) {
      const [part, all] = [reading[field], whole[field]];
      const share = ((100 * part) / (all - part)).toFixed(1);
      row(`200 tasks on 10 local hosts, ${label}`, `${part.toFixed(2)} s of ${all.toFixed(1)} s, which adds ${share}%`);
    }
    console.log("Reading the source alone");
    for (const [tasks, hosts] of [
      [200, 10],
      [800, 10],
      [200, 100],
    ]) {
      const { seconds, cpu } = (await plan(tasks, hosts, true)).reading;
      row(`${tasks} tasks on ${hosts} hosts`, `${seconds.toFixed(2)} s, ${cpu.toFixed(2)} CPU seconds`);
    }
    console.log("A plan of 2,000 tasks on 1,000 hosts of 20 kinds");
    const { text, notes } = pack([planOf(largeProject())], [], true);
    row("in a comment", `${text.length} characters. ${notes[0]?.text ?? ""}`);
  },
};

const removeScratch = makeScratch();
try {
  const others = given
    .filter((word) => !(word in WORKLOADS))
    .map((folder) => actionIn(resolve(process.env.INIT_CWD ?? "", folder)));
  const chosen = given.filter((word) => word in WORKLOADS);
  const [ansible] = execFileSync("ansible-playbook", ["--version"], { encoding: "utf8" }).split("\n");
  console.log(`${availableParallelism()} x ${cpus()[0].model}, Node ${process.version}, ${ansible}`);
  if (runner.length === 0) console.log("ansible-runner is not on PATH, and is left out.");
  for (const name of chosen.length > 0 ? chosen : Object.keys(WORKLOADS))
    await WORKLOADS[name]([["this action", ours], ...others]);
} finally {
  removeScratch();
}

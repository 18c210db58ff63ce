import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { spawn as spawnPty } from "node-pty";
import { describe, expect, test } from "vitest";
import { cleanEnvironment, localHosts, metadata, play, playbookOf } from "../support/action.ts";
import { copyInto, folderWith, read, root } from "../support/folders.ts";
import { until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";

const cli = join(root, "dist/cli.js");
const project = (plays, files) =>
  folderWith({ "site.yml": playbookOf(plays), "hosts.ini": localHosts("web1"), ...files });

function command(args, { cwd = folderWith(), env, bin = cli } = {}) {
  return {
    cwd,
    ...spawnSync(bin, args, { cwd, env: { ...cleanEnvironment(folderWith()), ...env }, encoding: "utf8" }),
  };
}

test("exits by the verdict, writes --json, and prints no workflow command or colour", () => {
  const cwd = project(play([{ debug: { msg: "{{ a }}" }, changed_when: true }]));
  const args = ["site.yml", "--inventory", "hosts.ini", "--diff", "--json", "result.json"];
  const failing = command([...args, "--fail-on=changed", "--", "-e", `{"a": "it's \\"x\\""}`], { cwd });
  expect(failing.status).toBe(1);
  expect(failing.stdout).toContain(`it's \\"x\\"`);
  expect(failing.stdout).toMatch(/\nFailed \(changed\): Tasks changed web1.*\n$/);
  expect(failing.stdout).not.toMatch(/^::/m);
  expect(failing.stdout).not.toContain("\x1b");
  expect(JSON.parse(read(cwd, "result.json"))).toMatchObject({ schema: 1, reason: "changed", totals: { changed: 1 } });
  expect(command([...args, "--extra-vars", "a=1"], { cwd }).status).toBe(0);
});

test("a drift check names the tasks and hosts that drifted, and where to read on", () => {
  const tasks = [{ name: "Write the config", copy: { content: "a", dest: "{{ playbook_dir }}/a" } }];
  const { stdout } = command(["site.yml", "-i", "hosts.ini", "--check", "--fail-on=changed"], {
    cwd: project(play(tasks)),
  });
  expect(stdout).toContain(
    "Drift found: site.yml\n  would change (1): web1\n1 task would change\n  Write the config on web1\nWhat to do: docs/troubleshooting.md#changed\n",
  );
});

test("takes secrets from files and the environment, and never from a flag", () => {
  const cwd = project(play([{ debug: { msg: "from-file from-env {{ lookup('pipe', 'env') }}" } }]), {
    pw: "from-file\n",
  });
  const run = command(["site.yml", "-i", "hosts.ini", "--vault-password-file", "pw"], {
    cwd,
    env: { ANSIBLE_PLAYBOOK_ACTION_BECOME_PASSWORD: "from-env" },
  });
  expect(run.stdout).toContain('"*** *** ');
  expect(run.stdout).not.toContain("BECOME_PASSWORD");
  const refused = command(["site.yml", "--vault-password=hunter2"], { cwd });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("--vault-password-file")]);
  expect(refused.stderr).not.toContain("hunter2");
});

test.each(
  sampleOf(
    [
      [["-e", "release=v2 env=staging"]],
      [["-erelease=v0", "-e", "@vars.yml", "-e", '{"env": ["a", 1]}', "-e", "release='v 3'"]],
      [
        [
          "-e",
          "env=late",
          "-vvCbe@vars.yml",
          "--become-user=root",
          "--become-method",
          "su",
          "-T",
          "5",
          "--forks=2",
          "-lweb*",
          "-t",
          "all",
        ],
      ],
      [
        [
          "--check",
          "--diff",
          "--vault-id",
          "a@password.sh",
          "--vault-password-file",
          "password.sh",
          "-u",
          "me",
          "-e",
          "env={{ 6 * 7 }}",
        ],
      ],
    ],
    1,
  ),
)("%j means what it means to ansible-playbook", (args) => {
  const seen =
    "{{ [release | default(0), env, ansible_check_mode, ansible_diff_mode, ansible_verbosity, ansible_forks] | to_json }}";
  const cwd = project(play([{ debug: { msg: `seen ${seen} end` } }]), {
    "vars.yml": "release: file\nenv: file\n",
    "password.sh": "#!/bin/sh\necho pw\n",
  });
  const [ours, plain] = [cli, "ansible-playbook"].map(
    (bin) => /seen .* end/.exec(command(["-i", "hosts.ini", ...args, "site.yml"], { cwd, bin }).stdout)?.[0],
  );
  expect(ours).toEqual(plain);
  expect(ours).toContain("seen");
});

test("-e keeps its released meaning for text that Ansible would cut, and no value is echoed", () => {
  const cwd = project(play([{ assert: { that: ["a == 'two words'", "b == 1", "c == 'hunter' ~ 2"] } }]));
  const { status, stdout } = command(
    ["site.yml", "-i", "hosts.ini", "-e", "a=two words", "-e", "b: 1", "-e", "c=hunter2"],
    { cwd },
  );
  expect([status, stdout.includes("hunter2")]).toEqual([0, false]);
});

test("--help lists every input, and --version is the package's", () => {
  const help = command(["--help"]).stdout;
  for (const name of Object.keys(metadata.inputs)) expect(help).toContain(`--${name.replaceAll("_", "-")}`);
  expect(help).toMatch(/\nThe verdict\n {2}--max-failed-hosts VALUE +How many hosts may end failed\n/);
  expect(Math.max(...help.split("\n").map((line) => line.length))).toBeLessThan(90);
  expect(command(["--version"]).stdout.trim()).toBe(JSON.parse(read(root, "package.json")).version);
});

test.each([
  [["--chek"], "neither a flag of this command nor an option of Ansible's"],
  [["--limit"], "needs a value"],
  [["site.yml", "--json", "absent/result.json"], "cannot be written"],
])("%j is refused", (args, message) => {
  expect(command(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

describe("in a terminal", () => {
  /** The shell compares the terminal's settings from before and after. */
  function session(plays) {
    const cwd = project(plays);
    const script =
      'before=$(stty -g); "$0" site.yml -i hosts.ini --json result.json; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored; echo end; read _';
    const pty = spawnPty("/bin/sh", ["-c", script, cli], {
      cwd,
      env: cleanEnvironment(folderWith()),
      cols: 100,
      rows: 30,
    });
    let screen = "";
    pty.onData((text) => {
      screen += text;
    });
    const shown = (text) => until(() => screen.includes(text), text);
    const ended = async () => {
      await shown("\nend");
      pty.kill("SIGKILL");
      expect(screen).toContain("restored");
      return { screen, result: JSON.parse(read(cwd, "result.json")) };
    };
    return { pty, shown, ended };
  }
  const soak = play([{ debug: {} }, { pause: { minutes: 30 } }, { debug: {} }]);

  test.each([
    ["C", "exit 0", { reason: "none", complete: true, totals: { ok: 3 } }],
    ["A", "exit 1", { reason: "failed_hosts", complete: true, totals: { ok: 1 } }],
  ])("Ctrl+C then %s reaches a pause", async (letter, exit, expected) => {
    const { pty, shown, ended } = session(soak);
    await shown("continue early");
    pty.write("\x03");
    await shown("to continue the play");
    pty.write(letter);
    const { screen, result } = await ended();
    expect(screen).toContain(exit);
    expect(result).toMatchObject(expected);
  });

  test("a person answers a prompt", async () => {
    const { pty, shown, ended } = session(
      play([{ assert: { that: "release == 'v7'" } }], { vars_prompt: [{ name: "release", prompt: "Which" }] }),
    );
    await shown("Which");
    pty.write("v7\r");
    expect((await ended()).result.reason).toBe("none");
  });

  test("the size follows the window, and Ctrl+C in a task cancels", async () => {
    const { pty, shown, ended } = session(
      play([
        { name: "First", pause: { prompt: "Resize" } },
        { name: "Slow", raw: "sleep 600" },
      ]),
    );
    await shown("Resize");
    pty.resize(140, 30);
    const child = () =>
      execFileSync(
        "sh",
        [
          "-c",
          `for t in $(ps -A -o tty=,command= | awk '/keeper.js/ && /site.yml/ {print $1}'); do stty size < /dev/$t; done 2>/dev/null; true`,
        ],
        { encoding: "utf8" },
      );
    await until(() => child().includes("30 140"));
    pty.write("\r");
    await shown("TASK [Slow]");
    pty.write("\x03");
    const { screen, result } = await ended();
    expect(screen).toContain("Cancelled: The run was cancelled by Ctrl+C");
    expect(result).toMatchObject({ status: "cancelled", totals: { ok: 1 } });
  });
});

describe("installed outside the checkout, it runs the example", () => {
  const npm = (cwd, ...args) =>
    execFileSync("npm", [...args, "--offline", "--no-audit", "--no-fund"], {
      cwd,
      env: cleanEnvironment(folderWith()),
      encoding: "utf8",
      stdio: "pipe",
    });
  const sources = {
    "npm pack"() {
      const folder = folderWith();
      return join(folder, npm(folder, "pack", root).trim().split("\n").at(-1));
    },
    "a git URL"() {
      const folder = copyInto(folderWith(), "dist", "action.yml", "package.json", "package-lock.json");
      const commit =
        "git init -q . && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy";
      execFileSync("sh", ["-c", commit], { cwd: folder, env: cleanEnvironment(folderWith()) });
      return `git+file://${folder}`;
    },
  };

  test.each(sampleOf(Object.keys(sources), 1))("from %s", (source) => {
    const cwd = folderWith({ "package.json": "{}" });
    npm(cwd, "install", sources[source]());
    cpSync(join(root, "docs/example"), cwd, { recursive: true });
    const run = command(["site.yml", "--inventory", "hosts.ini", "--tty"], {
      cwd,
      bin: join(cwd, "node_modules/.bin/ansible-playbook-action"),
    });
    expect(run.stdout).toMatch(/\nPassed: .*a rescue ran on web2/);
    expect(run.status).toBe(0);
  });
});

describe("in another CI system", () => {
  const args = ["site.yml", "-i", "hosts.ini"];

  test.each([
    [{ debug: {} }, [], 0],
    [{ debug: {}, changed_when: true }, [], 2],
    [{ command: "true" }, ["--check"], 2],
    [{ fail: {} }, [], 1],
  ])("--detailed-exit-code for %j %j is %i", (task, more, code) => {
    expect(command([...args, ...more, "--detailed-exit-code"], { cwd: project(play([task])) }).status).toBe(code);
  });

  test("a quiet run keeps its log, and says where", () => {
    const cwd = project(play([{ debug: { msg: "private words" } }]));
    const { stdout } = command([...args, "--log-style", "quiet"], { cwd });
    expect(stdout).not.toContain("private words");
    expect(read(/^log_file: (.*)$/m.exec(stdout)[1])).toContain("private words");
  });

  test("GitLab gets sections, a summary file and an ending with the failure's place", () => {
    const tasks = [...Array.from({ length: 10 }, () => ({ debug: {} })), { name: "Last", fail: { msg: "one\ntwo" } }];
    const cwd = project(play(tasks));
    const { stdout } = command([...args, "--summary-file", "s.md", "--no-color"], { cwd, env: { GITLAB_CI: "true" } });
    expect(stdout).toMatch(
      /section_start:\d+:(\w+)\[collapsed=true\]\r.\[0KDeploy, .*section_end:\d+:\1\r.*PLAY RECAP/s,
    );
    expect(stdout).toMatch(
      /\nerror: Failed: Last\n {2}at site.yml:15\n {2}\| web1: one\n {2}\| two\n\nDeployment failed: .*\n\nFailed \(failed_hosts\)/s,
    );
    expect(read(cwd, "s.md")).toContain("### Failures");
  });
});

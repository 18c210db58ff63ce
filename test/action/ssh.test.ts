import { execFileSync, spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { cleanEnvironment, play, runPlay } from "../support/action.ts";
import { folderWith, read } from "../support/folders.ts";
import { processesWith, until } from "../support/processes.ts";
import { sampleOf } from "../support/sample.ts";
import { asSudoer, hasSandbox, makeSandbox, NEEDS_ROOT, USER } from "../support/sandbox.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const key = makeKey();
const locked = makeKey("-N", "open sesame", "-a", "1");
const lockedPem = makeKey("-t", "rsa", "-b", "2048", "-m", "PEM", "-N", "open sesame");
const [target, bastion] = hasSshd ? await Promise.all([startSshd([key, locked, lockedPem]), startSshd([key])]) : [];
const ping = play([{ raw: "true" }]);

beforeEach(({ skip }) => skip(!hasSshd, NEEDS_SSHD));
afterAll(() => [target, bastion].map((server) => server?.stop()));

function deploy(inputs, { plays = ping, vars = "", ...options } = {}) {
  return runPlay(
    plays,
    { inventory: target.hostLine("app", vars), key: key.private, known_hosts: target.knownHosts, ...inputs },
    options,
  );
}

function reconnectingAfterRebuild(server) {
  return play([
    { raw: "true" },
    { raw: server.replaceHostKey, delegate_to: "localhost" },
    { meta: "reset_connection" },
    { raw: "true" },
  ]);
}

function expectRefused(run) {
  expect(run.outputs).toMatchObject({ reason: "unreachable_hosts", ok: "0" });
  expect(run.summary).toMatch(/Hint:.*known_hosts/);
}

test("deploys a file, and leaves no connection, agent or secret behind", async () => {
  const run = await deploy({}, { plays: play([{ copy: { content: "deployed", dest: `${target.home}/app.txt` } }]) });
  expect(run.outputs).toMatchObject({ status: "success", changed: "1" });
  expect(read(target.home, "app.txt")).toBe("deployed");
  expect(run.notices).toEqual([]);
  expect(run.privateFolders.filter(existsSync)).toEqual([]);
  await until(() => processesWith(run.privateFolders.at(-1)).length === 0);
});

describe("key", () => {
  test.each(
    sampleOf(
      [
        ["a path", { key: key.path }],
        [
          "another key first, CRLF and a passphrase",
          { key: (makeKey().private + locked.private).replaceAll("\n", "\r\n"), key_passphrase: "open sesame\n" },
        ],
        [
          "an encrypted PEM on one line",
          { key: lockedPem.private.replaceAll("\n", " "), key_passphrase: "open sesame" },
        ],
        ["IdentitiesOnly", { options: "--ssh-common-args='-o IdentitiesOnly=yes'" }],
      ],
      2,
    ),
  )("connects with %s", async (_, inputs) => {
    expect((await deploy(inputs)).outputs.status).toBe("success");
  });

  test.each([
    ["a public key", { key: key.public }, "public key"],
    ["a key with no end", { key: key.private.slice(0, 200) }, "cut short"],
    ["a key with no middle", { key: key.private.split("\n").toSpliced(2, 2).join("\n") }, "cut short"],
    ["no passphrase", { key: locked.private }, "Set key_passphrase"],
    ["a wrong passphrase", { key: locked.private, key_passphrase: "not this" }, "key_passphrase: it does not unlock"],
  ])("%s is an error before connecting", async (_, inputs, message) => {
    const run = await deploy(inputs);
    expect(run.outputs).toMatchObject({ reason: "invalid_input", exit_code: "" });
    expect(run.lastMessage).toContain(message);
    expect(run.leftInTemp()).toEqual([]);
  });

  test.for(["beside its path", "pasted with it"])("connects with a certificate %s", async (how, { onTestFinished }) => {
    const [authority, signed] = [makeKey(), makeKey()];
    const server = await startSshd([], [`TrustedUserCAKeys ${authority.path}.pub`]);
    onTestFinished(server.stop);
    execFileSync("ssh-keygen", ["-q", "-s", authority.path, "-I", "test", "-n", server.user, `${signed.path}.pub`]);
    const given =
      how === "pasted with it" ? `${read(`${signed.path}-cert.pub`)}${key.private}${signed.private}` : signed.path;
    const inputs = { key: given, inventory: server.hostLine("app"), known_hosts: server.knownHosts };
    // Without the option the agent offers the certificate, and with it the file does.
    const ways = ["", "--ssh-common-args='-o IdentitiesOnly=yes'"];
    for (const options of sampleOf(how === "pasted with it" ? ways : ways.toReversed(), 1)) {
      expect((await deploy({ ...inputs, options })).outputs.status).toBe("success");
    }
  });

  test("connects when Ansible starts an agent of its own", async () => {
    const inputs = { key: makeKey().private + key.private, configuration: "[connection]\nssh_agent = auto\n" };
    expect((await deploy(inputs)).outputs.status).toBe("success");
  });

  test("is a private file at ansible_private_key_file, for as long as the run", async () => {
    const raw = `stat -c %a {{ ansible_private_key_file }} | grep 600 && ssh-keygen -y -f {{ ansible_private_key_file }} > public && echo {{ ansible_private_key_file }} > path`;
    const run = await deploy(
      { key: locked.private, key_passphrase: "open sesame" },
      { plays: play([{ raw }], { hosts: "localhost" }) },
    );
    expect(read(run.workspace, "public").trim()).toBe(locked.public);
    expect(existsSync(read(run.workspace, "path").trim())).toBe(false);
  });

  test("leaves the runner's default key in use", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const { prefix, rootHome } = makeSandbox({});
    writeFileSync(join(rootHome, ".ssh/id_ed25519"), key.private, { mode: 0o600 });
    expect((await deploy({ key: makeKey().private }, { prefix })).outputs.status).toBe("success");
  });

  test("that comes last of seven gets a hint that leads to the fix", async () => {
    const others = Array.from({ length: 6 }, () => makeKey().private).join("");
    expect((await deploy({ key: others + key.private })).notices[0].message).toContain("put that key first");
    expect((await deploy({ key: key.private + others })).outputs.status).toBe("success");
  });

  test("that the host does not know gets a hint", async () => {
    expect((await deploy({ key: makeKey().private })).notices[0].message).toContain("check key");
  });

  test("works beside the job's own agent, and adds nothing to it", async ({ onTestFinished }) => {
    const env = { SSH_AUTH_SOCK: join(folderWith(), "agent") };
    const agent = spawn("ssh-agent", ["-D", "-a", env.SSH_AUTH_SOCK]);
    onTestFinished(() => agent.kill());
    await until(() => existsSync(env.SSH_AUTH_SOCK));
    const sshAdd = (...args) =>
      execFileSync("ssh-add", args, { env: { ...env, PATH: process.env.PATH }, encoding: "utf8", stdio: "pipe" });
    sshAdd(key.path);
    // Only the agent's key opens the bastion.
    const inputs = {
      known_hosts: "",
      key: locked.private,
      key_passphrase: "open sesame",
      options: `--ssh-common-args="-J ${bastion.address}"`,
    };
    expect((await deploy(inputs, { env })).outputs.status).toBe("success");
    expect(sshAdd("-L").trim()).toBe(key.public);
  });
});

describe("a bastion", () => {
  const routes = {
    "ProxyJump in the inventory": () => [{}, `ansible_ssh_common_args='-o ProxyJump=${bastion.address}'`],
    "ProxyJump in options": () => [{ options: `--ssh-common-args "-o ProxyJump=${bastion.address}"` }, ""],
    ProxyCommand: () => [
      { options: `--ssh-common-args="-o ProxyCommand='ssh -W %h:%p -p ${bastion.port} ${bastion.user}@127.0.0.1'"` },
      "",
    ],
    "the user's own ssh config": () => {
      const config = `Host jump\n HostName 127.0.0.1\n Port ${bastion.port}\n User ${bastion.user}\n StrictHostKeyChecking no\n`;
      return [{}, `ansible_ssh_common_args='-F ${folderWith({ config })}/config -o ProxyJump=jump'`];
    },
  };

  test.each(sampleOf(Object.keys(routes), 2))("reached by %s gets the key and the host keys", async (route) => {
    const [inputs, vars] = routes[route]();
    const logins = bastion.logins();
    const run = await deploy({ ...inputs, known_hosts: `${target.knownHosts}\n${bastion.knownHosts}` }, { vars });
    expect(run.outputs.status).toBe("success");
    expect(bastion.logins()).toBe(logins + 1);

    expectRefused(
      await deploy({ ...inputs, known_hosts: `${target.knownHosts}\n${bastion.wrongKnownHosts}` }, { vars }),
    );
    expect(bastion.logins()).toBe(logins + 1);
  });
});

test("a ProxyCommand that names ssh by its full path is held to the host keys", async () => {
  const proxy = `${which("ssh", process.env.PATH)} -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -W %h:%p -p ${bastion.port} ${bastion.user}@127.0.0.1`;
  const through = (pin) =>
    deploy({ options: `--ssh-common-args="-o ProxyCommand='${proxy}'"`, known_hosts: `${target.knownHosts}\n${pin}` });
  expect((await through(bastion.knownHosts)).outputs.status).toBe("success");
  expectRefused(await through(bastion.wrongKnownHosts));
});

describe("host keys", () => {
  const NO_CHECKING = "ansible_ssh_common_args='-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null'";

  test("a wrong pin is refused by itself, when the inventory turns checking off, or ssh_args know the host", async () => {
    const inventory = [
      target.hostLine("plain"),
      target.hostLine("unchecked", `${NO_CHECKING} ansible_host_key_checking=false`),
      target.hostLine("known", `ansible_ssh_args='-o GlobalKnownHostsFile=${folderWith({ k: target.knownHosts })}/k'`),
    ].join("");
    const run = await deploy({ known_hosts: target.wrongKnownHosts, inventory });
    expectRefused(run);
    expect(run.json("unreachable_hosts")).toEqual(["known", "plain", "unchecked"]);
    for (const { message } of run.result.failures) expect(message).toContain("Host key verification failed");
  });

  test("a wrong pin is refused when the environment turns checking off", async () => {
    const env = { ANSIBLE_HOST_KEY_CHECKING: "False" };
    expectRefused(await deploy({ known_hosts: target.wrongKnownHosts }, { env }));
  });

  test("the default known_hosts cannot overrule a pin, is not written to, and still catches a changed key", async ({
    skip,
  }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const { prefix, rootHome } = makeSandbox({});
    const file = join(rootHome, ".ssh/known_hosts");
    expect((await deploy({ known_hosts: "" }, { prefix })).outputs.status).toBe("success");
    expect(existsSync(file)).toBe(false);
    writeFileSync(file, `${target.knownHosts}\n`);
    expectRefused(await deploy({ known_hosts: target.wrongKnownHosts }, { prefix }));
    writeFileSync(file, `${target.wrongKnownHosts}\n`);
    expectRefused(await deploy({ known_hosts: "" }, { prefix }));
  });

  test("hold for an ssh that is named by its full path", async () => {
    const vars = `${NO_CHECKING} ansible_ssh_executable=${which("ssh", process.env.PATH)} ansible_sftp_executable=${which("sftp", process.env.PATH)}`;
    expectRefused(await deploy({ known_hosts: target.wrongKnownHosts }, { vars }));
    expect((await deploy({}, { vars, plays: play([{ ping: {} }]) })).outputs.status).toBe("success");
  });

  test.for([
    ["RUNNER_TEMP", [], "unreachable_hosts"],
    ["every temporary folder", ["/tmp", "/var/tmp", "/dev/shm"], "setup_error"],
  ])("hold when %s is noexec", async ([, more, reason], { skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const temp = folderWith();
    const noexec = [...more, temp].map(
      (folder) => `mount --bind ${folder} ${folder}; mount -o remount,bind,noexec ${folder}`,
    );
    const prefix = ["unshare", "-m", "sh", "-ec", `${noexec.join("; ")}; exec "$@"`, "sh"];
    const logins = target.logins();
    const run = await deploy(
      { known_hosts: target.wrongKnownHosts },
      { vars: NO_CHECKING, prefix, env: { RUNNER_TEMP: temp, HOME: temp } },
    );
    expect([run.outputs.reason, target.logins()]).toEqual([reason, logins]);
  });

  test("a host that is rebuilt during the run gets a hint that leads to the fix", async ({ onTestFinished }) => {
    const server = await startSshd([key]);
    onTestFinished(server.stop);
    const plays = reconnectingAfterRebuild(server);
    const rebuilding = (vars) => deploy({ known_hosts: "", inventory: server.hostLine("app", vars) }, { plays });
    expect((await rebuilding("")).notices.map(({ message }) => message).join()).toContain(
      "set ansible_host_key_checking=false",
    );
    expect(
      (await rebuilding("ansible_host_key_checking=false ansible_ssh_common_args='-o UserKnownHostsFile=/dev/null'"))
        .outputs.status,
    ).toBe("success");
  });

  test("a path, or ssh-keyscan's lines run together, work", async () => {
    const files = { pins: `# 127.0.0.1:22 SSH-2.0-OpenSSH_9.2 Debian ${bastion.knownHosts} ${target.knownHosts}` };
    expect((await deploy({ known_hosts: "pins" }, { files })).outputs.status).toBe("success");
  });

  test("checking that a vault or a task's variables turn on is respected, for that host alone", async () => {
    const inventory = ["vaulted", "computed", "other"].map((name) => target.hostLine(name)).join("");
    const vars = { ansible_ssh_host_key_checking: "{{ inventory_hostname == 'computed' }}" };
    const run = await deploy(
      { known_hosts: "", inventory, vault_password: VAULT_PASSWORD },
      {
        plays: [
          play([
            { raw: "true", when: "inventory_hostname == 'vaulted'" },
            { raw: "true", vars, when: "inventory_hostname == 'computed'" },
            { raw: "true" },
          ]),
        ],
        files: { "host_vars/vaulted.yml": encrypt("ansible_host_key_checking: true\n") },
      },
    );
    expect([run.json("unreachable_hosts"), run.json("changed_hosts")]).toEqual([["computed", "vaulted"], ["other"]]);
  });

  test("with none pinned, a new host is accepted with a notice", async () => {
    const run = await deploy({ known_hosts: "" }, { plays: play([{ ping: {} }]) });
    expect(run.outputs.status).toBe("success");
    expect(run.notices[0].message).toContain("Set known_hosts");
  });

  test.each(
    sampleOf(
      [
        ["the environment", { env: { ANSIBLE_HOST_KEY_CHECKING: "True" } }],
        ["ansible.cfg", { files: { "ansible.cfg": "[defaults]\nhost_key_checking = yes\n" } }],
        ["group_vars", { files: { "group_vars/all.yml": "ansible_host_key_checking: true\n" } }],
        ["ssh's arguments", { vars: "ansible_ssh_common_args='-o StrictHostKeyChecking=yes'" }],
      ],
      1,
    ),
  )("checking that is turned on in %s is respected", async (_, options) => {
    expectRefused(await deploy({ known_hosts: "" }, options));
  });

  test("on a terminal, ssh's question fails and does not wait", async () => {
    expectRefused(await deploy({ known_hosts: "", tty: true }, { env: { ANSIBLE_HOST_KEY_CHECKING: "True" } }));
  });
});

test("two steps at once share no connection, even with a fixed ControlPath", async () => {
  const meeting = folderWith();
  const vars = `ansible_ssh_args='-o ControlMaster=auto -o ControlPersist=60s -o ControlPath=${meeting}/shared'`;
  const holding = deploy(
    {},
    {
      vars,
      plays: play([
        { raw: "true" },
        { raw: `touch ${meeting}/in; until [ -e ${meeting}/go ]; do sleep 0.1; done`, delegate_to: "localhost" },
      ]),
    },
  );
  await until(() => existsSync(join(meeting, "in")));
  const intruder = await deploy({ key: makeKey().private }, { vars });
  writeFileSync(join(meeting, "go"), "");
  expect(intruder.outputs.reason).toBe("unreachable_hosts");
  expect((await holding).outputs.status).toBe("success");
});

describe("the wrapper", () => {
  test("still checks a bastion when a host is connected to again", async ({ onTestFinished }) => {
    const jump = await startSshd([key]);
    onTestFinished(jump.stop);
    const plays = reconnectingAfterRebuild(jump);
    const config = `${folderWith({ config: "StrictHostKeyChecking no\nUserKnownHostsFile /dev/null\n" })}/config`;
    const run = await deploy(
      { known_hosts: `${target.knownHosts}\n${jump.knownHosts}` },
      { plays, vars: `ansible_ssh_common_args='-F ${config} -o ProxyJump=${jump.address}'` },
    );
    expect([run.outputs.reason, run.outputs.ok, jump.logins()]).toEqual(["unreachable_hosts", "2", 1]);
  });

  test.for(sampleOf(["false", "true"], 1))(
    "serves a retry under sudo, and leaves no file (tty: %s)",
    async (tty, { skip }) => {
      skip(!hasSandbox, NEEDS_ROOT);
      const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
      const mark = `${target.home}/tried-${tty}`;
      const plays = play([{ ping: {} }, { raw: `test -e ${mark} || { touch ${mark}; exit 1; }` }]);
      const inputs = { sudo: true, tty, retries: 1, retry_on: "failed", retry_delay: 0 };
      const run = await deploy(inputs, { plays, ...sudoer });
      expect(run.outputs.status).toBe("success");
      expect(run.text).toContain("Retry 1 of 1");
      expect(run.privateFolders.filter(existsSync)).toEqual([]);
      expectRefused(await deploy({ ...inputs, known_hosts: target.wrongKnownHosts }, { plays, ...sudoer }));
    },
  );
});

test("user is the remote user", async () => {
  const inventory = target.hostLine("app").replace(/ansible_user=\S+/, "");
  expect((await deploy({ inventory, user: target.user })).outputs.status).toBe("success");
  expect((await deploy({ inventory, user: "nobody-here" })).outputs.reason).toBe("unreachable_hosts");
});

test("a control_path that holds a long host name still connects", async () => {
  const name = `${"long-".repeat(11)}name.test`;
  const config = `${folderWith({ config: `Host ${name}\n ProxyCommand ssh -W 127.0.0.1:${target.port} -p ${bastion.port} ${bastion.user}@127.0.0.1\n` })}/config`;
  const inputs = {
    inventory: target.hostLine(name, `ansible_ssh_common_args='-F ${config}'`).replace("ansible_host=127.0.0.1", ""),
    configuration: "[ssh_connection]\ncontrol_path = %(directory)s/%%h-%%r\n",
    known_hosts: "",
  };
  expect((await deploy(inputs)).outputs.status).toBe("success");
});

describe("passwords", () => {
  beforeEach(({ skip }) => skip(!hasSandbox, NEEDS_ROOT));
  const asRoot = play([
    { command: "id -u", become: true, register: "id", failed_when: "id.stdout | default('') != '0'" },
  ]);

  test("become works with become_password, and names it when it is missing", async () => {
    expect((await deploy({ become_password: USER.password }, { plays: asRoot })).outputs.status).toBe("success");
    expect((await deploy({}, { plays: asRoot })).notices[0].message).toContain("become_password");
  });

  test.for(sampleOf(["false", "true"], 1))("ssh_password logs in (tty: %s)", async (tty, { skip }) => {
    skip(!which("sshpass", process.env.PATH), "needs sshpass");
    const run = await deploy(
      { key: "", known_hosts: "", ssh_password: USER.password, tty },
      { plays: play([{ ping: {} }]) },
    );
    expect(run.outputs.status).toBe("success");
    expect(run.everything()).not.toContain(USER.password);
  });
});

test("Galaxy gets the key and the host keys for a private role", async () => {
  const repository = folderWith({ "tasks/main.yml": "- raw: 'true'\n", "meta/main.yml": "dependencies: []\n" });
  const commit = "git init -q . && git add . && git -c user.name=test -c user.email=test@example.com commit -qm role";
  execFileSync("sh", ["-c", hasSandbox ? `${commit} && chown -R ${USER.id} .` : commit], {
    cwd: repository,
    env: cleanEnvironment(folderWith()),
  });
  const options = {
    plays: play([], { roles: ["private"] }),
    files: { "r.yml": `- {name: private, scm: git, src: "ssh://${target.address}${repository}"}` },
  };
  expect((await deploy({ requirements: "r.yml" }, options)).outputs).toMatchObject({ status: "success", ok: "1" });
  expect((await deploy({ requirements: "r.yml", known_hosts: target.wrongKnownHosts }, options)).outputs.reason).toBe(
    "setup_error",
  );
});

test("fast pipelines its modules, says what it set, and leaves the user's settings alone", async () => {
  const plays = play([{ ping: {} }, { assert: { that: "ansible_forks == 3" } }]);
  const files = { "ansible.cfg": "[defaults]\nforks = 3\n" };
  const fast = await deploy({ fast: true, options: "-vvv" }, { plays, files });
  expect(fast.outputs.status).toBe("success");
  expect(fast.text).toMatch(/fast: pipelining = True\nfast: forks is left as you set it/);
  expect(fast.text).not.toContain(" PUT ");
  expect(
    (await deploy({ fast: true, options: "-vvv" }, { plays, files, env: { ANSIBLE_PIPELINING: "False" } })).text,
  ).toContain(" PUT ");
});

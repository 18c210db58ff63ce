import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ansiblePython, play, runPlay } from "../support/action.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";

const key = makeKey();
const server = hasSshd ? await startSshd([key]) : undefined;
afterAll(() => server?.stop());
const has = (name) => spawnSync(ansiblePython(), ["-c", `import ${name}`]).status === 0;

/** A persistent connection, as network devices have. It calls each library as ansible.netcommon does with checking off. */
const DEVICE = `DOCUMENTATION = """
name: device
options:
  persistent_connect_timeout: {type: int, default: 5}
  persistent_command_timeout: {type: int, default: 60}
  persistent_log_messages: {type: bool, default: false}
"""
from ansible.plugins.connection import NetworkConnectionBase
class Connection(NetworkConnectionBase):
    transport = "device"
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self._sub_plugin = {"type": "external"}
    def _connect(self): pass
    def log_in(self, library, port, user, key):
        if library == "paramiko":
            import paramiko
            client = paramiko.SSHClient()
            client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
            client.connect("127.0.0.1", port, user, key_filename=key)
        elif library == "pylibsshext":
            from pylibsshext.session import Session
            Session().connect(host="127.0.0.1", port=port, user=user, host_key_checking=False, private_key=open(key, "rb").read())
        else:
            from ncclient import manager
            manager.connect(host="127.0.0.1", port=port, username=user, key_filename=key, hostkey_verify=False)
`;
const LOG_IN = `from ansible.module_utils.connection import Connection
from ansible.plugins.action import ActionBase
class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        Connection(self._connection.socket_path).log_in(**self._task.args)
        return {}
`;
const files = { "connection_plugins/device.py": DEVICE, "action_plugins/log_in.py": LOG_IN };

/** Whether it got as far as logging in. The runner's own file has the key that `known_hosts` lacks, or the reverse. */
async function logsIn(task, connection, known_hosts) {
  const before = ({ home }) => {
    mkdirSync(join(home, ".ssh"));
    const own = known_hosts === server.knownHosts ? server.wrongKnownHosts : server.knownHosts;
    writeFileSync(join(home, ".ssh/known_hosts"), `${own}\n`);
  };
  const logins = server.logins();
  const inventory = server.hostLine("app", `ansible_connection=${connection}`);
  const run = await runPlay(play([task]), { inventory, key: key.private, known_hosts }, { files, before });
  if (server.logins() > logins) return true;
  expect(run.result.failures[0]?.message, run.text).toMatch(/host key|known_hosts|Host is unknown/i);
  return false;
}

test("the paramiko connection trusts known_hosts alone, less what it revokes", async ({ skip }) => {
  skip(!hasSshd, NEEDS_SSHD);
  skip(!has("paramiko, ansible.plugins.connection.paramiko_ssh"), "needs Paramiko, and an Ansible with its plugin");
  const tried = (pins) => logsIn({ raw: "true" }, "paramiko_ssh", pins);
  expect(await tried(server.knownHosts)).toBe(true);
  expect(await tried(server.wrongKnownHosts)).toBe(false);
  expect(await tried(`${server.knownHosts}\n@revoked ${server.knownHosts}`)).toBe(false);
});

// Neither Debian 12 nor conda-forge has libssh's binding, so it is tried only where it is installed.
test.for(["paramiko", "ncclient", ...(has("pylibsshext") ? ["pylibsshext"] : [])])(
  "%s trusts known_hosts alone in a persistent connection, even with checking off",
  async (library, { skip }) => {
    skip(!hasSshd, NEEDS_SSHD);
    skip(!has(library), `needs ${library}`);
    const task = { log_in: { library, port: server.port, user: server.user, key: key.path } };
    expect(await logsIn(task, "device", server.knownHosts)).toBe(true);
    expect(await logsIn(task, "device", server.wrongKnownHosts)).toBe(false);
    expect(await logsIn(task, "device", server.knownHosts.replace("127.0.0.1", "elsewhere"))).toBe(false);
  },
);

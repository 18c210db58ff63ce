import { spawnSync } from "node:child_process";
import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { which } from "../../src/process/which.ts";
import { copyInto, folderWith, read } from "./folders.ts";

export const USER = { name: "deploy", id: 45678, password: "s3cret pa55word" };
const PASSWORD_HASH =
  "$6$testsalt$Ef/7PF.wOwt3ie8ZJScQXZMfRmxtoI3vP8VwBotfAb7XUS.JPHEuZ010ASOQuhL2TAopZaorgYcLin9iKTCgd/";

const canIsolate = process.getuid() === 0 && spawnSync("unshare", ["-m", "true"]).status === 0;
export const NEEDS_ROOT = "needs root, sudo and a mount namespace, to give the test its own users";
export const hasSandbox = canIsolate && spawnSync("sudo", ["-V"]).status === 0;

/**
 * A command prefix under which the machine has one more user, its own sudo rules and a new home for root.
 * They are mounted in a private namespace, so the real ones are untouched.
 */
export function makeSandbox({ sudoNeedsPassword }) {
  const [home, rootHome] = [folderWith(), folderWith()];
  chownSync(home, USER.id, USER.id);
  mkdirSync(join(rootHome, ".ssh"));
  const passwd = read("/etc/passwd").replace(/^root:.*/m, `root:x:0:0::${rootHome}:/bin/sh`);
  const etc = folderWith({
    passwd: `${passwd}${USER.name}:x:${USER.id}:${USER.id}::${home}:/bin/sh\n`,
    group: `${read("/etc/group")}${USER.name}:x:${USER.id}:\n`,
    shadow: `root:*:19000::::::\n${USER.name}:${PASSWORD_HASH}:19000::::::\n`,
  });
  const rules = `Defaults lecture=never,!fqdn,use_pty,secure_path=/usr/sbin:/usr/bin:/sbin:/bin\n${USER.name} ALL=(ALL) ${sudoNeedsPassword ? "" : "NOPASSWD:"} ALL\n`;
  writeFileSync(join(etc, "sudoers"), rules, { mode: 0o440 });
  const mounts = [
    'for f in passwd group shadow sudoers; do mount --bind "$0/$f" "/etc/$f"; done',
    "mount -t tmpfs -o mode=755 tmpfs /run",
    "mount -t tmpfs tmpfs /var/log",
    "mkdir /run/sshd",
  ];
  return { home, rootHome, prefix: ["unshare", "-m", "sh", "-ec", `${mounts.join("; ")}; exec "$@"`, etc] };
}

/** Options for `startAction` that run it as a user who may sudo, as on a hosted runner. Null if that user cannot run Ansible. */
export function asSudoer() {
  const prefix = [
    ...makeSandbox({ sudoNeedsPassword: false }).prefix,
    "setpriv",
    `--reuid=${USER.id}`,
    `--regid=${USER.id}`,
    "--clear-groups",
  ];
  // By its full path, since that user's own search would pass on to another Ansible.
  const probe = `"${process.execPath}" --version && test -x "${which("ansible-playbook", process.env.PATH)}"`;
  if (spawnSync(prefix[0], [...prefix.slice(1), "sh", "-c", probe], { cwd: "/" }).status !== 0) return null;
  const action = copyInto(folderWith(), "dist");
  const before = ({ runner, workspace }) => spawnSync("chown", ["-R", String(USER.id), runner, workspace]);
  return { prefix, action, before };
}

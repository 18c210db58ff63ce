import type { Result } from "../result/result.ts";
import { causesOf, failuresThatWere } from "../result/tally.ts";

/** A text gets the first that fits it, so the narrower come first. */
const HINTS: [cause: RegExp, hint: string][] = [
  [
    /no vault secrets (found|are available)|vault (password|secret) must be specified|undecryptable variable/i,
    "Something is encrypted with Ansible Vault: set vault_password, or vault_ids for several passwords, or check that it is the right one.",
  ],
  [/Decryption failed/i, "The vault password does not decrypt this file: check vault_password and vault_ids."],
  [
    /install the sshpass program|sshpass.*(not found|No such file)/i,
    "With this Ansible, ssh_password needs the sshpass program: install it in an earlier step, or use key.",
  ],
  [
    /Offending \S+ key in \S+\/accepted_hosts/,
    "The host's key changed during this run, as it does when a host is rebuilt: set ansible_host_key_checking=false for that host.",
  ],
  [
    /Too many authentication failures/i,
    "The host gave up before ssh came to the right key, by default after six: put that key first in key, give fewer keys, or raise the host's MaxAuthTries.",
  ],
  [
    /Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|Host Key checking is enabled/i,
    "The host's key is unknown or has changed: put the right one in known_hosts.",
  ],
  [
    // With connection sharing, ssh hides what the bastion's own ssh said.
    /Connection closed by UNKNOWN port 65535/,
    "The connection through the bastion failed: check that it is up, that known_hosts has its host key, and that it accepts key.",
  ],
  [
    /Permission denied \((publickey|password|keyboard|gssapi)|Invalid\/incorrect password|Permission denied, please try/i,
    "The host refused the login: check key (or ssh_password) and the remote user.",
  ],
  [
    /Missing (sudo|su|become) password|Incorrect (sudo|su|become) password|sudo: a password is required/i,
    "Becoming another user needs a password on this host: set or correct become_password.",
  ],
  [
    /couldn't resolve module\/action|unable to locate collection|the role '.*' was not found|Cannot resolve '.*' to an action or module/i,
    "If this comes from a collection or a Galaxy role, list it in a file and set requirements.",
  ],
  [
    /Failed to import the required Python library|No module named '\w|You need to install ["']?\w|requires the ["']?\w+["']? (Python )?(library|package)/i,
    "A Python library is missing. If the task runs on the runner, list it in python_packages; on a host, install it there.",
  ],
  [
    /Completely failed to parse inventory source|No inventory was parsed, please check/i,
    "Ansible could not read the inventory: check inventory, and the warnings above the error in the log.",
  ],
];

/** One line for each well-known cause in the errors that ended the run. */
export function hintsFor(result: Result): string[] {
  const fatal = [...causesOf(result), ...failuresThatWere(result, "fatal")];
  const texts = [result.fault?.detail ?? "", ...fatal.flatMap(({ message, stderr }) => [message, stderr])];
  const found = new Set(texts.map((text) => HINTS.find(([cause]) => cause.test(text))));
  return HINTS.filter((entry) => found.has(entry)).map(([, hint]) => hint);
}

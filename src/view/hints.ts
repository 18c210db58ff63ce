import type { Note, Result } from "../result/result.ts";
import { causesOf, failuresThatWere } from "../result/tally.ts";

const NO_VAULT_SECRET =
  /no vault secrets (found|are available)|vault (password|secret) must be specified|undecryptable variable/i;
const UNKNOWN_HOST_KEY =
  /Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|Host Key checking is enabled/i;
const BASTION_FAILED = /Connection closed by UNKNOWN port 65535/;
const LOGIN_REFUSED =
  /Permission denied \((publickey|password|keyboard|gssapi)|Invalid\/incorrect password|Permission denied, please try/i;

/** A text gets the first that fits it, so the narrower come first. */
const HINTS: [cause: RegExp, hint: string][] = [
  [
    NO_VAULT_SECRET,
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
  [UNKNOWN_HOST_KEY, "The host's key is unknown or has changed: put the right one in known_hosts."],
  [
    // With connection sharing, ssh hides what the bastion's own ssh said.
    BASTION_FAILED,
    "The connection through the bastion failed: check that it is up, that known_hosts has its host key, and that it accepts key.",
  ],
  [LOGIN_REFUSED, "The host refused the login: check key (or ssh_password) and the remote user."],
  [
    /Missing (sudo|su|become) password|Incorrect (sudo|su|become) password|sudo: a password is required/i,
    "Becoming another user needs a password on this host: set or correct become_password.",
  ],
  [
    /couldn't resolve module\/action|unable to locate collection|the role '.*' was not found|Cannot resolve '.*' to an action or module|lookup plugin [('][\w.]+[)'] (was )?not found|No (filter|test) named '(\w+\.\w+\.|json_query|ipaddr)|Could not load "(\w+\.\w+\.|json_query|ipaddr)|The module \S+ was (not found in configured module paths|redirected to \S+ which could not be loaded)/i,
    'If this comes from a collection or a Galaxy role, list it in a file and set requirements. An ansible_version of "2.x" installs ansible-core alone, while one such as 13 installs the community package with its collections.',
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

function fatalTexts(result: Result): string[] {
  const fatal = [...causesOf(result), ...failuresThatWere(result, "fatal")];
  return [result.fault?.detail ?? "", ...fatal.flatMap(({ message, stderr }) => [message, stderr])];
}

/** One line for each well-known cause in the errors that ended the run. */
export function hintsFor(result: Result): string[] {
  const found = new Set(fatalTexts(result).map((text) => HINTS.find(([cause]) => cause.test(text))));
  return HINTS.filter((entry) => found.has(entry)).map(([, hint]) => hint);
}

/** For a `run` that gets no secrets, if it failed for want of one that it was not `given`. */
export function withheldSecretsHint(result: Result, run: string, given: { login: boolean; vault: boolean }): Note[] {
  const causes = [
    ...(given.login ? [] : [LOGIN_REFUSED, UNKNOWN_HOST_KEY, BASTION_FAILED]),
    ...(given.vault ? [] : [NO_VAULT_SECRET]),
  ];
  if (!fatalTexts(result).some((text) => causes.some((cause) => cause.test(text)))) return [];
  const text = `GitHub gives no Actions secrets to ${run}, so a key or a vault password that comes from one is empty. For such a run, set validate: true and compare_with, or changed_since and impact_only: true, which need neither.`;
  return [{ level: "notice", text }];
}

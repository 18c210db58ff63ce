// The inputs for logging in, becoming another user and opening vaults.
import { readCertificates, readKeys } from "./keys.ts";
import { readKnownHosts } from "./known-hosts.ts";
import { InputProblem } from "./problem.ts";
import type { InputReader } from "./reader.ts";
import { password } from "./secrets.ts";
import type { AccessSettings } from "./settings.ts";
import { readVaultIds } from "./vault-ids.ts";

function oneName(text: string): string {
  if (text.includes("\n")) throw new InputProblem("it has several lines. Give one user's name.");
  return text;
}

export function readAccess(inputs: InputReader, directory: string): AccessSettings {
  return {
    user: inputs.read("user", oneName, ""),
    ...inputs.read(
      "key",
      (text) => ({ keys: readKeys(text, directory), certificates: readCertificates(text, directory) }),
      { keys: [], certificates: [] },
    ),
    keyPassphrase: password(inputs.raw.key_passphrase),
    knownHosts: inputs.read("known_hosts", (text) => readKnownHosts(text, directory), ""),
    vaultPassword: password(inputs.raw.vault_password),
    vaultIds: inputs.attempt("vault_ids", () => readVaultIds(inputs.raw.vault_ids ?? ""), []),
    becomePassword: password(inputs.raw.become_password),
    sshPassword: password(inputs.raw.ssh_password),
  };
}

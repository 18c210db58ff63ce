import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { resolvePath, statOf } from "../inputs/paths.ts";
import type { Command, Environment } from "../process/child.ts";
import { followVault } from "../secrets/vault-feed.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { isTrue } from "../setup/user-config.ts";

const HOOK = "sitecustomize.py";

/**
 * Has Ansible report what it decrypts. It reads inventories, extra variables and roles before it loads any callback, so
 * where there is a password, a hook is put in place as Python starts.
 */
export function vaultWatch(setUp: SetUp): Addition {
  const { settings, folder, assets, redactor } = setUp;
  const { redactVault, redactLookups, redacts } = settings;
  const needsNoPassword = settings.impactOnly || settings.validate;
  if (!redactVault && !needsNoPassword && !redacts && redactLookups.length === 0) return {};
  const feed = folder.write({ name: "vault/feed", content: "" });
  const cleanUp = followVault(feed, redactor);
  const plugin = { vaultFeed: feed, watchesStores: redactVault, secretLookups: redactLookups };
  if (!(redactVault && mayHavePassword(setUp)) && !needsNoPassword) return { cleanUp, plugin };
  // A file by this name keeps Python from writing bytecode.
  const hooks = dirname(folder.writeTool("hook/__pycache__", ""));
  symlinkSync(join(assets, "callback", HOOK), join(hooks, HOOK));
  const env = needsNoPassword ? withLockedVaults(setUp) : {};
  return { cleanUp, env, plugin, launch: (command) => hooked(command, hooks, feed) };
}

/** Ansible would not start without the password file that its configuration names, or if that is a script that fails. */
function withLockedVaults({ config, directory, folder }: SetUp): Environment {
  const isPlainFile = (source: string): boolean => {
    const file = statOf(resolvePath(directory, source.trim().replace(/^[^@]*@/, "")));
    return !!file && !(file.mode & 0o111);
  };
  const unusable = ["vault_password_file", "vault_identity_list"]
    .map((key) => ({ key, variable: `ANSIBLE_${key.toUpperCase()}` }))
    .filter(({ key, variable }) =>
      config
        .get(key, variable)
        ?.split(",")
        .some((source) => !isPlainFile(source)),
    );
  const none = folder.write({ name: "no-password", content: "none" });
  return {
    PLAYBOOK_ACTION_IMPACT_ONLY: "1",
    ANSIBLE_ASK_VAULT_PASS: "false",
    ...Object.fromEntries(unusable.map(({ variable }) => [variable, none])),
  };
}

function mayHavePassword({ settings: { access, options }, config }: SetUp): boolean {
  return (
    access.vaultPassword !== "" ||
    access.vaultIds.length > 0 ||
    options.some(({ name }) => name.includes("vault")) ||
    !!config.get("vault_password_file", "ANSIBLE_VAULT_PASSWORD_FILE") ||
    !!config.get("vault_identity_list", "ANSIBLE_VAULT_IDENTITY_LIST") ||
    isTrue(config.get("ask_vault_pass", "ANSIBLE_ASK_VAULT_PASS"))
  );
}

function hooked(command: Command, hooks: string, feed: string): Command {
  const env = { ...command.env, PLAYBOOK_ACTION_VAULT: feed };
  return { ...command, env: { ...env, PYTHONPATH: [hooks, command.env.PYTHONPATH].filter(Boolean).join(delimiter) } };
}

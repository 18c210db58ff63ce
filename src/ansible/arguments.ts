import { type PrivateFolder, type Source, shellQuote } from "../secrets/private-folder.ts";
import type { Addition, SetUp } from "../setup/part.ts";

const MAX_INLINE_LIMIT = 2000;

/** All but the limit and the playbooks. The user's options come last, and so win where Ansible lets them. */
export function playbookArguments({ settings, folder, directory }: SetUp): Addition {
  const { access } = settings;
  const inventory = (source: Source): string =>
    typeof source === "string" ? source : folder.writeBeside(directory, source);
  const passwords = {
    "vault-password": access.vaultPassword,
    "become-password": access.becomePassword,
    "connection-password": access.sshPassword,
  };
  const args = [
    ...(settings.checkMode ? ["--check"] : []),
    ...(settings.diff ? ["--diff"] : []),
    ...settings.inventory.map((source) => `--inventory=${inventory(source)}`),
    ...(settings.tags.length > 0 ? [`--tags=${settings.tags.join(",")}`] : []),
    ...(settings.skipTags.length > 0 ? [`--skip-tags=${settings.skipTags.join(",")}`] : []),
    ...settings.extraVars.map((source) => `--extra-vars=@${folder.pathOf(source)}`),
    ...Object.entries(passwords)
      .filter(([, password]) => password !== "")
      .map(([name, password]) => `--${name}-file=${passwordFile(folder, name, password)}`),
    ...settings.options.flatMap(({ words }) => words),
  ];
  return { args };
}

/** Ansible trims the spaces around a password in a file, but not around one that a script prints. */
function passwordFile(folder: PrivateFolder, name: string, password: string): string {
  const file = folder.write({ name, content: password });
  return password === password.trim() ? file : folder.writeScript(`print-${name}`, `exec cat ${shellQuote(file)}`);
}

export function limitArguments(patterns: string[] | null, folder: PrivateFolder): string[] {
  if (patterns === null) return [];
  // The comma keeps Ansible from splitting a lone pattern at its colons.
  const inline = patterns.join(",") + (patterns.length === 1 && patterns[0]?.includes(":") ? "," : "");
  if (inline.length <= MAX_INLINE_LIMIT && !patterns.some((pattern) => pattern.includes(",")))
    return [`--limit=${inline}`];
  const files = patterns.filter((pattern) => pattern.startsWith("@"));
  const rest = patterns.filter((pattern) => !pattern.startsWith("@"));
  return [`--limit=${[...files, `@${folder.writeTool("limit", `${rest.join("\n")}\n`)}`].join(",")},`];
}

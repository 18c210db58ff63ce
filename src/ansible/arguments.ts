import { resolvePath, statOf } from "../inputs/paths.ts";
import type { RunSettings } from "../inputs/settings.ts";
import { type PrivateFolder, shellQuote } from "../secrets/private-folder.ts";
import type { Addition, SetUp } from "../setup/part.ts";

const MAX_INLINE_LIMIT = 2000;

/** All but the limit and the playbooks. The user's options come last, and so win where Ansible lets them. */
export function playbookArguments({ settings, folder }: SetUp): Addition {
  const { access } = settings;
  const passwords = {
    "vault-password": access.vaultPassword,
    "become-password": access.becomePassword,
    "connection-password": access.sshPassword,
  };
  const args = [
    ...(settings.checkMode ? ["--check"] : []),
    ...(settings.diff ? ["--diff"] : []),
    ...settings.inventory.flatMap((source) => (typeof source === "string" ? [`--inventory=${source}`] : [])),
    ...(access.user ? [`--user=${access.user}`] : []),
    ...(settings.tags.length > 0 ? [`--tags=${settings.tags.join(",")}`] : []),
    ...(settings.skipTags.length > 0 ? [`--skip-tags=${settings.skipTags.join(",")}`] : []),
    ...settings.extraVars.map((source, index) => `--extra-vars=${variablesWord(source, index, folder)}`),
    ...Object.entries(passwords)
      .filter(([, password]) => password !== "")
      .map(([name, password]) => `--${name}-file=${passwordFile(folder, name, password)}`),
    ...access.vaultIds.map(
      ({ label, password }, index) => `--vault-id=${label}@${passwordFile(folder, `vault-id-${index}`, password)}`,
    ),
    ...settings.options.flatMap(({ words }) => words),
  ];
  return { args };
}

function variablesWord(source: RunSettings["extraVars"][number], index: number, folder: PrivateFolder): string {
  if (typeof source === "string") return `@${source}`;
  return "word" in source ? source.word : `@${folder.write({ ...source, name: `${index}-${source.name}` })}`;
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

/**
 * For an --inventory in `options` that names no file, as is often copied from other actions' examples. Ansible's own
 * error does not say which option it is.
 */
export function missingInventoryAdvice({ settings, directory }: SetUp): string {
  const missing = settings.options.find(
    ({ name, value = "" }) =>
      name.startsWith("--inventory") && !value.includes(",") && !statOf(resolvePath(directory, value)),
  );
  if (!missing) return "";
  const fix =
    settings.inventory.length > 0 ? "Remove it: the inventory input is passed on by itself." : "Correct the path.";
  return ` options has "${missing.words.join(" ")}", but there is no such file. ${fix}`;
}

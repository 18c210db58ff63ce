import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { SetUp } from "../setup/part.ts";
import { isTrue } from "../setup/user-config.ts";

const CHECKING_IS_ON = /^[^#\n]*ansible_(?:ssh_)?host_key_checking["']?\s*[:=]\s*["']?(?:true|yes|on|1)\b/im;
const MAX_DEPTH = 3;
const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** The ssh options under which only the keys in `known_hosts` are trusted. */
export async function pinningOptions({ folder, settings, run }: SetUp, ssh: string): Promise<string[]> {
  const file = folder.writeTool("known_hosts", settings.access.knownHosts);
  // Before 8.5, ssh refuses this option.
  const noCommand = "KnownHostsCommand=none";
  const probe = await run(ssh, ["-F", "/dev/null", "-G", "-o", noCommand, "host"]);
  return [
    "StrictHostKeyChecking=yes",
    `UserKnownHostsFile=${file}`,
    "GlobalKnownHostsFile=/dev/null",
    "NoHostAuthenticationForLocalhost=no",
    "VerifyHostKeyDNS=no",
    "UpdateHostKeys=no",
    ...(probe.code === 0 ? [noCommand] : []),
  ];
}

/** Paramiko cannot read a line with a marker, so those are left out, and with them each key that one revokes. */
export function fileForLibraries({ folder, settings }: SetUp): string {
  const entries = settings.access.knownHosts
    .trim()
    .split("\n")
    .map((line) => line.split(/\s+/));
  const revoked = entries.filter(([marker]) => marker === "@revoked").map((words) => words.at(-1));
  const plain = entries.filter((words) => !words[0]?.startsWith("@") && !revoked.includes(words.at(-1)));
  return folder.writeTool("plain_known_hosts", plain.map((words) => `${words.join(" ")}\n`).join(""));
}

/**
 * Whether the user has turned host key checking on. Ansible passes nothing to ssh for that, since it
 * is the default, so the setting has to be looked for where people put it.
 */
export function insistsOnHostKeys({ settings, directory, config }: SetUp): boolean {
  if (isTrue(config.get("host_key_checking", "ANSIBLE_SSH_HOST_KEY_CHECKING", "ANSIBLE_HOST_KEY_CHECKING")))
    return true;
  const sources = [...settings.inventory, ...settings.extraVars];
  const inline = sources.flatMap((source) =>
    typeof source === "string" ? [] : "word" in source ? source.word : source.content,
  );
  const words = settings.options.flatMap((option) => option.words);
  const named = [...words, ...(config.get("inventory", "ANSIBLE_INVENTORY")?.split(",") ?? [])];
  const paths = [...sources.filter((source) => typeof source === "string"), ...settings.playbooks, ...named]
    .map((path) => resolve(directory, path.replace(/^(?:--[\w-]+=)?@?/, "").trim() || "/dev/null"))
    .filter((path) => statOf(path));
  const variableFolders = [directory, ...paths.map(dirname)].flatMap((folder) => [
    join(folder, "group_vars"),
    join(folder, "host_vars"),
  ]);
  return (
    [...inline, ...words].some((text) => CHECKING_IS_ON.test(text)) ||
    [...new Set([...paths, ...variableFolders])].some((path) => mentionsChecking(path, MAX_DEPTH))
  );
}

function mentionsChecking(path: string, depth: number): boolean {
  try {
    const stat = statOf(path);
    if (stat?.isFile() && stat.size <= MAX_FILE_BYTES) {
      const content = readFileSync(path);
      return content.includes("host_key_checking") && CHECKING_IS_ON.test(content.toString());
    }
    return (
      depth > 0 &&
      !!stat?.isDirectory() &&
      readdirSync(path).some((name) => mentionsChecking(join(path, name), depth - 1))
    );
  } catch {
    return false; // If it matters, Ansible will report it.
  }
}

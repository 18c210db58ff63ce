// What is installed, read from the files that Galaxy leaves. Asking Galaxy would take a start of Ansible.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { collectionEntry, roleEntry } from "../inputs/galaxy-entries.ts";
import { statOf } from "../inputs/paths.ts";
import type { GalaxyEntry } from "../inputs/settings.ts";
import { parseYaml } from "../inputs/yaml.ts";
import type { GalaxyContent } from "../result/result.ts";

export type Kind = GalaxyContent["kind"];

export interface Found extends GalaxyContent {
  path: string;
}

export const PATH_VARIABLE = { role: "ANSIBLE_ROLES_PATH", collection: "ANSIBLE_COLLECTIONS_PATH" } as const;

const namespacesIn = (folder: string): string =>
  basename(folder) === "ansible_collections" ? folder : join(folder, "ansible_collections");

export function placeOf(kind: Kind, name: string, folder: string): string {
  return kind === "role" ? join(folder, name) : join(namespacesIn(folder), ...name.split("."));
}

/** The one that Ansible would load, which is the first. */
export async function findIn(kind: Kind, name: string, folders: string[]): Promise<Found | undefined> {
  const path = name && folders.map((each) => placeOf(kind, name, each)).find((each) => statOf(each)?.isDirectory());
  if (!path) return undefined;
  const info =
    kind === "role"
      ? await yamlAt(path, "meta/.galaxy_install_info")
      : (field(await yamlAt(path, "MANIFEST.json"), "collection_info") ?? (await yamlAt(path, "galaxy.yml")));
  return { kind, name, path, version: String(field(info, "version") ?? "").replace(/^null$/, "") };
}

export async function allIn(kind: Kind, folder: string): Promise<Found[]> {
  const root = namespacesIn(folder);
  const names =
    kind === "role"
      ? namesIn(folder)
      : namesIn(root)
          .filter((namespace) => !namespace.includes("."))
          .flatMap((namespace) => namesIn(join(root, namespace)).map((name) => `${namespace}.${name}`));
  return (await Promise.all(names.map((name) => findIn(kind, name, [folder])))).flatMap((each) => each ?? []);
}

export async function dependenciesOf({ kind, path }: Found): Promise<GalaxyEntry[]> {
  if (kind === "collection") {
    const asked = field(field(await yamlAt(path, "MANIFEST.json"), "collection_info"), "dependencies");
    return [...(asked instanceof Map ? asked : [])].map(([name, version]) =>
      collectionEntry(new Map(Object.entries({ name, version }))),
    );
  }
  const files = ["main.yml", "main.yaml", "requirements.yml", "requirements.yaml"];
  const parsed = await Promise.all(files.map((name) => yamlAt(path, `meta/${name}`)));
  const lists = parsed.map((each) => field(each, "dependencies") ?? each);
  return lists.filter(Array.isArray).flat().map(roleEntry);
}

const field = (value: unknown, key: string): unknown => (value instanceof Map ? value.get(key) : undefined);

const namesIn = (folder: string): string[] => (statOf(folder)?.isDirectory() ? readdirSync(folder) : []);

/** Every value is text, so that version 1.10 is not 1.1. */
async function yamlAt(folder: string, name: string): Promise<unknown> {
  try {
    return await parseYaml(readFileSync(join(folder, name), "utf8"), "failsafe");
  } catch {
    return undefined;
  }
}

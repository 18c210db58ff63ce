import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { InputName } from "../inputs/names.ts";

export interface InputDefinition {
  description: string;
  default?: string;
}

export interface Definition {
  version: string;
  inputs: Record<InputName, InputDefinition>;
  groups: { title: string; names: InputName[] }[];
}

/** The command's flags and help come from the action's own action.yml, whose comments head the groups of inputs. */
export async function readDefinition(packageFolder: string): Promise<Definition> {
  const { parse } = await import("yaml");
  const read = (name: string): string => readFileSync(join(packageFolder, name), "utf8");
  const metadata = read("action.yml");
  const sections = metadata
    .slice(0, metadata.indexOf("\noutputs:"))
    .split(/^ {2}# /m)
    .slice(1);
  const groups = sections.map((section) => ({
    title: section.slice(0, section.indexOf("\n")),
    names: (section.match(/(?<=^ {2})\w+(?=:$)/gm) ?? []) as InputName[],
  }));
  return { version: JSON.parse(read("package.json")).version, inputs: parse(metadata).inputs, groups };
}

export const flagOf = (name: string): string => `--${name.replaceAll("_", "-")}`;
export const variableOf = (name: string): string => `ANSIBLE_PLAYBOOK_ACTION_${name.toUpperCase()}`;

/** A flag that means true when it stands alone. */
export const isSwitch = (input: InputDefinition): boolean => ["false", "true", "auto"].includes(input.default ?? "");

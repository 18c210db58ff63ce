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
}

/** The command's flags and help come from the action's own action.yml. */
export async function readDefinition(packageFolder: string): Promise<Definition> {
  const { parse } = await import("yaml");
  const read = (name: string): string => readFileSync(join(packageFolder, name), "utf8");
  return { version: JSON.parse(read("package.json")).version, inputs: parse(read("action.yml")).inputs };
}

export const flagOf = (name: string): string => `--${name.replaceAll("_", "-")}`;
export const variableOf = (name: string): string => `ANSIBLE_PLAYBOOK_ACTION_${name.toUpperCase()}`;

/** A flag that means true when it stands alone. */
export const isSwitch = (input: InputDefinition): boolean => input.default === "false" || input.default === "auto";

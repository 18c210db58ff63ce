import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Addition, SetUp } from "../setup/part.ts";
import { userSearchPath } from "../setup/search-paths.ts";

const PLUGIN = "playbook_action.py";

export async function callbackPlugin(setUp: SetUp): Promise<Addition> {
  // A file by this name keeps Python from writing bytecode, which under sudo nobody could remove.
  const folder = dirname(setUp.folder.writeTool("callback/__pycache__", ""));
  symlinkSync(join(setUp.assets, "callback", PLUGIN), join(folder, PLUGIN));
  return { env: { ANSIBLE_CALLBACK_PLUGINS: `${await userSearchPath(setUp, "ANSIBLE_CALLBACK_PLUGINS")}:${folder}` } };
}

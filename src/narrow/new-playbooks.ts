// Ansible stops at a playbook that does not exist, as a new one does not in the old commit.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { realPathOf, resolvePath } from "../inputs/paths.ts";
import type { Settings } from "../inputs/settings.ts";

/** The pattern, and the name, of the one play in a new playbook's stand-in. */
export const NO_HOSTS = "all:!all";

/** Not if some YAML file has gone since, because the playbook may then only have been renamed. */
export function standInForNewPlaybooks(
  { checkout, copy, files }: { checkout: string; copy: string; files: string[] },
  { directory, run }: Settings,
): void {
  const added = run.playbooks
    .map((playbook) => relative(checkout, realPathOf(resolvePath(directory, playbook))))
    .filter((path) => !path.startsWith("../") && existsSync(join(checkout, path)) && !existsSync(join(copy, path)));
  if (added.length === 0 || files.some((file) => /\.ya?ml$/.test(file) && !existsSync(join(checkout, file)))) return;
  for (const path of added) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), `- {name: "${NO_HOSTS}", hosts: "${NO_HOSTS}"}\n`, { flag: "wx" });
  }
}

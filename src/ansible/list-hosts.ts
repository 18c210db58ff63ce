import { dirname, resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { linesOf } from "../text/words.ts";
import { missingInventoryAdvice } from "./arguments.ts";
import type { Invocation } from "./command.ts";

export type ListHosts = (limit: string[] | null) => Promise<string[]>;

/** Asks Ansible which hosts the inventory and a limit select, with the very arguments that the run will have. */
export function hostLister(setUp: SetUp, invocation: Invocation): ListHosts {
  const { directory, settings, folder, run } = setUp;
  // Beside the first playbook, whose folder may hold the inventory's plugins.
  const first = dirname(resolve(directory, settings.playbooks[0] ?? ""));
  const probe = folder.writeBeside(statOf(first) ? first : directory, {
    name: "list-hosts.yml",
    content: "- hosts: all\n",
  });
  return async (limit) => {
    const { file, args, env } = invocation.command(limit, ["--list-hosts", probe], { ANSIBLE_FORCE_COLOR: "False" });
    const { code, stdout, stderr } = await run(file, args, { env });
    const [, count, names = ""] = /^ +hosts \((\d+)\):(.*)/ms.exec(stdout) ?? [];
    const hosts = linesOf(names).slice(0, Number(count));
    if (code === 0 && hosts.length === Number(count)) return hosts;
    throw new FaultError(
      "setup_error",
      `Ansible could not list the hosts to share out among the shards.${missingInventoryAdvice(setUp)}`,
      (stderr || stdout).trim(),
    );
  };
}

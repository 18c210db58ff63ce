import { join } from "node:path";
import type { Command } from "../process/child.ts";
import { TAG_VARIABLE } from "../process/stop.ts";
import { FaultError } from "../result/result.ts";
import { type Addition, requireProgram, type SetUp } from "../setup/part.ts";

/** Finds a way through sudo on which the environment survives. Without one, nothing runs. */
export async function sudo({ settings, env, directory, folder, assets, run }: SetUp): Promise<Addition> {
  if (!settings.sudo) return {};
  const file = requireProgram("sudo", env, "Install it, or remove sudo: true if the job already runs as root.");
  const ways = [
    // sudo drops these two even with -E.
    ({ env: { PATH, PYTHONPATH } }: Command): string[] => [
      "-n",
      "-E",
      "env",
      `PATH=${PATH}`,
      ...(PYTHONPATH ? [`PYTHONPATH=${PYTHONPATH}`] : []),
    ],
    // sudo-rs ignores -E, and any process could read an argument.
    (command: Command): string[] => {
      const variables = folder.write({ name: "environment.json", content: JSON.stringify(command.env) });
      return ["-n", process.execPath, join(assets, "with-environment.js"), variables];
    },
  ];
  let sudoError = "";
  for (const way of ways) {
    const launch = (command: Command): Command => ({
      ...command,
      file,
      args: [...way(command), command.file, ...command.args],
    });
    const probe = launch({ file: "/bin/sh", args: ["-c", `echo "$${TAG_VARIABLE}"`], cwd: directory, env });
    const { stdout, stderr } = await run(probe.file, probe.args);
    if (stdout.trim() === env[TAG_VARIABLE]) return { launch };
    sudoError = stderr.trim();
  }
  const message =
    "sudo: true needs a user who may run any command through sudo without a password. For root on the hosts, use become instead.";
  throw new FaultError("setup_error", message, sudoError);
}

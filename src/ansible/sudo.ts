import { FaultError } from "../result/result.ts";
import { type Addition, requireProgram, type SetUp } from "../setup/part.ts";

export async function sudo({ settings, env, run }: SetUp): Promise<Addition> {
  if (!settings.sudo) return {};
  const program = requireProgram("sudo", env, "Install it, or remove sudo: true if the job already runs as root.");
  const { code, stderr } = await run(program, ["-n", "-E", "env", "true"]);
  if (code !== 0) {
    const message =
      "sudo: true needs a user who may run `sudo -E` without a password. For root on the hosts, use become instead.";
    throw new FaultError("setup_error", message, stderr.trim());
  }
  return {
    launch: (command) => ({
      ...command,
      file: program,
      // sudo replaces PATH even with -E.
      args: ["-n", "-E", "env", `PATH=${command.env.PATH}`, command.file, ...command.args],
    }),
  };
}

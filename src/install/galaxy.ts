import { FaultError } from "../result/result.ts";
import { type Addition, INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";

export async function galaxy({ settings, env, folder, say, run }: SetUp): Promise<Addition> {
  if (!settings.requirements) return {};
  const program = requireProgram("ansible-galaxy", env, INSTALL_ANSIBLE);
  const file = folder.pathOf(settings.requirements.source);
  for (const kind of settings.requirements.kinds) {
    const args = [kind, "install", "-r", file];
    say(`$ ansible-galaxy ${args.join(" ")}`);
    const { code, stdout } = await run(program, args, { shown: true });
    if (code === 0) continue;
    const message = `ansible-galaxy could not install the requirements (exit code ${code}), so the playbook did not run.`;
    throw new FaultError("setup_error", message, stdout);
  }
  return {};
}

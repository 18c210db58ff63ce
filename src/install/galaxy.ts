import type { Requirements } from "../inputs/settings.ts";
import { commandOf, INSTALL_ANSIBLE, requireProgram, type Workbench } from "../setup/part.ts";

/** Returns Galaxy's exit code. */
export async function installRequirements(
  bench: Workbench,
  { source, kinds }: Requirements,
  onOutput: (chunk: Buffer) => void,
): Promise<number> {
  const galaxy = requireProgram("ansible-galaxy", bench.env, INSTALL_ANSIBLE);
  const file = bench.folder.pathOf(source);
  for (const kind of kinds) {
    const args = [kind, "install", "-r", file];
    bench.say(`$ ansible-galaxy ${args.join(" ")}`);
    const { code } = await bench.runHelper(commandOf(bench, galaxy, args), { onOutput });
    if (code !== 0) return code;
  }
  return 0;
}

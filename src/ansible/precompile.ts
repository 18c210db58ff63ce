import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { shebangOf, which } from "../process/which.ts";
import type { Addition, SetUp } from "../setup/part.ts";

/** Compiles the plugin while Ansible is still importing itself. Nothing waits for it, and a run can do without it. */
export function precompile({ env, folder, assets }: SetUp): Addition {
  const bytecode = join(folder.files, "bytecode");
  let compiler: ChildProcess | undefined;
  // Not at once, which would hold Ansible's own start back.
  const start = setImmediate(() => {
    try {
      const { python } = shebangOf(which("ansible-playbook", env.PATH) ?? "") ?? {};
      if (!python) return;
      const args = ["-I", "-S", "-B", join(assets, "callback/precompile.py"), bytecode];
      compiler = spawn(python, args, { env, stdio: "ignore" }).on("error", () => {});
    } catch {
      // Ansible compiles the plugin itself.
    }
  });
  return {
    env: { PLAYBOOK_ACTION_BYTECODE: bytecode },
    cleanUp() {
      clearImmediate(start);
      compiler?.kill("SIGKILL");
    },
  };
}

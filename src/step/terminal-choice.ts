import { join } from "node:path";
import type { RunSettings } from "../inputs/settings.ts";
import { loadTerminal, type TerminalStarter } from "../process/terminal.ts";
import { FaultError } from "../result/result.ts";
import { linesOf, messageOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";

/** Undefined means that Ansible runs on pipes. */
export async function terminalFor(
  { terminal }: RunSettings,
  { frontend, log }: StepContext,
): Promise<TerminalStarter | undefined> {
  if (terminal === "none") return undefined;
  try {
    return await loadTerminal(join(frontend.assets, "keeper.js"));
  } catch (error) {
    const cause = `No terminal can be opened here (${linesOf(messageOf(error))[0]}).`;
    if (terminal === "needed") {
      throw new FaultError(
        "setup_error",
        `${cause} answers and tty: true need one: use a glibc or macOS runner, or give the values in extra_vars.`,
      );
    }
    log.say(`${cause} Keys will not reach Ansible.`);
    return undefined;
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { identityOf } from "../process/process-table.ts";
import { stopDescendants } from "../process/stop.ts";
import { removeFolders } from "../secrets/remove-folders.ts";

/** As long as the runner itself gives a cancelled step. */
const PATIENCE_MS = 7500;

/**
 * The step was killed, or is still running: in a container job the runner's signals reach only `docker exec`.
 * A step that is alive is asked to stop, as it would have been. Then whatever it left is ended.
 */
export async function cleanUpAfterStep(state: NodeJS.ProcessEnv): Promise<void> {
  const { pid, identity, tag, asRoot } = JSON.parse(state.STATE_process ?? "{}");
  const isAlive = (): boolean => !!identity && identityOf(pid) === identity;
  const signal = (name: NodeJS.Signals): void => {
    try {
      if (isAlive()) process.kill(pid, name);
    } catch {
      // It ended just now.
    }
  };
  try {
    if (isAlive()) process.stdout.write("The step was still running, and is being stopped.\n");
    signal("SIGINT");
    for (const began = Date.now(); isAlive() && Date.now() - began < PATIENCE_MS; ) await sleep(50);
    signal("SIGKILL");
    if (tag) await stopDescendants({ tag, asRoot, spare: undefined });
  } finally {
    removeFolders(JSON.parse(state.STATE_folders ?? "[]"));
  }
}

import { join } from "node:path";
import type { SetUp } from "../setup/part.ts";

export interface CacheAnswer {
  outcome: "found" | "saved" | "absent";
  problem: string | undefined;
}

/**
 * `content` is a folder in the private one. The work is done in a process of its own, which a stop can end, and whose
 * workflow commands stay out of the log.
 */
export async function askCache(
  { run, assets, folder, debug }: Pick<SetUp, "run" | "assets" | "folder" | "debug">,
  verb: "restore" | "save",
  key: string,
  content: string,
  { isForAllRunners = false } = {},
): Promise<CacheAnswer> {
  const env = {
    ACTIONS_RUNTIME_TOKEN: process.env.ACTIONS_RUNTIME_TOKEN ?? "",
    GITHUB_WORKSPACE: folder.files,
    RUNNER_TEMP: folder.files,
  };
  const client = join(assets, "vendor/cache-client.js");
  const args = [client, verb, key, content, ...(isForAllRunners ? ["gzip"] : [])];
  const { code, stdout } = await run(process.execPath, args, { env });
  // A save first looks for its key, which a token that can only write may not.
  const said = verb === "save" ? stdout.replace(/^::warning::Failed to restore.*/m, "") : stdout;
  const problem = /^::(?:warning|error)::(.*)/m.exec(said)?.[1] ?? (code === 0 ? undefined : `exit code ${code}`);
  const outcome = (["found", "saved"] as const).find((word) => stdout.split("\n").includes(word)) ?? "absent";
  debug(() => `Cache, ${verb} ${key}: ${problem ?? outcome}`);
  return { outcome, problem };
}

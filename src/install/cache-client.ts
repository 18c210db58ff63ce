// `cache-client restore|save KEY FOLDER`. It prints `found` if the cache had the key, `saved` if it has it now, and `::error::` for a fault.
import { isFeatureAvailable, restoreCache, saveCache } from "@actions/cache";
import { messageOf } from "../text/words.ts";

const PATIENCE_MS = 120_000;
const [verb, key = "", folder = ""] = process.argv.slice(2);

/** The library can leave sockets open. */
function end(lastLine: string): void {
  process.stdout.write(`\n${lastLine}\n`, () => process.exit());
}

async function ask(): Promise<string> {
  if (!isFeatureAvailable()) throw new Error("this runner has no cache service");
  // Paths are relative, since they are part of what tells one entry from another.
  process.chdir(process.env.GITHUB_WORKSPACE ?? "");
  const found = await restoreCache([folder], key, [key], { lookupOnly: verb === "save" });
  if (!found && verb === "save" && (await saveCache([folder], key)) !== -1) return "saved";
  return found ? "found" : "absent";
}

setTimeout(() => end("::error::it did not answer in two minutes"), PATIENCE_MS);
ask().then(end, (error) => end(`::error::${messageOf(error)}`));

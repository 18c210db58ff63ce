// `cache-client restore|save KEY FOLDER [gzip]`. It prints `found` if the cache had the key, `saved` if it has it now, and `::error::` for a fault.
import { mkdtempSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { isFeatureAvailable, restoreCache, saveCache } from "@actions/cache";
import { which } from "../process/which.ts";
import { messageOf } from "../text/words.ts";

const PATIENCE_MS = 120_000;
const [verb, key = "", folder = "", compression] = process.argv.slice(2);

/** The library can leave sockets open. */
function end(lastLine: string): void {
  process.stdout.write(`\n${lastLine}\n`, () => process.exit());
}

/** The library takes zstd if it finds it, and then sees no entry that a runner without it has made. */
function hideZstd(): void {
  const programs = mkdtempSync(resolve("programs-"));
  for (const name of ["tar", "gtar", "gzip"]) {
    const path = which(name, process.env.PATH);
    if (path) symlinkSync(path, join(programs, name));
  }
  process.env.PATH = programs;
}

async function ask(): Promise<string> {
  if (!isFeatureAvailable()) throw new Error("this runner has no cache service");
  // Paths are relative, since they are part of what tells one entry from another.
  process.chdir(process.env.GITHUB_WORKSPACE ?? "");
  if (compression === "gzip") hideZstd();
  const found = await restoreCache([folder], key, [key], { lookupOnly: verb === "save" });
  if (!found && verb === "save" && (await saveCache([folder], key)) !== -1) return "saved";
  return found ? "found" : "absent";
}

setTimeout(() => end("::error::it did not answer in two minutes"), PATIENCE_MS);
ask().then(end, (error) => end(`::error::${messageOf(error)}`));

// Folders that later steps, and on a self-hosted runner later jobs, use again.
import { createHash, randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative } from "node:path";
import { makeFolder } from "../inputs/make-folder.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";

const SEAL = ".seal";
const UNUSED_FOR_MS = 7 * 24 * 3600 * 1000;

export function storeOf({ env, temp, workspace }: SetUp): string {
  const places = [env.RUNNER_TOOL_CACHE, env.XDG_CACHE_HOME, env.HOME && join(env.HOME, ".cache"), temp];
  for (const place of places.filter((each): each is string => !!each && relative(workspace, each).startsWith(".."))) {
    const store = join(place, `ansible-playbook-action-${process.getuid?.()}`);
    try {
      makeFolder(store, 0o755);
      accessSync(store, constants.W_OK);
      // In a shared folder, someone else could have put programs there for us to run.
      if (lstatSync(store).uid === process.getuid?.()) return store;
    } catch {
      // The next place may do.
    }
  }
  throw new FaultError(
    "setup_error",
    "No usable folder for the Python environment was found outside the workspace. Set RUNNER_TOOL_CACHE to a folder that this user can write to.",
  );
}

/**
 * The folder for a key, built if it is missing or damaged. It is built under a name of its own, and the key becomes a link to it only when
 * it is whole. So no step ever finds half of one, whether its builder was killed or is still at work.
 */
export async function kept(
  store: string,
  key: string,
  proof: string[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const link = join(store, key);
  const isWhole = [...proof, SEAL].every((file) => existsSync(join(link, file)));
  if (isWhole && readFileSync(join(link, SEAL), "utf8") === fingerprintOf(link)) {
    utimesSync(link, new Date(), new Date());
    return realpathSync(link);
  }
  const folder = `${link}-${randomBytes(4).toString("hex")}`;
  try {
    await build(folder);
    seal(folder);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  // The last of two builders takes the key, and the first goes on using its own folder.
  symlinkSync(basename(folder), `${folder}.link`);
  renameSync(`${folder}.link`, link);
  removeUnused(store);
  return realpathSync(folder);
}

/** Notes what a folder holds, so that a later step sees a file that has been removed, changed or added. */
export function seal(folder: string): void {
  writeFileSync(join(folder, SEAL), fingerprintOf(folder));
}

/** Python adds its bytecode as it runs. */
function fingerprintOf(folder: string): string {
  const hash = createHash("sha256");
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === "__pycache__" || entry.name === SEAL) continue;
    const path = `${folder}/${entry.name}`;
    const stat = entry.isDirectory() ? undefined : lstatSync(path);
    hash.update(`${entry.name} ${stat ? `${stat.size} ${stat.mtimeMs} ${stat.mode}` : fingerprintOf(path)}\n`);
  }
  return hash.digest("hex");
}

function removeUnused(store: string): void {
  for (const path of readdirSync(store).map((name) => join(store, name))) {
    try {
      const stat = lstatSync(path);
      const isSpent = stat.isSymbolicLink() ? !existsSync(path) : Date.now() - stat.mtimeMs > UNUSED_FOR_MS;
      if (isSpent) rmSync(path, { recursive: true });
    } catch {
      // Another step has removed it, or a run under sudo has left files in it.
    }
  }
}

// Folders that later steps, and on a self-hosted runner later jobs, use again.
import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { basename, join, relative } from "node:path";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";

const UNUSED_FOR_MS = 7 * 24 * 3600 * 1000;

export function storeOf({ env, temp, workspace }: SetUp): string {
  const places = [env.RUNNER_TOOL_CACHE, env.XDG_CACHE_HOME, env.HOME && join(env.HOME, ".cache"), temp];
  for (const place of places.filter((each): each is string => !!each && relative(workspace, each).startsWith(".."))) {
    const store = join(place, `ansible-playbook-action-${process.getuid?.()}`);
    try {
      mkdirSync(store, { recursive: true, mode: 0o755 });
      accessSync(store, constants.W_OK);
      // In a shared folder, someone else could have put programs there for us to run.
      if (lstatSync(store).uid === process.getuid?.()) return store;
    } catch {
      // The next place may do.
    }
  }
  throw new FaultError(
    "setup_error",
    "No folder outside the workspace can hold an environment. Set RUNNER_TOOL_CACHE to one.",
  );
}

/**
 * The folder for a key, built if need be. It is built under a name of its own, and the key becomes a link to it only when
 * it is whole. So no step ever finds half of one, whether its builder was killed or is still at work.
 */
export async function kept(
  store: string,
  key: string,
  proof: string[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const link = join(store, key);
  if (proof.every((file) => existsSync(join(link, file)))) {
    utimesSync(link, new Date(), new Date());
    return realpathSync(link);
  }
  const folder = `${link}-${randomBytes(4).toString("hex")}`;
  try {
    await build(folder);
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

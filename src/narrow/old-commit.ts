// Checks an earlier commit out in the private folder. The work tree and the index stay as they are.
import { existsSync, lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPathOf } from "../inputs/paths.ts";
import type { Tools } from "../services/services.ts";
import { oneLine } from "../text/words.ts";

const DEEPER_BY = 100;

/** Its message is a clause that says why there is nothing to compare with. */
export class NoBaseline extends Error {}

export interface OldCommit {
  checkout: string;
  copy: string;
  /** Real paths of what Git ignores. */
  ignored: string[];
  /** The tracked files that differ, from the checkout. */
  changedFiles: string[];
}

class Repository {
  readonly root: string;
  readonly #tools: Tools;

  constructor(root: string, tools: Tools) {
    this.root = root;
    this.#tools = tools;
  }

  /** With the repository named, git reads one that another user owns, as in a container job. */
  async git(args: string[], env: Record<string, string> = {}, workTree = this.root): Promise<string> {
    const named = ["-C", workTree, `--git-dir=${join(this.root, ".git")}`, "--work-tree=.", "-c", "core.fsmonitor="];
    const { code, stdout, stderr } = await this.#tools
      .run("git", [...named, ...args], { env: { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...env } })
      .catch((error) =>
        /executable file/.test(error.message)
          ? { code: 1, stdout: "", stderr: "git is not installed" }
          : Promise.reject(error),
      );
    if (code !== 0) throw new NoBaseline(`git ${args[0]} failed (${oneLine(stderr).trim()})`);
    return stdout;
  }

  async list(...args: string[]): Promise<string[]> {
    return (await this.git(args)).split("\0").filter(Boolean);
  }

  /** Fetches it if the clone does not have it, as that of actions/checkout has only one commit. */
  async commitOf(ref: string): Promise<string> {
    const known = await this.#known(ref);
    if (known) return known;
    const [, base = ref, steps = ""] = /^(.+?)([~^].*)?$/.exec(ref) ?? [];
    const isShallow = (await this.git(["rev-parse", "--is-shallow-repository"])).trim() === "true";
    const name = base === "HEAD" ? await this.#known(base) : base.replace(/^(?:refs\/remotes\/)?origin\//, "");
    const depth = isShallow ? [`--depth=${steps ? DEEPER_BY : 1}`] : [];
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--refmap=", ...depth];
    await this.git([...fetch, "origin", name ?? base]).catch((error) => {
      throw error instanceof NoBaseline ? new NoBaseline(`${ref} is not in this clone, and ${error.message}`) : error;
    });
    const fetched = await this.#known(`FETCH_HEAD${steps}`);
    if (!fetched) throw new NoBaseline(`${ref} names no commit`);
    return fetched;
  }

  #known(ref: string): Promise<string | undefined> {
    return this.git(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]).then(
      (id) => id.trim(),
      (error) => (error instanceof NoBaseline ? undefined : Promise.reject(error)),
    );
  }

  /** With its submodules. Returns what Git ignores in the work tree. */
  async copyTo(copy: string, commit: string): Promise<string[]> {
    mkdirSync(copy, { recursive: true });
    const index = { GIT_INDEX_FILE: join(this.#tools.folder.files, "old-index") };
    await this.git(["read-tree", "--no-sparse-checkout", commit], index, copy);
    await this.git(["checkout-index", "--all", "--force"], index, copy);
    const others = await this.list("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");
    const ignored = others.map((path) => join(this.root, path).replace(/\/$/, ""));
    for (const entry of await this.list("ls-tree", "-r", "-z", commit)) {
      const [, id, path = ""] = /^160000 commit (\w+)\t(.*)/s.exec(entry) ?? [];
      if (!id || !existsSync(join(this.root, path, ".git"))) continue;
      const submodule = new Repository(join(this.root, path), this.#tools);
      ignored.push(...(await submodule.copyTo(join(copy, path), await submodule.commitOf(id))));
    }
    return ignored;
  }
}

/** Throws `NoBaseline`. */
export async function checkOut(ref: string, directory: string, tools: Tools): Promise<OldCommit> {
  let checkout = realPathOf(directory);
  while (!existsSync(join(checkout, ".git"))) {
    if (checkout === "/") throw new NoBaseline("the playbooks are not in a Git checkout");
    checkout = dirname(checkout);
  }
  const repository = new Repository(checkout, tools);
  const commit = await repository.commitOf(ref);
  const copy = join(realPathOf(tools.folder.files), "old");
  const ignored = await repository.copyTo(copy, commit);
  // The old playbooks need installed roles and password files too. Variables that are missing simply differ.
  for (const path of ignored.filter((each) => !/\/(?:group_vars|host_vars|__pycache__)(?:\/|$)/.test(each))) {
    const link = copy + path.slice(checkout.length);
    if (existsSync(dirname(link)) && !lstatSync(link, { throwIfNoEntry: false })) symlinkSync(path, link);
  }
  const changedFiles = await repository.list("diff-index", "--name-only", "-z", commit, "--");
  return { checkout, copy, ignored, changedFiles };
}

// Finds the commit that a ref names, and fetches it if need be. No ref of the clone is moved.
import { type Git, GitFailed, undefinedIfGitFailed } from "../github/git.ts";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--refmap="];

/**
 * On a person's machine a name means what it does to `git diff`, offline too. A CI job's workspace may be kept from an
 * earlier job, with the branches and tags of that time, so `inCi` asks the remote. Throws `GitFailed`.
 */
export async function commitOf(git: Git, ref: string, inCi: boolean): Promise<string> {
  const [, name = ref, steps = ""] = /^(.+?)([~^].*)?$/.exec(ref) ?? [];
  const parse = async (...args: string[]): Promise<string | undefined> =>
    (await git("rev-parse", "--verify", "--quiet", ...args).catch(undefinedIfGitFailed))?.trim();
  const remotes = (await git("remote")).split("\n").filter(Boolean);
  const { remote, candidates } = onRemote(name, remotes);
  const local = await parse(name);
  const isId = /^[0-9a-f]{4,}$/i.test(name) && !!local?.startsWith(name.toLowerCase());
  const isOwn = /^(?:@|(?:[A-Z]+_)?HEAD)$/.test(name) || name === (await parse("--abbrev-ref", "HEAD"));
  const isTrusted = !inCi || isId || isOwn || remotes.length === 0;
  const explained = (error: unknown): never => {
    if (!(error instanceof GitFailed)) throw error;
    const state = local && !isTrusted ? "may be out of date in this clone" : "is not in this clone";
    throw new GitFailed(`${ref} ${state}, and ${error.message}`);
  };

  const start = local && isTrusted ? local : await askRemote(git, remote, candidates).catch(explained);
  const wanted = `${start}${steps}^{commit}`;
  // Only if it is missing, since a fetch with a depth can cut off history that a shallow clone has.
  if (!(await parse(wanted))) {
    const isShallow = (await git("rev-parse", "--is-shallow-repository")).trim() === "true";
    await git(...FETCH, ...(isShallow ? [`--depth=${depthOf(steps)}`] : []), remote, start).catch(explained);
  }
  const commit = await parse(wanted);
  if (!commit) throw new GitFailed(`${ref} names no commit`);
  return commit;
}

/** What the name could be called there, in Git's own order. */
function onRemote(name: string, remotes: string[]): { remote: string; candidates: string[] } {
  const short = name.replace(/^(?:refs\/)?remotes\//, "");
  const remote = remotes.find((each) => `${short}/`.startsWith(`${each}/`));
  if (!remote) return { remote: "origin", candidates: ["", "refs/", "refs/tags/", "refs/heads/"].map((p) => p + name) };
  const branch = short.slice(remote.length + 1) || "HEAD";
  return { remote, candidates: [branch === "HEAD" ? branch : `refs/heads/${branch}`] };
}

async function askRemote(git: Git, remote: string, candidates: string[]): Promise<string> {
  const lines = (await git("ls-remote", remote, ...candidates)).split("\n").map((line) => line.split("\t"));
  const [id] = candidates.flatMap((each) => lines.find(([, name]) => name === each) ?? []);
  if (!id) throw new GitFailed(`${remote} has no such branch or tag`);
  return id;
}

/** `~3^2` is four parents back, so it takes five commits. */
function depthOf(steps: string): number {
  return [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((depth, [, count = 1]) => depth + Number(count), 1);
}

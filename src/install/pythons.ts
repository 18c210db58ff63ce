// Finds a Python that an Ansible supports.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { AnsibleVersion } from "../inputs/python.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";

/** Minor versions of Python 3. */
export type PythonRange = [oldest: number, newest: number];

/** ansible-core takes up a new Python with each even release: 2.14 runs on 3.9 to 3.11, and 2.20 on 3.12 to 3.14. */
export function pythonsFor({ oldest, newest }: Pick<AnsibleVersion, "oldest" | "newest">): PythonRange {
  return [Math.floor(oldest / 2) + 2, Math.floor(newest / 2) + 4];
}

export interface Candidate {
  path: string;
  /** What its name or its folder's says. */
  minor: number | undefined;
}

const MINORS = Array.from({ length: 12 }, (_, index) => 9 + index);

/** It starts no program, since a step that reuses its environment comes here too. */
export function candidatePythons({ env }: SetUp): Candidate[] {
  const onPath = (env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) =>
      [undefined, ...MINORS].map((minor) => ({ path: join(folder, minor ? `python3.${minor}` : "python3"), minor })),
    );
  const cache = join(env.RUNNER_TOOL_CACHE ?? "/nonexistent", "Python");
  const cached = (statOf(cache) ? readdirSync(cache) : []).flatMap((version) => {
    const minor = /^3\.(\d+)\.\d+$/.exec(version)?.[1];
    return minor ? [{ path: join(cache, version, process.arch, "bin/python3"), minor: Number(minor) }] : [];
  });
  return [...onPath, ...cached].filter(({ path }) => statOf(path)?.isFile());
}

/**
 * The newest within the range, so that the installer is free to take the newest Ansible. Failing that the nearest above
 * it, which nothing refuses, though Ansible was not tested on it.
 */
export async function choosePython(
  setUp: SetUp,
  [oldest, newest]: PythonRange,
  needer: string,
  prefersOwn: boolean,
): Promise<string> {
  const minorOf = async (path: string): Promise<number> =>
    Number((await setUp.run(path, ["-c", "import sys; print(sys.version_info[1])"])).stdout || Number.NaN);
  const candidates = candidatePythons(setUp);
  const plain = candidates.find(({ minor }) => minor === undefined);
  const known = [...(plain ? [{ ...plain, minor: await minorOf(plain.path) }] : []), ...candidates].filter(
    (each): each is Candidate & { minor: number } => Number.isInteger(each.minor),
  );
  const own = known.find(({ path }) => path === plain?.path);
  if (prefersOwn && own && own.minor >= oldest) return own.path;
  const distance = (minor: number): number => (minor > newest ? 100 + minor : -minor);
  for (const { path, minor } of known
    .filter((each) => each.minor >= oldest)
    .sort((a, b) => distance(a.minor) - distance(b.minor))) {
    // A pyenv shim is there for every version, and runs only some.
    if (path === plain?.path || (await minorOf(path)) === minor) return path;
  }
  const found = [...new Set(known.map(({ minor }) => `3.${minor}`))].join(", ") || "none";
  const range = newest === Infinity ? `3.${oldest} or later` : `3.${oldest} to 3.${newest}`;
  throw new FaultError(
    "setup_error",
    `${needer} needs Python ${range}, and PATH and the tool cache have ${found}. Add actions/setup-python before this step.`,
  );
}

import { explain, filter, valid, validRange } from "@renovatebot/pep440";
import { notFound, readText, resolvePath, statOf } from "./paths.ts";
import { InputProblem, shown } from "./problem.ts";
import { entriesOf } from "./tidy.ts";

export interface AnsibleVersion {
  /** A requirement for pip. */
  requirement: string;
  /** The minor versions of ansible-core 2 that it allows. */
  oldest: number;
  newest: number;
}

export interface PythonPackages {
  specifiers: string[];
  /** Requirements files, pyproject.toml or uv.lock. */
  files: string[];
}

const OLDEST_CORE = 14;
/** The community package 12 has ansible-core 2.19. */
const CORE_AHEAD_BY = 7;
/** Stands for every minor version of ansible-core that is yet to come. */
const FUTURE_CORE = 99;

export function readAnsibleVersion(text: string): AnsibleVersion {
  const typed = text
    .toLowerCase()
    .replace(/^["']|["']$|\s/g, "")
    .replace(/^(?:ansible(?:-core)?|core)?v?/, "")
    .replace(/\.x$/, ".*");
  if (typed === "latest") return { requirement: "ansible", oldest: OLDEST_CORE, newest: Infinity };
  const isSeries = /^(?:2\.\d+|(?!2$)\d+(?:\.\d+)?)$/.test(typed);
  // PEP 440 has no >=2.19.*, but installers read it as >=2.19.
  const specifier = /^\d/.test(typed)
    ? `==${typed}${isSeries ? ".*" : ""}`
    : typed.replace(/([<>]=?[\d.]+)\.\*/g, "$1");
  if (!/^\W+\d/.test(specifier) || !validRange(specifier) || typed === "2") {
    throw new InputProblem(
      `${shown(text)} is not a version. Write "2.19", 2.19.3 or >=2.18,<2.20 for ansible-core, 12 for the community package, or latest.`,
    );
  }
  const isCore = /^\D*2(?!\d)/.test(specifier);
  const { oldest, newest } = coresAllowedBy(specifier, isCore);
  if (/^2\.[2-9]$/.test(typed))
    throw new InputProblem(`YAML reads an unquoted ${typed}0 as ${typed}. Write it in quotes: "${typed}0".`);
  if (newest < OLDEST_CORE)
    throw new InputProblem(
      `${shown(text)} is too old. The action needs ansible-core 2.14, or the community package 7, or later.`,
    );
  return {
    requirement: `${isCore ? "ansible-core" : "ansible"}${specifier}`,
    oldest: Math.max(oldest, OLDEST_CORE),
    newest,
  };
}

/** Tries both ends of every series, and the versions in and just after those that the specifier names. */
function coresAllowedBy(specifier: string, isCore: boolean): Pick<AnsibleVersion, "oldest" | "newest"> {
  const series = Array.from({ length: FUTURE_CORE + 1 }, (_, number) => (isCore ? `2.${number}` : `${number}`));
  const named = specifier.split(",").map((clause) => clause.replace(/^\D+|\.\*$/g, ""));
  const tried = [...series, ...named].flatMap((version) => [version, `${version}.999`]);
  const cores = filter(
    tried.filter((version) => valid(version)),
    specifier,
    { prereleases: true },
  ).map((version) => {
    const [major = 0, minor = 0] = explain(version)?.release ?? [];
    return isCore ? minor : major + CORE_AHEAD_BY;
  });
  // The installer is the one to say that nothing fits.
  if (cores.length === 0) return { oldest: OLDEST_CORE, newest: Infinity };
  const newest = Math.max(...cores);
  return { oldest: Math.min(...cores), newest: newest >= FUTURE_CORE ? Infinity : newest };
}

const SIMPLE_REQUIREMENT = /^[A-Za-z0-9][\w.-]*(?:\[[\w,-]+\])?(?:[<>=!~]=?[\w.*]+(?:,[<>=!~]=?[\w.*]+)*)?$/;

export function readPythonPackages(text: string, directory: string): PythonPackages {
  const packages: PythonPackages = { specifiers: [], files: [] };
  for (const line of entriesOf(text).map((each) => each.replace(/^(?:- +|-r +|--requirement[ =]+)/, ""))) {
    const path = resolvePath(directory, line);
    const isNamedAsList = /^[^:]*\.(?:txt|in|toml|lock)$/.test(line);
    const words = line.split(/,? +|,(?=[A-Za-z])/);
    if (/(?:poetry|pdm|Pipfile)\.lock$/.test(line))
      throw new InputProblem(
        `${shown(line)} is a lock file that neither pip nor uv can install. Export it as a requirements file.`,
      );
    if (line.endsWith(".toml") && !/(?:^|\/)pyproject\.toml$/.test(line))
      throw new InputProblem(
        `${shown(line)} cannot be read. uv takes a project only from a file named pyproject.toml.`,
      );
    if (statOf(path)?.isFile() && !/\.(?:whl|tar\.gz|zip)$/.test(line)) packages.files.push(readable(path));
    else if (isNamedAsList) throw notFound(line, directory);
    else packages.specifiers.push(...(words.every((word) => SIMPLE_REQUIREMENT.test(word)) ? words : [line]));
  }
  return packages;
}

/** Throws if it is too large, or closed to this user. */
function readable(path: string): string {
  readText(path);
  return path;
}

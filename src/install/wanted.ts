// What ansible_version and python_packages ask for, with the files that they name read.
import { basename, dirname, join, resolve } from "node:path";
import { readText, statOf } from "../inputs/paths.ts";
import { type AnsibleVersion, readAnsibleVersion } from "../inputs/python.ts";
import type { RunSettings } from "../inputs/settings.ts";
import { FaultError } from "../result/result.ts";
import { linesOf, messageOf } from "../text/words.ts";

export interface Wanted {
  specifiers: string[];
  files: string[];
  /** The folders of projects that have a uv.lock. */
  projects: string[];
  /** All of the above as text, with the files that those name in turn. */
  text: string;
}

interface Project {
  project?: { dependencies?: string[] };
  "dependency-groups"?: { dev?: unknown[] };
}

export async function wantedBy({ pythonPackages }: RunSettings): Promise<Wanted> {
  const wanted: Wanted = { specifiers: [...(pythonPackages?.specifiers ?? [])], files: [], projects: [], text: "" };
  const texts: string[] = [];
  for (const file of pythonPackages?.files ?? []) {
    const lock = join(dirname(file), "uv.lock");
    if (file === lock || (basename(file) === "pyproject.toml" && statOf(lock))) {
      wanted.projects.push(dirname(file));
      texts.push(readText(lock));
    } else if (file.endsWith(".toml")) {
      wanted.specifiers.push(...(await dependenciesIn(file)));
    } else {
      wanted.files.push(file);
      texts.push(withIncludes(file, new Set()));
    }
  }
  return { ...wanted, text: [...wanted.specifiers, ...texts].join("\n") };
}

async function dependenciesIn(file: string): Promise<string[]> {
  const refusal = (problem: string): FaultError =>
    new FaultError("invalid_input", `python_packages: ${file} ${problem}`);
  const { parse } = await import("smol-toml");
  let parsed: Project;
  try {
    parsed = parse(readText(file).replace(/^\ufeff/, ""));
  } catch (error) {
    throw refusal(`is not valid TOML (${linesOf(messageOf(error))[0]}).`);
  }
  const all = [...(parsed.project?.dependencies ?? []), ...(parsed["dependency-groups"]?.dev ?? [])];
  const specifiers = all.filter((each) => typeof each === "string");
  if (specifiers.length > 0) return specifiers;
  throw refusal("lists no project.dependencies and no dev group. For Poetry, export a requirements file.");
}

function withIncludes(file: string, seen: Set<string>): string {
  if (seen.has(file) || !statOf(file)?.isFile()) return "";
  seen.add(file);
  const text = readText(file).replace(/^\ufeff/, "");
  const named = [...text.matchAll(/^(?:-[rc] *|--(?:requirement|constraint)[ =]+)(\S+)/gm)];
  return [text, ...named.map(([, path = ""]) => withIncludes(resolve(dirname(file), path), seen))].join("\n");
}

/** The specifier that the text has for a package; undefined if it does not name it. */
export function specifierFor({ text }: Wanted, name: string): string | undefined {
  const spelled = name.replace("-", "[-_.]");
  const locked = new RegExp(`^name = "${spelled}"\\r?\\nversion = "(.+)"`, "m").exec(text)?.[1];
  const listed = new RegExp(`^${spelled}(?:\\[.*\\])?(?![\\w.-]) *([^;#@\\\\\\r\\n]*)`, "im").exec(text)?.[1];
  return locked ? `==${locked}` : listed?.replace(/--hash.*/, "").trim();
}

/** The Ansible that the packages name themselves, if they do. */
export function namedAnsible(wanted: Wanted): Omit<AnsibleVersion, "requirement"> | undefined {
  const specifier = specifierFor(wanted, "ansible-core") ?? specifierFor(wanted, "ansible");
  try {
    return specifier === undefined ? undefined : readAnsibleVersion(specifier);
  } catch {
    return readAnsibleVersion("latest"); // The installer judges it.
  }
}

export const hasHashes = ({ text, projects }: Wanted): boolean => projects.length > 0 || text.includes("--hash");

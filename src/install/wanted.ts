// What python_packages asks for. Its files are read only for hints and for the key: the tools install from the files themselves.
import { basename, dirname, join, resolve } from "node:path";
import { readText, statOf } from "../inputs/paths.ts";
import { type AnsibleVersion, readAnsibleVersion } from "../inputs/python.ts";
import type { RunSettings } from "../inputs/settings.ts";

export interface Project {
  folder: string;
  hasLock: boolean;
  /** The user named the uv.lock, and not the pyproject.toml. */
  isLockNamed: boolean;
}

export interface Wanted {
  specifiers: string[];
  /** pip's. */
  files: string[];
  /** uv's. */
  projects: Project[];
  /** The specifiers, and pip's files with those that they include. */
  text: string;
}

export function wantedBy({ pythonPackages }: RunSettings): Wanted {
  const { specifiers = [], files: all = [] } = pythonPackages ?? {};
  const isUvs = (file: string): boolean => /\.toml$|\/uv\.lock$/.test(file);
  const files = all.filter((file) => !isUvs(file));
  const projects = all.filter(isUvs).map((file) => ({
    folder: dirname(file),
    hasLock: !!statOf(join(dirname(file), "uv.lock")),
    isLockNamed: basename(file) === "uv.lock",
  }));
  const seen = new Set<string>();
  return {
    specifiers,
    files,
    projects,
    text: [...specifiers, ...files.map((file) => withIncludes(file, seen))].join("\n"),
  };
}

function withIncludes(file: string, seen: Set<string>): string {
  if (seen.has(file) || !statOf(file)?.isFile()) return "";
  seen.add(file);
  const text = readText(file).replace(/^\ufeff/, "");
  const named = [...text.matchAll(/^\s*(?:-r *|--requirement[ =]+)["']?([^\s"']+)/gm)];
  return [text, ...named.map(([, path = ""]) => withIncludes(resolve(dirname(file), path), seen))].join("\n");
}

/** The Ansible that pip's files seem to name, which says what Python to try. */
export function namedAnsible({ text }: Wanted): Omit<AnsibleVersion, "requirement"> | undefined {
  const specifier = /^\s*ansible(?:[-_.]core)?(?:\[.*\])?(?![\w.-]) *([^;#@\\\r\n]*)/im.exec(text)?.[1];
  try {
    return specifier === undefined ? undefined : readAnsibleVersion(specifier.replace(/--hash.*/, ""));
  } catch {
    return readAnsibleVersion("latest"); // The installer judges it.
  }
}

export const hasHashes = ({ text }: Wanted): boolean => text.includes("--hash");

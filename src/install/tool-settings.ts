// pip and uv each read their own settings. The action only notes that there are some, to choose a tool and to tell
// environments apart.
import { dirname, join } from "node:path";
import { readText, statOf } from "../inputs/paths.ts";
import type { SetUp } from "../setup/part.ts";

/** Each as text: the tool's files, and then its variables. */
export interface ToolSettings {
  pip: string;
  uv: string;
}

const textOf = (path: string | undefined): string => (path && statOf(path)?.isFile() ? readText(path) : "");

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

export function toolSettings({ env, directory }: SetUp): ToolSettings {
  const home = env.HOME ?? "/";
  const configs = ["/etc/xdg", env.XDG_CONFIG_HOME ?? join(home, ".config"), join(home, "Library/Application Support")];
  const ofPip = ["/etc/pip.conf", join(home, ".pip/pip.conf"), ...configs.map((each) => join(each, "pip/pip.conf"))];
  const ofUv = [...["/etc", ...configs].map((each) => join(each, "uv")), ...foldersUpFrom(directory)];
  const inProjects = foldersUpFrom(directory).flatMap((folder) =>
    textOf(join(folder, "pyproject.toml"))
      .split(/^(?=\[)/m)
      .filter((table) => /^\[+tool\.uv/.test(table)),
  );
  const variables = (name: RegExp): string[] =>
    Object.entries(env).flatMap(([key, value]) => (name.test(key) && value ? `${key}=${value}` : []));
  const joined = (texts: string[]): string => texts.filter(Boolean).join("\n");
  return {
    pip: joined([
      ...(env.PIP_CONFIG_FILE === "/dev/null" ? [] : [...ofPip, env.PIP_CONFIG_FILE]).map(textOf),
      ...variables(/^PIP_(?!CONFIG_FILE)|^(?:REQUESTS|CURL)_CA_BUNDLE$/),
    ]),
    uv: joined([
      ...[...ofUv.map((folder) => join(folder, "uv.toml")), env.UV_CONFIG_FILE].map(textOf),
      ...inProjects,
      ...variables(/^UV_(?!CACHE_DIR)/),
    ]),
  };
}

/** Whether the settings say where packages come from. */
export const namesASource = (settings: string): boolean => /^[^#]*(?:index|find.links|offline)/im.test(settings);

const MAIN_INDEX = /^(?:PIP_|UV_)?(?:index.url|default.index) *[=:] *"?([^\s"]+).*/gim;

/** A tool that was told of no source at all is given the other's main index, so that it asks no public one. */
export function mainIndexIn(settings: string): string | undefined {
  return [...settings.matchAll(MAIN_INDEX)].at(-1)?.[1];
}

/** Whether they set more than the main index and what decides no version. */
export function setsMore(settings: string): boolean {
  const rest = settings.replace(MAIN_INDEX, "");
  return /^(?![#;[]|\w*(?:disable.pip.version|break.system|python.downloads|python.install))\S/im.test(rest);
}

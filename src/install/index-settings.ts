// pip and uv each read only their own settings. The user has made theirs for one, and the action may use the other.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { Environment } from "../process/child.ts";
import type { SetUp } from "../setup/part.ts";
import { isTrue } from "../setup/user-config.ts";

/** pip's name for each, and uv's variables. */
const SHARED: Record<string, string[]> = {
  "index-url": ["UV_DEFAULT_INDEX", "UV_INDEX_URL"],
  "extra-index-url": ["UV_INDEX", "UV_EXTRA_INDEX_URL"],
  "find-links": ["UV_FIND_LINKS"],
  "trusted-host": ["UV_INSECURE_HOST"],
  constraint: ["UV_CONSTRAINT"],
  cert: ["SSL_CERT_FILE"],
  "client-cert": ["SSL_CLIENT_CERT"],
};

type Settings = Record<string, string | undefined>;

export interface IndexSettings {
  /** All that the user has set, to tell environments apart and to find passwords in. */
  text: string;
  forPip: Environment;
  forUv: Environment;
  uvArguments: string[];
}

const variableOf = (name: string): string => `PIP_${name.toUpperCase().replaceAll("-", "_")}`;
const textOf = (path: string): string => (statOf(path)?.isFile() ? readFileSync(path, "utf8") : "");

export async function indexSettings(setUp: SetUp): Promise<IndexSettings> {
  const { env } = setUp;
  const [pip, uv] = [pipSettings(env), await uvSettings(setUp)];
  const lacking = (own: Settings, other: Settings): [name: string, value: string][] =>
    Object.keys(SHARED).flatMap((name) => (other[name] && !own[name] ? [[name, other[name]]] : []));
  const forPip: Environment = {
    PIP_DISABLE_PIP_VERSION_CHECK: "1",
    PIP_NO_INPUT: "1",
    PIP_USER: "0",
    ...(uv.offline && { PIP_NO_INDEX: "1" }),
    ...Object.fromEntries(lacking(pip, uv).map(([name, value]) => [variableOf(name), value])),
  };
  const forUv: Environment = Object.assign(
    { UV_PYTHON_DOWNLOADS: "never", UV_NO_PROGRESS: "1" },
    ...lacking(uv, pip).map(([name, value]) => asUvVariable(SHARED[name]?.[0] ?? "", value, setUp.directory)),
    pip.proxy && { HTTPS_PROXY: pip.proxy, HTTP_PROXY: pip.proxy },
  );
  // pip takes the best version from all its indexes.
  if (forUv.UV_INDEX) forUv.UV_INDEX_STRATEGY = env.UV_INDEX_STRATEGY ?? "unsafe-best-match";
  return { text: JSON.stringify([pip, uv]), forPip, forUv, uvArguments: isTrue(pip["no-index"]) ? ["--no-index"] : [] };
}

/** pip passes over a local place that is not there, and uv would fail on it. */
function asUvVariable(variable: string, value: string, directory: string): Environment {
  const isThere = (place: string): boolean =>
    variable === "UV_INSECURE_HOST" ||
    /^https?:/.test(place) ||
    statOf(resolve(directory, place.replace(/^file:\/\//, ""))) !== undefined;
  const places = value.split(/\s+/).filter((place) => place && isThere(place));
  return places.length > 0 ? { [variable]: places.join(variable === "UV_FIND_LINKS" ? "," : " ") } : {};
}

function pipSettings(env: Environment): Settings {
  const home = env.HOME ?? "/";
  const own = [
    join(home, ".pip"),
    join(home, "Library/Application Support/pip"),
    join(env.XDG_CONFIG_HOME ?? join(home, ".config"), "pip"),
  ];
  const named = env.PIP_CONFIG_FILE;
  const folders = ["/etc/xdg/pip", "/etc", ...(named && statOf(named) ? [] : own)];
  const files = named === "/dev/null" ? [] : [...folders.map((folder) => join(folder, "pip.conf")), named ?? ""];
  const settings: Settings = {};
  for (const section of ["global", "install"]) {
    const bodies = files.flatMap((file) =>
      textOf(file)
        .split(/^(?=\[)/m)
        .filter((part) => part.startsWith(`[${section}]`)),
    );
    for (const [, name = "", value = ""] of bodies.join("\n").matchAll(/^([\w-]+) *[=:](.*(?:\r?\n[ \t]+\S.*)*)/gm)) {
      settings[name.toLowerCase().replaceAll("_", "-")] = value.replace(/\s+/g, " ").trim();
    }
  }
  for (const name of [...Object.keys(SHARED), "no-index", "proxy"])
    settings[name] = env[variableOf(name)] ?? settings[name];
  return settings;
}

async function uvFile({ env, directory }: SetUp): Promise<Record<string, unknown>> {
  const own = join(env.XDG_CONFIG_HOME ?? join(env.HOME ?? "/", ".config"), "uv/uv.toml");
  const text = (env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : [join(directory, "uv.toml"), own, "/etc/uv/uv.toml"])
    .map(textOf)
    .find(Boolean);
  const toml = text ? (await import("smol-toml")).parse(text) : {};
  return { ...toml, ...(toml.pip as object) };
}

async function uvSettings(setUp: SetUp): Promise<Settings> {
  const [{ env }, file] = [setUp, await uvFile(setUp)];
  const indexes = (file.index ?? []) as { url: string; default?: boolean }[];
  const settings: Settings = {
    "index-url": indexes.find((index) => index.default)?.url ?? (file["index-url"] as string | undefined),
    "extra-index-url": [indexes.filter((index) => !index.default).map(({ url }) => url), file["extra-index-url"] ?? []]
      .flat()
      .join(" "),
    "find-links": [file["find-links"] ?? []].flat().join(" "),
    offline: isTrue(env.UV_OFFLINE) || file.offline || file["no-index"] ? "1" : undefined,
  };
  for (const [name, variables] of Object.entries(SHARED)) {
    const value = variables.map((variable) => env[variable]).find(Boolean);
    // An index can be written name=url.
    if (value)
      settings[name] = value
        .replace(/(?<=^| )[\w-]+=(?=\w+:\/\/)/g, "")
        .replaceAll(name === "find-links" ? "," : " ", " ");
  }
  return settings;
}

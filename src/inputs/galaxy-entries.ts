// One line of a Galaxy file, or of a role's dependencies, read as Galaxy reads it.
import type { GalaxyEntry } from "./settings.ts";

const GALAXY_NAME = /^[\w-]+\.[\w-]+$/;

export function isExact(version: string): boolean {
  return /^(?:=?=? *v?\d+(?:\.\d+)+(?:[-+][\w.+-]+)?|[0-9a-f]{40})$/.test(version);
}

const fieldOf = (entry: Map<unknown, unknown>, key: string): string => String(entry.get(key) ?? "").trim();

export function roleEntry(entry: unknown): GalaxyEntry {
  const [src = "", version = "", name = ""] =
    entry instanceof Map
      ? [fieldOf(entry, "src"), fieldOf(entry, "version"), fieldOf(entry, "role") || fieldOf(entry, "name")]
      : String(entry).trim().split(",");
  const fromSource = /:\/\/|@/.test(src) ? src.replace(/^.*\//, "").replace(/\.git$|\.tar\.gz$/, "") : src;
  return { kind: "role", name: name || fromSource, version, source: GALAXY_NAME.test(src) ? "" : src };
}

export function collectionEntry(entry: unknown): GalaxyEntry {
  const fields = entry instanceof Map ? entry : new Map([["name", entry]]);
  const [written, type] = [fieldOf(fields, "name"), fieldOf(fields, "type") || "galaxy"];
  const [, name, suffix = ""] = /^(\w+\.\w+)(?::([^/]*))?$/.exec(written) ?? [];
  const version = fieldOf(fields, "version") || suffix;
  if (name && type === "galaxy") return { kind: "collection", name, version, source: "" };
  return { kind: "collection", name: "", version, source: fieldOf(fields, "source") || written };
}

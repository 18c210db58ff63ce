import { isAbsolute, relative, resolve } from "node:path";
import type { Checkout, Location, Result } from "./result.ts";

/** Turns a path as Ansible gives it into the path that a result holds. */
export type Locate = (path: string) => string;

/** `workspaces` are spellings of one folder: Ansible resolves some symbolic links and not others. */
export function locator(directory: string, workspaces: string[]): Locate {
  return (path) => {
    const absolute = resolve(directory, path);
    const inside = workspaces.map((root) => relative(root, absolute)).find((rest) => !rest.startsWith("../"));
    return inside ?? absolute;
  };
}

/** From Ansible's `file:line`. */
export function locateTask(path: string, locate: Locate): Location {
  const [, file, line] = /^(.+):(\d+)$/s.exec(path) ?? [];
  return file && !file.startsWith("<") ? { file: locate(file), line: Number(line) } : { file: null, line: null };
}

export function isInWorkspace(location: Location): location is Location & { file: string } {
  return location.file !== null && !isAbsolute(location.file);
}

/** The innermost checkout that holds a file of the workspace, and the file's path in it. */
export function checkoutOf(file: string, checkouts: Checkout[]): { checkout: Checkout; path: string } | undefined {
  const holders = checkouts.filter(({ path }) => path === "" || file.startsWith(`${path}/`));
  const [checkout] = holders.sort((a, b) => b.path.length - a.path.length);
  return checkout && { checkout, path: checkout.path ? file.slice(checkout.path.length + 1) : file };
}

/** The address of that line on GitHub, if it has one. */
export function sourceUrl(location: Location, checkouts: Checkout[]): string | undefined {
  const found = isInWorkspace(location) ? checkoutOf(location.file, checkouts) : undefined;
  if (!found?.checkout.url) return undefined;
  const escaped = (character: string): string =>
    [...new TextEncoder().encode(character)]
      .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`)
      .join("");
  return `${found.checkout.url}/${found.path.replace(/[^\w./-]/gu, escaped)}${location.line ? `#L${location.line}` : ""}`;
}

/** For a file that is not in the repository: the line that pulled it in, or null if that is not there either. */
export function pulledInAt(
  { file, play }: Location & { play?: string },
  { origins }: Pick<Result, "origins">,
): Location | null | undefined {
  const known = origins.filter((origin) => origin.file === file);
  const origin = known.find((each) => each.play === play) ?? known[0];
  return origin && (origin.via[0] ?? null);
}

export const placeText = ({ file, line }: Location): string => (file && line ? `${file}:${line}` : (file ?? ""));

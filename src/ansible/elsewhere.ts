// A run in a copy of the checkout, with the step's own arguments.
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { realPathOf } from "../inputs/paths.ts";
import type { Command } from "../process/child.ts";
import type { SetUpPluginSettings } from "../record/events.ts";

/** Both are real paths. */
export interface Elsewhere {
  checkout: string;
  copy: string;
}

const moved = (text: string, { checkout, copy }: Elsewhere): string =>
  `${text}/`.replaceAll(`${checkout}/`, `${copy}/`).slice(0, -1);

export function movedCommand({ file, args, cwd, env }: Command, to: Elsewhere): Command {
  const settings = Object.entries(env).filter(([name]) => /^(?:ANSIBLE_(?!CALLBACK)|PWD$)/.test(name));
  const there = moved(realPathOf(cwd), to);
  mkdirSync(there, { recursive: true });
  return {
    file,
    args: args.map((word) => moved(word, to)),
    cwd: there,
    env: { ...env, ...Object.fromEntries(settings.map(([name, value]) => [name, moved(value ?? "", to)])) },
  };
}

/** Gives the copy its own links to the inline files. */
export function movedInlineFiles(
  files: SetUpPluginSettings["inlineFiles"],
  to: Elsewhere,
): SetUpPluginSettings["inlineFiles"] {
  return files.map(({ link, real, directory }) => {
    const there = link && moved(link, to);
    if (there && !existsSync(there)) {
      mkdirSync(dirname(there), { recursive: true });
      symlinkSync(real, there);
    }
    return { link: there, real, directory: moved(directory, to) };
  });
}

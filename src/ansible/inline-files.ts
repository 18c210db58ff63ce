// Ansible takes relative paths, and inventory_dir, from the folder that a file is in. So inline content is a link in
// `directory` while Ansible reads it. The plugin takes the link away before the first task, which could follow it.
import { lstatSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import type { Document } from "../secrets/private-folder.ts";
import type { Addition, SetUp } from "../setup/part.ts";

export function configuration(setUp: SetUp): Addition {
  const content = setUp.settings.configuration;
  if (!content) return {};
  const { path, ...addition } = placeInline(setUp, { name: "ansible.cfg", content: `${content}\n` });
  return { ...addition, env: { ANSIBLE_CONFIG: path } };
}

/** It comes after every other inventory, so its variables win. */
export function inlineInventory(setUp: SetUp): Addition {
  const document = setUp.settings.inventory.find((source) => typeof source !== "string");
  if (!document) return {};
  const { path, ...addition } = placeInline(setUp, document);
  return { ...addition, args: [`--inventory=${path}`] };
}

function placeInline({ folder, directory }: SetUp, document: Document): Addition & { path: string } {
  const real = folder.writeBeside(directory, document);
  const link = join(directory, `.${basename(folder.files)}.${document.name}`);
  const place = (): void => {
    if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(real, link);
  };
  try {
    folder.noteLink(link);
    place();
  } catch {
    // Nothing can be written in `directory`, so the links around the private file are as good as the folder itself.
    return { path: real, plugin: { inlineFiles: [{ link: null, real, directory }] } };
  }
  return {
    path: link,
    plugin: { inlineFiles: [{ link, real, directory }] },
    launch(command) {
      place();
      return command;
    },
  };
}

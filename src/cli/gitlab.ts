import { randomUUID } from "node:crypto";
import type { FoldMarks } from "../log/folds.ts";

/** GitLab's collapsible sections. Their names are random, so that no host can close one. */
export function gitLabSections(): FoldMarks {
  let name = "";
  const mark = (kind: string, options = ""): string =>
    `\x1b[0Ksection_${kind}:${Math.floor(Date.now() / 1000)}:${name}${options}\r\x1b[0K`;
  return {
    open(title) {
      name = `ansible_${randomUUID().slice(0, 8)}`;
      return `${mark("start", "[collapsed=true]")}${title}\n`;
    },
    close: () => `${mark("end")}\n`,
  };
}

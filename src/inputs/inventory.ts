import type { Document, Source } from "../secrets/private-folder.ts";
import { listOf } from "../text/words.ts";
import { notFound, resolvePath, statOf } from "./paths.ts";
import { entriesOf } from "./tidy.ts";

const CONTENT_LINE = /^[[{;]|^-(--|\s)|=|:(\s|$)/;
const PATH_LIKE =
  /^[~.]|[/\\]|\.(ini|ya?ml|json|toml|cfg|txt|py|sh)\b(?!\.)|^(hosts|inventory|inventories|prod|production|staging)$/i;
const BARE_WORD = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;
const YAML_START = /^(---|\{|[^=]*?:(\s|$))/;

/** Paths and host lists, one on each line; or else the text is an inventory itself. */
export function readInventory(text: string, directory: string, notify: (notice: string) => void): Source[] {
  const lines = entriesOf(text);
  const exists = (line: string): boolean => statOf(resolvePath(directory, line)) !== undefined;
  const isHostList = (line: string): boolean =>
    line.includes(",") && (line.endsWith(",") ? !line.includes("/") : !PATH_LIKE.test(line));
  const isContent =
    lines.some((line) => CONTENT_LINE.test(line) && !exists(line)) ||
    !lines.some((line) => PATH_LIKE.test(line) || isHostList(line) || exists(line));
  if (isContent && lines.length > 0 && lines.every((line) => BARE_WORD.test(line))) notify(takenAsHosts(lines));
  if (isContent) return [asDocument(text, lines)];
  return lines.map((line) => {
    if (exists(line)) return resolvePath(directory, line);
    if (isHostList(line)) return line;
    throw notFound(line, directory);
  });
}

/** A mistyped path looks just like a host's name. */
function takenAsHosts(words: string[]): string {
  const names = listOf(words.map((word) => `"${word}"`));
  const taken = words.length === 1 ? "it is taken as a host's name" : "they are taken as hosts' names";
  return `inventory: there is no file or folder named ${names}, so ${taken}. If a path was meant, correct it. If a host was meant, put a comma after its name.`;
}

/** Ansible picks the parser by the file's name, and an inventory plugin reads only files named after it. */
function asDocument(text: string, lines: string[]): Document {
  const first = lines.find((line) => !line.startsWith(";")) ?? "";
  const plugin = /^plugin:\s*["']?(?:\w+\.)*(\w+)/m.exec(text)?.[1];
  const extension = plugin ? `${plugin}.yml` : YAML_START.test(first) ? "yml" : "ini";
  return { name: `inline-inventory.${extension}`, content: `${text}\n` };
}

import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { FOLDER_PREFIX, removeFolders } from "./remove-folders.ts";

/** A socket's path has 104 bytes on macOS, and ssh needs 58 of them below this folder. */
const MAX_TOOLS_PATH = 43;

/** Text that Ansible must read from a file. */
export interface Document {
  name: string;
  content: string;
}

/** An argument to pass on as it is, or a document to write first. */
export type Source = string | Document;

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The step's own folders, mode 0700, outside the workspace. */
export class PrivateFolder {
  /** For secrets and other text from the inputs. */
  readonly files: string;
  /** For sockets and scripts, whose paths ssh wants short and plain. The same as `files` where that will do. */
  readonly tools: string;

  constructor(temp: string, workspace: string) {
    const name = `${FOLDER_PREFIX}${randomBytes(6).toString("hex")}`;
    const isOutside = relative(workspace, temp).startsWith("..");
    this.files = join(isOutside ? temp : "/tmp", name);
    const isPlain = /^[\w./-]+$/.test(this.files) && this.files.length <= MAX_TOOLS_PATH;
    this.tools = isPlain ? this.files : join("/tmp", name);
  }

  get paths(): string[] {
    return [...new Set([this.files, this.tools])];
  }

  create(): void {
    for (const path of this.paths) mkdirSync(path, { mode: 0o700 });
  }

  remove(): void {
    removeFolders(this.paths);
  }

  write({ name, content }: Document): string {
    return writePrivate(join(this.files, name), content, 0o600);
  }

  pathOf(source: Source): string {
    return typeof source === "string" ? source : this.write(source);
  }

  /** Writes a document among links to all that is in `folder`, so that Ansible finds group_vars and plugins beside it. */
  writeBeside(folder: string, document: Document): string {
    const path = this.write({ ...document, name: join(`beside-${document.name}`, document.name) });
    for (const entry of readdirSync(folder).filter((name) => name !== document.name)) {
      symlinkSync(join(folder, entry), join(dirname(path), entry));
    }
    return path;
  }

  writeTool(name: string, content: string, mode = 0o600): string {
    return writePrivate(join(this.tools, name), content, mode);
  }

  writeScript(name: string, body: string, shell = "/bin/sh"): string {
    return this.writeTool(name, `#!${shell}\n${body}\n`, 0o700);
  }
}

function writePrivate(path: string, content: string, mode: number): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode });
  return path;
}

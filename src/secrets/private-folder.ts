import { randomBytes } from "node:crypto";
import { accessSync, appendFileSync, constants, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { FOLDER_PREFIX, LINK_LIST, removeFolders } from "./remove-folders.ts";

/** A socket's path has 104 bytes on macOS, and ssh needs 58 of them below this folder. */
const MAX_TOOLS_PATH = 43;

export const NOEXEC =
  "no temporary folder allows programs to run (RUNNER_TEMP, /tmp, /var/tmp, /dev/shm and HOME were tried). Mount one without noexec.";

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
  readonly #candidates: string[];
  #tools: string;
  #canRun = false;

  constructor(temp: string, workspace: string) {
    const name = `${FOLDER_PREFIX}${randomBytes(6).toString("hex")}`;
    const isOutside = (folder: string): boolean => relative(workspace, folder).startsWith("..");
    this.files = join(isOutside(temp) ? temp : "/tmp", name);
    const others = ["/var/tmp", "/dev/shm", process.env.HOME ?? "/"].filter(isOutside);
    this.#candidates = [...new Set([this.files, ...["/tmp", ...others].map((folder) => join(folder, name))])].filter(
      (path) => /^[\w./-]+$/.test(path) && path.length <= MAX_TOOLS_PATH,
    );
    this.#tools = this.files;
  }

  /** For sockets and scripts, whose paths ssh wants short and plain. The same as `files` where that will do. */
  get tools(): string {
    return this.#tools;
  }

  /** False if every place for `tools` is mounted noexec. */
  get canRun(): boolean {
    return this.#canRun;
  }

  get paths(): string[] {
    return [...new Set([this.files, this.#tools])];
  }

  create(): void {
    mkdirSync(this.files, { mode: 0o700 });
    const runnable = this.#candidates.find((path) => this.#tryForTools(path));
    this.#canRun = runnable !== undefined;
    this.#tools = runnable ?? this.#candidates[0] ?? this.files;
    mkdirSync(this.#tools, { recursive: true, mode: 0o700 });
  }

  #tryForTools(path: string): boolean {
    try {
      if (path !== this.files) mkdirSync(path, { mode: 0o700 });
      accessSync(writePrivate(join(path, "probe"), "", 0o700), constants.X_OK);
      return true;
    } catch {
      if (path !== this.files) removeFolders([path]);
      return false;
    }
  }

  remove(): void {
    removeFolders(this.paths);
  }

  /** Notes a link that is about to be made outside these folders, so that it is removed with them. */
  noteLink(path: string): void {
    appendFileSync(join(this.files, LINK_LIST), `${path}\0`);
  }

  write({ name, content }: Document): string {
    return writePrivate(join(this.files, name), content, 0o600);
  }

  pathOf(source: Source): string {
    return typeof source === "string" ? source : this.write(source);
  }

  /**
   * Writes a document among links to all that is in `folder`, so that Ansible finds group_vars and plugins beside it.
   * The folders above are mirrored too, as far as the document reaches up with `../`.
   */
  writeBeside(folder: string, document: Document): string {
    const reach = Math.max(0, ...(document.content.match(/(?:\.\.\/)+/g) ?? []).map((ups) => ups.length / 3));
    const steps = folder.split("/").filter(Boolean);
    const kept = steps.splice(0, Math.max(0, steps.length - reach));
    const top = `beside-${document.name}`;
    const path = this.write({ ...document, name: join(top, ...steps, document.name) });
    for (const [depth, taken] of [...steps, document.name].entries()) {
      const [real, mirror] = [
        join("/", ...kept, ...steps.slice(0, depth)),
        join(this.files, top, ...steps.slice(0, depth)),
      ];
      for (const entry of readdirSync(real).filter((name) => name !== taken))
        symlinkSync(join(real, entry), join(mirror, entry));
    }
    return path;
  }

  writeTool(name: string, content: string, mode = 0o600): string {
    return writePrivate(join(this.tools, name), content, mode);
  }

  writeScript(name: string, body: string, shell = "/bin/sh"): string {
    if (!this.#canRun) throw new Error(NOEXEC);
    return this.writeTool(name, `#!${shell}\n${body}\n`, 0o700);
  }
}

function writePrivate(path: string, content: string, mode: number): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode });
  return path;
}

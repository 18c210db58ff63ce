import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Environment } from "../process/child.ts";
import { which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { lastLines } from "../text/cut.ts";
import type { IndexSettings } from "./index-settings.ts";
import { kept, storeOf } from "./store.ts";

/** Makes one virtual environment and installs into it: with uv where that can be had, and with pip otherwise. */
export class Installer {
  readonly #setUp: SetUp;
  readonly #index: IndexSettings;
  readonly #folder: string;
  #uv: string | undefined;

  constructor(setUp: SetUp, index: IndexSettings, folder: string) {
    this.#setUp = setUp;
    this.#index = index;
    this.#folder = folder;
  }

  get python(): string {
    return join(this.#folder, "bin/python");
  }

  get sitePackages(): string {
    const lib = join(this.#folder, "lib");
    return join(lib, readdirSync(lib).find((name) => name.startsWith("python")) ?? "", "site-packages");
  }

  async create(python: string): Promise<void> {
    this.#uv = which("uv", this.#setUp.env.PATH) ?? (await this.#fetchUv(python));
    if (this.#uv) await this.#run(this.#uv, ["venv", "--quiet", "--no-project", "--python", python, this.#folder]);
    else await this.#run(python, ["-m", "venv", this.#folder]);
  }

  async install(args: string[]): Promise<void> {
    if (this.#uv)
      await this.#run(this.#uv, ["pip", "install", "--python", this.python, ...this.#index.uvArguments, ...args]);
    else await this.#run(this.python, ["-m", "pip", "install", "--progress-bar", "off", ...args]);
  }

  /** Exactly what a project's uv.lock holds, without the project itself. */
  async sync(project: string): Promise<void> {
    if (!this.#uv) {
      throw new FaultError(
        "setup_error",
        "A uv.lock needs uv, which is neither on PATH nor in the package index. Add it, or give a requirements file from `uv export`.",
      );
    }
    const args = [
      "sync",
      "--frozen",
      "--inexact",
      "--no-install-project",
      "--project",
      project,
      "--python",
      this.python,
    ];
    await this.#run(this.#uv, args, { UV_PROJECT_ENVIRONMENT: this.#folder, VIRTUAL_ENV: this.#folder });
  }

  /** `name==version` for all that is installed. */
  installed(): string[] {
    return readdirSync(this.sitePackages).flatMap(
      (name) => /^(.+)-([^-]+)\.dist-info$/.exec(name)?.slice(1).join("==") ?? [],
    );
  }

  async #fetchUv(python: string): Promise<string | undefined> {
    const { run, debug } = this.#setUp;
    const unavailable = new Error();
    try {
      const folder = await kept(
        storeOf(this.#setUp),
        `uv-${process.platform}-${process.arch}`,
        ["bin/uv"],
        async (target) => {
          const args = [
            "-m",
            "pip",
            "install",
            "--no-deps",
            "--no-compile",
            "--only-binary=:all:",
            "--retries=1",
            "--target",
            target,
            "uv",
          ];
          const { stderr } = await run(python, args, { env: this.#index.forPip });
          if (existsSync(join(target, "bin/uv"))) return;
          debug(() => `uv could not be had, so pip installs: ${lastLines(stderr)}`);
          throw unavailable;
        },
      );
      return join(folder, "bin/uv");
    } catch (error) {
      if (error === unavailable) return undefined;
      throw error;
    }
  }

  async #run(file: string, args: string[], more: Environment = {}): Promise<void> {
    const isUv = file === this.#uv;
    this.#setUp.say(`$ ${basename(file)} ${args.join(" ")}`);
    const env = { ...(isUv ? this.#index.forUv : this.#index.forPip), ...more };
    const { code, stdout } = await this.#setUp.run(file, args, { env, shown: true });
    if (code === 0) return;
    const message = `${isUv ? "uv" : args[1]} could not build the environment for Ansible (exit code ${code}), so the playbook did not run.`;
    throw new FaultError("setup_error", message, lastLines(stdout));
  }
}

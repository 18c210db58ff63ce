import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import type { Environment } from "../process/child.ts";
import { which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { lastLines } from "../text/cut.ts";
import { candidatePythons } from "./pythons.ts";
import { kept, storeOf } from "./store.ts";
import { foldersUpFrom, mainIndexIn, namesASource, setsMore, type ToolSettings } from "./tool-settings.ts";
import type { Project } from "./wanted.ts";

/** With a PYTHONPATH, pip would take what it finds there for installed. */
const QUIETLY = {
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  PIP_NO_INPUT: "1",
  PIP_USER: "0",
  UV_NO_PROGRESS: "1",
  PYTHONPATH: "",
};
const HAS_PYTHON_OPTION = "import pip, sys; sys.exit([int(part) for part in pip.__version__.split('.')[:2]] < [22, 3])";

/** Fills one virtual environment, by handing each file to the tool that owns it. */
export class Installer {
  readonly python: string;
  readonly #setUp: SetUp;
  readonly #tools: ToolSettings;
  readonly #folder: string;
  /** Packages come from where uv's settings say, and pip's say nothing. */
  readonly #isSetForUv: boolean;

  constructor(setUp: SetUp, tools: ToolSettings, folder: string) {
    this.#setUp = setUp;
    this.#tools = tools;
    this.#folder = folder;
    this.python = join(folder, "bin/python");
    this.#isSetForUv = namesASource(tools.uv) && !namesASource(tools.pip);
  }

  /** Putting a pip into it would take longer than most installs. */
  async create(python: string): Promise<void> {
    await this.#run(python, ["-m", "venv", "--without-pip", this.#folder]);
  }

  /** uv stands in for pip where it is at hand, and nothing that only pip understands is in play. */
  async install(args: string[], hasOptions: boolean): Promise<void> {
    const isPlain = !setsMore(this.#tools.pip) && !setsMore(this.#tools.uv) && !hasOptions;
    const uv = this.#isSetForUv ? await this.#uv() : isPlain && which("uv", this.#setUp.env.PATH);
    // Without uv's source, pip could fetch a stranger's package of the same name.
    const mayUsePip = !this.#isSetForUv || mainIndexIn(this.#tools.uv) !== undefined;
    const index = mainIndexIn(this.#tools.pip);
    const env: Environment = index ? { UV_DEFAULT_INDEX: index } : {};
    try {
      if (uv) return await this.#run(uv, ["pip", "install", "--python", this.python, ...args], env);
    } catch (error) {
      if (!(mayUsePip && isOurs(error))) throw error;
    }
    if (!mayUsePip) throw lacksUv("Only uv's settings say where packages come from, so the install needs uv");
    const pip = await this.#pip();
    await this.#run(pip, [
      "-m",
      "pip",
      ...(pip === this.python ? [] : ["--python", this.python]),
      "install",
      "--no-compile",
      "--progress-bar",
      "off",
      ...args,
    ]);
  }

  /** As `uv sync` would, without the project itself, and with its uv.lock left as it was. */
  async sync({ folder, hasLock, isLockNamed }: Project, python: string | undefined): Promise<void> {
    const uv = await this.#uv();
    if (!uv) throw lacksUv("A pyproject.toml or a uv.lock needs uv");
    const args = [
      "sync",
      "--inexact",
      "--no-install-project",
      "--project",
      folder,
      ...(python ? ["--python", python] : []),
    ];
    const index = !hasLock && !namesASource(this.#tools.uv) && mainIndexIn(this.#tools.pip);
    const pythons = candidatePythons(this.#setUp).map(({ path }) => dirname(path));
    const env = {
      UV_PROJECT_ENVIRONMENT: this.#folder,
      VIRTUAL_ENV: this.#folder,
      PATH: [...new Set([this.#setUp.env.PATH, ...pythons])].join(delimiter),
      ...(index && { UV_DEFAULT_INDEX: index }),
    };
    const restoreLocks = keepLocks(folder);
    try {
      await this.#run(uv, args, env);
    } catch (error) {
      // The lock may be from an index that this job's settings do not name.
      if (!(isLockNamed && isOurs(error))) throw error;
      await this.#run(uv, [...args, "--frozen"], env);
    } finally {
      restoreLocks();
    }
  }

  /** A Python with a pip that can install here. The job's own is preferred, since it is what a workflow would have run. */
  async #pip(): Promise<string> {
    const own = which("python3", this.#setUp.env.PATH);
    const hasOption = async (python: string): Promise<boolean> =>
      (await this.#setUp.run(python, ["-c", HAS_PYTHON_OPTION])).code === 0;
    if (own && (await hasOption(own))) return own;
    // Debian's Python has ensurepip only for venv's own use.
    await this.#run(this.python, ["-m", "venv", "--upgrade", this.#folder]);
    return this.python;
  }

  /** From PATH, or else from the package index. */
  async #uv(): Promise<string | undefined> {
    const { env, run, debug } = this.#setUp;
    const [present, python] = [
      which("uv", env.PATH),
      which("python3", env.PATH) ?? candidatePythons(this.#setUp)[0]?.path,
    ];
    if (present || !python) return present;
    const unavailable = new Error();
    const fetchInto = async (target: string): Promise<void> => {
      const args = [
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--only-binary=:all:",
        "--retries=1",
        "--target",
        target,
        "uv",
      ];
      const { stderr } = await run(python, args, { env: this.#environment() });
      if (existsSync(join(target, "bin/uv"))) return;
      debug(() => `uv could not be had: ${lastLines(stderr)}`);
      throw unavailable;
    };
    return kept(storeOf(this.#setUp), `uv-${process.platform}-${process.arch}`, ["bin/uv"], fetchInto).then(
      (folder) => join(folder, "bin/uv"),
      (error) => (error === unavailable ? undefined : Promise.reject(error)),
    );
  }

  #environment(): Environment {
    const index = this.#isSetForUv && mainIndexIn(this.#tools.uv);
    return { ...QUIETLY, ...(index && { PIP_INDEX_URL: index }) };
  }

  async #run(file: string, args: string[], more: Environment = {}): Promise<void> {
    this.#setUp.say(`$ ${basename(file)} ${args.join(" ")}`);
    const { code, stdout } = await this.#setUp.run(file, args, {
      env: { ...this.#environment(), ...more },
      shown: true,
    });
    if (code === 0) return;
    const tool = args[0] === "-m" ? args[1] : "uv";
    const message = `${tool} could not build the environment for Ansible (exit code ${code}), so the playbook did not run.`;
    throw new FaultError("setup_error", message, lastLines(stdout));
  }
}

/** And not a timeout or a cancellation. */
const isOurs = (error: unknown): boolean => error instanceof FaultError && error.fault.reason === "setup_error";

function lacksUv(need: string): FaultError {
  const message = `${need}. It is neither on PATH nor in pip's package index. Add astral-sh/setup-uv before this step.`;
  return new FaultError("setup_error", message);
}

/** `uv sync` writes a lock that is missing or out of date, at the root of the project's workspace. */
function keepLocks(project: string): () => void {
  const contentOf = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
  const locks = foldersUpFrom(project)
    .filter((folder) => existsSync(join(folder, "pyproject.toml")))
    .map((folder) => ({ path: join(folder, "uv.lock"), content: contentOf(join(folder, "uv.lock")) }));
  return () => {
    for (const { path, content } of locks.filter((lock) => contentOf(lock.path) !== lock.content)) {
      if (content === undefined) rmSync(path);
      else writeFileSync(path, content);
    }
  };
}

// Runs the plugin's own tests, in the Python of the tests' Ansible if that has pytest, and else in one of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { succeeds } from "./lib/run.mjs";
import { ensurePytest, useAnsible } from "./lib/setup.mjs";

useAnsible();
const home = mkdtempSync(join(tmpdir(), "pytest-"));
const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home };
try {
  const { stdout } = spawnSync("ansible-playbook", ["--version"], { env, encoding: "utf8" });
  const own = /python version = .*\((\/.*)\)$/m.exec(stdout)?.[1];
  const python = own && succeeds(own, ["-c", "import pytest"], { stdio: "ignore" }) ? own : ensurePytest();
  const args = ["-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", "test/plugin", ...process.argv.slice(2)];
  process.exitCode = succeeds(python, args, { env }) ? 0 : 1;
} finally {
  rmSync(home, { recursive: true });
}

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { randomBytes, randomUUID } from "../../scripts/lib/light-crypto.mjs";
import { shebangOf, which } from "../../src/process/which.ts";
import { ansiblePython, play, runPlay } from "../support/action.ts";
import { copyInto, folderWith } from "../support/folders.ts";

test("the plugin takes precompiled code only if it is whole and from the same Python", () => {
  const [python, cwd] = [ansiblePython(), join(copyInto(folderWith(), "dist"), "dist/callback")];
  const [probe, bytecode] = [join(cwd, "playbook_action_lib/probe.py"), join(cwd, "bytecode")];
  const origin = () =>
    execFileSync(python, ["-B", "-c", "import playbook_action_lib.probe"], {
      cwd,
      env: { PLAYBOOK_ACTION_BYTECODE: bytecode },
      encoding: "utf8",
    }).trim();
  writeFileSync(probe, "print('precompiled')");
  execFileSync(python, [join(cwd, "precompile.py"), bytecode]);
  writeFileSync(probe, "print('source')");
  expect(origin()).toBe("precompiled");

  const whole = readFileSync(bytecode);
  const unfinished = [0, 1, 2, 3, 4, 5, 6, 7].map((eighths) => whole.subarray(0, (whole.length * eighths) / 8));
  for (const unfit of [...unfinished, whole.subarray(0, -1), Buffer.concat([Buffer.from("2"), whole.subarray(1)])]) {
    writeFileSync(bytecode, unfit);
    expect(origin()).toBe("source");
  }
});

test("a run precompiles the plugin in its private folder", async ({ skip }) => {
  skip(!shebangOf(which("ansible-playbook", process.env.PATH)), "this ansible-playbook does not name its Python");
  const shell = 'until test -s "$RUNNER_TEMP"/play-*/bytecode; do sleep 0.1; done';
  const run = await runPlay(play([{ shell }]), { timeout: "1m" });
  expect([run.outputs.status, run.leftInTemp()]).toEqual(["success", []]);
});

test("the bundle's random names have no fixed digit", () => {
  const uuids = Array.from({ length: 500 }, randomUUID);
  for (const uuid of uuids) expect(uuid).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  for (const names of [
    uuids.map((uuid) => uuid.replaceAll("-", "")),
    uuids.map(() => randomBytes(6).toString("hex")),
  ]) {
    for (const at of [...names[0]].keys()) expect(new Set(names.map((name) => name[at])).size).toBeGreaterThan(8);
  }
});

import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { removeFolders } from "../../src/secrets/remove-folders.ts";
import { folderWith } from "../support/folders.ts";

const NAME = "play-0123456789ab";
const RIVAL = `
  const { paths, started } = require("node:worker_threads").workerData;
  const { unlinkSync } = require("node:fs");
  Atomics.store(started, 0, 1);
  Atomics.notify(started, 0);
  for (const path of paths) try { unlinkSync(path); } catch {}
`;

test("a private folder goes, even while its sockets' owners remove them", async () => {
  for (let round = 0; round < 10; round++) {
    const files = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`${NAME}/s/${index}`, ""]));
    const folder = join(folderWith({ ...files, [`${NAME}/key`]: "secret" }), NAME);
    const paths = readdirSync(join(folder, "s")).flatMap((name, index) => (index % 2 ? join(folder, "s", name) : []));
    const started = new Int32Array(new SharedArrayBuffer(4));
    const rival = new Worker(RIVAL, { eval: true, execArgv: [], workerData: { paths, started } });
    Atomics.wait(started, 0, 0, 30_000);
    removeFolders([folder]);
    await once(rival, "exit");
    expect(existsSync(folder)).toBe(false);
  }
});

test("what a link in a private folder leads to stays", () => {
  const top = folderWith({ [`${NAME}/key`]: "secret", "group_vars/all.yml": "" });
  symlinkSync(join(top, "group_vars"), join(top, NAME, "group_vars"));
  removeFolders([join(top, NAME)]);
  expect(readdirSync(top, { recursive: true })).toEqual(["group_vars", "group_vars/all.yml"]);
});

import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn as spawnPty } from "node-pty";
import { describe, expect, test } from "vitest";
import { folderWith, read } from "../support/folders.ts";
import { isAlive, until } from "../support/processes.ts";
import { blockEventLoop, shell, TRANSPORTS } from "../support/transports.ts";

const digest = (bytes) => `${bytes.length} ${createHash("sha256").update(bytes).digest("hex")}`;

const TEXT = Buffer.from(`${"línea 日本語 🚀\r\nplain\n".repeat(12_000)}PLAY RECAP, and no last newline`);
const EVERY_BYTE = Buffer.from(Array.from({ length: 70_000 }, (_, index) => (index * 31) % 256));

describe.each(Object.keys(TRANSPORTS))("on %s", (transport) => {
  async function collect(script, { files, afterChunk = () => undefined, afterStart = () => {} } = {}) {
    const chunks = [];
    const cwd = folderWith(files);
    const child = TRANSPORTS[transport](shell(script, cwd), (chunk) => afterChunk(chunks.push(Buffer.from(chunk))));
    await afterStart(child);
    const exit = await child.exit;
    return { exit, cwd, bytes: Buffer.concat(chunks) };
  }

  test.each([
    ["a quick reader", "cat data", TEXT, {}],
    ["every byte value", "cat data", EVERY_BYTE, {}],
    ["a slow reader", "cat data", TEXT, { afterChunk: () => sleep(3) }],
    ["a reader that stalls past the exit", "cat data", TEXT.subarray(-9000), { afterChunk: () => sleep(400) }],
    ["a blocked event loop", "cat data", TEXT.subarray(-9000), { afterStart: () => blockEventLoop(600) }],
    ["a silence before the last burst", "head -c 5 data; sleep 1; tail -c +6 data", TEXT, {}],
    ["a character split across chunks", "head -c 2 data; sleep 0.1; tail -c +3 data", Buffer.from("🚀"), {}],
    ["output that ends like the marker", "cat data", Buffer.from("end\r\x1e"), {}],
  ])("every byte arrives with %s", async (_, script, data, options) => {
    const { exit, bytes } = await collect(script, { files: { data }, ...options });
    expect(digest(bytes)).toBe(digest(data));
    expect(exit).toEqual({ code: 0, signal: null, drained: true });
  });

  test("stdout and stderr keep their order", async () => {
    const { bytes } = await collect("for n in 1 2 3; do echo out$n; echo err$n >&2; done");
    expect(bytes.toString()).toBe("out1\nerr1\nout2\nerr2\nout3\nerr3\n");
  });

  test.each([
    ["exit 3", { code: 3, signal: null }],
    ["kill -9 $$", { code: 137, signal: "SIGKILL" }],
  ])("the status of `%s` is reported", async (script, status) => {
    expect((await collect(script)).exit).toMatchObject(status);
  });

  test("a variable with a dash in its name reaches the command", async () => {
    expect((await collect("exec env")).bytes.toString()).toContain("with-dash=kept");
  });

  test("a daemon that holds the output neither keeps the run waiting nor dies", async () => {
    const { bytes, cwd } = await collect("sleep 600 & echo $! > pid; echo done");
    const pid = Number(read(cwd, "pid"));
    await sleep(300);
    expect(isAlive(pid)).toBe(true);
    process.kill(pid);
    expect(bytes.toString()).toBe("done\n");
  });

  test("a reader that does not read holds the writer back", async () => {
    let release;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    let chunksWhileHeld = 0;
    const { bytes } = await collect("head -c 5000000 /dev/zero", {
      afterChunk: (count) => {
        chunksWhileHeld = count;
        return gate;
      },
      afterStart: async () => {
        await until(() => chunksWhileHeld > 0);
        await sleep(300);
        expect(chunksWhileHeld).toBe(1);
        release();
      },
    });
    expect(bytes.length).toBe(5_000_000);
  });
});

test("a terminal whose keeper is killed is reported as not drained", async () => {
  const child = TRANSPORTS.terminal(shell("kill -9 $PPID; sleep 5", folderWith()), () => undefined);
  expect(await child.exit).toMatchObject({ code: 137, drained: false });
});

test("the stalled reader above does lose output with node-pty alone", async () => {
  const data = Buffer.alloc(9000, "x");
  const pty = spawnPty("cat", ["data"], { cwd: folderWith({ data }), encoding: null });
  let received = 0;
  pty.onData((chunk) => {
    received += chunk.length;
    pty.pause();
    setTimeout(() => pty.resume(), 400);
  });
  await new Promise((resolve) => pty.onExit(resolve));
  expect(received).toBeLessThan(data.length);
});

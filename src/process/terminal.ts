import type { IPty } from "node-pty";
import { replacingFilter } from "../text/byte-filter.ts";
import { type Child, type Command, deliver, type Exit, type OutputSink, type TerminalSize } from "./child.ts";
import { EndMarker } from "./end-marker.ts";

export type TerminalStarter = (command: Command, size: TerminalSize, sink: OutputSink) => Child;

/** Loads node-pty, and rejects where its native module cannot load. `keeper` is the path of the built keeper.ts. */
export async function loadTerminal(keeper: string): Promise<TerminalStarter> {
  if (usesMusl()) throw new Error("node-pty has no build for musl");
  const { spawn } = await import("node-pty");
  return (command, size, sink) => {
    const marker = new EndMarker();
    const pty = spawn(process.execPath, [keeper, marker.text, command.file, ...command.args], {
      cwd: command.cwd,
      env: command.env,
      cols: size.columns,
      rows: size.rows,
      encoding: null,
    });
    let open = true;
    const exit = readToMarker(pty, marker, sink).finally(() => {
      open = false;
    });
    return {
      exit,
      terminal: {
        keeperPid: pty.pid,
        type: (keys) => open && pty.write(keys),
        resize: ({ columns, rows }) => open && pty.resize(columns, rows),
      },
    };
  };
}

/** With a glibc shim installed, the module would load on musl and then crash the process. */
function usesMusl(): boolean {
  if (process.platform !== "linux") return false;
  const report = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return report.header.glibcVersionRuntime === undefined;
}

function readToMarker(pty: IPty, marker: EndMarker, sink: OutputSink): Promise<Exit> {
  // The terminal turns each LF into CRLF. Undoing that gives the bytes that a pipe would.
  const newlines = replacingFilter(/\r\n/g, "\n", (text) => text.length - (text.endsWith("\r") ? 1 : 0));
  let reported: Exit | undefined;
  pty.onData((data) => {
    if (reported) return;
    // The types say string, but `encoding: null` gives buffers.
    const output = newlines.push(marker.push(data as unknown as Buffer));
    const status = /^(\d+),(\w*);/.exec(marker.trailer ?? "");
    if (status) {
      reported = { code: Number(status[1]), signal: status[2] || null, drained: true };
      pty.kill("SIGKILL");
    }
    deliver(output, sink, pty);
  });
  return new Promise((resolve) => {
    pty.onExit(({ exitCode, signal }) => {
      const rest = Buffer.concat([newlines.push(marker.flush()), newlines.flush()]);
      if (rest.length > 0) void sink(rest);
      // node-pty reports a death by signal as code 0.
      resolve(reported ?? { code: signal ? 128 + signal : exitCode, signal: null, drained: false });
    });
  });
}

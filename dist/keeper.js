"use strict";

// src/process/keeper.ts
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");

// src/process/exit-status.ts
var import_node_os = require("node:os");
function exitCodeOf(code, signal) {
  return signal ? 128 + import_node_os.constants.signals[signal] : code ?? 1;
}

// src/process/keeper.ts
var [marker, file = "", ...args] = process.argv.slice(2);
function leaveForeground() {
  (0, import_node_child_process.spawnSync)("/bin/sh", ["-m", "-c", "kill -9 $$"], { stdio: "inherit", timeout: 500, killSignal: "SIGKILL" });
}
function finish(code, signal) {
  leaveForeground();
  (0, import_node_fs.writeSync)((0, import_node_fs.openSync)("/dev/tty", "w"), `${marker}${code},${signal ?? ""};`);
  setInterval(() => {
  }, 6e4);
}
for (const signal of ["SIGINT", "SIGTERM", "SIGQUIT"]) process.on(signal, () => {
});
(0, import_node_child_process.spawn)(file, args, { stdio: "inherit" }).on("error", (error) => {
  (0, import_node_fs.writeSync)(2, `${error.message}
`);
  finish(127, null);
}).on("exit", (code, signal) => finish(exitCodeOf(code, signal), signal));

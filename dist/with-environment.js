"use strict";

// src/process/with-environment.ts
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var [variables = "", file = "", ...args] = process.argv.slice(2);
var SIGNALS = ["SIGINT", "SIGTERM", "SIGQUIT"];
var setBySudo = Object.entries(process.env).filter(([name]) => /^(?:USER|LOGNAME|SHELL|MAIL|SUDO_\w+)$/.test(name));
var env = { ...JSON.parse((0, import_node_fs.readFileSync)(variables, "utf8")), ...Object.fromEntries(setBySudo) };
for (const signal of SIGNALS) process.on(signal, () => {
});
(0, import_node_child_process.spawn)(file, args, { env, stdio: "inherit" }).on("exit", (code, signal) => {
  process.exitCode = code ?? 1;
  for (const each of SIGNALS) process.removeAllListeners(each);
  if (signal) process.kill(process.pid, signal);
});

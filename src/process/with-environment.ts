// `with-environment VARIABLES FILE ARGS...` runs a command with the variables of a JSON file, on the far side of a sudo
// that drops them. A shell would not do: it cannot set a name with a dash in it.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const [variables = "", file = "", ...args] = process.argv.slice(2);
const SIGNALS = ["SIGINT", "SIGTERM", "SIGQUIT"];
const setBySudo = Object.entries(process.env).filter(([name]) => /^(?:USER|LOGNAME|SHELL|MAIL|SUDO_\w+)$/.test(name));
const env = { ...JSON.parse(readFileSync(variables, "utf8")), ...Object.fromEntries(setBySudo) };

// The command gets each of these signals too, and this process must last until it has ended.
for (const signal of SIGNALS) process.on(signal, () => {});

spawn(file, args, { env, stdio: "inherit" }).on("exit", (code, signal) => {
  process.exitCode = code ?? 1;
  for (const each of SIGNALS) process.removeAllListeners(each);
  if (signal) process.kill(process.pid, signal);
});

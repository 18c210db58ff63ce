"use strict";

// src/action/after-step.ts
var import_promises2 = require("node:timers/promises");

// src/process/process-table.ts
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var SCAN = { encoding: "latin1", timeout: 1e3, maxBuffer: 64 * 1024 * 1024 };
function listProcesses() {
  const rows = process.platform === "linux" ? procRows() : psRows();
  return rows.filter(([, state]) => state !== void 0 && !state.startsWith("Z")).map(([pid, , parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));
}
function findTagged(tag, asRoot) {
  if (process.platform !== "linux") {
    const lines = (0, import_node_child_process.spawnSync)("ps", ["-AEww", "-o", "pid=,command="], SCAN).stdout?.split("\n") ?? [];
    return lines.filter((line) => line.includes(tag)).map((line) => Number.parseInt(line, 10));
  }
  if (!asRoot) return procIds().filter((pid) => readProc(pid, "environ").includes(tag));
  const files = procIds().map((pid) => `/proc/${pid}/environ`);
  const found = (0, import_node_child_process.spawnSync)("sudo", ["-n", "grep", "-lsaF", tag, ...files], SCAN).stdout ?? "";
  return (found.match(/\d+/g) ?? []).map(Number);
}
function identityOf(pid) {
  const [state, ...rest] = statFields(pid);
  const startTime = rest[18];
  return state === "Z" || !startTime ? "" : `${pid} ${startTime}`;
}
function procIds() {
  return (0, import_node_fs.readdirSync)("/proc").map(Number).filter(Number.isInteger);
}
function readProc(pid, file) {
  try {
    return (0, import_node_fs.readFileSync)(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
function statFields(pid) {
  const stat = readProc(pid, "stat");
  return stat ? stat.slice(stat.lastIndexOf(")") + 2).split(" ") : [];
}
function procRows() {
  return procIds().flatMap((pid) => {
    const fields = statFields(pid);
    return fields.length > 0 ? [[String(pid), ...fields.slice(0, 3)]] : [];
  });
}
function psRows() {
  const ps = (0, import_node_child_process.spawnSync)("ps", ["-A", "-o", "pid=,state=,ppid=,pgid="], SCAN);
  const rows = (ps.stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([pid]) => Number(pid) !== ps.pid);
}

// src/process/stop.ts
var import_node_child_process2 = require("node:child_process");
var import_promises = require("node:timers/promises");
var STAGES = [
  { signal: "SIGINT", untilMs: 1500 },
  { signal: "SIGTERM", untilMs: 3e3 },
  { signal: "SIGKILL", untilMs: 4500 }
];
var RESCAN_MS = 50;
var TAG_VARIABLE = "PLAYBOOK_ACTION_STEP";
async function stopDescendants(target) {
  const began = performance.now();
  const descendants = new Descendants(target);
  for (const { signal, untilMs } of STAGES) {
    const signalled = /* @__PURE__ */ new Set();
    do {
      const living = descendants.living();
      if (living.length === 0) return [];
      const fresh = living.filter((pid) => !signalled.has(pid));
      send(signal, fresh);
      for (const pid of fresh) signalled.add(pid);
      await (0, import_promises.setTimeout)(RESCAN_MS);
    } while (performance.now() - began < untilMs);
  }
  return descendants.living();
}
var Descendants = class {
  #target;
  #members = /* @__PURE__ */ new Set();
  constructor(target) {
    this.#target = target;
  }
  living() {
    const { tag, asRoot, spare } = this.#target;
    const known = /* @__PURE__ */ new Set([...this.#members, ...findTagged(`${TAG_VARIABLE}=${tag}`, asRoot)]);
    const table = listProcesses().filter(({ pid }) => pid !== process.pid);
    let before;
    do {
      before = known.size;
      for (const { pid, parent, group } of table) {
        if (parent === process.pid || known.has(parent) || known.has(group)) known.add(pid);
      }
    } while (known.size > before);
    this.#members = new Set(table.map(({ pid }) => pid).filter((pid) => known.has(pid)));
    return [...this.#members].filter((pid) => pid !== spare);
  }
};
function send(signal, pids) {
  const refused = pids.filter((pid) => {
    try {
      process.kill(pid, signal);
      return false;
    } catch (error) {
      return error.code === "EPERM";
    }
  });
  if (refused.length === 0) return;
  const kill = ["sh", "-c", `kill -s ${signal.slice(3)} ${refused.join(" ")}`];
  (0, import_node_child_process2.spawnSync)("sudo", ["-n", ...kill], { stdio: "ignore", timeout: 1e3 });
}

// src/secrets/remove-folders.ts
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
var FOLDER_PREFIX = "play-";
var LINK_LIST = "links";
function removeFolders(paths) {
  const isOurs = new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);
  for (const path of paths.filter((each) => isOurs.test((0, import_node_path.basename)(each)))) {
    const list = (0, import_node_path.join)(path, LINK_LIST);
    const links = (0, import_node_fs2.existsSync)(list) ? (0, import_node_fs2.readFileSync)(list, "utf8").split("\0").filter(Boolean) : [];
    removeTree(path);
    for (const link of links) if ((0, import_node_fs2.lstatSync)(link, { throwIfNoEntry: false })?.isSymbolicLink()) (0, import_node_fs2.unlinkSync)(link);
  }
}
function removeTree(path) {
  for (const name of entriesOf(path)) removeTree((0, import_node_path.join)(path, name));
  (0, import_node_fs2.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
}
function entriesOf(path) {
  try {
    return (0, import_node_fs2.lstatSync)(path).isDirectory() ? (0, import_node_fs2.readdirSync)(path) : [];
  } catch {
    return [];
  }
}

// src/action/after-step.ts
var PATIENCE_MS = 7500;
async function cleanUpAfterStep(state) {
  const { pid, identity, tag, asRoot } = JSON.parse(state.STATE_process ?? "{}");
  const isAlive = () => !!identity && identityOf(pid) === identity;
  const signal = (name) => {
    try {
      if (isAlive()) process.kill(pid, name);
    } catch {
    }
  };
  try {
    if (isAlive()) process.stdout.write("The step was still running, and is being stopped.\n");
    signal("SIGINT");
    for (const began = Date.now(); isAlive() && Date.now() - began < PATIENCE_MS; ) await (0, import_promises2.setTimeout)(50);
    signal("SIGKILL");
    if (tag) await stopDescendants({ tag, asRoot, spare: void 0 });
  } finally {
    removeFolders(JSON.parse(state.STATE_folders ?? "[]"));
  }
}

// src/post.ts
if (process.env.STATE_finished) removeFolders(JSON.parse(process.env.STATE_folders || "[]"));
else void cleanUpAfterStep(process.env);

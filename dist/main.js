"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/action/action.ts
var import_node_fs20 = require("node:fs");
var import_node_os5 = require("node:os");
var import_node_path19 = require("node:path");

// node_modules/@actions/core/lib/command.js
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
var crypto = __toESM(require("crypto"), 1);
var fs = __toESM(require("fs"), 1);
var os2 = __toESM(require("os"), 1);
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter3 = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter3)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter3}"`);
  }
  if (convertedValue.includes(delimiter3)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter3}"`);
  }
  return `${key}<<${delimiter3}${os2.EOL}${convertedValue}${os2.EOL}${delimiter3}`;
}

// node_modules/@actions/core/lib/core.js
var os3 = __toESM(require("os"), 1);
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os3.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function isDebug() {
  return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
  issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}

// src/github/context.ts
var import_node_fs = require("node:fs");
function repositoryUrl(section, id) {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY } = process.env;
  return GITHUB_REPOSITORY && id ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/${section}/${id}` : void 0;
}
function sourceUrl() {
  return repositoryUrl("blob", process.env.GITHUB_SHA);
}
function runUrl() {
  return repositoryUrl("actions/runs", process.env.GITHUB_RUN_ID);
}
function pullRequest() {
  const { GITHUB_EVENT_PATH, GITHUB_REPOSITORY = "" } = process.env;
  const [owner, repo] = GITHUB_REPOSITORY.split("/");
  if (!GITHUB_EVENT_PATH || !owner || !repo) return void 0;
  const event = JSON.parse((0, import_node_fs.readFileSync)(GITHUB_EVENT_PATH, "utf8"));
  const commentedOn = event.issue?.pull_request ? event.issue : void 0;
  const number = (event.pull_request ?? commentedOn ?? event.workflow_run?.pull_requests?.[0])?.number;
  return Number.isInteger(number) ? { owner, repo, number } : void 0;
}

// src/github/comment.ts
var import_node_crypto = require("node:crypto");
var import_promises = require("node:timers/promises");

// src/text/cut.ts
function wholeCharacters(text, start, end) {
  return text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
function cutEnd(text, max) {
  return text.length <= max ? text : `${wholeCharacters(text, 0, max - 1)}\u2026`;
}
function cutMiddle(text, max) {
  if (text.length <= max) return text;
  const half = Math.floor(max / 2);
  return `${wholeCharacters(text, 0, half)}
[\u2026 cut \u2026]
${wholeCharacters(text, -half)}`;
}
function lastBytes(data, max) {
  let start = Math.max(0, data.length - max);
  while (start > 0 && start < data.length && ((data[start] ?? 0) & 192) === 128) start++;
  return data.toString("utf8", start);
}

// src/text/words.ts
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function listOf(names, max = 5, format = (name) => name) {
  const shown2 = names.slice(0, max).map(format);
  if (names.length > max) return `${shown2.join(", ")} and ${names.length - max} more`;
  return shown2.join(", ");
}
function formatSeconds(seconds) {
  if (seconds < 59.95) return `${Number(seconds.toFixed(1))}s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}m ${whole % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}
function linesOf(text) {
  return text.split(/\r\n|[\r\n]/).map((line) => line.trim()).filter((line) => line !== "");
}
function messageOf(error2) {
  return error2 instanceof Error ? error2.message : String(error2);
}
function stackOf(error2) {
  return error2 instanceof Error && error2.stack || String(error2);
}
function framesOf(error2) {
  return (stackOf(error2).match(/^ +at .*/gm) ?? []).join("\n");
}

// src/report/markdown.ts
var MAX_NAME_LENGTH = 200;
var ZERO_WIDTH_SPACE = "\u200B";
function longestBacktickRun(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function code(text) {
  const content = cutEnd(oneLine(text), MAX_NAME_LENGTH) || " ";
  const ticks = "`".repeat(longestBacktickRun(content) + 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${content}${pad}${ticks}`;
}
function codeList(names, max) {
  return listOf(names, max, code);
}
function codeBlock(text, language = "text") {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}
${text.replace(/\n$/, "")}
${fence}`;
}
function prose(text) {
  return oneLine(text).replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*[\]|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=]/gi, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
function table(header, rows, align = []) {
  const cell = (text) => text.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");
  const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
  return [line(header), line(header.map((_, index) => align[index] ?? "---")), ...rows.map(line)].join("\n");
}
function folded(label2, body) {
  return `<details><summary>${label2}</summary>

${body}

</details>`;
}
function blocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

// src/result/result.ts
var COUNT_NAMES = ["ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored"];
var HOST_STATES = ["failed", "unreachable", "incomplete", "ok"];
var FAULT_REASONS = [
  "invalid_input",
  "setup_error",
  "cancelled",
  "timeout",
  "unanswered_prompt",
  "ansible_error"
];
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function emptyResult(fields2 = {}) {
  return {
    title: "",
    playbooks: [],
    target: null,
    ansibleVersion: null,
    checkMode: false,
    listOnly: false,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    duration: 0,
    exitCode: null,
    complete: false,
    fault: null,
    matched: false,
    hosts: [],
    plays: [],
    skippedPlays: [],
    tasks: [],
    failures: [],
    changes: [],
    diffs: [],
    inFlight: [],
    changedAgain: [],
    brokeOnSecondRun: [],
    missed: [],
    unmatched: [],
    customStats: { run: {}, hosts: {}, aggregated: [], ownShare: {} },
    ansibleWarnings: [],
    notes: [],
    attempts: [],
    shard: null,
    passedOn: [],
    missingShards: [],
    ...fields2
  };
}
function fault(reason, message, detail = "") {
  return { reason, message, detail, file: null, line: null };
}
var FaultError = class extends Error {
  fault;
  constructor(reason, message, detail = "") {
    super(message);
    this.fault = fault(reason, message, detail);
  }
};
function isFaultError(error2) {
  return error2 instanceof Error && "fault" in error2;
}
function warning2(text) {
  return { level: "warning", text };
}

// src/result/grouping.ts
function taskKey({ play, name, file, line }) {
  return JSON.stringify([play, name, file, line]);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
function distinctHosts(entries) {
  return [...new Set(entries.flatMap(({ hosts }) => hosts))].sort();
}
function hostCount(entries) {
  return entries.reduce((sum, { hosts }) => sum + hosts.length, 0);
}
function joinHosts(entries) {
  return groupBy(entries, (entry) => JSON.stringify({ ...entry, task: taskKey(entry.task), hosts: null })).map((group) => ({ ...group[0], hosts: group.flatMap(({ hosts }) => hosts).sort() })).filter(({ hosts }) => hosts.length > 0);
}
function joinDistinctHosts(entries) {
  return joinHosts(entries).map((entry) => ({ ...entry, hosts: distinctHosts([entry]) }));
}
function distinct(items) {
  return groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);
}

// src/result/tally.ts
function countsFrom(row) {
  return Object.fromEntries(COUNT_NAMES.map((name, index) => [name, row[index] ?? 0]));
}
function sumCounts(hosts) {
  return countsFrom(COUNT_NAMES.map((name) => hosts.reduce((sum, host) => sum + host.counts[name], 0)));
}
function isInRecap(host) {
  return COUNT_NAMES.some((name) => host.counts[name] > 0);
}
function byName(a, b) {
  return Number(a.name > b.name) - Number(a.name < b.name);
}
function hostsThatEnded(result, state) {
  return result.hosts.filter((host) => host.state === state).map((host) => host.name);
}
function failuresThatWere(result, outcome) {
  return result.failures.filter((failure) => failure.outcome === outcome);
}
function hostsWith(result, count) {
  const groups = count === "changed" ? result.changes : failuresThatWere(result, count);
  const named2 = /* @__PURE__ */ new Set();
  for (const group of groups) for (const host of group.hosts) named2.add(host);
  return result.hosts.filter((host) => host.counts[count] > 0 || named2.has(host.name)).map((host) => host.name);
}
function unrescuedFailures(result) {
  return failuresThatWere(result, "fatal").filter(({ kind }) => kind === "failed");
}
function unrescuedCount(result) {
  return hostCount(unrescuedFailures(result));
}
function roundSeconds(seconds) {
  return Math.round(seconds * 1e3) / 1e3;
}

// src/result/verdict.ts
var FAIL_ON = ["changed", "rescued", "ignored", "unmatched"];
var STRICT_GATES = {
  maxFailedHosts: { hosts: 0 },
  maxUnreachableHosts: { hosts: 0 },
  failOn: [],
  allowEmpty: false
};
var MAX_NAME_LENGTH2 = 100;
var short = (name) => cutEnd(oneLine(name), MAX_NAME_LENGTH2);
var named = (names) => listOf(names, 5, short);
var quoted = (names) => listOf([...new Set(names)], 3, (name) => `"${short(name)}"`);
var taskNames = (entries) => quoted(entries.map(({ task }) => task.name));
var RULES = [
  (result) => result.fault && result.fault.reason !== "ansible_error" ? faultFinding(result, result.fault) : null,
  (result, gates) => tooMany(result, "failed", gates.maxFailedHosts),
  (result, gates) => tooMany(result, "unreachable", gates.maxUnreachableHosts),
  incomplete,
  (result) => result.fault ? faultFinding(result, result.fault) : null,
  noHosts,
  failOn,
  ({ changedAgain }) => changedAgain.length > 0 ? ["not_idempotent", `A second run changed ${taskNames(changedAgain)} again.`] : null
];
function judge(result, gates) {
  for (const rule of RULES) {
    const finding = rule(result, gates);
    if (!finding) continue;
    const [reason, message] = finding;
    return { status: reason === "cancelled" ? "cancelled" : "failure", reason, message, notes: [] };
  }
  return { status: "success", reason: "none", message: success(result), notes: successNotes(result) };
}
var GISTS = [/^(Syntax Error while loading YAML\.\n.*)/m, /^(?:ERROR!|\[ERROR\]:|\S+: error:) (.*)/, /(.+)$/];
function lastWord(result, verdict) {
  const explains = verdict.reason === "ansible_error" || verdict.reason === "incomplete";
  const detail = explains ? result.fault?.detail ?? "" : "";
  const gist = GISTS.map((pattern) => pattern.exec(detail)?.[1]).find(Boolean);
  return gist ? `${verdict.message.replace(/\.$/, "")}: ${cutEnd(oneLine(gist), 300)}` : verdict.message;
}
function faultFinding({ inFlight }, { reason, message, detail }) {
  if (inFlight.length === 0 || detail || reason === "unanswered_prompt") return [reason, message];
  const hosts = [...new Set(inFlight.flatMap((entry) => entry.hosts))];
  return [reason, `${message.replace(/\.$/, "")} while ${taskNames(inFlight)} was running on ${named(hosts)}.`];
}
function tooMany(result, state, tolerance2) {
  const allowed = "hosts" in tolerance2 ? tolerance2.hosts : Math.floor(result.hosts.length * tolerance2.percent / 100);
  const hosts = hostsThatEnded(result, state);
  const broke = new Set(result.brokeOnSecondRun);
  if (hosts.some((host) => broke.has(host))) {
    return [
      `${state}_hosts`,
      `The idempotence run went wrong, and no tolerance covers that: ${casualties(result).join("; ")}.`
    ];
  }
  if (hosts.length <= allowed) return null;
  const limit = allowed > 0 ? `, and max_${state}_hosts allows ${allowed}` : "";
  return [`${state}_hosts`, `${casualties(result).join("; ")}${limit}.`];
}
function casualties(result) {
  const fatal = unrescuedFailures(result);
  const clause = (state, verb) => {
    const hosts = hostsThatEnded(result, state);
    if (hosts.length === 0) return [];
    const share = `${hosts.length} of ${plural(result.hosts.length, "host")}`;
    return [`${share} (${named(hosts)}) ${verb(hosts.length === 1 ? "was" : "were")}`];
  };
  return [
    ...clause("failed", () => fatal.length > 0 ? `failed at ${taskNames(fatal)}` : "failed"),
    ...clause("unreachable", (be) => `${be} unreachable`),
    ...clause("incomplete", (be) => `${be} cut short`)
  ];
}
function incomplete(result) {
  const { missingShards, skippedPlays } = result;
  if (missingShards.length > 0) return ["incomplete", `No result was found for shard ${named(missingShards)}.`];
  if (!result.complete) return null;
  if (result.missed.length > 0) return ["incomplete", missedWork(result)];
  if (hostsThatEnded(result, "incomplete").length > 0) {
    return ["incomplete", `Ansible gave up early: ${casualties(result).join("; ")}.`];
  }
  return skippedPlays.length > 0 ? ["incomplete", `Ansible gave up before running ${quoted(skippedPlays)}.`] : null;
}
function missedWork({ missed }) {
  const clauses = ["task", "handler", "play"].flatMap((kind) => {
    const entries = missed.filter((entry) => entry.kind === kind);
    return entries.length > 0 ? [`the ${kind} ${taskNames(entries)} on ${named(distinctHosts(entries))}`] : [];
  });
  const advice = missed.some(({ kind }) => kind === "handler") ? " A retry does not notify a handler again: set force_handlers, so that it runs in spite of a failure." : "";
  return `Work was left undone: ${clauses.join("; ")}.${advice}`;
}
function unmatchedText({ kind, word }) {
  const what = {
    tags: `The tag "${short(word)}" matches no task`,
    skip_tags: `The tag "${short(word)}", which is to be skipped, matches no task`,
    limit: `The limit entry "${short(word)}" matches no host or group`,
    hosts: `A play's hosts, "${short(word)}", match no host or group`
  };
  return what[kind];
}
function noHosts(result, gates) {
  if (result.matched || result.listOnly || gates.allowEmpty) return null;
  return ["no_hosts", "No play matched a host, so nothing ran: check the inventory and limit, or set allow_empty."];
}
function failOn(result, gates) {
  const onHosts = (verb, count) => {
    const hosts = hostsWith(result, count);
    return hosts.length > 0 ? `${verb} ${named(hosts)}` : void 0;
  };
  const happened = {
    changed: () => onHosts(result.checkMode ? "Tasks would change" : "Tasks changed", "changed"),
    rescued: () => onHosts("A rescue ran on", "rescued"),
    ignored: () => onHosts("Errors were ignored on", "ignored"),
    unmatched: () => result.unmatched.map(unmatchedText)[0]
  };
  for (const gate of FAIL_ON.filter((name) => gates.failOn.includes(name))) {
    const what = happened[gate]();
    if (what) return [gate, `${what}, and fail_on lists "${gate}".`];
  }
  return null;
}
function success(result) {
  if (result.listOnly) return "Ansible checked the playbook and ran no task.";
  if (result.hosts.length === 0) return result.shard ? "This shard had no host to run on." : "No play matched a host.";
  const passed = hostsThatEnded(result, "ok");
  const changed = hostsWith(result, "changed");
  const rescued = hostsWith(result, "rescued");
  const verb = result.checkMode ? "would change" : "changed";
  const clauses = [
    passed.length > 0 ? `Succeeded on ${plural(passed.length, "host")} (${named(passed)})` : "No host succeeded",
    `${changed.length > 0 ? changed.length : "nothing"} ${verb}`,
    ...rescued.length > 0 ? [`a rescue ran on ${named(rescued)}`] : [],
    ...casualties(result).map((clause) => `${clause}, which is tolerated`)
  ];
  return `${clauses.join("; ")}.`;
}
function successNotes(result) {
  const passed = result.hosts.filter(({ state }) => state === "ok");
  const idle = passed.filter((host) => !isInRecap(host)).map(({ name }) => name);
  const recovered = passed.filter(({ counts }) => counts.failed + counts.unreachable > 0).map(({ name }) => name);
  const notes = casualties(result).map((clause) => ({ level: "warning", text: `Tolerated: ${clause}.` }));
  if (idle.length > 0) {
    notes.push({ level: "warning", text: `A play matched ${named(idle)}, but no task ran there. Check the tags.` });
  }
  if (recovered.length > 0) {
    const text = `The recap counts a failure on ${named(recovered)}, but a rescue or clear_host_errors handled it and Ansible carried on.`;
    notes.push({ level: "notice", text });
  }
  return notes;
}

// src/text/json.ts
var [QUOTE, BACKSLASH] = [34, 92];
var LONG_NUMBER = /[:,[]\s*-?\d{16}/;
var NUMBER = /-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
var newTag = () => `bigint${Math.random()}:`;
function stringifyExact(value) {
  try {
    return JSON.stringify(value);
  } catch {
    const tag = newTag();
    const json = JSON.stringify(value, (_, each2) => typeof each2 === "bigint" ? tag + each2 : each2);
    return json.replace(new RegExp(`"${tag}(-?\\d+)"`, "g"), "$1");
  }
}
function parseExact(json) {
  if (!LONG_NUMBER.test(json)) return JSON.parse(json);
  const tag = newTag();
  const parts = [];
  let copied = 0;
  scanOutsideStrings(json, (at) => {
    NUMBER.lastIndex = at;
    const number = NUMBER.exec(json)?.[0] ?? "";
    if (/^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number))) {
      parts.push(json.slice(copied, at), `"${tag}${number}"`);
      copied = at + number.length;
    }
    return number.length;
  });
  return JSON.parse(
    parts.join("") + json.slice(copied),
    (_, each2) => typeof each2 === "string" && each2.startsWith(tag) ? BigInt(each2.slice(tag.length)) : each2
  );
}
function scanOutsideStrings(json, visit) {
  for (let at = 0; at < json.length; ) {
    if (json.charCodeAt(at) !== QUOTE) {
      at += visit(at) || 1;
      continue;
    }
    for (at++; at < json.length && json.charCodeAt(at) !== QUOTE; ) at += json.charCodeAt(at) === BACKSLASH ? 2 : 1;
    at++;
  }
}

// src/report/change-sections.ts
var MAX_UNFOLDED_CHANGES = 10;
var OMITTED = {
  binary: "The diff is left out: the content is binary.",
  large: "The diff is left out: it is too large. The log may have it.",
  no_log: "The diff is left out: the task is no_log."
};
function changeSection({ changes, diffs, checkMode }, page) {
  if (changes.length === 0) return "";
  const label2 = `${plural(changes.length, "task")} ${checkMode ? "would change" : "changed"}`;
  const list2 = page.taskList(changes, page.detail.extras);
  const diffList = () => page.some(diffs, page.detail.extras, "diff", (diff) => diffBlock(diff, page));
  return blocks(
    checkMode && changes.length <= MAX_UNFOLDED_CHANGES ? blocks(`### ${label2}`, list2) : folded(label2, list2),
    page.showOutput && diffs.length > 0 && folded(`Diffs (${diffs.length})`, diffList())
  );
}
function diffBlock({ task, hosts, path, text, omitted }, page) {
  const heading = `**${code(task.name)}**${path ? `: ${code(path)}` : ""} on ${page.hosts(hosts)}`;
  return blocks(heading, omitted ? `_${OMITTED[omitted]}_` : page.output(text, "diff"));
}
function warningSection({ ansibleWarnings }, page) {
  if (!page.showOutput || ansibleWarnings.length === 0) return "";
  const list2 = page.some(ansibleWarnings, page.detail.extras, "warning", (warning3) => page.output(warning3));
  return folded(`Warnings from Ansible (${ansibleWarnings.length})`, list2);
}
function customStatsSection({ customStats }, page) {
  const linesOf2 = (prefix, values) => Object.entries(values).map(([name, value]) => `${prefix}${name}: ${stringifyExact(value)}`);
  const lines = [
    ...linesOf2("", customStats.run),
    ...Object.entries(customStats.hosts).flatMap(([host, values]) => linesOf2(`[${host}] `, values))
  ];
  if (!page.showOutput || lines.length === 0) return "";
  return folded(`Values from set_stats (${lines.length})`, page.output(lines.join("\n")));
}

// src/result/location.ts
var import_node_path = require("node:path");
function locator(directory, workspaces) {
  return (path) => {
    const absolute = (0, import_node_path.resolve)(directory, path);
    const inside = workspaces.map((root) => (0, import_node_path.relative)(root, absolute)).find((rest) => !rest.startsWith("../"));
    return inside ?? absolute;
  };
}
function locateTask(path, locate) {
  const [, file, line] = /^(.+):(\d+)$/s.exec(path) ?? [];
  return file && !file.startsWith("<") ? { file: locate(file), line: Number(line) } : { file: null, line: null };
}
function isInWorkspace(location) {
  return location.file !== null && !(0, import_node_path.isAbsolute)(location.file);
}

// src/report/hints.ts
var HINTS = [
  [
    /no vault secrets (found|are available)|vault (password|secret) must be specified|undecryptable variable/i,
    "Something is encrypted with Ansible Vault: set vault_password, or check that it is the right one."
  ],
  [/Decryption failed/i, "The vault password does not decrypt this file: check vault_password."],
  [
    /install the sshpass program|sshpass.*(not found|No such file)/i,
    "With this Ansible, ssh_password needs the sshpass program: install it in an earlier step, or use key."
  ],
  [
    /Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|Host Key checking is enabled/i,
    "The host's key is unknown or has changed: put the right one in known_hosts."
  ],
  [
    // With connection sharing, ssh hides what the bastion's own ssh said.
    /Connection closed by UNKNOWN port 65535/,
    "The connection through the bastion failed: check that it is up, that known_hosts has its host key, and that it accepts key."
  ],
  [
    /Permission denied \((publickey|password|keyboard|gssapi)|Invalid\/incorrect password|Permission denied, please try/i,
    "The host refused the login: check key (or ssh_password) and the remote user."
  ],
  [
    /Missing (sudo|su|become) password|Incorrect (sudo|su|become) password|sudo: a password is required/i,
    "Becoming another user needs a password on this host: set or correct become_password."
  ],
  [
    /couldn't resolve module\/action|unable to locate collection|the role '.*' was not found|Cannot resolve '.*' to an action or module/i,
    "If this comes from a collection or a Galaxy role, list it in a file and set requirements."
  ],
  [
    /Completely failed to parse inventory source|No inventory was parsed, please check/i,
    "Ansible could not read the inventory: check inventory, and the warnings above the error in the log."
  ]
];
function hintsFor(result) {
  const fatal = failuresThatWere(result, "fatal");
  const texts = [result.fault?.detail ?? "", ...fatal.flatMap(({ message, stderr }) => [message, stderr])];
  return HINTS.filter(([cause]) => texts.some((text) => cause.test(text))).map(([, hint]) => hint);
}

// src/report/annotations.ts
var SLOTS = { error: 9, warning: 10, notice: 10 };
var MAX_MESSAGE = 3500;
function annotationsOf(result, verdict, notes) {
  const failing = verdict.status !== "success";
  const fatal = byTask(failuresThatWere(result, "fatal")).sort(
    (a, b) => Number(b[0].kind === "failed") - Number(a[0].kind === "failed") || hostCount(b) - hostCount(a)
  );
  const all = [
    ...faultAnnotation(result),
    ...result.unmatched.map(
      (each2) => ({
        level: "warning",
        title: "Unmatched",
        message: `${unmatchedText(each2)}.`,
        ...placeOf(each2)
      })
    ),
    ...byTask(result.missed).map(
      (group) => ({
        ...taskAnnotation(group, "error", "Left undone"),
        message: `This ${group[0].kind} is still to be run on ${listOf(distinctHosts(group))}.`
      })
    ),
    ...notes.map(({ level, text }) => ({ level, message: text })),
    ...fatal.map((group) => failureAnnotation(group, failing ? "error" : "warning", failing ? "Failed" : "Tolerated")),
    ...byTask(result.changedAgain).map(
      (group) => ({
        ...taskAnnotation(group, "error", "Not idempotent"),
        message: `The second run changed ${listOf(distinctHosts(group))} again.`
      })
    ),
    ...hintsFor(result).map((message) => ({ level: "notice", title: "Hint", message })),
    ...byTask(failuresThatWere(result, "rescued")).map((group) => failureAnnotation(group, "notice", "Rescued"))
  ];
  return ["notice", "warning", "error"].flatMap(
    (level) => withinSlots(
      all.filter((annotation) => annotation.level === level),
      SLOTS[level]
    )
  );
}
function byTask(entries) {
  return groupBy(entries, ({ task }) => task.file ? `${task.file}:${task.line}` : task.name);
}
function placeOf(location) {
  return isInWorkspace(location) ? { file: location.file, line: location.line ?? 1 } : {};
}
function taskAnnotation([{ task }], level, label2) {
  return { level, title: cutEnd(`${label2}: ${oneLine(task.name)}`, 200), message: "", ...placeOf(task) };
}
function failureAnnotation(group, level, label2) {
  const unreachable = level === "error" && group.every(({ kind }) => kind === "unreachable");
  const variants = group.slice(0, 3).map((failure) => `${listOf(distinctHosts([failure]))}: ${failureText(failure)}`);
  const others = distinctHosts(group.slice(3));
  if (others.length > 0) variants.push(`Other messages on ${listOf(others)}.`);
  return { ...taskAnnotation(group, level, unreachable ? "Unreachable" : label2), message: variants.join("\n") };
}
function failureText({ noLog, message, stderr, rc }) {
  if (noLog) return "The details are hidden by no_log.";
  const head = [message, rc === null ? "" : `(rc ${rc})`].filter(Boolean).join(" ");
  return [head, stderr].filter(Boolean).join("\n") || "Ansible gave no message.";
}
function faultAnnotation({ fault: fault2 }) {
  if (!fault2?.detail) return [];
  return [{ level: "error", title: fault2.reason.replace("_", " "), message: fault2.detail, ...placeOf(fault2) }];
}
function withinSlots(annotations, slots) {
  const leftOut2 = annotations.length - slots;
  return annotations.slice(0, slots).map((annotation, index) => {
    const more = `
${plural(leftOut2, `more ${annotation.level}`)} left out: see the job summary.`;
    const isLast = leftOut2 > 0 && index === slots - 1;
    return { ...annotation, message: cutMiddle(annotation.message, MAX_MESSAGE) + (isLast ? more : "") };
  });
}

// src/report/failure-sections.ts
var HANDLED = [
  ["rescued", "Rescued failures"],
  ["ignored", "Ignored failures"],
  ["cleared", "Failures cleared by clear_host_errors"],
  ["retried", "Failures in earlier attempts"]
];
function problemSection(result, page) {
  const { fault: fault2, inFlight, changedAgain, skippedPlays, missed } = result;
  const fatal = failuresThatWere(result, "fatal");
  const cutShort = hostsThatEnded(result, "incomplete");
  const { failures: max } = page.detail;
  return blocks(
    ...hintsFor(result).map((hint) => `> **Hint:** ${prose(hint)}`),
    fault2?.file && `The error is at ${page.place(fault2)}.`,
    fault2 && page.output(fault2.detail),
    fatal.length > 0 && blocks("### Failures", failureList(fatal, max, page)),
    missed.length > 0 && blocks("### Left undone", page.taskList(missed, max)),
    inFlight.length > 0 && blocks("### Running when it stopped", page.taskList(inFlight, max)),
    changedAgain.length > 0 && blocks("### Changed again by the second run", page.taskList(changedAgain, max)),
    cutShort.length > 0 && `**Cut short:** ${page.hosts(cutShort)}`,
    skippedPlays.length > 0 && `**Never run:** ${codeList(skippedPlays, 10)}`
  );
}
function handledSection(result, page) {
  return blocks(
    ...HANDLED.map(([outcome, label2]) => {
      const failures = failuresThatWere(result, outcome);
      const count = hostCount(failures);
      return count > 0 && folded(`${label2} (${count})`, failureList(failures, page.detail.extras, page));
    })
  );
}
function failureList(failures, max, page) {
  const tasks = groupBy(failures, ({ task, kind }) => kind + taskKey(task));
  const messagesPerTask = Math.max(1, Math.floor(max / tasks.length));
  return page.some(tasks, max, "task", (group) => {
    const [first] = group;
    const verb = first.kind === "unreachable" ? "could not reach" : "failed on";
    const heading = `${page.task(first.task)} **${verb}** ${page.hosts(distinctHosts(group))}`;
    if (group.length === 1 || !page.showOutput) return blocks(heading, page.output(failureText(first)));
    const message = (failure) => blocks(`${page.hosts(failure.hosts)}:`, page.output(failureText(failure)));
    const commonFirst = [...group].sort((a, b) => b.hosts.length - a.hosts.length);
    return blocks(heading, page.some(commonFirst, messagesPerTask, "message", message));
  });
}
function attemptSection({ attempts }, page) {
  if (attempts.length === 0) return "";
  const rows = attempts.map(({ hostCount: hostCount2, duration: duration2, recovered, remaining }, index) => [
    String(index + 1),
    String(hostCount2),
    formatSeconds(duration2),
    page.hosts(recovered),
    page.hosts(remaining)
  ]);
  return blocks("### Attempts", table(["Attempt", "Hosts", "Time", "Recovered", "Not done"], rows));
}

// src/report/page.ts
var Page = class {
  detail;
  showOutput;
  #sourceUrl;
  constructor(detail, options) {
    this.detail = detail;
    this.showOutput = options.showOutput;
    this.#sourceUrl = options.sourceUrl;
  }
  place(location) {
    if (!location.file) return "";
    const label2 = code(location.line ? `${location.file}:${location.line}` : location.file);
    if (!this.#sourceUrl || !isInWorkspace(location)) return label2;
    const path = [...Buffer.from(location.file)].map((byte) => /[\w./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : percent(byte)).join("");
    return `[${label2}](${this.#sourceUrl}/${path}${location.line ? `#L${location.line}` : ""})`;
  }
  task(task) {
    return [code(task.name), this.place(task)].filter(Boolean).join(" at ");
  }
  hosts(names) {
    return codeList([...new Set(names)], this.detail.hostNames);
  }
  taskList(entries, max) {
    const line = ({ task, hosts }) => `- ${this.task(task)} on ${this.hosts(hosts)}`;
    return this.some(entries, max, "task", line, "\n");
  }
  output(text, language) {
    return this.showOutput && text ? codeBlock(cutMiddle(text, this.detail.textLength), language) : "";
  }
  /** Renders the first `max` items, and says how many are left out. */
  some(items, max, noun, render, separator = "\n\n") {
    const shown2 = items.slice(0, max).map(render).join(separator);
    return [shown2, leftOut(items.length - max, noun)].filter(Boolean).join("\n\n");
  }
};
var percent = (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
function leftOut(count, noun) {
  return count > 0 ? `_${plural(count, `more ${noun}`)} left out here; the result file has them all._` : "";
}

// src/report/host-section.ts
var STATE_LABELS = { failed: "\u274C failed", unreachable: "\u{1F50C} unreachable", incomplete: "\u23F9\uFE0F cut short", ok: "\u2705 ok" };
var MAX_UNFOLDED_HOSTS = 15;
function worstFirst(a, b) {
  const has = (name) => Math.sign(b.counts[name]) - Math.sign(a.counts[name]);
  return HOST_STATES.indexOf(a.state) - HOST_STATES.indexOf(b.state) || has("rescued") || has("ignored") || has("changed");
}
function hostSection({ hosts }, page) {
  if (hosts.length === 0) return "";
  const cells = (counts) => COUNT_NAMES.map((name) => String(counts[name]));
  const rows = hosts.toSorted(worstFirst).slice(0, page.detail.hostRows).map(({ name, state, counts }) => [code(name), STATE_LABELS[state], ...cells(counts)]);
  if (hosts.length > 1) rows.push(["**Total**", "", ...cells(sumCounts(hosts))]);
  const body = blocks(
    table(["Host", "Ended", ...COUNT_NAMES], rows, ["---", "---", ...COUNT_NAMES.map(() => "--:")]),
    leftOut(hosts.length - page.detail.hostRows, "host")
  );
  const needsAttention = hosts.some(({ state }) => state !== "ok") && hosts.length <= MAX_UNFOLDED_HOSTS;
  return needsAttention ? blocks("### Hosts", body) : folded(`Hosts (${hosts.length})`, body);
}

// src/report/time-section.ts
var SLOWEST_TASKS = 10;
var TIMELINE_PLAYS = 30;
var MAX_LABEL_LENGTH = 50;
function timeSection(result, page) {
  const slowest = result.tasks.toSorted((a, b) => b.duration - a.duration).slice(0, SLOWEST_TASKS);
  if (slowest.length === 0 || page.detail.extras === 0) return "";
  const rows = slowest.map((task) => [formatSeconds(task.duration), code(task.name), page.place(task)]);
  return folded(
    "Slowest tasks and timeline",
    blocks(table(["Time", "Task", "Where"], rows, ["--:"]), codeBlock(timeline(result, slowest), "mermaid"))
  );
}
function label(mark, name) {
  return `${mark} ${cutEnd(oneLine(name.replace(/[^\p{L}\p{N} ._,/()+=?!'-]/gu, " ")), MAX_LABEL_LENGTH)}`.trim();
}
function bar(name, { start, duration: duration2 }, style = "") {
  const from = Math.max(0, Math.round(start * 1e3));
  return `  ${name} :${style}${from}, ${Math.max(1, Math.round(duration2 * 1e3))}ms`;
}
function timeline({ plays, duration: duration2 }, slowest) {
  const longest = new Set(plays.toSorted((a, b) => b.duration - a.duration).slice(0, TIMELINE_PLAYS));
  const long = slowest.filter((task) => task.duration >= duration2 / 50).sort((a, b) => a.start - b.start);
  return [
    "gantt",
    "  dateFormat x",
    `  axisFormat ${duration2 < 3600 ? "%M:%S" : "%H:%M"}`,
    ...duration2 < 15 ? ["  tickInterval 1second"] : [],
    "  todayMarker off",
    "  section Plays",
    ...plays.filter((play) => longest.has(play)).map((play) => bar(label("\u25B8", play.name), play, "active, ")),
    ...long.length > 0 ? ["  section Long tasks"] : [],
    ...long.map((task) => bar(label("\xB7", task.name), task))
  ].join("\n");
}

// src/report/summary.ts
var MAX_SUMMARY_BYTES = 1e6;
var DETAIL_LEVELS = [
  { failures: 100, hostRows: 1e3, extras: 200, hostNames: 20, textLength: 2e4 },
  { failures: 100, hostRows: 200, extras: 30, hostNames: 10, textLength: 8e3 },
  { failures: 50, hostRows: 50, extras: 10, hostNames: 5, textLength: 2e3 },
  { failures: 15, hostRows: 15, extras: 3, hostNames: 3, textLength: 600 },
  { failures: 3, hostRows: 0, extras: 0, hostNames: 1, textLength: 200 }
];
var ICONS = { success: "\u2705", failure: "\u274C", cancelled: "\u23F9\uFE0F" };
var SECTIONS = [
  problemSection,
  attemptSection,
  hostSection,
  changeSection,
  handledSection,
  warningSection,
  customStatsSection,
  timeSection
];
function summaryOf(result, verdict, notes, options) {
  const [headline, ...problems] = linesOf(verdict.message).map((line) => prose(cutEnd(line, 1e3)));
  const typos = result.unmatched.map((each2) => warning2(`${unmatchedText(each2)}.`));
  let markdown = "";
  for (const detail of DETAIL_LEVELS) {
    const page = new Page(detail, options);
    const shortened = detail !== DETAIL_LEVELS[0];
    markdown = `${blocks(
      `## ${ICONS[verdict.status]} ${prose(cutEnd(result.title, 200))}`,
      `**${headline}**`,
      problems.map((problem) => `- ${problem}`).join("\n"),
      facts(result, verdict),
      page.some([...typos, ...notes], detail.failures, "note", noteLine, "\n"),
      ...SECTIONS.map((section) => section(result, page)),
      shortened && "_Some detail is left out to fit GitHub's size limit. The result file has all of it._"
    )}

`;
    if (Buffer.byteLength(markdown) <= options.maxBytes) break;
  }
  return markdown;
}
function noteLine({ level, text }) {
  return `- ${level === "warning" ? "\u26A0\uFE0F" : "\u2139\uFE0F"} ${prose(cutEnd(text, 500))}`;
}
function facts(result, verdict) {
  const totals = Object.entries(sumCounts(result.hosts)).filter(([, total]) => total > 0);
  const counts = totals.map(([name, total]) => `${total} ${name}`).join(", ");
  return [
    verdict.reason !== "none" && `Reason ${code(verdict.reason)}`,
    result.checkMode && "Check mode",
    result.shard && `Shard ${result.shard.index}/${result.shard.total}`,
    counts && (result.complete ? counts : `${counts} so far`),
    result.exitCode && `exit code ${result.exitCode}`,
    formatSeconds(result.duration),
    result.ansibleVersion && `ansible-core ${prose(cutEnd(result.ansibleVersion, 100))}`
  ].filter(Boolean).join(" \xB7 ");
}

// src/github/comment-api.ts
var REQUEST_TIMEOUT_MS = 5e3;
var WORKFLOW_BOT = "github-actions[bot]";
async function upsertComment({ pull, token, marker, body, create, signal }) {
  const octokit = await clientFor(token, signal);
  const { owner, repo, number: issue_number } = pull;
  const comments = await octokit.paginate(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    { owner, repo, issue_number, per_page: 100 },
    ({ data }) => data.filter((comment) => comment.body?.startsWith(marker))
  );
  const login = comments.length > 0 ? await ownLogin(octokit) : void 0;
  const own = comments.findLast((comment) => comment.user?.login === login);
  if (own) {
    await octokit.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
      owner,
      repo,
      comment_id: own.id,
      body
    });
  } else if (create) {
    await octokit.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
      owner,
      repo,
      issue_number,
      body
    });
  }
}
async function clientFor(token, signal) {
  const [{ Octokit }, { paginateRest }] = await Promise.all([
    Promise.resolve().then(() => __toESM(require("./vendor/octokit-core.js"), 1)),
    Promise.resolve().then(() => __toESM(require("./vendor/octokit-plugin-paginate-rest.js"), 1))
  ]);
  const timedFetch = (url, options) => {
    const request = new AbortController();
    const abort = () => request.abort(new Error("GitHub did not answer in time"));
    setTimeout(abort, REQUEST_TIMEOUT_MS).unref();
    if (signal.aborted) abort();
    signal.onabort = abort;
    return fetch(url, { ...options, signal: request.signal });
  };
  return new (Octokit.plugin(paginateRest))({
    auth: token,
    baseUrl: (process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    userAgent: "ansible-playbook-action",
    request: { fetch: timedFetch },
    log: { debug() {
    }, info() {
    }, warn() {
    }, error() {
    } }
  });
}
async function ownLogin(octokit) {
  const unlessRefused = (error2) => {
    if (error2.status !== void 0 && (error2.status >= 500 || error2.status === 429)) throw error2;
    return void 0;
  };
  const user = await octokit.request("GET /user").catch(unlessRefused);
  if (user?.data.login) return user.data.login;
  const app = await octokit.graphql("{ viewer { login } }").catch(unlessRefused);
  return app?.viewer?.login?.replace(/(\[bot\])?$/, "[bot]") ?? WORKFLOW_BOT;
}

// src/github/comment.ts
var MAX_COMMENT_BYTES = 64e3;
var RETRY_DELAYS_MS = [500, 1500];
var MAX_RETRY_AFTER_MS = 5e3;
var DEADLINE_MS = 3e4;
var DEADLINE_WHEN_CANCELLED_MS = 1500;
async function publishComment(report) {
  const { comment, githubToken } = report.settings;
  if (comment === "never") return [];
  try {
    const pull = pullRequest();
    if (!pull) return [{ level: "notice", text: "No comment was posted, because this run is not for a pull request." }];
    if (!githubToken) return [{ level: "warning", text: "No comment was posted, because github_token is empty." }];
    const marker = markerFor(report);
    const signal = deadline(report.cancelled);
    await withRetries({
      pull,
      token: githubToken,
      marker,
      body: bodyOf(report, marker),
      create: isWanted(report),
      signal
    });
    return [];
  } catch (error2) {
    const cause = cutEnd(oneLine(messageOf(error2)).replaceAll(githubToken, "***"), 200);
    return [
      {
        level: "warning",
        text: `The pull request comment could not be posted: ${cause}${adviceFor(error2)}`
      }
    ];
  }
}
function isWanted({ settings, verdict, outputs }) {
  if (settings.comment === "always" || verdict.status !== "success") return true;
  return settings.comment === "changes" && outputs.has_changes === "true";
}
function markerFor({ settings, result }) {
  const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
  const identity = [GITHUB_WORKFLOW, GITHUB_JOB, settings.matrixLeg, result.shard?.index, settings.title];
  return `<!-- ansible-playbook-action ${(0, import_node_crypto.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32)} -->`;
}
function bodyOf({ settings, result, verdict, notes }, marker) {
  const options = { sourceUrl: sourceUrl(), showOutput: settings.commentDetails, maxBytes: MAX_COMMENT_BYTES };
  const url = runUrl();
  return blocks(
    marker,
    summaryOf(result, verdict, notes, options).trimEnd(),
    url && `[The full summary and log](${url})`
  );
}
function deadline(cancelled) {
  const controller = new AbortController();
  const abortIn = (ms) => void setTimeout(() => controller.abort(), ms).unref();
  abortIn(cancelled.aborted ? DEADLINE_WHEN_CANCELLED_MS : DEADLINE_MS);
  cancelled.addEventListener("abort", () => abortIn(DEADLINE_WHEN_CANCELLED_MS));
  return controller.signal;
}
async function withRetries(request) {
  for (const usualDelay of RETRY_DELAYS_MS) {
    try {
      return await upsertComment(request);
    } catch (error2) {
      const delay = retryDelay(error2, usualDelay);
      if (delay === void 0 || request.signal.aborted) throw error2;
      await (0, import_promises.setTimeout)(delay, void 0, { signal: request.signal });
    }
  }
  return upsertComment(request);
}
function isRateLimit({ status, response }) {
  const headers = response?.headers ?? {};
  return status === 429 || status === 403 && ("retry-after" in headers || headers["x-ratelimit-remaining"] === "0");
}
function retryDelay(error2, usual) {
  if (!isRateLimit(error2)) return (error2.status ?? 500) >= 500 || error2.status === 404 ? usual : void 0;
  const asked = Number(error2.response?.headers["retry-after"]) * 1e3;
  return asked <= MAX_RETRY_AFTER_MS ? asked : void 0;
}
function adviceFor(error2) {
  if (isRateLimit(error2)) return " (GitHub's rate limit was reached.)";
  if (error2.status === 403 || error2.status === 404) {
    return " (Give the job the permission pull-requests: write. On a pull request from a fork the token is read-only.)";
  }
  return error2.status && error2.response ? ` (HTTP ${error2.status})` : "";
}

// src/github/job-summary.ts
var import_node_fs2 = require("node:fs");
function publishSummary({ settings, verdict, summary }) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const isWanted2 = settings.summary === "always" || settings.summary === "failure" && verdict.status !== "success";
  try {
    if (file && isWanted2) (0, import_node_fs2.appendFileSync)(file, summary);
    return [];
  } catch (error2) {
    return [{ level: "warning", text: `The job summary could not be written: ${messageOf(error2)}` }];
  }
}

// src/github/publish.ts
async function publish(report) {
  return [...publishSummary(report), ...await publishComment(report), ...report.notes];
}

// src/inputs/names.ts
var INPUT_NAMES = [
  "playbook",
  "directory",
  "inventory",
  "limit",
  "tags",
  "skip_tags",
  "extra_vars",
  "options",
  "check_mode",
  "diff",
  "configuration",
  "requirements",
  "key",
  "key_passphrase",
  "known_hosts",
  "vault_password",
  "become_password",
  "ssh_password",
  "redact",
  "sudo",
  "no_color",
  "tty",
  "answers",
  "timeout",
  "idle_timeout",
  "max_failed_hosts",
  "max_unreachable_hosts",
  "fail_on",
  "allow_empty",
  "idempotence",
  "retries",
  "retry_on",
  "retry_delay",
  "fast",
  "shard",
  "merge",
  "title",
  "summary",
  "comment",
  "comment_details",
  "github_token",
  "matrix_leg"
];
var SECRET_INPUTS = [
  "key",
  "key_passphrase",
  "vault_password",
  "become_password",
  "ssh_password",
  "redact",
  "github_token"
];

// src/inputs/paths.ts
var import_node_fs3 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");

// src/inputs/problem.ts
var InputProblem = class extends Error {
};
function shown(value) {
  return cutEnd(oneLine(value), 300) === value ? `"${value}"` : "the value";
}

// src/inputs/tidy.ts
function tidy(text) {
  const lines = text.replace(/^\ufeff/, "").split(/\r*\n|\r/).map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => line ? Math.min(least, line.search(/\S/)) : least, Infinity);
  return lines.map((line) => line.slice(indent)).join("\n").replace(/^\n+/, "").trimEnd();
}
function entriesOf(text) {
  return linesOf(text).filter((line) => !line.startsWith("#"));
}

// src/inputs/paths.ts
var MAX_FILE_BYTES = 16 * 1024 * 1024;
function expandHome(path) {
  return path.replace(/^~(?=\/|$)/, () => (0, import_node_os.homedir)());
}
function resolvePath(directory, path) {
  return (0, import_node_path2.resolve)(directory, expandHome(path));
}
function statOf(path) {
  try {
    return (0, import_node_fs3.statSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function notFound(path, directory) {
  return new InputProblem(
    `${shown(path)} was not found in ${directory}. Check the path and the directory input, and that the repository is checked out.`
  );
}
function readText(path) {
  if ((statOf(path)?.size ?? 0) > MAX_FILE_BYTES) throw new InputProblem(`${path} is over the limit of 16 MiB.`);
  let bytes;
  try {
    bytes = (0, import_node_fs3.readFileSync)(path);
  } catch (error2) {
    throw new InputProblem(`${path} cannot be read (${error2.code}).`);
  }
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString();
}
function contentOfFile(text, directory) {
  const path = resolvePath(directory, text);
  return statOf(path)?.isFile() ? tidy(readText(path)) : void 0;
}

// src/result/custom-stats.ts
var isWhole = (value) => typeof value === "bigint" || Number.isSafeInteger(value);
function aggregate(a, b) {
  if (isWhole(a) && isWhole(b)) {
    const sum = BigInt(a) + BigInt(b);
    return Number.isSafeInteger(Number(sum)) ? Number(sum) : sum;
  }
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return [...a, ...b];
  return overlay(a, b);
}
function overlay(a, b) {
  return isMapping(a) && isMapping(b) ? joinValues(a, b, (_, x, y) => overlay(x, y)) : b;
}
function joinValues(a, b, join10) {
  const joined = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    joined.set(name, joined.has(name) ? join10(name, joined.get(name), value) : value);
  }
  return Object.fromEntries(joined);
}
function addCustomStats(a, b) {
  const add = (x, y) => joinValues(x, y, (name, earlier, later) => b.aggregated.includes(name) ? aggregate(earlier, later) : later);
  return {
    run: add(a.run, b.run),
    hosts: joinValues(a.hosts, b.hosts, (_, x, y) => add(x, y)),
    aggregated: distinct([...a.aggregated, ...b.aggregated]),
    ownShare: {}
  };
}
function addShardStats(a, b) {
  const own = Object.entries(b.run).flatMap(([name, value]) => {
    if (!Object.hasOwn(a.run, name) || !Object.hasOwn(b.ownShare, name)) return [[name, value]];
    return b.ownShare[name] === null ? [] : [[name, b.ownShare[name]]];
  });
  return addCustomStats(a, { ...b, run: Object.fromEntries(own) });
}
function addRetryStats(before, retry) {
  const isNew = ([name]) => !Object.hasOwn(before.run, name);
  return {
    run: { ...retry.run, ...before.run },
    hosts: { ...before.hosts, ...retry.hosts },
    aggregated: distinct([...before.aggregated, ...retry.aggregated]),
    ownShare: { ...before.ownShare, ...Object.fromEntries(Object.entries(retry.ownShare).filter(isNew)) }
  };
}

// src/result/marks.ts
var LETTERS = {
  running: "x",
  failed: "f",
  unreachable: "u",
  notified: "n",
  rescued: "r",
  ignored: "i",
  changed: "c",
  ok: "o",
  skipped: "s"
};
var NOTHING = "-";
var MARK = Object.fromEntries(
  Object.entries(LETTERS).map(([name, letter]) => [name, letter.charCodeAt(0)])
);
var WEIGHTS = new Uint8Array(128);
for (const [rank, mark] of Object.values(MARK).reverse().entries()) WEIGHTS[mark] = rank + 1;
function moreTelling(a, b) {
  return (WEIGHTS[b] ?? 0) > (WEIGHTS[a] ?? 0) ? b : a;
}
function encodeMarks(marks) {
  const parts = [];
  for (let from = 0, to = 0; from < marks.length; from = to) {
    const mark = marks[from] ?? 0;
    while (marks[to] === mark) to++;
    if (mark === 0 && to === marks.length) break;
    parts.push((mark === 0 ? NOTHING : String.fromCharCode(mark)) + (to - from > 1 ? to - from : ""));
  }
  return parts.join("");
}
function decodeMarks(text, hostCount2) {
  const marks = new Uint8Array(hostCount2);
  let at = 0;
  for (const [, letter = NOTHING, times] of text.matchAll(/(\D)(\d*)/g)) {
    const end = at + Number(times || 1);
    if (letter !== NOTHING) marks.fill(letter.charCodeAt(0), at, end);
    at = end;
  }
  return marks;
}

// src/result/run.ts
var itemKey = (hostNumber, round) => `${hostNumber} ${round}`;

// src/result/debts.ts
var SUCCEEDED = [MARK.ok, MARK.changed];
var FAILED = [MARK.failed, MARK.unreachable, MARK.rescued, MARK.ignored];
var RAN = [...SUCCEEDED, ...FAILED];
var Ledger = class {
  run;
  #bySite;
  constructor(run) {
    this.run = run;
    this.#bySite = new Map(groupBy([...run.tasks], ({ site }) => site).map((group) => [group[0].site, group]));
  }
  at(site) {
    return this.#bySite.get(site) ?? [];
  }
  /** One mark for each time that the task came up on the host. */
  marks(task, host) {
    const number = this.run.hostNumbers.get(host) ?? -1;
    return task.rounds.map((round) => round[number] ?? 0).filter((mark) => mark !== 0);
  }
  skippedItems(task, host, round) {
    return task.skippedItems.get(itemKey(this.run.hostNumbers.get(host) ?? -1, round)) ?? [];
  }
  had(host, position) {
    const play = this.run.plays[position];
    return !!play?.began && play.hosts.has(host);
  }
  /** Whether the host went all the way through the play. */
  finished(host, position) {
    return this.had(host, position) && position < (this.run.halts.get(host)?.play ?? Infinity);
  }
};
function playDebt(host, name, position) {
  const isPaidBy = (retry) => retry.finished(host, position);
  return { kind: "play", task: playRef(name), play: position, isPaidBy };
}
var playRef = (name) => ({ play: name, name, file: null, line: null });
function debtsOf(host, ledger) {
  const { halts, tasks, plays } = ledger.run;
  const halt = halts.get(host);
  if (!halt) return [];
  const waiting = tasks.filter((task) => task.handler && task.play >= halt.play && isWaiting(task, host, ledger));
  return [
    ...halt.stumbles.map((stumble) => stumbleDebt(host, stumble, ledger)),
    ...waiting.map((handler) => handlerDebt(host, handler)),
    ...plays.flatMap(
      ({ name, hosts }, position) => position >= halt.play && hosts.has(host) ? [playDebt(host, name, position)] : []
    )
  ];
}
var ranAnywhere = (task) => task.rounds.some((round) => RAN.some((mark) => round.includes(mark)));
function isWaiting(handler, host, ledger) {
  return ledger.marks(handler, host).at(-1) === MARK.notified && !(handler.once && ranAnywhere(handler));
}
function handlerDebt(host, handler) {
  const hadItsTurn = (mark) => RAN.includes(mark) || mark === MARK.skipped;
  return {
    kind: "handler",
    task: handler.ref,
    play: handler.play,
    isPaidBy: (retry) => retry.at(handler.site).some((task) => task.once && ranAnywhere(task) || retry.marks(task, host).some(hadItsTurn))
  };
}
function stumbleDebt(host, stumble, earlier) {
  const marksIn = (retry, each2) => marksAgain(host, each2, earlier, retry);
  const came = (retry, each2, marks) => marksIn(retry, each2).some((mark) => marks.includes(mark));
  const guardHeld = (retry, each2) => each2.task.guard && retry.had(host, each2.task.play) && !came(retry, each2, FAILED);
  const isGone = (retry, each2) => came(retry, each2, SUCCEEDED) || (each2.cause ? isGone(retry, each2.cause) : guardHeld(retry, each2));
  const first = (each2) => each2.cause ? first(each2.cause) : each2;
  const { task } = stumble.task.guard ? first(stumble) : stumble;
  return {
    kind: task.handler ? "handler" : "task",
    task: task.ref,
    play: task.play,
    isPaidBy: (retry) => came(retry, stumble, stumble.task.guard ? [...RAN, MARK.skipped] : RAN) || isGone(retry, stumble)
  };
}
function marksAgain(host, { task, round, items }, earlier, retry) {
  const otherNames = earlier.at(task.site).filter((other) => other !== task && earlier.marks(other, host).length > 0).map(({ ref }) => ref.name);
  const same = retry.at(task.site).filter(({ ref }) => !otherNames.includes(ref.name));
  return same.flatMap((again) => {
    if (again.once) return again.rounds.flatMap((marks2) => RAN.filter((mark) => marks2.includes(mark)));
    const marks = retry.marks(again, host);
    if (again.handler) return marks;
    const skippedIt = retry.skippedItems(again, host, round).some((item) => items.includes(item));
    return skippedIt ? [MARK.skipped] : marks.slice(round, round + 1);
  });
}

// src/result/join.ts
function positionsIn(hosts) {
  const positions = new Map(hosts.map(({ name }, position) => [name, position]));
  return (result) => result.hosts.map(({ name }) => positions.get(name) ?? -1);
}
function shifter(result, startedAt) {
  const offset = (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1e3;
  return (span) => ({ ...span, start: roundSeconds(span.start + offset) });
}
var UNFINISHED = [MARK.failed, MARK.unreachable, MARK.notified, MARK.running];
function joinTimelines(results, onto, joining) {
  const positionsOf = positionsIn(onto.hosts);
  const plays = [];
  const entries = [];
  for (const result of results) {
    const [positions, shift] = [positionsOf(result), shifter(result, onto.startedAt)];
    const moved = (hosts) => hosts.map((host) => positions[host] ?? -1).filter((host) => host >= 0);
    for (const play of result.plays) {
      plays.push({
        ...shift(play),
        batches: play.batches.map((batch) => ({ ...shift(batch), hosts: moved(batch.hosts) }))
      });
    }
    for (const task of result.tasks) entries.push({ task: shift(task), positions });
  }
  const groups = joining === "apart" ? entries.map((entry) => [entry]) : groupBy(entries, ({ task }) => taskKey(task));
  const tasks = groups.map((group) => {
    const marks = new Uint8Array(onto.hosts.length);
    for (const { task, positions } of group) {
      decodeMarks(task.marks, positions.length).forEach((mark, host) => {
        const at = positions[host] ?? -1;
        const earlier = marks[at] ?? 0;
        const isRedone = joining === "attempts" && mark !== 0 && UNFINISHED.includes(earlier);
        if (at >= 0) marks[at] = isRedone ? mark : moreTelling(earlier, mark);
      });
    }
    const durations = group.map(({ task }) => task.duration);
    const duration2 = durations.reduce((a, b) => joining === "attempts" ? a + b : Math.max(a, b));
    return { ...group[0].task, duration: roundSeconds(duration2), marks: encodeMarks(marks) };
  });
  return { plays, tasks };
}
function joinLists(results) {
  return {
    failures: joinHosts(results.flatMap((result) => result.failures)),
    changes: joinDistinctHosts(results.flatMap((result) => result.changes)),
    diffs: joinDistinctHosts(results.flatMap((result) => result.diffs)),
    inFlight: joinDistinctHosts(results.flatMap((result) => result.inFlight)),
    changedAgain: joinDistinctHosts(results.flatMap((result) => result.changedAgain)),
    ansibleWarnings: distinct(results.flatMap((result) => result.ansibleWarnings)),
    notes: distinct(results.flatMap((result) => result.notes))
  };
}
function worstFault(results) {
  const faults = results.flatMap(({ fault: fault2 }) => fault2 ?? []);
  return faults.sort((a, b) => FAULT_REASONS.indexOf(a.reason) - FAULT_REASONS.indexOf(b.reason))[0] ?? null;
}

// src/result/retry.ts
var RETRY_ON = ["unreachable", "failed"];
function hostsToRetry(result, retryOn) {
  if (result.fault || !result.complete) return [];
  const ended = (states) => states.flatMap((state) => hostsThatEnded(result, state));
  const wanted = ended(retryOn);
  const cutShort = ended(["incomplete"]);
  const blocked = cutShort.length > 0 && ended(RETRY_ON).length > wanted.length;
  return wanted.length === 0 || blocked ? [] : [...wanted, ...cutShort].sort();
}
var notOk = (hosts) => hosts.filter(({ state }) => state !== "ok").map(({ name }) => name);
function attemptOf(result, recovered, remaining) {
  return { hostCount: result.hosts.length, exitCode: result.exitCode, duration: result.duration, recovered, remaining };
}
function applyRetries(result, first, retries) {
  if (retries.length === 0) return result;
  const ledger = new Ledger(first);
  const debts = new Map(notOk(result.hosts).map((host) => [host, debtsOf(host, ledger)]));
  const attempts = [attemptOf(result, [], notOk(result.hosts))];
  return retries.reduce(applyRetry, { result: { ...result, attempts }, ledgers: [ledger], debts }).result;
}
function applyRetry({ result: before, ledgers, debts: owed }, run) {
  const [retry, ledger] = [run.result, new Ledger(run)];
  const hosts = new Map(before.hosts.map((host) => [host.name, host]));
  const debts = new Map(owed);
  const redone = /* @__PURE__ */ new Set();
  for (const host of retry.hosts) {
    const [{ name }, earlier] = [host, hosts.get(host.name)];
    const unpaid = (owed.get(name) ?? []).filter((debt) => !debt.isPaidBy(ledger));
    debts.set(name, [...unpaid, ...debtsOf(name, ledger)]);
    const hasFailed = host.state === "failed" || host.state === "unreachable";
    const isUnreached = !isInRecap(host) || unpaid.some(({ kind, play }) => kind !== "play" && !ledger.had(name, play));
    if (earlier && earlier.state !== "incomplete" && !hasFailed && isUnreached) continue;
    redone.add(name);
    hosts.set(name, host.state === "ok" && unpaid.length > 0 ? { ...host, state: "incomplete" } : host);
  }
  const overlooked = playsOverlooked(run, ledgers).filter(([name]) => hosts.get(name)?.state === "ok");
  for (const [name, debt] of overlooked) {
    hosts.set(name, { ...hosts.get(name), state: "incomplete" });
    debts.set(name, [...debts.get(name) ?? [], debt]);
  }
  const after = { hosts: [...hosts.values()].sort(byName), startedAt: before.startedAt };
  const remaining = notOk(after.hosts);
  const recovered = [...redone].filter((name) => owed.has(name) && hosts.get(name)?.state === "ok");
  const all = [...ledgers, ledger];
  const result = {
    ...before,
    ...after,
    ...joinLists([{ ...before, failures: superseded(before.failures, redone) }, retry]),
    ...joinTimelines([before, retry], after, "attempts"),
    exitCode: retry.exitCode === 0 && RETRY_ON.some((state) => after.hosts.some((host) => host.state === state)) ? before.exitCode : retry.exitCode,
    complete: retry.complete,
    fault: retry.fault,
    skippedPlays: playsNeverBegun(all),
    missed: missedBy(after.hosts, debts, ledger),
    customStats: addRetryStats(before.customStats, retry.customStats),
    attempts: [...before.attempts, attemptOf(retry, recovered, remaining)]
  };
  return { result, ledgers: all, debts };
}
function playsOverlooked(run, earlier) {
  return run.plays.flatMap(
    ({ name, passedOn }, position) => passedOn.filter((host) => !earlier.some((ledger) => ledger.had(host, position))).map((host) => [host, playDebt(host, name, position)])
  );
}
function superseded(failures, redone) {
  return failures.flatMap(
    (failure) => failure.outcome === "fatal" ? [
      { ...failure, hosts: failure.hosts.filter((name) => !redone.has(name)) },
      { ...failure, hosts: failure.hosts.filter((name) => redone.has(name)), outcome: "retried" }
    ] : [failure]
  );
}
function playsNeverBegun(ledgers) {
  const began = (position) => ledgers.some(({ run }) => run.plays[position]?.began);
  const open = ledgers.flatMap(({ run }) => run.plays.filter(({ open: open2 }, position) => open2 && !began(position)));
  return distinct(open.map(({ name }) => name));
}
function missedBy(hosts, debts, last) {
  const owing = hosts.filter(({ name, state }) => state === "incomplete" && !last.run.halts.has(name));
  return joinDistinctHosts(
    owing.flatMap(({ name }) => (debts.get(name) ?? []).map(({ kind, task }) => ({ kind, task, hosts: [name] })))
  );
}

// src/inputs/ansible-options.ts
var WITH_VALUE = [
  "--become-method",
  "--become-pass-file",
  "--become-password-file",
  "--become-user",
  "--conn-pass-file",
  "--connection",
  "--connection-password-file",
  "--extra-vars",
  "--forks",
  "--inventory",
  "--inventory-file",
  "--key-file",
  "--limit",
  "--module-path",
  "--private-key",
  "--scp-extra-args",
  "--sftp-extra-args",
  "--skip-tags",
  "--ssh-common-args",
  "--ssh-extra-args",
  "--start-at-task",
  "--tags",
  "--timeout",
  "--user",
  "--vault-id",
  "--vault-pass-file",
  "--vault-password-file"
];
var LISTING_OPTIONS = ["--syntax-check", "--list-hosts", "--list-tags", "--list-tasks", "--help", "--version"];
var WITHOUT_VALUE = [
  ...LISTING_OPTIONS,
  "--ask-become-pass",
  "--ask-pass",
  "--ask-vault-pass",
  "--ask-vault-password",
  "--become",
  "--check",
  "--diff",
  "--flush-cache",
  "--force-handlers",
  "--step",
  "--verbose"
];
var LONG_OPTIONS = [...WITH_VALUE, ...WITHOUT_VALUE];
var SHORT_OPTIONS = {
  b: "--become",
  C: "--check",
  c: "--connection",
  D: "--diff",
  e: "--extra-vars",
  f: "--forks",
  h: "--help",
  i: "--inventory",
  J: "--ask-vault-pass",
  K: "--ask-become-pass",
  k: "--ask-pass",
  l: "--limit",
  M: "--module-path",
  T: "--timeout",
  t: "--tags",
  u: "--user",
  v: "--verbose"
};
function parseWords(words) {
  const parsed = { options: [], positionals: [] };
  const rest = words.toReversed();
  for (let word = rest.pop(); word !== void 0; word = rest.pop()) {
    if (word === "--") throw new InputProblem('"--" would make playbooks of the arguments after it. Remove it.');
    if (!isOption(word)) parsed.positionals.push({ word, after: parsed.options.at(-1)?.name });
    else parsed.options.push(...word.startsWith("--") ? [longOption(word, rest)] : shortOptions(word, rest));
  }
  return parsed;
}
var isOption = (word) => /^-./.test(word);
function longOption(word, rest) {
  const [typed = word, value] = word.split(/=(.*)/s);
  const candidates = LONG_OPTIONS.includes(typed) ? [typed] : LONG_OPTIONS.filter((name2) => name2.startsWith(typed));
  const shortest = candidates[0] ?? typed;
  const name = candidates.every((candidate) => candidate.startsWith(shortest)) ? shortest : typed;
  if (value !== void 0) return { name, value, words: [word] };
  const next = rest.at(-1);
  const mayTakeNext = !LONG_OPTIONS.includes(name) && next !== void 0 && !isOption(next);
  return WITH_VALUE.includes(name) || mayTakeNext ? withNextWord(name, word, rest) : { name, words: [word] };
}
function shortOptions(word, rest) {
  const name = SHORT_OPTIONS[word.charAt(1)];
  const attached = word.slice(2);
  if (!name) return [{ name: word.slice(0, 2), words: [word] }];
  if (WITH_VALUE.includes(name)) {
    return [attached ? { name, value: attached.replace(/^=/, ""), words: [word] } : withNextWord(name, word, rest)];
  }
  return [{ name, words: [word.slice(0, 2)] }, ...attached ? shortOptions(`-${attached}`, rest) : []];
}
function withNextWord(name, word, rest) {
  const value = rest.pop();
  if (value === void 0 || isOption(value) && !value.includes(" ")) {
    throw new InputProblem(`${word} needs a value. If an expression gives it, check that it is not empty.`);
  }
  return { name, value, words: isOption(value) ? [`${name}=${value}`] : [word, value] };
}

// src/inputs/yaml.ts
async function parseYaml(text, schema = "core") {
  const { parseDocument } = await Promise.resolve().then(() => __toESM(require("./vendor/yaml.js"), 1));
  const document = parseDocument(text, { schema, uniqueKeys: false, logLevel: "error", merge: true });
  const [error2] = document.errors;
  if (error2) {
    const cause = error2.code.toLowerCase().replaceAll("_", " ");
    throw new InputProblem(
      `line ${error2.linePos?.[0].line ?? 1} is not valid YAML (${cause}). Indent with spaces, and quote values that hold : or #.`
    );
  }
  try {
    return document.toJS({ mapAsMap: true });
  } catch {
    throw new InputProblem("it has a YAML alias that cannot be resolved. Quote values that start with *.");
  }
}

// src/inputs/answers.ts
var MAX_ANSWER_BYTES = process.platform === "darwin" ? 1023 : 4095;
async function readAnswers(text) {
  const parsed = await parseYaml(text, "failsafe");
  if (parsed === null) return /* @__PURE__ */ new Map();
  if (!(parsed instanceof Map)) {
    throw new InputProblem("it is not a mapping. Write one `variable or task name: answer` on each line.");
  }
  return new Map([...parsed].map(([name, answer]) => [String(name), checked(String(name), answer ?? "")]));
}
function checked(name, answer) {
  const problem = (what) => new InputProblem(`the answer for ${shown(name)} ${what}`);
  if (typeof answer !== "string") throw problem("is a list or a mapping. Quote it to give it as text.");
  if (new RegExp("\\p{Cc}", "u").test(answer)) {
    throw problem(
      "holds a line break or another control character, which a terminal would act on. Use extra_vars for it."
    );
  }
  if (Buffer.byteLength(answer) > MAX_ANSWER_BYTES) {
    throw problem(`is too long: a terminal takes ${MAX_ANSWER_BYTES} bytes. Use extra_vars for it.`);
  }
  return answer;
}

// src/inputs/extra-vars.ts
var ASSIGNMENT = /^([\w.-]+)\s*=(.*)$/s;
async function readExtraVars(text, directory) {
  const lines = entriesOf(text);
  const [first] = lines;
  if (first === void 0) return [];
  if (first.startsWith("@") || ASSIGNMENT.test(first)) return fromLines(lines, directory);
  const parsed = await parseYaml(text);
  if (parsed === null) return [];
  if (!(parsed instanceof Map)) {
    throw new InputProblem("it is neither a YAML or JSON mapping nor lines of name=value and @file.");
  }
  return [{ name: "extra-vars.yml", content: `${text}
` }];
}
function fromLines(lines, directory) {
  const parts = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("@")) {
      parts.push(variablesFile(line.slice(1).trim(), directory));
      continue;
    }
    const [, name, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) {
      throw new InputProblem(
        `entry ${index + 1} is neither name=value nor @file. For values with several lines, use a YAML mapping.`
      );
    }
    const last = parts.at(-1);
    const literal = literalText(/^[\w.-]+\s/.test(line) ? value.trimStart() : value);
    if (last instanceof Map) last.set(name, literal);
    else parts.push(/* @__PURE__ */ new Map([[name, literal]]));
  }
  return parts.map(
    (part, index) => typeof part === "string" ? part : { name: `extra-vars-${index}.json`, content: JSON.stringify(Object.fromEntries(part)) }
  );
}
function literalText(value) {
  return /[{#]/.test(value) ? { __ansible_unsafe: value } : value;
}
function variablesFile(path, directory) {
  const absolute = resolvePath(directory, path);
  if (!statOf(absolute)?.isFile()) throw notFound(path, directory);
  return absolute;
}

// src/inputs/inventory.ts
var CONTENT_LINE = /^[[{;]|^-(--|\s)|=|:(\s|$)/;
var PATH_LIKE = /^[~.]|[/\\]|\.(ini|ya?ml|json|toml|cfg|txt|py|sh)\b(?!\.)|^(hosts|inventory|inventories|prod|production|staging)$/i;
var YAML_START = /^(---|\{|[^=]*?:(\s|$))/;
function readInventory(text, directory) {
  const lines = entriesOf(text);
  const exists = (line) => statOf(resolvePath(directory, line)) !== void 0;
  const isHostList = (line) => line.includes(",") && (line.endsWith(",") ? !line.includes("/") : !PATH_LIKE.test(line));
  const isContent = lines.some((line) => CONTENT_LINE.test(line) && !exists(line)) || !lines.some((line) => PATH_LIKE.test(line) || isHostList(line) || exists(line));
  if (isContent) return [asDocument(text, lines)];
  return lines.map((line) => {
    if (exists(line)) return resolvePath(directory, line);
    if (isHostList(line)) return line;
    throw notFound(line, directory);
  });
}
function asDocument(text, lines) {
  const first = lines.find((line) => !line.startsWith(";")) ?? "";
  const plugin = /^plugin:\s*["']?(?:\w+\.)*(\w+)/m.exec(text)?.[1];
  const extension = plugin ? `${plugin}.yml` : YAML_START.test(first) ? "yml" : "ini";
  return { name: `inline-inventory.${extension}`, content: `${text}
` };
}

// src/inputs/keys.ts
var PRIVATE_KEY = /-----BEGIN ((?:[A-Z0-9]+ )*PRIVATE KEY)-----((?:(?!-----).)*)-----END \1-----/gs;
var PEM_HEADER = /(?:Proc-Type|DEK-Info): *\S+/g;
var PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-\S+ AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/m;
function keyText(text, directory) {
  const files = text.includes("-----") ? [] : entriesOf(text).map((line) => contentOfFile(line, directory));
  const content = files.length > 0 && !files.includes(void 0) ? files.join("\n") : text;
  return content.replace(/\\+[rn]/g, "\n");
}
function readKeys(text, directory) {
  const content = keyText(text, directory);
  const keys = [...content.matchAll(PRIVATE_KEY)].map(([, label2 = "", body = ""]) => laidOut(label2, body));
  if (/PRIVATE KEY-/.test(content.replace(PRIVATE_KEY, ""))) {
    throw new InputProblem("a private key is cut short. Copy all of it, with its BEGIN and END lines.");
  }
  if (keys.length > 0) return keys;
  if (PUBLIC_KEY.test(content))
    throw new InputProblem("this is a public key. Give the private one, the file without .pub.");
  if (content.startsWith("PuTTY")) throw new InputProblem("this is a PuTTY key. Export it in OpenSSH's format.");
  throw new InputProblem(
    "it is neither a private key, with its BEGIN and END lines, nor the path of an existing file."
  );
}
function laidOut(label2, body) {
  const headers = body.match(PEM_HEADER) ?? [];
  const base64 = body.replace(PEM_HEADER, "").replace(/\s/g, "");
  if (!/^[A-Za-z0-9+/]+=*$/.test(base64) || base64.length % 4 !== 0) {
    throw new InputProblem("a private key is damaged or cut short. Copy it again, whole.");
  }
  const lines = base64.match(label2.startsWith("OPENSSH") ? /.{1,70}/g : /.{1,64}/g) ?? [];
  const head = headers.length > 0 ? [...headers, ""] : [];
  return [`-----BEGIN ${label2}-----`, ...head, ...lines, `-----END ${label2}-----`, ""].join("\n");
}

// src/inputs/known-hosts.ts
var ENTRY = /(?<=^|\s)(?:@[\w-]+[ \t]+)?\S+[ \t]+(?:ssh|ecdsa|sk|rsa)-\S+[ \t]+AAAA[A-Za-z0-9+/=]+/gm;
var KEYSCAN_BANNER = /# \S+:\d+ SSH-\S+/g;
function readKnownHosts(text, directory) {
  const content = (contentOfFile(text, directory) ?? text).replace(/\\[rn]/g, "\n");
  const entries = content.replace(KEYSCAN_BANNER, "").replace(/(^|\s)#.*/g, "$1").match(ENTRY);
  if (!entries) {
    throw new InputProblem(
      "it is neither the path of a file with host keys nor lines like `host ssh-ed25519 AAAA...`, as ssh-keyscan prints them."
    );
  }
  return `${entries.join("\n")}
`;
}

// src/text/host-patterns.ts
function patternMatchingOnly(names) {
  return `~(?:${names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})$`;
}
function exactPatterns(names) {
  return names.map((name) => /^[~!&@]|[*?[\],:\s]/.test(name) ? patternMatchingOnly([name]) : name);
}
function splitPattern(pattern) {
  const isWhole2 = /^[~@]/.test(pattern) || /^[!&]?[\da-f:.]+$/i.test(pattern) && /::|(:.*){7}/.test(pattern);
  const parts = pattern.includes(",") || isWhole2 ? pattern.split(",") : pattern.match(/(?:[^\s:[\]]|\[[^[\]]*\])+/g);
  return (parts ?? []).map((part) => part.trim()).filter((part) => part !== "");
}

// src/inputs/limit.ts
var MAX_UNCLOSED_BRACKETS = 100;
function refuseUnclosed(text) {
  if (text.split("[").length - text.split("]").length > MAX_UNCLOSED_BRACKETS) {
    throw new InputProblem(`it has more than the limit of ${MAX_UNCLOSED_BRACKETS} [ that never close.`);
  }
}
function readPatterns(text) {
  refuseUnclosed(text);
  return entriesOf(text).flatMap(splitPattern);
}
function readLimit(text) {
  if (text === "null") {
    throw new InputProblem(
      "it is null, which an output holds when its list is too large. Take the hosts from result_file."
    );
  }
  refuseUnclosed(text);
  if (text.startsWith("[")) return exactPatterns(hostNames(text));
  const patterns = readPatterns(text);
  if (patterns.length === 0)
    throw new InputProblem("it holds no pattern. Leave it empty for every host, or write [] for none.");
  return patterns;
}
function hostNames(json) {
  try {
    const names = JSON.parse(json);
    if (names.every((name) => typeof name === "string" && /^.+$/.test(name))) return names;
  } catch {
  }
  throw new InputProblem('it starts with [ but is not a JSON array of host names, like ["web1","web2"].');
}

// src/inputs/split-words.ts
var EXTRA_VARS_OPTION = /^(?:-e|--extra(?:-(?:v(?:a(?:rs?)?)?)?)?)$/;
var EXTRA_VARS_PREFIX = /^(?:-e=?|--extra[a-z-]*=)/;
var BETWEEN_WORDS = /(?:\s|\\(?=\n|$)|#.*)*/y;
var CLOSERS = { "{": "}", "[": "]" };
function splitWords(text) {
  const scanner = new Scanner(text);
  const words = [];
  while (scanner.findWord()) words.push(scanner.word(EXTRA_VARS_OPTION.test(words.at(-1) ?? "")));
  return words;
}
var Scanner = class {
  #text;
  #at = 0;
  constructor(text) {
    this.#text = text;
  }
  findWord() {
    BETWEEN_WORDS.lastIndex = this.#at;
    this.#at += BETWEEN_WORDS.exec(this.#text)?.[0].length ?? 0;
    return this.#at < this.#text.length;
  }
  word(followsExtraVars) {
    const prefix = followsExtraVars ? "" : EXTRA_VARS_PREFIX.exec(this.#text.slice(this.#at, this.#at + 20))?.[0];
    const isVariables = prefix !== void 0;
    this.#at += prefix?.length ?? 0;
    let word = isVariables && this.#text.charAt(this.#at) in CLOSERS ? this.#bracketed() : "";
    let mayBeValue = isVariables;
    while (!this.#atWordEnd()) {
      if (!this.#atQuote()) {
        word += this.#text.startsWith("{{", this.#at) ? this.#bracketed() : this.#plain();
        continue;
      }
      word += mayBeValue && /^[^@]+=$/.test(word) ? this.#quoted() : unquote(this.#quoted());
      mayBeValue = false;
    }
    return (prefix ?? "") + word;
  }
  #atQuote() {
    return /['"]/.test(this.#text.charAt(this.#at));
  }
  #atWordEnd() {
    return /^(?:$|\s|\\$|\\\n)/.test(this.#text.slice(this.#at, this.#at + 2));
  }
  #plain() {
    if (this.#text.startsWith("<(", this.#at)) {
      throw this.#problem(
        "<(...) needs a shell, and none runs",
        "Write the file in an earlier step, or use the matching input."
      );
    }
    return this.#text.charAt(this.#at++);
  }
  /** With its quotes. Lines join with a space. */
  #quoted() {
    const quote = this.#text.charAt(this.#at);
    let end = this.#at + 1;
    while (end < this.#text.length && this.#text[end] !== quote) {
      end += quote === '"' && this.#text[end] === "\\" ? 2 : 1;
    }
    if (end >= this.#text.length) {
      throw this.#problem(
        `a ${quote} quote is never closed`,
        "Close it, or pass values that hold quotes in extra_vars."
      );
    }
    const quoted2 = this.#text.slice(this.#at, end + 1);
    this.#at = end + 1;
    return quoted2.replace(/\\?\n/g, " ");
  }
  #bracketed() {
    const began = this.#at;
    const open = [];
    let text = "";
    do {
      const next = this.#text.charAt(this.#at);
      if (next === "") {
        this.#at = began;
        throw this.#problem("a bracket is never closed", "Close it, or pass the mapping in extra_vars.");
      }
      if (this.#atQuote()) {
        text += this.#quoted();
        continue;
      }
      if (next === open.at(-1)) open.pop();
      else if (CLOSERS[next]) open.push(CLOSERS[next]);
      text += next === "\n" ? " " : next;
      this.#at++;
    } while (open.length > 0);
    return text;
  }
  /** Gives a line number and not the text, which may hold a secret. */
  #problem(what, fix) {
    return new InputProblem(`on line ${this.#text.slice(0, this.#at).split("\n").length}, ${what}. ${fix}`);
  }
};
function unquote(quoted2) {
  const inner = quoted2.slice(1, -1);
  return quoted2.startsWith('"') ? inner.replace(/\\(["\\])/g, "$1") : inner;
}

// src/inputs/playbooks.ts
var isYamlName = (word) => /\.ya?ml$/i.test(word);
var isCollectionPlaybook = (word) => /^\w+\.\w+\.[\w.]+$/.test(word) && !isYamlName(word);
function readPlaybooks(text, directory, installsLater) {
  const words = entriesOf(text).flatMap((line) => statOf(resolvePath(directory, line)) ? [line] : splitWords(line));
  const parsed = parseWords(words);
  const missing = parsed.positionals.find(
    ({ word }) => !isPlaybook(word, directory) && !(installsLater && /(^|\/)(ansible_collections|roles)\//.test(word))
  );
  if (missing) throw missing.word.includes("=") ? strayArgument(missing) : notAPlaybook(missing.word, directory);
  return toArguments(parsed);
}
function readOptions(words, directory) {
  const parsed = parseWords(words);
  const stray = parsed.positionals.find(({ word }) => !isYamlName(word) || !isPlaybook(word, directory));
  if (stray) throw strayArgument(stray);
  return toArguments(parsed);
}
function toArguments({ positionals, options }) {
  return { playbooks: positionals.map(({ word }) => expandHome(word)), options };
}
function isPlaybook(word, directory) {
  return statOf(resolvePath(directory, word))?.isFile() ?? isCollectionPlaybook(word);
}
function notAPlaybook(word, directory) {
  const isFolder = statOf(resolvePath(directory, word))?.isDirectory();
  return isFolder ? new InputProblem(`${shown(word)} is a folder. Name a playbook in it.`) : notFound(word, directory);
}
function strayArgument({ word, after }) {
  const name = /^\w+=/.exec(word)?.[0];
  const what = name ? `"${name}\u2026"` : after === "--extra-vars" ? "a word" : shown(word);
  const fix = name || after === "--extra-vars" ? 'Put the variables in extra_vars, one name=value on each line, or quote them together: -e "a=1 b=2".' : "Quote a value that has spaces, and name playbooks in playbook.";
  return new InputProblem(
    `${what}${after ? ` after ${after}` : ""} is a stray argument, which Ansible would take for a playbook. ${fix}`
  );
}

// src/inputs/requirements.ts
async function readRequirements(text, directory) {
  const fromFile = contentOfFile(text, directory);
  if (fromFile === void 0 && !/\n|^[-[{]|: /.test(text)) throw notFound(text, directory);
  const kinds = kindsIn(await parseYaml(fromFile ?? text));
  if (kinds.length === 0) return null;
  const usable = fromFile !== void 0 && /\.ya?ml$/.test(text);
  return {
    kinds,
    source: usable ? resolvePath(directory, text) : { name: "requirements.yml", content: fromFile ?? text }
  };
}
function kindsIn(parsed) {
  if (parsed === null) return [];
  if (Array.isArray(parsed)) return parsed.length > 0 ? ["role"] : [];
  const isSection = ([name, entries]) => (name === "roles" || name === "collections") && (entries === null || Array.isArray(entries));
  if (!(parsed instanceof Map) || ![...parsed].every(isSection)) {
    throw new InputProblem("it must be a list of roles, or a mapping with lists under roles and collections.");
  }
  return ["role", "collection"].filter((kind) => parsed.get(`${kind}s`)?.length > 0);
}

// src/result/result-file.ts
var SCHEMA = 1;
var MAX_SHARDS = 1e3;
function serialiseResult(result, { status, reason, message }) {
  const totals = { ...sumCounts(result.hosts), unrescued: unrescuedCount(result) };
  return `${stringifyExact({ schema: SCHEMA, status, reason, message, totals, ...result })}
`;
}

// src/inputs/scalars.ts
var SECONDS_IN = { ms: 1e-3, s: 1, m: 60, h: 3600 };
var MAX_HOURS = 500;
function boolean(text) {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  throw new InputProblem(`${shown(text)} is not a boolean. Use true or false (or yes/no, on/off, 1/0).`);
}
function keyword(choices) {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (!choice) throw new InputProblem(`${shown(text)} is not known. Use one of: ${choices.join(", ")}.`);
    return choice;
  };
}
function keywords(choices) {
  return (text) => [
    ...new Set(
      list(text).flatMap((item) => item.split(/\s+/)).map(keyword(choices))
    )
  ];
}
function list(text) {
  return entriesOf(text).flatMap((line) => line.split(",")).map((item) => item.trim()).filter((item) => item !== "");
}
function duration(text) {
  const compact = text.toLowerCase().replaceAll(" ", "");
  if (!/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(compact)) {
    throw new InputProblem(`${shown(text)} is not a duration. Write it with a unit, like 90s, 30m or 1h30m.`);
  }
  const parts = [...compact.matchAll(/([\d.]+)([a-z]+)/g)];
  const seconds = parts.reduce((sum, [, n, unit]) => sum + Number(n) * SECONDS_IN[unit], 0);
  if (seconds > MAX_HOURS * SECONDS_IN.h) throw new InputProblem(`${shown(text)} is over the limit of ${MAX_HOURS}h.`);
  return seconds;
}
function timeLimit(text) {
  const seconds = duration(text);
  if (seconds === 0) throw new InputProblem("it must be longer than zero. Leave it empty for no limit.");
  return seconds;
}
function wholeNumber(max) {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InputProblem(`${shown(text)} is not a whole number from 0 to ${max}.`);
  };
}
function tolerance(text) {
  if (/^\d+$/.test(text)) return { hosts: Number(text) };
  const percent2 = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);
  if (percent2 <= 100) return { percent: percent2 };
  throw new InputProblem(`${shown(text)} is neither a number of hosts, like 2, nor a percentage up to 100, like 10%.`);
}
function shard(text) {
  const [index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new InputProblem(
    `${shown(text)} is not a shard. Write it like 2/8, counting from 1, with at most ${MAX_SHARDS} in all.`
  );
}

// src/inputs/secrets.ts
var MIN_KEY_PART = 12;
function secretsIn(raw, directory) {
  const secrets = SECRET_INPUTS.flatMap((name) => {
    const text = tidy(raw[name] ?? "");
    return name === "key" ? keyParts(text, directory) : secretLines(text);
  });
  return [...new Set(secrets)];
}
function secretLines(text) {
  const lines = linesOf(text);
  return lines.length > 1 ? lines.filter((line) => !/^[{}[\],]+$/.test(line)) : lines;
}
function keyParts(text, directory) {
  try {
    const body = keyText(text, directory).replace(/-----[A-Z0-9 ]+-----/g, " ");
    return body.split(/\s+/).filter((part) => part.length >= MIN_KEY_PART && /^[A-Za-z0-9+/=]+$/.test(part));
  } catch {
    return [];
  }
}
function password(raw = "") {
  return raw.trim() === "" ? "" : raw.replace(/^\ufeff/, "").replace(/\r?\n$/, "");
}

// src/inputs/read-run-settings.ts
var MAX_RETRIES = 100;
var INSTEAD_OF_ASKING = {
  "--ask-become-pass": "set become_password",
  "--ask-pass": "set ssh_password",
  "--ask-vault-pass": "set vault_password",
  "--ask-vault-password": "set vault_password",
  "--vault-id": "set vault_password",
  "--step": "pick tasks with tags, or use pause tasks with answers"
};
async function readRunSettings(inputs, directory, attended) {
  const { playbooks, options } = readArguments(inputs, directory);
  const has = (name) => options.some((option) => option.name === name);
  const answers = await inputs.readAsync("answers", readAnswers, /* @__PURE__ */ new Map());
  const terminal = readTerminal(inputs, answers.size > 0, attended);
  if (!attended || terminal === "none") rejectQuestions(inputs, options);
  const checkMode = inputs.read("check_mode", boolean, false) || has("--check");
  const idempotence = inputs.read("idempotence", boolean, false);
  if (idempotence && checkMode) {
    inputs.reject(
      "idempotence",
      "check mode changes nothing, so a second run would prove nothing. Turn off one of the two."
    );
  }
  return {
    playbooks,
    inventory: inputs.read("inventory", (text) => readInventory(text, directory), []),
    limit: readEitherLimit(inputs, options),
    tags: inputs.read("tags", list, []),
    skipTags: inputs.read("skip_tags", list, []),
    extraVars: await inputs.readAsync("extra_vars", (text) => readExtraVars(text, directory), []),
    options: options.filter((option) => !isLimit(option) || !option.value && !inputs.text("limit")),
    checkMode,
    diff: inputs.read("diff", boolean, false),
    listOnly: LISTING_OPTIONS.some(has),
    configuration: inputs.read("configuration", (text) => readConfiguration(text, directory), ""),
    requirements: await inputs.readAsync("requirements", (text) => readRequirements(text, directory), null),
    access: readAccess(inputs, directory),
    sudo: inputs.read("sudo", boolean, false),
    noColor: inputs.read("no_color", boolean, false),
    terminal,
    answers,
    timeout: inputs.read("timeout", timeLimit, null),
    idleTimeout: inputs.read("idle_timeout", timeLimit, null),
    idempotence,
    retries: inputs.read("retries", wholeNumber(MAX_RETRIES), 0),
    retryOn: inputs.read("retry_on", keywords(RETRY_ON), ["unreachable"]),
    retryDelay: inputs.read("retry_delay", duration, 10),
    fast: inputs.read("fast", boolean, false),
    shard: inputs.read("shard", shard, null)
  };
}
function readArguments(inputs, directory) {
  const none = { playbooks: [], options: [] };
  const installs = inputs.text("requirements") !== "";
  const first = inputs.read("playbook", (text) => readPlaybooks(text, directory, installs), none);
  const second = inputs.attempt(
    "options",
    () => readOptions([...splitWords(inputs.text("options")), ...inputs.raw.ansibleArguments ?? []], directory),
    none
  );
  return { playbooks: [...first.playbooks, ...second.playbooks], options: [...first.options, ...second.options] };
}
var isLimit = ({ name }) => name === "--limit";
function readEitherLimit(inputs, options) {
  const limit = inputs.read("limit", readLimit, null);
  const option = options.findLast(isLimit);
  if (!option) return limit;
  const patterns = inputs.attempt("options", () => readPatterns(option.value ?? ""), []);
  if (limit && patterns.length > 0)
    inputs.reject("limit", "options has a --limit too, and Ansible obeys only one. Keep one of them.");
  if (!limit && patterns.length === 0) inputs.warnings.push("options has an empty --limit, which means every host.");
  return patterns.length > 0 ? patterns : limit;
}
function readTerminal(inputs, hasAnswers, attended) {
  const choice = inputs.read("tty", ttyChoice, "auto");
  if (choice === false && hasAnswers) inputs.reject("answers", "they are typed into a terminal. Remove tty: false.");
  if (choice !== "auto") return choice ? "needed" : "none";
  if (hasAnswers) return "needed";
  return attended ? "preferred" : "none";
}
function ttyChoice(text) {
  try {
    return text.toLowerCase() === "auto" ? "auto" : boolean(text);
  } catch {
    throw new InputProblem(`${shown(text)} is not known. Use auto, true or false.`);
  }
}
function rejectQuestions(inputs, options) {
  for (const { name, value = "" } of options) {
    const instead = INSTEAD_OF_ASKING[name];
    if (!instead || name === "--vault-id" && !/(^|@)prompt(_ask_vault_pass)?$/.test(value)) continue;
    inputs.reject("options", `${name} asks a question that nobody is here to answer. Remove it and ${instead}.`);
  }
}
function readConfiguration(text, directory) {
  const content = contentOfFile(text, directory) ?? text;
  if (/^\[.+\]/m.test(content) || /^([#;].*|\n)*$/.test(content)) return content;
  throw new InputProblem("it is not the content of an ansible.cfg, which starts with a section such as [defaults].");
}
function readAccess(inputs, directory) {
  return {
    keys: inputs.read("key", (text) => readKeys(text, directory), []),
    keyPassphrase: password(inputs.raw.key_passphrase),
    knownHosts: inputs.read("known_hosts", (text) => readKnownHosts(text, directory), ""),
    vaultPassword: password(inputs.raw.vault_password),
    becomePassword: password(inputs.raw.become_password),
    sshPassword: password(inputs.raw.ssh_password)
  };
}

// src/inputs/reader.ts
var InputReader = class {
  raw;
  problems = [];
  warnings = [];
  constructor(raw) {
    this.raw = raw;
  }
  text(name) {
    return tidy(this.raw[name] ?? "");
  }
  /** An empty input, like a mistaken one, gives `fallback`. */
  read(name, parse2, fallback) {
    const text = this.text(name);
    return text === "" ? fallback : this.attempt(name, () => parse2(text), fallback);
  }
  attempt(name, parse2, fallback) {
    try {
      return parse2();
    } catch (error2) {
      return this.#failed(name, error2, fallback);
    }
  }
  readAsync(name, parse2, fallback) {
    return this.read(name, parse2, Promise.resolve(fallback)).catch((error2) => this.#failed(name, error2, fallback));
  }
  reject(name, problem) {
    this.problems.push(`${name}: ${problem}`);
  }
  #failed(name, error2, fallback) {
    if (!(error2 instanceof InputProblem)) throw error2;
    this.reject(name, error2.message);
    return fallback;
  }
};

// src/inputs/read-settings.ts
function directoryOf(raw, base) {
  return resolvePath(base, tidy(raw.directory ?? ""));
}
async function readSettings(raw, base, attended) {
  const inputs = new InputReader(raw);
  const directory = directoryOf(raw, base);
  if (!statOf(directory)?.isDirectory()) {
    inputs.reject("directory", `${directory} is not a folder. Check the path, and that the repository is checked out.`);
  }
  const merge = entriesOf(inputs.text("merge"));
  const run = await readRunSettings(inputs, directory, attended);
  if (merge.length > 0) {
    const clashes = {
      playbook: inputs.text("playbook"),
      shard: run.shard,
      retries: run.retries,
      idempotence: run.idempotence
    };
    for (const [name] of Object.entries(clashes).filter(([, isSet]) => isSet)) {
      inputs.reject("merge", `it runs nothing, so it cannot go with ${name}. Merge in a step of its own.`);
    }
  } else if (run.playbooks.length === 0 && !inputs.problems.some((problem) => problem.startsWith("playbook:"))) {
    inputs.reject("playbook", "it is required. Name a playbook such as site.yml, or set merge.");
  }
  const defaultTitle = merge.length > 0 ? "" : run.playbooks.join(", ");
  const report = readReportSettings(inputs, defaultTitle);
  return { directory, report, run, merge, problems: inputs.problems, warnings: inputs.warnings };
}
function readReportSettings(inputs, defaultTitle) {
  return {
    title: inputs.read("title", oneLine, defaultTitle),
    gates: {
      maxFailedHosts: inputs.read("max_failed_hosts", tolerance, STRICT_GATES.maxFailedHosts),
      maxUnreachableHosts: inputs.read("max_unreachable_hosts", tolerance, STRICT_GATES.maxUnreachableHosts),
      failOn: inputs.read("fail_on", keywords(FAIL_ON), STRICT_GATES.failOn),
      allowEmpty: inputs.read("allow_empty", boolean, STRICT_GATES.allowEmpty)
    },
    summary: inputs.read("summary", keyword(["always", "failure", "never"]), "always"),
    comment: inputs.read("comment", keyword(["always", "changes", "failure", "never"]), "never"),
    commentDetails: inputs.read("comment_details", boolean, false),
    githubToken: inputs.text("github_token"),
    matrixLeg: inputs.text("matrix_leg")
  };
}

// src/result/redact-result.ts
function fields(rules) {
  const entries = Object.entries(rules);
  return (value) => ({ ...value, ...Object.fromEntries(entries.map(([key, rule]) => [key, rule(value[key])])) });
}
var each = (rule) => (values) => values.map(rule);
var orNull = (rule) => (value) => value === null ? null : rule(value);
var ours = (text) => text;
function redactResult(result, { text, value }) {
  const renamed = hostRenames(result, text);
  const host = (name) => renamed.get(name) ?? name;
  const hosts = renamed.size > 0 ? each(host) : (names) => names;
  const texts = each(text);
  const location = { file: orNull(text) };
  const taskRef = { ...location, play: text, name: text };
  const taskHosts = { task: fields(taskRef), hosts };
  const entries = each(fields(taskHosts));
  const values = valuesRule({ text, value });
  const redacted = fields({
    title: text,
    playbooks: texts,
    target: orNull(fields({ inventory: texts, limit: orNull(texts), tags: texts, skipTags: texts })),
    ansibleVersion: orNull(ours),
    startedAt: ours,
    fault: orNull(fields({ ...location, message: text, detail: text })),
    hosts: each(fields({ name: host })),
    plays: each(fields({ name: text })),
    skippedPlays: texts,
    tasks: each(fields({ ...taskRef, marks: ours })),
    failures: each(fields({ ...taskHosts, message: text, stderr: text })),
    changes: entries,
    diffs: each(fields({ ...taskHosts, path: text, text })),
    inFlight: entries,
    changedAgain: entries,
    brokeOnSecondRun: hosts,
    missed: each(fields(taskHosts)),
    unmatched: each(fields({ ...location, word: text })),
    customStats: fields({
      run: values,
      hosts: (byHost) => Object.fromEntries(
        Object.keys(byHost).sort().map((name) => [host(name), values(byHost[name] ?? {})])
      ),
      aggregated: texts,
      ownShare: values
    }),
    ansibleWarnings: texts,
    notes: each(fields({ text })),
    attempts: each(fields({ recovered: hosts, remaining: hosts })),
    shard: orNull(fields({ fleet: orNull(ours) })),
    // No other shard's file could confirm a name that is redacted.
    passedOn: each(
      fields({ play: text, hosts: (names) => names.filter((name) => text(name) === name) })
    ),
    missingShards: each(ours)
  })(result);
  if (renamed.size === 0) return redacted;
  const sorted = { hosts: redacted.hosts.toSorted(byName), startedAt: result.startedAt };
  return { ...redacted, ...sorted, ...joinTimelines([redacted], sorted, "apart") };
}
function valuesRule({ text, value }) {
  const any = (item) => {
    if (typeof item === "string") return value(item);
    if (typeof item === "number" || typeof item === "bigint")
      return value(String(item)) === String(item) ? item : "***";
    if (Array.isArray(item)) return item.map(any);
    return isMapping(item) ? mapping(item) : item;
  };
  const mapping = (values) => Object.fromEntries(Object.entries(values).map(([name, item]) => [text(name), any(item)]));
  return mapping;
}
function hostRenames(result, text) {
  const renamed = /* @__PURE__ */ new Map();
  const uses = /* @__PURE__ */ new Map();
  for (const { name } of result.hosts) {
    const redacted = text(name);
    if (redacted === name) continue;
    const base = result.shard ? `${redacted} (shard ${result.shard.index})` : redacted;
    const use = (uses.get(base) ?? 0) + 1;
    uses.set(base, use);
    renamed.set(name, use > 1 ? `${base} (${use})` : base);
  }
  return renamed;
}

// src/text/byte-filter.ts
function replacingFilter(pattern, replacement, unfinishedFrom) {
  let held = "";
  const rewrite = (text) => Buffer.from(text.replace(pattern, replacement), "latin1");
  return {
    push(chunk) {
      const text = held + chunk.toString("latin1");
      const cut = unfinishedFrom(text);
      held = text.slice(cut);
      return rewrite(text.slice(0, cut));
    },
    flush() {
      const rest = rewrite(held);
      held = "";
      return rest;
    }
  };
}
function chain(first, second) {
  return {
    push: (chunk) => second.push(first.push(chunk)),
    flush: () => Buffer.concat([second.push(first.flush()), second.flush()])
  };
}

// src/text/plain.ts
var TERMINAL_CODES = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][0-9A-Z])?|\x00/g;
var UNFINISHED_CODE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}|\][^\x07\x1b\n]{0,400}\x1b?|[()])?$/;
var LONGEST_CODE = 404;
var OTHER_CONTROLS = /[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function plainFilter() {
  return replacingFilter(TERMINAL_CODES, "", (text) => {
    const tail = text.slice(-LONGEST_CODE);
    return text.length - (UNFINISHED_CODE.exec(tail)?.[0].length ?? 0);
  });
}
function plainText(text) {
  return text.replace(TERMINAL_CODES, "").replace(/\r\n?/g, "\n").replace(OTHER_CONTROLS, "");
}

// src/secrets/clean-text.ts
var MAX_MESSAGE_LENGTH = 4e3;
function cleanText(text, redactor) {
  const redacted = redactor.text(text);
  const plain = plainText(redacted);
  return plain === redacted ? plain : redactor.text(plain);
}
function cleanMessage(text, redactor) {
  const whole = typeof text === "string" ? text : `${redactor.fragment(text[0], "end")}
${redactor.fragment(text[1], "start")}`;
  return cutMiddle(cleanText(whole, redactor).trim(), MAX_MESSAGE_LENGTH);
}

// src/step/context.ts
var import_node_fs6 = require("node:fs");

// src/secrets/spellings.ts
var MIN_ENCODED_LENGTH = 8;
var jsonEscaped = (text) => JSON.stringify(text).slice(1, -1);
var asciiOnly = (text) => text.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
function spellingsOf(secret) {
  const backslashed = secret.replaceAll("\\", "\\\\").replaceAll("	", "\\t");
  const quoted2 = [
    secret,
    jsonEscaped(secret),
    asciiOnly(jsonEscaped(secret)),
    backslashed,
    backslashed.replaceAll("'", "\\'"),
    secret.replaceAll("'", "''"),
    secret.replaceAll("'", `'"'"'`),
    secret.replaceAll("'", `'\\''`)
  ];
  const nested = quoted2.map(jsonEscaped);
  const bytes = Buffer.from(secret);
  const encoded = secret.length < MIN_ENCODED_LENGTH ? [] : [bytes.toString("base64").replace(/=+$/, ""), encodeURIComponent(bytes.toString())];
  return [.../* @__PURE__ */ new Set([...quoted2, ...nested, ...encoded])].filter((spelling) => spelling !== "");
}

// src/secrets/redactor.ts
var MASK = Buffer.from("***");
var NOTHING2 = Buffer.alloc(0);
var Redactor = class {
  #needles = /* @__PURE__ */ new Map();
  #longest = 0;
  get isEmpty() {
    return this.#needles.size === 0;
  }
  add(secret) {
    for (const spelling of spellingsOf(secret)) {
      const needle = Buffer.from(spelling);
      this.#needles.set(spelling, needle);
      this.#longest = Math.max(this.#longest, needle.length);
    }
  }
  text(text) {
    if (this.isEmpty) return text;
    const data = Buffer.from(text);
    const ranges = this.#find(data);
    return ranges.length === 0 ? text : mask(data, ranges, 0, data.length).toString();
  }
  /** Redacts text that was cut elsewhere. Half a secret cannot be recognised, so the cut edge is dropped. */
  fragment(text, cutEdge) {
    if (this.isEmpty) return text;
    const data = Buffer.from(text);
    const width = Math.min(this.#longest, data.length);
    const edge = cutEdge === "start" ? [0, width] : [data.length - width, data.length];
    const masked = mask(data, this.#find(data, [edge]), 0, data.length);
    return (cutEdge === "start" ? masked.subarray(MASK.length) : masked.subarray(0, -MASK.length)).toString();
  }
  /** Redacts a stream, holding back only the bytes that could begin a secret. */
  stream() {
    let held = NOTHING2;
    let alreadyMasked = 0;
    const release = (data, keep) => {
      const cut = data.length - keep;
      const ranges = this.#find(data, alreadyMasked > 0 ? [[0, alreadyMasked]] : []);
      const from = alreadyMasked > 0 ? ranges.shift()?.[1] ?? 0 : 0;
      const released = ranges.filter(([start]) => start < cut);
      alreadyMasked = Math.max(0, (released.at(-1)?.[1] ?? from) - cut);
      held = Buffer.from(data.subarray(cut));
      return mask(data, released, from, cut);
    };
    return {
      push: (chunk) => {
        if (this.isEmpty) return chunk;
        const data = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
        return release(data, this.#unfinishedLength(data));
      },
      flush: () => release(held, 0)
    };
  }
  #find(data, known = []) {
    const found = [...known];
    for (const needle of this.#needles.values()) {
      for (let at = data.indexOf(needle); at >= 0; at = data.indexOf(needle, at + 1)) {
        found.push([at, at + needle.length]);
      }
    }
    return joinOverlapping(found);
  }
  #unfinishedLength(data) {
    let longest = 0;
    for (const needle of this.#needles.values()) {
      for (let length = Math.min(needle.length - 1, data.length); length > longest; length--) {
        const start = data.length - length;
        if (data[start] === needle[0] && needle.compare(data, start, data.length, 0, length) === 0) longest = length;
      }
    }
    return longest;
  }
};
function joinOverlapping(ranges) {
  const joined = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}
function mask(data, ranges, from, to) {
  if (ranges.length === 0) return data.subarray(from, to);
  const parts = [];
  let position = from;
  for (const [start, end] of ranges) {
    parts.push(data.subarray(position, start), MASK);
    position = end;
  }
  parts.push(data.subarray(position, to));
  return Buffer.concat(parts);
}

// src/step/log-file.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = require("node:path");
var TAIL_BYTES = 3e5;
var RELIEF_BYTES = 64 * 2 ** 20;
var LogFile = class {
  /** Why the file is not whole. */
  problem;
  /** Bytes of log so far, whether or not the file has them. */
  size = 0;
  #path;
  #fd;
  #stored = 0;
  /** The end of the log goes round and round in here, so that it outlives the file. */
  #ring = Buffer.allocUnsafe(TAIL_BYTES);
  constructor(path) {
    this.#path = path;
    this.#fd = (0, import_node_fs4.openSync)(path, "w+", 384);
  }
  append(data) {
    const kept = data.subarray(-TAIL_BYTES);
    this.size += data.length;
    kept.copy(this.#ring, 0, kept.copy(this.#ring, (this.size - kept.length) % TAIL_BYTES));
    if (this.problem) return;
    try {
      (0, import_node_fs4.writeFileSync)(this.#fd, data);
      this.#stored += data.length;
    } catch (error2) {
      this.#giveWay(RELIEF_BYTES, messageOf(error2));
    }
  }
  /** Up to `max` bytes from the end of the log, but none from before the offset `since`. */
  tail(max, since = 0) {
    const end = this.size % TAIL_BYTES;
    const inOrder = Buffer.concat([this.#ring.subarray(end), this.#ring.subarray(0, end)]);
    return lastBytes(inOrder.subarray(TAIL_BYTES - Math.min(this.size - since, TAIL_BYTES)), max);
  }
  /** Shortens the file if its disk lacks this much room. Says whether it did. */
  makeRoom(bytes) {
    const { bavail, bsize } = (0, import_node_fs4.statfsSync)((0, import_node_path3.dirname)(this.#path));
    const lacking = bytes - bavail * bsize;
    if (lacking <= 0 || this.#stored === 0) return false;
    this.#giveWay(lacking, "the disk had no room for the outputs and the reports");
    return true;
  }
  /** Puts the file back, if a task has removed it. */
  restore() {
    if ((0, import_node_fs4.existsSync)(this.#path)) return;
    const [copy, chunk] = [(0, import_node_fs4.openSync)(this.#path, "w", 384), Buffer.allocUnsafe(2 ** 20)];
    for (let at = 0; at < this.#stored; )
      at += (0, import_node_fs4.writeSync)(copy, chunk, 0, (0, import_node_fs4.readSync)(this.#fd, chunk, 0, chunk.length, at));
    (0, import_node_fs4.closeSync)(copy);
  }
  close() {
    (0, import_node_fs4.closeSync)(this.#fd);
  }
  #giveWay(bytes, problem) {
    this.problem ??= problem;
    this.#stored = Math.max(0, this.#stored - bytes);
    try {
      (0, import_node_fs4.ftruncateSync)(this.#fd, this.#stored);
    } catch {
    }
  }
};

// src/step/run-log.ts
var NEWLINE = 10;
var RunLog = class {
  file;
  colour = true;
  #redactor;
  #print;
  #redacting;
  #plain;
  #atLineStart = true;
  constructor(path, redactor, print) {
    this.file = new LogFile(path);
    this.#redactor = redactor;
    this.#print = print;
    this.#redacting = redactor.stream();
    this.#plain = chain(plainFilter(), redactor.stream());
  }
  write(chunk) {
    const redacted = this.#redacting.push(chunk);
    return this.#emit(redacted, this.#plain.push(redacted));
  }
  /** Releases what the filters hold back, once a program has ended. */
  flush() {
    const redacted = this.#redacting.flush();
    void this.#emit(redacted, Buffer.concat([this.#plain.push(redacted), this.#plain.flush()]));
  }
  /** A line of the action's own. It stays out of the file, which holds only what the programs wrote. */
  say(line) {
    this.endLine();
    void this.#show(Buffer.from(`${plainText(this.#redactor.text(line))}
`));
  }
  endLine() {
    if (!this.#atLineStart) void this.#show(Buffer.from("\n"));
  }
  #emit(redacted, plain) {
    this.file.append(plain);
    return this.#show(this.colour ? redacted : plain);
  }
  #show(data) {
    if (data.length === 0) return void 0;
    this.#atLineStart = data.at(-1) === NEWLINE;
    return this.#print(data);
  }
};

// src/step/stopper.ts
var import_node_crypto2 = require("node:crypto");

// src/process/stop.ts
var import_node_child_process2 = require("node:child_process");
var import_promises2 = require("node:timers/promises");

// src/process/process-table.ts
var import_node_child_process = require("node:child_process");
var import_node_fs5 = require("node:fs");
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
function procIds() {
  return (0, import_node_fs5.readdirSync)("/proc").map(Number).filter(Number.isInteger);
}
function readProc(pid, file) {
  try {
    return (0, import_node_fs5.readFileSync)(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
function procRows() {
  return procIds().flatMap((pid) => {
    const stat = readProc(pid, "stat");
    return stat ? [[String(pid), ...stat.slice(stat.lastIndexOf(")") + 2).split(" ", 3)]] : [];
  });
}
function psRows() {
  const ps = (0, import_node_child_process.spawnSync)("ps", ["-A", "-o", "pid=,state=,ppid=,pgid="], SCAN);
  const rows = (ps.stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([pid]) => Number(pid) !== ps.pid);
}

// src/process/stop.ts
var STAGES = [
  { signal: "SIGINT", untilMs: 1500 },
  { signal: "SIGTERM", untilMs: 3e3 },
  { signal: "SIGKILL", untilMs: 4500 }
];
var RESCAN_MS = 50;
async function stopDescendants(target) {
  const began = performance.now();
  const family = new Family(target);
  for (const { signal, untilMs } of STAGES) {
    const signalled = /* @__PURE__ */ new Set();
    do {
      const living = family.living();
      if (living.length === 0) return [];
      const fresh = living.filter((pid) => !signalled.has(pid));
      send(signal, fresh);
      for (const pid of fresh) signalled.add(pid);
      await (0, import_promises2.setTimeout)(RESCAN_MS);
    } while (performance.now() - began < untilMs);
  }
  return family.living();
}
var Family = class {
  #target;
  #members = /* @__PURE__ */ new Set();
  constructor(target) {
    this.#target = target;
  }
  living() {
    const { tag, asRoot, spare } = this.#target;
    const known = /* @__PURE__ */ new Set([...this.#members, ...findTagged(tag, asRoot)]);
    const table2 = listProcesses().filter(({ pid }) => pid !== process.pid);
    let before;
    do {
      before = known.size;
      for (const { pid, parent, group } of table2) {
        if (parent === process.pid || known.has(parent) || known.has(group)) known.add(pid);
      }
    } while (known.size > before);
    this.#members = new Set(table2.map(({ pid }) => pid).filter((pid) => known.has(pid)));
    return [...this.#members].filter((pid) => pid !== spare);
  }
};
function send(signal, pids) {
  const refused = pids.filter((pid) => {
    try {
      process.kill(pid, signal);
      return false;
    } catch (error2) {
      return error2.code === "EPERM";
    }
  });
  if (refused.length === 0) return;
  const kill = ["sh", "-c", `kill -s ${signal.slice(3)} ${refused.join(" ")}`];
  (0, import_node_child_process2.spawnSync)("sudo", ["-n", ...kill], { stdio: "ignore", timeout: 1e3 });
}

// src/step/stopper.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var DRAIN_AFTER_KILL_MS = 1e3;
var Stopper = class {
  /** Why the step stopped. The first cause stands. */
  fault = null;
  /** Processes that outlived SIGKILL. */
  survivors = [];
  /** Goes into the environment of all that the step starts. */
  tag = (0, import_node_crypto2.randomUUID)();
  asRoot = false;
  #controller = new AbortController();
  #cancellation = new AbortController();
  #timers = [];
  #idleTimer;
  #waits = 0;
  get signal() {
    return this.#controller.signal;
  }
  /** Aborts on a signal only: after a timeout there is still time to report. */
  get cancelled() {
    return this.#cancellation.signal;
  }
  /** The handlers are never removed: a second signal must not cut the reports short. */
  listen(onBug) {
    process.on("uncaughtException", (error2) => {
      process.exitCode = 1;
      onBug(error2);
      this.stop(fault("setup_error", `The action stopped on an error of its own: ${messageOf(error2)}`));
    });
    for (const name of SIGNALS) {
      process.on(name, () => {
        this.stop(fault("cancelled", `The run was cancelled by ${name}.`));
        this.#cancellation.abort();
      });
    }
  }
  startClocks(timeout, idleTimeout) {
    if (timeout !== null) {
      const cause = fault("timeout", `The run was stopped at its timeout of ${formatSeconds(timeout)}.`);
      this.#timers.push(setTimeout(() => this.stop(cause), timeout * 1e3));
    }
    if (idleTimeout !== null) {
      const cause = fault(
        "timeout",
        `The run was stopped by idle_timeout after ${formatSeconds(idleTimeout)} of silence.`
      );
      this.#idleTimer = setTimeout(() => this.#waits === 0 && this.stop(cause), idleTimeout * 1e3);
      this.#timers.push(this.#idleTimer);
    }
  }
  stopClocks() {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#idleTimer = void 0;
  }
  noteActivity() {
    this.#idleTimer?.refresh();
  }
  stop(cause) {
    this.fault ??= cause;
    this.#controller.abort();
  }
  throwIfStopped() {
    if (this.fault) throw new FaultError(this.fault.reason, this.fault.message);
  }
  /** Waits for something other than Ansible, so the silence does not count. A stop ends the wait. */
  async waitFor(event) {
    this.#waits++;
    await this.#untilStopped(event);
    this.#waits--;
    this.noteActivity();
  }
  async sleep(seconds) {
    await this.waitFor(new Promise((resolve8) => this.#timers.push(setTimeout(resolve8, seconds * 1e3))));
  }
  /** Waits for a process, and ends it on a stop. Undefined means that it could not be ended. */
  async watch(work, spare) {
    const settled = work.then(
      () => true,
      () => true
    );
    await this.#untilStopped(settled);
    while (this.fault) {
      await this.endProcesses(spare);
      const stuck = this.survivors.length > 0;
      if (await within(stuck ? DRAIN_AFTER_KILL_MS : 50, settled)) break;
      if (stuck) return void 0;
    }
    return work;
  }
  async endProcesses(spare) {
    if (this.survivors.length === 0)
      this.survivors = await stopDescendants({ tag: this.tag, asRoot: this.asRoot, spare });
  }
  /** Not Promise.race with one long-lived promise, which would keep a closure for each chunk of output. */
  #untilStopped(event) {
    if (this.fault) return Promise.resolve();
    return new Promise((resolve8) => {
      const done = () => {
        this.signal.removeEventListener("abort", done);
        resolve8();
      };
      this.signal.addEventListener("abort", done);
      event.then(done, done);
    });
  }
};
function within(ms, settled) {
  return Promise.race([settled, new Promise((resolve8) => setTimeout(resolve8, ms, false).unref())]);
}

// src/step/context.ts
var StepContext = class {
  frontend;
  redactor = new Redactor();
  stopper = new Stopper();
  /** Warnings about the step's own housekeeping. */
  mishaps = [];
  log;
  #secrets = /* @__PURE__ */ new Set();
  constructor(frontend, logFile) {
    this.frontend = frontend;
    this.log = new RunLog(logFile, this.redactor, frontend.print);
  }
  addSecret(secret) {
    if (this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    this.redactor.add(secret);
    this.frontend.mask(secret);
  }
  /** Explains a decision, if someone has asked for that. */
  debug(line) {
    const { debug: debug2 } = this.frontend;
    if (!debug2) return;
    this.log.endLine();
    for (const each2 of cleanText(line(), this.redactor).split("\n")) debug2(each2);
  }
  /** The fault that an error ends the step with. */
  faultOf(error2) {
    if (isFaultError(error2)) return error2.fault;
    this.debug(() => stackOf(error2));
    return fault("setup_error", `The action could not go on: ${messageOf(error2)}`);
  }
  /** For housekeeping, whose failure must not cost the run its result. */
  attempt(failure, work) {
    try {
      work();
    } catch (error2) {
      this.debug(() => stackOf(error2));
      this.mishaps.push(`${failure}: ${messageOf(error2)}`);
    }
  }
  locatorFrom(directory) {
    const { workspace } = this.frontend;
    return locator(directory, [workspace, statOf(workspace) ? (0, import_node_fs6.realpathSync)(workspace) : workspace]);
  }
  /** Takes a program's output. After a stop it no longer waits for a slow reader. */
  output = (chunk) => {
    this.stopper.noteActivity();
    const ready = this.log.write(chunk);
    return ready && this.stopper.waitFor(ready);
  };
};

// src/process/which.ts
var import_node_fs7 = require("node:fs");
var import_node_path4 = require("node:path");
function which(name, path = "") {
  return path.split(import_node_path4.delimiter).filter((folder) => folder !== "").map((folder) => (0, import_node_path4.resolve)(folder, name)).find(isExecutableFile);
}
function isExecutableFile(path) {
  try {
    if (!(0, import_node_fs7.statSync)(path, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs7.accessSync)(path, import_node_fs7.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// src/setup/part.ts
var INSTALL_ANSIBLE = "Install ansible-core 2.14 or later in an earlier step, for example with `pipx install ansible-core`.";
var INSTALL_OPENSSH = "Install the OpenSSH client (openssh-client) in an earlier step.";
function requireProgram(name, env, fix) {
  const path = which(name, env.PATH);
  if (!path) throw new FaultError("setup_error", `${name} was not found on PATH. ${fix}`);
  return path;
}

// src/secrets/private-folder.ts
var import_node_crypto3 = require("node:crypto");
var import_node_fs9 = require("node:fs");
var import_node_path6 = require("node:path");

// src/secrets/remove-folders.ts
var import_node_fs8 = require("node:fs");
var import_node_path5 = require("node:path");
var FOLDER_PREFIX = "play-";
function removeFolders(paths) {
  const isOurs = new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);
  for (const path of paths.filter((each2) => isOurs.test((0, import_node_path5.basename)(each2)))) {
    (0, import_node_fs8.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/secrets/private-folder.ts
var MAX_TOOLS_PATH = 43;
function shellQuote(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
var PrivateFolder = class {
  /** For secrets and other text from the inputs. */
  files;
  /** For sockets and scripts, whose paths ssh wants short and plain. The same as `files` where that will do. */
  tools;
  constructor(temp, workspace) {
    const name = `${FOLDER_PREFIX}${(0, import_node_crypto3.randomBytes)(6).toString("hex")}`;
    const isOutside = (0, import_node_path6.relative)(workspace, temp).startsWith("..");
    this.files = (0, import_node_path6.join)(isOutside ? temp : "/tmp", name);
    const isPlain = /^[\w./-]+$/.test(this.files) && this.files.length <= MAX_TOOLS_PATH;
    this.tools = isPlain ? this.files : (0, import_node_path6.join)("/tmp", name);
  }
  get paths() {
    return [.../* @__PURE__ */ new Set([this.files, this.tools])];
  }
  create() {
    for (const path of this.paths) (0, import_node_fs9.mkdirSync)(path, { mode: 448 });
  }
  remove() {
    removeFolders(this.paths);
  }
  write({ name, content }) {
    return writePrivate((0, import_node_path6.join)(this.files, name), content, 384);
  }
  pathOf(source) {
    return typeof source === "string" ? source : this.write(source);
  }
  /** Writes a document among links to all that is in `folder`, so that Ansible finds group_vars and plugins beside it. */
  writeBeside(folder, document) {
    const path = this.write({ ...document, name: (0, import_node_path6.join)(`beside-${document.name}`, document.name) });
    for (const entry of (0, import_node_fs9.readdirSync)(folder).filter((name) => name !== document.name)) {
      (0, import_node_fs9.symlinkSync)((0, import_node_path6.join)(folder, entry), (0, import_node_path6.join)((0, import_node_path6.dirname)(path), entry));
    }
    return path;
  }
  writeTool(name, content, mode = 384) {
    return writePrivate((0, import_node_path6.join)(this.tools, name), content, mode);
  }
  writeScript(name, body, shell = "/bin/sh") {
    return this.writeTool(name, `#!${shell}
${body}
`, 448);
  }
};
function writePrivate(path, content, mode) {
  (0, import_node_fs9.mkdirSync)((0, import_node_path6.dirname)(path), { recursive: true, mode: 448 });
  (0, import_node_fs9.writeFileSync)(path, content, { mode });
  return path;
}

// src/ansible/arguments.ts
var MAX_INLINE_LIMIT = 2e3;
function playbookArguments({ settings, folder, directory }) {
  const { access } = settings;
  const inventory = (source) => typeof source === "string" ? source : folder.writeBeside(directory, source);
  const passwords = {
    "vault-password": access.vaultPassword,
    "become-password": access.becomePassword,
    "connection-password": access.sshPassword
  };
  const args = [
    ...settings.checkMode ? ["--check"] : [],
    ...settings.diff ? ["--diff"] : [],
    ...settings.inventory.map((source) => `--inventory=${inventory(source)}`),
    ...settings.tags.length > 0 ? [`--tags=${settings.tags.join(",")}`] : [],
    ...settings.skipTags.length > 0 ? [`--skip-tags=${settings.skipTags.join(",")}`] : [],
    ...settings.extraVars.map((source) => `--extra-vars=@${folder.pathOf(source)}`),
    ...Object.entries(passwords).filter(([, password2]) => password2 !== "").map(([name, password2]) => `--${name}-file=${passwordFile(folder, name, password2)}`),
    ...settings.options.flatMap(({ words }) => words)
  ];
  return { args };
}
function passwordFile(folder, name, password2) {
  const file = folder.write({ name, content: password2 });
  return password2 === password2.trim() ? file : folder.writeScript(`print-${name}`, `exec cat ${shellQuote(file)}`);
}
function limitArguments(patterns, folder) {
  if (patterns === null) return [];
  const inline = patterns.join(",") + (patterns.length === 1 && patterns[0]?.includes(":") ? "," : "");
  if (inline.length <= MAX_INLINE_LIMIT && !patterns.some((pattern) => pattern.includes(",")))
    return [`--limit=${inline}`];
  const files = patterns.filter((pattern) => pattern.startsWith("@"));
  const rest = patterns.filter((pattern) => !pattern.startsWith("@"));
  return [`--limit=${[...files, `@${folder.writeTool("limit", `${rest.join("\n")}
`)}`].join(",")},`];
}

// src/ansible/command.ts
function requireAnsible({ env }) {
  requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  return {};
}
function commandMaker({ env, directory, folder }, additions) {
  const file = requireProgram("ansible-playbook", env, INSTALL_ANSIBLE);
  const shared = additions.flatMap(({ args = [] }) => args);
  return (limit, rest, own) => {
    const args = [...shared, ...limitArguments(limit, folder), ...rest];
    const plain = { file, args, cwd: directory, env: { ...env, ...own } };
    return additions.reduce((command, { launch }) => launch?.(command) ?? command, plain);
  };
}

// src/ansible/list-hosts.ts
var import_node_path7 = require("node:path");
function hostLister({ directory, settings, folder, run }, commandFor) {
  const first = (0, import_node_path7.dirname)((0, import_node_path7.resolve)(directory, settings.playbooks[0] ?? ""));
  const probe = folder.writeBeside(statOf(first) ? first : directory, {
    name: "list-hosts.yml",
    content: "- hosts: all\n"
  });
  return async (limit) => {
    const { file, args, env } = commandFor(limit, ["--list-hosts", probe], { ANSIBLE_FORCE_COLOR: "False" });
    const { code: code2, stdout, stderr } = await run(file, args, { env });
    const [, count, names = ""] = /^ +hosts \((\d+)\):(.*)/ms.exec(stdout) ?? [];
    const hosts = linesOf(names).slice(0, Number(count));
    if (code2 === 0 && hosts.length === Number(count)) return hosts;
    throw new FaultError(
      "setup_error",
      "Ansible could not list the hosts to share out among the shards.",
      (stderr || stdout).trim()
    );
  };
}

// src/ansible/target.ts
var import_node_path8 = require("node:path");
function targetOf({ inventory, limit, tags, skipTags, options }, locate) {
  const given = (...names) => options.flatMap(({ name, value }) => names.includes(name) && value ? [value] : []);
  const listed = (name) => given(name).flatMap((value) => value.split(",").map((tag) => tag.trim()));
  const named2 = (source) => {
    if (typeof source !== "string") return "(inline)";
    if (source.includes(",")) return source;
    const path = locate(source);
    return (0, import_node_path8.isAbsolute)(path) ? "(outside the workspace)" : path;
  };
  return {
    inventory: [...given("--inventory", "--inventory-file"), ...inventory].map(named2),
    limit,
    tags: distinct([...tags, ...listed("--tags")]),
    skipTags: distinct([...skipTags, ...listed("--skip-tags")])
  };
}

// src/result/idempotence.ts
function applySecondRun(first, second) {
  const endings = new Map(second.hosts.filter(({ state }) => state !== "ok").map(({ name, state }) => [name, state]));
  const known = new Set(first.hosts.map(({ name }) => name));
  const fatal = failuresThatWere(second, "fatal");
  const wentWrong = second.exitCode !== 0 || endings.size > 0 || second.fault !== null;
  const notes = [...second.notes];
  if (wentWrong)
    notes.push({ level: "warning", text: "The first run passed. The idempotence run did not finish well." });
  const hosts = [
    ...first.hosts.map((host) => ({ ...host, state: endings.get(host.name) ?? host.state })),
    ...second.hosts.filter(({ name }) => endings.has(name) && !known.has(name))
  ].sort(byName);
  return {
    ...first,
    ...joinLists([first, { ...second, failures: fatal, changes: [], diffs: [], notes }]),
    ...joinTimelines([first], { hosts, startedAt: first.startedAt }, "apart"),
    hosts,
    skippedPlays: [...first.skippedPlays, ...second.skippedPlays],
    brokeOnSecondRun: [...endings.keys()],
    changedAgain: second.changes,
    exitCode: wentWrong ? second.exitCode : first.exitCode,
    complete: second.complete,
    fault: second.fault
  };
}

// src/result/shard.ts
var import_node_crypto4 = require("node:crypto");
var IMPLICIT_LOCALHOST = ["localhost", "127.0.0.1", "::1"];
function shareOut(hosts, index, total) {
  const sorted = [...new Set(hosts)].sort();
  return {
    own: sorted.filter((_, position) => position % total === index - 1),
    others: sorted.filter((_, position) => position % total !== index - 1),
    fleet: (0, import_node_crypto4.createHash)("sha256").update(JSON.stringify(sorted)).digest("hex")
  };
}
function firstShardLimit(userLimit, others) {
  const base = userLimit.length > 0 ? userLimit : ["all", "localhost"];
  return others.length > 0 ? [...base, `!${patternMatchingOnly(others)}`] : base;
}
function noteLimitedPlays({ result, plays }, share, index) {
  const others = new Set(share?.others);
  const isLocal = (host) => IMPLICIT_LOCALHOST.includes(host) && !others.has(host);
  const inLaterShard = index !== void 0 && index > 1;
  const local = plays.filter(({ outsideLimit }) => outsideLimit.some(isLocal));
  const notes = local.map(
    ({ name: play }) => inLaterShard ? { level: "notice", text: `The play "${play}" is on the implicit localhost, which belongs to shard 1.` } : { level: "warning", text: `The play "${play}" did not run, because the limit leaves out localhost.` }
  );
  const elsewhere = plays.some(({ outsideLimit }) => outsideLimit.some((host) => others.has(host)));
  return {
    ...result,
    matched: result.matched || elsewhere || inLaterShard && local.length > 0,
    notes: [...result.notes, ...notes]
  };
}
function passedOnBy(runs, { hosts }) {
  const own = new Set(hosts.map(({ name }) => name));
  const entries = runs.filter(({ purpose }) => purpose === "attempt").flatMap(
    ({ plays }) => plays.map(({ name, passedOn }, position) => ({
      play: name,
      position,
      hosts: passedOn.filter((host) => !own.has(host))
    }))
  );
  return distinct(entries.filter((entry) => entry.hosts.length > 0));
}

// src/result/combine.ts
function combine({ about, duration: duration2, share, runs, fault: fault2, notes }) {
  const [first, ...retries] = runs.filter(({ purpose }) => purpose === "attempt");
  const second = runs.find(({ purpose }) => purpose === "idempotence");
  const attempted = first ? applyRetries(noteLimitedPlays(first, share, about.shard?.index), first, retries) : emptyResult({ complete: true, matched: share !== void 0 });
  const result = second ? applySecondRun(attempted, second.result) : attempted;
  return {
    ...result,
    ...about,
    ...joinTimelines([result], { hosts: result.hosts, startedAt: about.startedAt }, "apart"),
    ...fault2 && { fault: fault2, complete: false },
    duration: duration2,
    shard: about.shard && { ...about.shard, fleet: share?.fleet ?? null },
    passedOn: share ? passedOnBy(runs, result) : [],
    notes: [...result.notes, ...notes]
  };
}

// src/step/playbook-runner.ts
var import_node_fs12 = require("node:fs");
var import_node_path9 = require("node:path");

// src/process/fifo.ts
var import_node_child_process3 = require("node:child_process");
var import_node_fs10 = require("node:fs");
var import_node_net = require("node:net");

// src/process/child.ts
function deliver(chunk, sink, source) {
  const ready = chunk.length > 0 ? sink(chunk) : void 0;
  if (!ready) return;
  source.pause();
  void ready.then(() => source.resume());
}

// src/process/end-marker.ts
var import_node_crypto5 = require("node:crypto");
var EndMarker = class {
  // The first byte is rare in text, so output is almost never held back. Capitals survive any terminal mode.
  text = `${(0, import_node_crypto5.randomBytes)(16).toString("hex").toUpperCase()}`;
  #bytes = Buffer.from(this.text);
  #held = Buffer.alloc(0);
  #trailer;
  /** What has followed the marker; undefined until it is seen. */
  get trailer() {
    return this.#trailer;
  }
  /** Returns the bytes that are certain to stand before the marker. */
  push(chunk) {
    if (this.#trailer !== void 0) {
      this.#trailer += chunk.toString("latin1");
      return Buffer.alloc(0);
    }
    const data = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk;
    const at = data.indexOf(this.#bytes);
    if (at >= 0) {
      this.#trailer = data.toString("latin1", at + this.#bytes.length);
      this.#held = Buffer.alloc(0);
      return data.subarray(0, at);
    }
    const cut = this.#possibleStart(data);
    this.#held = Buffer.from(data.subarray(cut));
    return data.subarray(0, cut);
  }
  /** The bytes held back, for a stream that ended with no marker. */
  flush() {
    return this.#held;
  }
  #possibleStart(data) {
    const tail = data.subarray(-this.#bytes.length);
    const at = tail.lastIndexOf(this.#bytes.subarray(0, 1));
    const isPrefix = at >= 0 && this.#bytes.subarray(0, tail.length - at).equals(tail.subarray(at));
    return isPrefix ? data.length - tail.length + at : data.length;
  }
};

// src/process/fifo.ts
function makeFifos(paths) {
  const PATH = `${process.env.PATH}:/usr/bin:/bin`;
  (0, import_node_child_process3.execFileSync)("mkfifo", ["-m", "600", ...paths], { stdio: "ignore", env: { PATH } });
}
function readFifo(path, sink) {
  const open = (flags) => (0, import_node_fs10.openSync)(path, flags | import_node_fs10.constants.O_NONBLOCK);
  const reader = new import_node_net.Socket({ fd: open(import_node_fs10.constants.O_RDONLY), readable: true, writable: false });
  const writer = new import_node_net.Socket({ fd: open(import_node_fs10.constants.O_WRONLY), readable: false, writable: true });
  const marker = new EndMarker();
  const markerSeen = new Promise((resolve8, reject) => {
    reader.on("error", reject);
    writer.on("error", reject);
    reader.on("data", (chunk) => {
      const data = marker.push(chunk);
      if (marker.trailer !== void 0) resolve8();
      deliver(data, sink, reader);
    });
  });
  return {
    async drain() {
      writer.write(marker.text);
      try {
        await markerSeen;
      } finally {
        reader.destroy();
        writer.destroy();
      }
    }
  };
}

// src/process/pipes.ts
var import_node_child_process4 = require("node:child_process");
var import_node_fs11 = require("node:fs");

// src/process/exit-status.ts
var import_node_os2 = require("node:os");
function exitCodeOf(code2, signal) {
  return signal ? 128 + import_node_os2.constants.signals[signal] : code2 ?? 1;
}

// src/process/pipes.ts
function startOnPipes(command, fifo, sink) {
  const output = readFifo(fifo, sink);
  const childEnd = (0, import_node_fs11.openSync)(fifo, import_node_fs11.constants.O_WRONLY);
  const exited = new Promise((resolve8, reject) => {
    (0, import_node_child_process4.spawn)(command.file, command.args, {
      cwd: command.cwd,
      env: command.env,
      stdio: ["ignore", childEnd, childEnd],
      detached: true
    }).on("error", reject).on("exit", (code2, signal) => resolve8({ code: exitCodeOf(code2, signal), signal, drained: true }));
  });
  (0, import_node_fs11.closeSync)(childEnd);
  return { exit: exited.finally(() => output.drain()) };
}

// src/record/decoder.ts
function eventDecoder(onEvent) {
  let unfinished = "";
  return (chunk) => {
    const lines = chunk.toString("latin1").split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onEvent(parse(line));
  };
}
function parse(line) {
  try {
    const event = line.startsWith('{"event":"stats"') ? parseExact(line) : JSON.parse(line);
    if (typeof event.event === "string") return event;
  } catch {
  }
  return { event: "fault", message: "an event could not be read" };
}

// src/record/ansible-error.ts
var ERROR_START = /^(?:ERROR! |\[ERROR\]: |ansible[\w-]*: error: )/;
var OTHER_START = /^(?:(?:PLAY|TASK|RUNNING HANDLER) \[|PLAY RECAP|NO MORE HOSTS|(?:fatal|failed|ok|changed): \[|usage: )/;
var TASK_ERROR = /^\[ERROR\]: Task failed/;
var PLACES = [/The error appears to be in '(.+?)': line (\d+)/, /^Origin: (.+?):(\d+)(?::\d+)?$/m];
var LAST_LINES = 15;
function explainEnding(result, { exact, unreachedStart }, ending, locate) {
  const message = whatWentWrong(result, exact, ending);
  if (!message) {
    const skippedAll = `--start-at-task found no task named "${unreachedStart}", so nothing ran. It sees no task inside a dynamic include.`;
    return unreachedStart !== null && result.matched ? fault("ansible_error", skippedAll) : null;
  }
  if (ending.signal) return fault("ansible_error", message);
  const tail = ending.logTail();
  const mayLeak = result.failures.some(({ noLog }) => noLog);
  const hasRun = result.plays.length > 0;
  const detail = (mayLeak && result.complete ? "" : lastError(tail)) || (hasRun ? "" : lastLines(tail));
  const [, file, line] = PLACES.map((place) => place.exec(detail)).find(Boolean) ?? [];
  return {
    ...fault("ansible_error", message, detail),
    ...file ? { file: locate(file), line: Number(line) } : {}
  };
}
function whatWentWrong(result, exact, { code: code2, signal, drained }) {
  if (!drained) return "The terminal closed before all of Ansible's output was read.";
  if (signal) return `Ansible was killed by ${signal}.`;
  if (code2 === 0) {
    return result.complete ? null : "Ansible exited with 0, but its stats never arrived, so nothing shows what it did.";
  }
  const has = (state) => result.hosts.some((host) => host.state === state);
  const explained = code2 === 2 && has("failed") || code2 === 4 && has("unreachable");
  if (explained && exact && result.complete) return null;
  if (code2 === 2 && has("unreachable") && has("incomplete") && exact && result.complete) return null;
  return `Ansible stopped with exit code ${code2}.`;
}
function lastError(log) {
  const lines = log.split("\n");
  const start = lines.findLastIndex((line) => ERROR_START.test(line) && !TASK_ERROR.test(line));
  if (start < 0) return "";
  const rest = lines.slice(start);
  const length = rest.findIndex((line) => OTHER_START.test(line) || TASK_ERROR.test(line));
  const block = length < 0 ? rest : rest.slice(0, length);
  return cutEnd(block.join("\n").trim(), MAX_MESSAGE_LENGTH);
}
function lastLines(log) {
  return cutEnd(log.trim().split("\n").slice(-LAST_LINES).join("\n"), MAX_MESSAGE_LENGTH);
}

// src/record/failure-texts.ts
var ROOM = { fatal: 4e6, handled: 1e6 };
var LEFT_OUT = "(This run has too many different messages to keep them all. The log has this one.)";
var FailureTexts = class {
  #redactor;
  #details = /* @__PURE__ */ new Map();
  #room = { ...ROOM };
  #sampled = /* @__PURE__ */ new Set();
  #order = /* @__PURE__ */ new Map();
  #leftOut = 0;
  constructor(redactor) {
    this.#redactor = redactor;
  }
  keep(task, { kind, outcome, noLog, message, stderr, rc }) {
    if (!this.#order.has(task)) this.#order.set(task, this.#order.size);
    const keyOf = (texts) => JSON.stringify({ task: this.#order.get(task), kind, noLog, ...texts, rc });
    let key = keyOf({ message: cleanMessage(message, this.#redactor), stderr: cleanMessage(stderr, this.#redactor) });
    if (!this.#details.has(key) && !this.#takeRoom(task, outcome === "fatal" ? "fatal" : "handled", key.length)) {
      key = keyOf({ message: LEFT_OUT, stderr: "" });
      this.#leftOut++;
    }
    const detail = this.#details.get(key) ?? { ...JSON.parse(key), task };
    this.#details.set(key, detail);
    return detail;
  }
  /** By when each task first failed. */
  sorted(failures) {
    return failures.toSorted((a, b) => (this.#order.get(a.task) ?? 0) - (this.#order.get(b.task) ?? 0));
  }
  notes() {
    if (this.#leftOut === 0) return [];
    const limits = `${ROOM.fatal / 1e6} million characters for fatal failures and ${ROOM.handled / 1e6} million for handled ones`;
    return [warning2(`The messages of ${this.#leftOut} failures are only in the log: a run keeps ${limits}.`)];
  }
  #takeRoom(task, kind, size) {
    const sample = `${this.#order.get(task)} ${kind}`;
    if (this.#room[kind] < size && this.#sampled.has(sample)) return false;
    this.#sampled.add(sample);
    this.#room[kind] -= size;
    return true;
  }
};

// src/record/host-tracker.ts
var HostTracker = class {
  #hosts = /* @__PURE__ */ new Map();
  #withOpenFailure = /* @__PURE__ */ new Set();
  /** Each of these three has the position of the play in which it happened. */
  #held = /* @__PURE__ */ new Map();
  #dropped = /* @__PURE__ */ new Map();
  /** Hosts that a batch passed over because Ansible held them failed. */
  #passedOver = /* @__PURE__ */ new Map();
  #play = -1;
  #batch = [];
  #awaitingBatch = /* @__PURE__ */ new Set();
  get(name) {
    let host = this.#hosts.get(name);
    if (!host) {
      host = { name, number: this.#hosts.size, counts: [], failures: [] };
      this.#hosts.set(name, host);
    }
    return host;
  }
  /** The same names, as the one copy of each that is kept. */
  known(names) {
    return names.map((name) => this.get(name).name);
  }
  startPlay(targets) {
    this.#play++;
    this.#awaitingBatch = new Set(targets);
  }
  startBatch(names) {
    this.#batch = names;
    for (const name of names) {
      this.#awaitingBatch.delete(name);
      const since = this.#held.get(name);
      if (since !== void 0) this.#passedOver.set(name, since);
    }
  }
  abandonBatch() {
    for (const name of this.#batch) if (!this.#dropped.has(name)) this.#dropped.set(name, this.#play);
  }
  /** `meta: end_play` means the later batches to be left out. */
  endPlay() {
    this.#awaitingBatch.clear();
  }
  fail(host, detail, report, task, round) {
    const { outcome, guarding, rescuing, items } = report;
    const [block] = rescuing;
    const cause = block === void 0 ? void 0 : causeOfRescue(host, block)?.stumble;
    host.failures.push({ detail, outcome, task, guarding, stumble: { task: task.trail, round, items, cause } });
    if (outcome === "fatal") this.#withOpenFailure.add(host);
  }
  /** Ansible does not say which hosts a meta task is for, so with no `host` it stands for the batch. */
  noteRescue(blocks2, host) {
    for (const each2 of host ? [host] : this.#openInBatch()) {
      const guarded = each2.failures.filter(({ guarding }) => guarding.some((block) => blocks2.includes(block)));
      const causes = blocks2.flatMap((block) => causeOfRescue(each2, block) ?? []);
      for (const failure of [...guarded, ...causes])
        if (failure.detail.kind === "failed") failure.evidence ??= "rescued";
    }
  }
  noteClearing() {
    for (const host of this.#openInBatch()) for (const failure of host.failures) failure.evidence ??= "cleared";
    for (const name of this.#batch) this.#passedOver.delete(name);
  }
  /** Ansible counts some failures as fatal, and then lets the host go on. */
  hold(failed, unreachable) {
    this.#held = new Map([...failed, ...unreachable].map((name) => [name, this.#held.get(name) ?? this.#play]));
    const heldAs = { failed: new Set(failed), unreachable: new Set(unreachable) };
    for (const host of this.#withOpenFailure) {
      if (this.#passedOver.has(host.name)) continue;
      const open = host.failures.filter(({ outcome }) => outcome === "fatal");
      for (const failure of open) {
        const wentOn = !heldAs[failure.detail.kind].has(host.name) || failure !== open.at(-1);
        if (!wentOn || !failure.evidence) continue;
        failure.outcome = failure.evidence;
        if (failure.outcome === "rescued") failure.task.mark(host.number, failure.stumble.round, MARK.rescued);
      }
    }
  }
  finish(ending, neverBegan) {
    if (ending.succeeded) this.hold([], []);
    else if (!ending.complete) this.abandonBatch();
    const at = (play) => (name) => [name, play];
    const cutShort = new Map([
      ...neverBegan.flatMap(({ hosts: hosts2 }) => [...hosts2]).map(at(this.#play + 1)),
      ...[...this.#awaitingBatch].map(at(this.#play)),
      ...ending.succeeded ? [] : [...this.#dropped, ...this.#held],
      ...this.#passedOver
    ]);
    for (const name of cutShort.keys()) this.get(name);
    const halts = /* @__PURE__ */ new Map();
    const hosts = [...this.#hosts.values()].sort(byName).map((host) => {
      const fatal = host.failures.filter(({ outcome }) => outcome === "fatal");
      const stumbles = fatal.map(({ stumble }) => stumble);
      const play = Math.min(cutShort.get(host.name) ?? Infinity, stumbles[0]?.task.play ?? Infinity);
      if (play !== Infinity) halts.set(host.name, { play, stumbles });
      return { ...host, state: stateOf(fatal, cutShort.has(host.name)) };
    });
    return { hosts, failures: groupFailures(hosts), halts };
  }
  #openInBatch() {
    if (this.#withOpenFailure.size === 0) return [];
    return this.#batch.map((name) => this.get(name)).filter((host) => this.#withOpenFailure.has(host));
  }
};
function causeOfRescue({ failures }, block) {
  return failures.findLast(
    ({ outcome, guarding, task }) => outcome !== "ignored" && (guarding.includes(block) || task.trail.handler)
  );
}
function stateOf(fatal, cutShort) {
  const kinds = fatal.map(({ detail }) => detail.kind);
  if (kinds.includes("failed")) return "failed";
  if (kinds.includes("unreachable")) return "unreachable";
  return cutShort ? "incomplete" : "ok";
}
function groupFailures(hosts) {
  const groups = /* @__PURE__ */ new Map();
  for (const host of hosts) {
    for (const { detail, outcome } of host.failures) {
      const byOutcome = groups.get(detail) ?? {};
      groups.set(detail, byOutcome);
      byOutcome[outcome] ??= { ...detail, outcome, hosts: [] };
      byOutcome[outcome].hosts.push(host.name);
    }
  }
  return [...groups.values()].flatMap((byOutcome) => Object.values(byOutcome));
}

// src/record/play-tracker.ts
var PlayTracker = class {
  #started = [];
  #upcoming = [];
  get current() {
    return { name: this.#started.at(-1)?.trail.name ?? "", position: this.#started.length - 1 };
  }
  expect(plays) {
    this.#upcoming = plays;
  }
  start({ name, outsideLimit, passedOn }, hosts, time) {
    this.#upcoming.shift();
    const trail = { name, began: true, hosts: new Set(hosts), open: false, outsideLimit, passedOn };
    this.#started.push({ trail, start: time, batches: [] });
  }
  startBatch(hosts, time) {
    if (hosts.length > 0) this.#started.at(-1)?.batches.push({ start: time, hosts });
  }
  /** The plays that never began, which after the last playbook's last play are none. */
  get neverBegan() {
    const rest = { began: false, outsideLimit: [], passedOn: [] };
    return this.#upcoming.map(({ name, hosts, open }) => ({ name, hosts: new Set(hosts), open, ...rest }));
  }
  get began() {
    return this.#started.map(({ trail }) => trail);
  }
  finish(time, positionOf) {
    return this.#started.map(({ trail, start, batches }, position) => {
      const end = this.#started[position + 1]?.start ?? time;
      return {
        name: trail.name,
        position,
        ...spanOf(start, end),
        hostCount: trail.hosts.size,
        batches: batches.map((batch, index) => ({
          ...spanOf(batch.start, batches[index + 1]?.start ?? end),
          hosts: batch.hosts.map(positionOf)
        }))
      };
    });
  }
};
function spanOf(start, end) {
  return { start: roundSeconds(start), duration: roundSeconds(Math.max(0, end - start)) };
}

// src/record/tracked-task.ts
function displayName({ role, name }) {
  return role ? `${role} : ${name}` : name;
}
var TrackedTask = class {
  trail;
  #rounds = [];
  #skippedItems = /* @__PURE__ */ new Map();
  /** Hosts that it changed though their mark says something worse. */
  #changedToo = /* @__PURE__ */ new Set();
  #running = 0;
  #start;
  #duration = 0;
  /** Time up to here is already in the duration. */
  #countedTo = 0;
  constructor(event, location, play) {
    this.trail = {
      ref: { play: play.name, name: displayName(event), ...location },
      play: play.position,
      site: JSON.stringify([play.position, event.path, event.action, event.written]),
      handler: event.handler,
      once: event.once,
      guard: event.action === "fail",
      rounds: this.#rounds,
      skippedItems: this.#skippedItems
    };
  }
  /** A task begins once for each `serial` batch, and under the free strategy once for each host. */
  begin(time) {
    this.#start ??= time;
    if (this.#running === 0) this.#countedTo = time;
  }
  notify(host) {
    const round = this.#roundsOf(host);
    if (this.#rounds[round - 1]?.[host] !== MARK.notified) this.mark(host, round, MARK.notified);
  }
  startOn(host) {
    const round = this.#roundsOf(host);
    this.mark(host, this.#rounds[round - 1]?.[host] === MARK.notified ? round - 1 : round, MARK.running);
    this.#running++;
  }
  /** Returns the round. A second result with no second start, as for a missing include, replaces the first. */
  endOn(host, mark, time, more) {
    const round = Math.max(0, this.#roundsOf(host) - 1);
    if (this.#rounds[round]?.[host] === MARK.running) this.#running--;
    this.mark(host, round, mark);
    if (more.changed && mark !== MARK.changed) this.#changedToo.add(host);
    if (more.skippedItems) this.#skippedItems.set(itemKey(host, round), more.skippedItems);
    this.#countUpTo(time);
    return round;
  }
  mark(host, round, mark) {
    let marks = this.#rounds[round] ?? new Uint8Array(0);
    if (host >= marks.length) {
      const longer = new Uint8Array(Math.ceil((host + 1) * 1.5));
      longer.set(marks);
      marks = this.#rounds[round] = longer;
    }
    marks[host] = mark;
  }
  /** `hosts` are in the result's order. */
  finish(hosts, time, complete) {
    const { ref, handler, once } = this.trail;
    if (!complete && this.#running > 0) this.#countUpTo(time);
    const having = (mark) => {
      const rounds = this.#rounds.filter((marks2) => marks2.includes(mark));
      return ({ number }) => rounds.some((marks2) => marks2[number] === mark);
    };
    const entry = (test) => {
      const names = hosts.filter(test).map(({ name }) => name);
      return names.length > 0 ? [{ task: ref, hosts: names }] : [];
    };
    const changed = having(MARK.changed);
    const marks = Uint8Array.from(
      hosts,
      ({ number }) => this.#rounds.reduce((mark, round) => moreTelling(mark, round[number] ?? 0), 0)
    );
    const ranForAll = once && this.#start !== void 0;
    const span = { start: roundSeconds(this.#start ?? time), duration: roundSeconds(this.#duration) };
    const shown2 = ranForAll ? marks.map((mark) => mark === MARK.notified ? 0 : mark) : marks;
    return {
      tasks: [{ ...ref, ...span, handler, marks: encodeMarks(shown2) }],
      changes: entry((host) => changed(host) || this.#changedToo.has(host.number)),
      inFlight: complete ? [] : entry(having(MARK.running))
    };
  }
  /** The rounds that a host has are the first ones, so they can be counted by halving. */
  #roundsOf(host) {
    let [low, high] = [0, this.#rounds.length];
    while (low < high) {
      const middle = low + high >> 1;
      if (this.#rounds[middle]?.[host]) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  #countUpTo(time) {
    if (this.#start === void 0) return;
    this.#duration += Math.max(0, time - this.#countedTo);
    this.#countedTo = time;
  }
};

// src/record/recorder.ts
var MAX_WARNINGS = 200;
var MAX_DIFF_TEXT = 4e6;
var CHANGED = 1;
var DEGRADED = "This version of Ansible hides the internals that show which hosts it dropped. The counts and the exit code still decide the verdict, but rescues are inferred, incomplete_hosts may miss hosts, and no failure is tolerated or retried.";
var UNKNOWN_TASK = {
  event: "task",
  id: 0,
  name: "unknown task",
  written: "",
  role: "",
  path: "",
  action: "",
  handler: false,
  once: false,
  pause: null
};
var Recorder = class {
  #hosts = new HostTracker();
  #plays = new PlayTracker();
  #tasks = /* @__PURE__ */ new Map();
  #failureTexts;
  #diffs = /* @__PURE__ */ new Map();
  #warnings = /* @__PURE__ */ new Set();
  #problems = /* @__PURE__ */ new Set();
  #redactor;
  #locate;
  /** Seconds since the epoch. */
  #began;
  #diffText = 0;
  #version = null;
  #customStats = emptyResult().customStats;
  #unmatched;
  /** It has taken effect unless the next event says that it was skipped. */
  #meta;
  #statsAreFinal = false;
  constructor(began, redactor, locate) {
    this.#began = began;
    this.#redactor = redactor;
    this.#locate = locate;
    this.#failureTexts = new FailureTexts(redactor);
  }
  record(event) {
    if (this.#meta) this.#settleMeta(this.#meta, event);
    this.#handlers[event.event]?.(event);
  }
  #handlers = {
    hello: ({ version }) => {
      this.#version = version;
    },
    degraded: () => this.#problems.add(DEGRADED),
    fault: ({ message }) => this.#problems.add(`The stats plugin had a fault (${message}), so details may be missing.`),
    upcoming: ({ plays }) => this.#plays.expect(plays),
    play: (event) => {
      const hosts = this.#hosts.known(event.hosts);
      this.#statsAreFinal = false;
      this.#hosts.startPlay(hosts);
      this.#plays.start(event, hosts, event.time - this.#began);
    },
    batch: (event) => {
      const hosts = this.#hosts.known(event.hosts);
      this.#hosts.startBatch(hosts);
      this.#plays.startBatch(hosts, event.time - this.#began);
    },
    abandoned: () => this.#hosts.abandonBatch(),
    held: ({ failed, unreachable }) => this.#hosts.hold(failed, unreachable),
    task: (event) => this.#define(event),
    begin: ({ task, time }) => this.#tasks.get(task)?.begin(time - this.#began),
    meta: (event) => {
      this.#meta = event;
      if (event.rescuing.length > 0) this.#hosts.noteRescue(event.rescuing);
    },
    rescuing: ({ host, blocks: blocks2 }) => this.#hosts.noteRescue(blocks2, this.#hosts.get(host)),
    notified: ({ task, host }) => this.#tasks.get(task)?.notify(this.#hosts.get(host).number),
    start: ({ task, host }) => this.#tasks.get(task)?.startOn(this.#hosts.get(host).number),
    result: (event) => this.#result(event),
    counts: ({ host, counts }) => {
      this.#hosts.get(host).counts = counts;
    },
    diff: (event) => this.#diff(event),
    warning: ({ text }) => this.#warnings.size < MAX_WARNINGS && this.#warnings.add(oneLine(cleanMessage(text, this.#redactor))),
    stats: ({ hosts, custom }) => {
      this.#statsAreFinal = true;
      for (const [name, counts] of hosts) this.#hosts.get(name).counts = counts;
      this.#customStats = custom;
    },
    unmatched: (event) => {
      this.#unmatched = event;
    }
  };
  finish(purpose, ending) {
    const hasStats = this.#statsAreFinal && !ending.stoppedBy;
    const duration2 = ending.time - this.#began;
    const { began, neverBegan } = this.#plays;
    const succeeded = hasStats && ending.code === 0;
    const { hosts, failures, halts } = this.#hosts.finish({ succeeded, complete: hasStats }, neverBegan);
    const positions = new Map(hosts.map(({ name }, position) => [name, position]));
    const tasks = [...this.#tasks.values()];
    const finished = tasks.map((task) => task.finish(hosts, duration2, hasStats));
    const result = emptyResult({
      ansibleVersion: this.#version,
      startedAt: new Date(this.#began * 1e3).toISOString(),
      duration: roundSeconds(duration2),
      exitCode: ending.code,
      complete: hasStats || ending.listOnly && ending.code === 0 && !ending.stoppedBy,
      matched: hosts.length > 0,
      hosts: hosts.map(({ name, state, counts }) => ({ name, state, counts: countsFrom(counts) })),
      plays: this.#plays.finish(duration2, (name) => positions.get(name) ?? 0),
      skippedPlays: neverBegan.filter(({ open }) => open).map(({ name }) => name),
      tasks: finished.flatMap((each2) => each2.tasks),
      failures: this.#failureTexts.sorted(failures),
      changes: finished.flatMap((each2) => each2.changes),
      diffs: joinDistinctHosts([...this.#diffs.values()]),
      inFlight: finished.flatMap((each2) => each2.inFlight),
      unmatched: (this.#unmatched?.words ?? []).map(({ path, ...word }) => ({
        ...word,
        ...locateTask(path, this.#locate)
      })),
      customStats: this.#customStats,
      ansibleWarnings: [...this.#warnings],
      notes: [...[...this.#problems].map(warning2), ...this.#failureTexts.notes()]
    });
    const seen = { exact: this.#problems.size === 0, unreachedStart: this.#unmatched?.start ?? null };
    return {
      purpose,
      result: { ...result, fault: ending.stoppedBy ?? explainEnding(result, seen, ending, this.#locate) },
      hostNumbers: new Map(hosts.map(({ name, number }) => [name, number])),
      tasks: tasks.map(({ trail }) => trail),
      plays: [...began, ...neverBegan],
      halts
    };
  }
  #define(event) {
    const task = new TrackedTask(event, locateTask(event.path, this.#locate), this.#plays.current);
    this.#tasks.set(event.id, task);
    return task;
  }
  #settleMeta({ task, action }, next) {
    if (["alive", "diff", "warning", "fault"].includes(next.event)) return;
    this.#meta = void 0;
    if (next.event === "result" && next.task === task && next.skipped) return;
    if (action === "clear_host_errors") this.#hosts.noteClearing();
    else if (action === "end_play") this.#hosts.endPlay();
  }
  #result(event) {
    const { failure, skippedItems } = event;
    const host = this.#hosts.get(event.host);
    const changed = event.changed ?? event.counts[CHANGED] > (host.counts[CHANGED] ?? 0);
    host.counts = event.counts;
    const task = this.#tasks.get(event.task) ?? this.#define({ ...UNKNOWN_TASK, id: event.task });
    const round = task.endOn(host.number, markOf(event, changed), event.time - this.#began, { changed, skippedItems });
    if (failure) this.#hosts.fail(host, this.#failureTexts.keep(task.trail.ref, failure), failure, task, round);
  }
  #diff({ task, host, path, text, omitted }) {
    const ref = this.#tasks.get(task)?.trail.ref;
    if (!ref) return;
    let content = { path, text: cleanText(text, this.#redactor), omitted };
    let key = JSON.stringify([task, content]);
    if (!this.#diffs.has(key)) {
      this.#diffText += content.text.length;
      if (this.#diffText > MAX_DIFF_TEXT) {
        content = { path, text: "", omitted: omitted ?? "large" };
        key = JSON.stringify([task, content]);
      }
    }
    const diff = this.#diffs.get(key) ?? { task: ref, hosts: [], ...content };
    diff.hosts.push(this.#hosts.get(host).name);
    this.#diffs.set(key, diff);
  }
};
function markOf({ failure, skipped }, changed) {
  if (failure) return MARK[failure.outcome === "fatal" ? failure.kind : failure.outcome];
  if (skipped) return MARK.skipped;
  return changed ? MARK.changed : MARK.ok;
}

// src/step/key-relay.ts
var CTRL_C = 3;
var SECOND_FLUSH_MS = 250;
var KeyRelay = class {
  #type;
  #cancel;
  #pauseTasks = /* @__PURE__ */ new Set();
  #pause = "none";
  #early = [];
  #timer;
  constructor(type, cancel) {
    this.#type = type;
    this.#cancel = cancel;
  }
  observe(event) {
    if (event.event === "task" && event.pause) this.#pauseTasks.add(event.id);
    else if (event.event === "begin") this.#enter(this.#pauseTasks.has(event.task) ? "starting" : "none");
    else if (event.event === "prompt") this.#enter(event.kind === "pause" ? "listening" : "none");
    else if (event.event === "result") this.#enter("none");
  }
  press(keys) {
    const insists = keys.includes(CTRL_C) && this.#early.some((early) => early.includes(CTRL_C));
    if (keys.includes(CTRL_C) && (this.#pause === "none" || insists)) this.#cancel();
    else if (this.#pause === "starting") this.#early.push(keys);
    else this.#send(keys);
  }
  #send(keys) {
    this.#type(keys);
    if (keys.at(-1) !== CTRL_C) return;
    this.#pause = "starting";
    this.#timer = setTimeout(() => this.#enter("listening"), SECOND_FLUSH_MS).unref();
  }
  #enter(state) {
    clearTimeout(this.#timer);
    this.#pause = state;
    if (state === "starting") return;
    for (const keys of this.#early.splice(0)) this.press(keys);
  }
};

// src/step/responder.ts
var ENTER = "\r";
var INTERRUPTS = { continue: "C", abort: "A" };
var NO_SECRET = /^(?:.{0,3}|true|false|none|null)$/i;
var Responder = class {
  #options;
  #used = /* @__PURE__ */ new Set();
  #warnings = /* @__PURE__ */ new Set();
  #tasks = /* @__PURE__ */ new Map();
  #current;
  constructor(options) {
    this.#options = options;
  }
  /** Returns the keys to type, if any. */
  respond(event) {
    if (event.event === "task") this.#tasks.set(event.id, event);
    else if (event.event === "begin") this.#current = this.#tasks.get(event.task);
    else if (event.event === "result" && !event.skipped && !event.failure) this.#noteSkippedGate(event.task);
    else if (event.event === "prompt") return this.#prompt(event);
    return void 0;
  }
  notes() {
    const unused = [...this.#options.answers.keys()].filter((name) => !this.#used.has(name));
    const texts = [...this.#warnings, ...unused.map((name) => `answers has "${name}", but no prompt used it.`)];
    return texts.map((text) => ({ level: "warning", text }));
  }
  #prompt(event) {
    const { attended, stop } = this.#options;
    if (event.kind === "pause") return event.timed ? this.#timedPause() : this.#promptingPause(event.hidden);
    if (event.kind === "variable") return this.#variable(event);
    if (!attended) {
      const task = this.#current ? displayName(this.#current) : "a task";
      stop(
        fault(
          "unanswered_prompt",
          `The debugger opened at "${task}", and answers cannot drive it: turn the debugger off for this run.`
        )
      );
    }
    return void 0;
  }
  #variable({ name, hidden, hasDefault }) {
    const answer = this.#take(name, hidden);
    if (answer !== void 0) return answer + ENTER;
    if (this.#options.attended) return void 0;
    if (hasDefault) return ENTER;
    const message = `vars_prompt asks for "${name}", which has no default: give it in answers or extra_vars.`;
    this.#options.stop(fault("unanswered_prompt", message));
    return void 0;
  }
  #promptingPause(hidden) {
    const answer = this.#take(this.#nameFor(this.#current), hidden);
    return answer === void 0 && this.#options.attended ? void 0 : (answer ?? "") + ENTER;
  }
  #timedPause() {
    const name = this.#nameFor(this.#current);
    const answer = this.#take(name, false)?.toLowerCase();
    if (answer === void 0) return void 0;
    if (Object.hasOwn(INTERRUPTS, answer)) return INTERRUPTS[answer];
    this.#warnings.add(
      `The timed pause "${name}" takes only continue or abort as its answer, so it ran its full time.`
    );
    return void 0;
  }
  #noteSkippedGate(id) {
    const task = this.#tasks.get(id);
    if (task?.pause !== "prompting" || this.#options.attended || this.#nameFor(task) !== void 0) return;
    this.#warnings.add(
      `Nobody answered the pause "${displayName(task)}", so that gate was skipped. Give its answer in answers.`
    );
  }
  /** The name under which `answers` has this task: with its role, or without. */
  #nameFor(task) {
    return task && [displayName(task), task.name].find((name) => this.#options.answers.has(name));
  }
  #take(name, hidden) {
    const answer = name === void 0 ? void 0 : this.#options.answers.get(name);
    if (name === void 0 || answer === void 0) return void 0;
    this.#used.add(name);
    if (hidden && !NO_SECRET.test(answer.trim())) this.#options.addSecret(answer.trim());
    return answer;
  }
};

// src/step/playbook-runner.ts
var UNATTENDED_SIZE = { columns: 120, rows: 40 };
var ERROR_TAIL_BYTES = 64 * 1024;
var NEVER_ENDED = { code: 137, signal: "SIGKILL", drained: false };
var now = () => Date.now() / 1e3;
var PlaybookRunner = class {
  #context;
  #setUp;
  #commandFor;
  #startOnTerminal;
  #responder;
  #locate;
  #runs = 0;
  constructor(context, setUp, commandFor, startOnTerminal) {
    this.#context = context;
    this.#setUp = setUp;
    this.#commandFor = commandFor;
    this.#startOnTerminal = startOnTerminal;
    this.#responder = new Responder({
      answers: setUp.settings.answers,
      attended: setUp.attended,
      addSecret: (secret) => context.addSecret(secret),
      stop: (cause) => context.stopper.stop(cause)
    });
    this.#locate = context.locatorFrom(setUp.directory);
  }
  notes() {
    return this.#responder.notes();
  }
  /** `leaveOut` are hosts within the limit that this run must not touch. */
  async run(purpose, limit, leaveOut = []) {
    const { log, stopper, redactor } = this.#context;
    const { settings } = this.#setUp;
    stopper.throwIfStopped();
    const logStart = log.file.size;
    const began = now();
    let recorder = new Recorder(began, redactor, this.#locate);
    const orders = { limit: settings.limit ?? [], leaveOut, sharded: settings.shard !== null };
    const exit = await this.#execute(limit, orders, (event) => {
      if (event.event === "hello") recorder = new Recorder(began, redactor, this.#locate);
      recorder.record(event);
    });
    log.flush();
    const logTail = () => log.file.tail(ERROR_TAIL_BYTES, logStart);
    const run = recorder.finish(purpose, {
      ...exit,
      logTail,
      time: now(),
      stoppedBy: stopper.fault,
      listOnly: settings.listOnly
    });
    this.#context.debug(() => `The ${purpose} run ended: ${describeRun(run, exit)}.`);
    if (exit.signal || !exit.drained || run.result.inFlight.length > 0) await stopper.endProcesses();
    return run;
  }
  async #execute(limit, orders, record) {
    const { folder, settings } = this.#setUp;
    const { stopper, frontend, log } = this.#context;
    const eventPipe = (0, import_node_path9.join)(folder.tools, `events-${++this.#runs}`);
    const outputPipe = (0, import_node_path9.join)(folder.tools, `output-${this.#runs}`);
    makeFifos([eventPipe, outputPipe]);
    (0, import_node_fs12.writeFileSync)(`${eventPipe}.orders`, JSON.stringify(orders));
    const command = this.#commandFor(limit, settings.playbooks, { PLAYBOOK_ACTION_EVENTS: eventPipe });
    log.say(`$ ${[(0, import_node_path9.basename)(command.file), ...command.args].map(displayed).join(" ")}`);
    const child = this.#start(command, outputPipe);
    const { terminal } = child;
    const cancel = () => stopper.stop(fault("cancelled", "The run was cancelled by Ctrl+C."));
    const relay = terminal && frontend.keyboard ? new KeyRelay(terminal.type, cancel) : void 0;
    const events = readFifo(
      eventPipe,
      eventDecoder((event) => {
        stopper.noteActivity();
        if (stopper.fault && isCausedByStop(event)) return;
        record(event);
        relay?.observe(event);
        const keys = this.#responder.respond(event);
        if (keys !== void 0) terminal?.type(keys);
      })
    );
    const detach = terminal && frontend.keyboard?.attach((keys) => relay?.press(keys), terminal.resize);
    const tellPlugin = () => this.#context.attempt("The plugin could not be told to stop", () => (0, import_node_fs12.writeFileSync)(`${eventPipe}.stop`, ""));
    stopper.signal.addEventListener("abort", tellPlugin);
    try {
      return await stopper.watch(child.exit, terminal?.keeperPid) ?? NEVER_ENDED;
    } catch (error2) {
      throw new FaultError(
        "setup_error",
        `ansible-playbook could not be started (${messageOf(error2)}). Check its installation.`
      );
    } finally {
      stopper.signal.removeEventListener("abort", tellPlugin);
      detach?.();
      await events.drain();
    }
  }
  #start(command, outputPipe) {
    const [context, startOnTerminal] = [this.#context, this.#startOnTerminal];
    const size = context.frontend.keyboard?.size() ?? UNATTENDED_SIZE;
    return startOnTerminal ? startOnTerminal(command, size, context.output) : startOnPipes(command, outputPipe, context.output);
  }
};
function describeRun({ result }, { code: code2, signal, drained }) {
  const states = HOST_STATES.map((state) => `${hostsThatEnded(result, state).length} ${state}`).join(", ");
  const stats = result.complete ? "final stats" : "no final stats";
  return `exit code ${code2}${signal ? ` (${signal})` : ""}, ${drained ? "" : "not "}drained, ${stats}; hosts: ${states}`;
}
function isCausedByStop(event) {
  return event.event === "result" ? event.failure !== void 0 : ["stats", "held", "prompt", "upcoming"].includes(event.event);
}
function displayed(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word);
}

// src/ansible/callback-path.ts
var import_node_fs13 = require("node:fs");
var import_node_path10 = require("node:path");
var PLUGIN = "playbook_action.py";
async function callbackPlugin(setUp) {
  const folder = (0, import_node_path10.dirname)(setUp.folder.writeTool("callback/__pycache__", ""));
  (0, import_node_fs13.symlinkSync)((0, import_node_path10.join)(setUp.assets, "callback", PLUGIN), (0, import_node_path10.join)(folder, PLUGIN));
  return { env: { ANSIBLE_CALLBACK_PLUGINS: `${await userCallbackPath(setUp)}:${folder}` } };
}
async function userCallbackPath({ env, config, run }) {
  if (env.ANSIBLE_CALLBACK_PLUGINS) return env.ANSIBLE_CALLBACK_PLUGINS;
  if (config.get("callback_plugins") === void 0 && config.get("home") === void 0) {
    return `${env.ANSIBLE_HOME ?? "~/.ansible"}/plugins/callback:/usr/share/ansible/plugins/callback`;
  }
  const program = requireProgram("ansible-config", env, INSTALL_ANSIBLE);
  const plain = { ANSIBLE_PAGER: "cat", PAGER: "cat", ANSIBLE_FORCE_COLOR: "False", ANSIBLE_VERBOSITY: "0" };
  const { stdout, stderr } = await run(program, ["dump", "--format", "json"], { env: plain });
  try {
    const settings = JSON.parse(stdout.slice(stdout.search(/^\[\s*[{\n]/m)));
    const path = settings.find(({ name }) => name === "DEFAULT_CALLBACK_PLUGIN_PATH");
    if (path) return path.value.join(":");
  } catch {
  }
  throw new FaultError(
    "setup_error",
    "ansible-config could not read the configuration. Check ansible.cfg.",
    stderr.trim()
  );
}

// src/ansible/configuration.ts
var import_node_path12 = require("node:path");

// src/setup/user-config.ts
var import_node_fs14 = require("node:fs");
var import_node_os3 = require("node:os");
var import_node_path11 = require("node:path");
var SETTING = /^([ \t]*([\w.-]+)[ \t]*[=:][ \t]*)(.*?)([ \t]+;.*)?$/gm;
var UserConfig = class {
  #env;
  #values = /* @__PURE__ */ new Map();
  /** `configuration` is the input, which stands in for any file. */
  constructor(env, directory, configuration2) {
    this.#env = env;
    for (const [, , key = "", value = ""] of (configuration2 || activeConfigText(env, directory)).matchAll(SETTING)) {
      this.#values.set(key.toLowerCase(), value);
    }
  }
  /** The value from the first of `variables` that is set, or else of `key` in any section of ansible.cfg. */
  get(key, ...variables) {
    return variables.map((name) => this.#env[name]).find((value) => value !== void 0) ?? this.#values.get(key);
  }
};
function activeConfigText(env, directory) {
  const named2 = env.ANSIBLE_CONFIG ? resolvePath(directory, env.ANSIBLE_CONFIG) : void 0;
  const isShared = ((statOf(directory)?.mode ?? 0) & 2) !== 0;
  const candidates = [
    ...named2 ? [named2, (0, import_node_path11.join)(named2, "ansible.cfg")] : [],
    ...isShared ? [] : [(0, import_node_path11.join)(directory, "ansible.cfg")],
    (0, import_node_path11.join)(env.HOME ?? (0, import_node_os3.homedir)(), ".ansible.cfg"),
    "/etc/ansible/ansible.cfg"
  ];
  for (const path of candidates.filter((candidate) => statOf(candidate)?.isFile())) {
    try {
      return (0, import_node_fs14.readFileSync)(path, "utf8").replaceAll("\r", "");
    } catch {
    }
  }
  return "";
}
function isTrue(setting) {
  return /^["']?(?:true|yes|on|1|y|t)["']?$/i.test(setting ?? "");
}

// src/ansible/configuration.ts
var PATH_KEY = /^(?:home|inventory|library|module_utils|local_tmp|gpg_keyring|\w+_(?:paths?|dir|file|plugins|folder|skeleton|cfg))$/;
var NOT_LOCAL_PATH = /^(?:enable_plugins|vars_plugins_enabled|control_path|async_dir|remote_\w+|display_\w+|show_\w+|use_\w+)$/;
function configuration({ settings, directory, folder }) {
  if (!settings.configuration) return {};
  const content = `${withAbsolutePaths(settings.configuration, directory)}
`;
  return { env: { ANSIBLE_CONFIG: folder.write({ name: "ansible.cfg", content }) } };
}
function withAbsolutePaths(configuration2, directory) {
  const absolute = (path) => /^(?:[/~$]|\{\{|$)/.test(path) ? path : (0, import_node_path12.resolve)(directory, path);
  return configuration2.replace(SETTING, (line, head, typedKey, value) => {
    const key = typedKey.toLowerCase();
    if (!PATH_KEY.test(key) || NOT_LOCAL_PATH.test(key) || /^(?:true|false|yes|no)$/i.test(value)) return line;
    const separator = key === "inventory" ? "," : ":";
    const paths = value.replace(/^(["'])(.*)\1$/, "$2").split(separator);
    return head + paths.map((path) => absolute(path.trim())).join(separator);
  });
}

// src/ansible/environment.ts
var WITHHELD = /^(?:INPUT_|STATE_|ANSIBLE_PLAYBOOK_ACTION_|PLAYBOOK_ACTION_|ACTIONS_RUNTIME_TOKEN$)/;
function inheritedEnvironment(env) {
  const kept = Object.entries(env).filter(([name, value]) => value !== void 0 && !WITHHELD.test(name));
  return Object.fromEntries(kept);
}
function defaults({ config, colour, attended }) {
  const env = { PYTHONUNBUFFERED: "1" };
  if (colour && !isTrue(config.get("nocolor", "ANSIBLE_NOCOLOR")) && !config.get("", "NO_COLOR")) {
    env.ANSIBLE_FORCE_COLOR = config.get("force_color", "ANSIBLE_FORCE_COLOR") ?? "True";
  } else {
    Object.assign(env, { ANSIBLE_FORCE_COLOR: "False", ANSIBLE_NOCOLOR: "True" });
  }
  if (config.get("any_unparsed_is_failed", "ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED") === void 0) {
    env.ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED = "True";
  }
  if (attended) return { env };
  const asking = {
    ask_pass: "ANSIBLE_ASK_PASS",
    ask_vault_pass: "ANSIBLE_ASK_VAULT_PASS",
    become_ask_pass: "ANSIBLE_BECOME_ASK_PASS"
  };
  for (const [key, variable] of Object.entries(asking)) if (isTrue(config.get(key, variable))) env[variable] = "False";
  return { env: { ...env, GIT_TERMINAL_PROMPT: "0" } };
}

// src/ansible/fast.ts
var import_node_os4 = require("node:os");
var MEMORY_PER_FORK = 128 * 1024 * 1024;
var FORKS_PER_CORE = 16;
var MAX_FORKS = 100;
var DEFAULT_FORKS = 5;
function forksFor(cores, memory) {
  return Math.max(DEFAULT_FORKS, Math.min(cores * FORKS_PER_CORE, Math.floor(memory / MEMORY_PER_FORK), MAX_FORKS));
}
function fast({ settings, config, say }) {
  if (!settings.fast) return {};
  const env = {};
  const memory = Math.min((0, import_node_os4.totalmem)(), process.constrainedMemory() || Infinity);
  const tunings = [
    { key: "pipelining", variables: ["ANSIBLE_PIPELINING", "ANSIBLE_SSH_PIPELINING"], value: "True" },
    { key: "forks", variables: ["ANSIBLE_FORKS"], value: String(forksFor((0, import_node_os4.availableParallelism)(), memory)) },
    // The default of a minute runs out while other hosts have their turn. The step closes them at its end.
    { key: "ssh_args", variables: ["ANSIBLE_SSH_ARGS"], value: "-C -o ControlMaster=auto -o ControlPersist=30m" },
    { key: "internal_poll_interval", variables: ["PLAYBOOK_ACTION_POLL_INTERVAL"], value: "0.01" }
  ];
  const hasForksOption = settings.options.some(({ name }) => name === "--forks");
  const isOwn = ({ key, variables }) => config.get(key, ...variables) !== void 0 || key === "forks" && hasForksOption;
  for (const tuning of tunings) {
    if (!isOwn(tuning)) env[tuning.variables[0]] = tuning.value;
    say(`fast: ${tuning.key} ${isOwn(tuning) ? "is left as you set it" : `= ${tuning.value}`}`);
  }
  return { env };
}

// src/ansible/sudo.ts
async function sudo({ settings, env, run }) {
  if (!settings.sudo) return {};
  const program = requireProgram("sudo", env, "Install it, or remove sudo: true if the job already runs as root.");
  const { code: code2, stderr } = await run(program, ["-n", "-E", "env", "true"]);
  if (code2 !== 0) {
    const message = "sudo: true needs a user who may run `sudo -E` without a password. For root on the hosts, use become instead.";
    throw new FaultError("setup_error", message, stderr.trim());
  }
  return {
    launch: (command) => ({
      ...command,
      file: program,
      // sudo replaces PATH even with -E.
      args: ["-n", "-E", "env", `PATH=${command.env.PATH}`, command.file, ...command.args]
    })
  };
}

// src/install/galaxy.ts
async function galaxy({ settings, env, folder, say, run }) {
  if (!settings.requirements) return {};
  const program = requireProgram("ansible-galaxy", env, INSTALL_ANSIBLE);
  const file = folder.pathOf(settings.requirements.source);
  for (const kind of settings.requirements.kinds) {
    const args = [kind, "install", "-r", file];
    say(`$ ansible-galaxy ${args.join(" ")}`);
    const { code: code2, stdout } = await run(program, args, { shown: true });
    if (code2 === 0) continue;
    const message = `ansible-galaxy could not install the requirements (exit code ${code2}), so the playbook did not run.`;
    throw new FaultError("setup_error", message, stdout);
  }
  return {};
}

// src/process/helper.ts
var DAEMON_GRACE_MS = 500;
var NO_INPUT = (() => {
});
var runHelper = async ({ file, args, cwd, env }, { onOutput } = {}) => {
  const { exec } = await Promise.resolve().then(() => __toESM(require("./vendor/actions-exec.js"), 1));
  const stdout = [];
  const stderr = [];
  const code2 = await exec(`"${file.replaceAll('"', '\\"')}"`, args, {
    cwd,
    env,
    input: NO_INPUT,
    silent: true,
    ignoreReturnCode: true,
    delay: DAEMON_GRACE_MS,
    listeners: {
      stdout: onOutput ?? ((chunk) => stdout.push(chunk)),
      stderr: onOutput ?? ((chunk) => stderr.push(chunk))
    }
  });
  return { code: code2 ?? 1, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
};

// src/ssh/ssh.ts
var import_node_child_process6 = require("node:child_process");
var import_node_fs17 = require("node:fs");
var import_node_path15 = require("node:path");

// src/ssh/host-keys.ts
var import_node_fs15 = require("node:fs");
var import_node_path13 = require("node:path");
var CHECKING_IS_ON = /^[^#\n]*ansible_(?:ssh_)?host_key_checking["']?\s*[:=]\s*["']?(?:true|yes|on|1)\b/im;
var MAX_DEPTH = 3;
var MAX_FILE_BYTES2 = 16 * 1024 * 1024;
async function pinningOptions({ folder, settings, run }, ssh2) {
  const file = folder.writeTool("known_hosts", settings.access.knownHosts);
  const noCommand = "KnownHostsCommand=none";
  const probe = await run(ssh2, ["-F", "/dev/null", "-G", "-o", noCommand, "host"]);
  return [
    "StrictHostKeyChecking=yes",
    `UserKnownHostsFile=${file}`,
    "GlobalKnownHostsFile=/dev/null",
    "NoHostAuthenticationForLocalhost=no",
    "VerifyHostKeyDNS=no",
    "UpdateHostKeys=no",
    ...probe.code === 0 ? [noCommand] : []
  ];
}
function insistsOnHostKeys({ settings, directory, config }) {
  if (isTrue(config.get("host_key_checking", "ANSIBLE_SSH_HOST_KEY_CHECKING", "ANSIBLE_HOST_KEY_CHECKING")))
    return true;
  const sources = [...settings.inventory, ...settings.extraVars];
  const inline = sources.flatMap((source) => typeof source === "string" ? [] : source.content);
  const words = settings.options.flatMap((option) => option.words);
  const named2 = [...words, ...config.get("inventory", "ANSIBLE_INVENTORY")?.split(",") ?? []];
  const paths = [...sources.filter((source) => typeof source === "string"), ...settings.playbooks, ...named2].map((path) => (0, import_node_path13.resolve)(directory, path.replace(/^(?:--[\w-]+=)?@?/, "").trim() || "/dev/null")).filter((path) => statOf(path));
  const variableFolders = [directory, ...paths.map(import_node_path13.dirname)].flatMap((folder) => [
    (0, import_node_path13.join)(folder, "group_vars"),
    (0, import_node_path13.join)(folder, "host_vars")
  ]);
  return [...inline, ...words].some((text) => CHECKING_IS_ON.test(text)) || [.../* @__PURE__ */ new Set([...paths, ...variableFolders])].some((path) => mentionsChecking(path, MAX_DEPTH));
}
function mentionsChecking(path, depth) {
  try {
    const stat = statOf(path);
    if (stat?.isFile() && stat.size <= MAX_FILE_BYTES2) {
      const content = (0, import_node_fs15.readFileSync)(path);
      return content.includes("host_key_checking") && CHECKING_IS_ON.test(content.toString());
    }
    return depth > 0 && !!stat?.isDirectory() && (0, import_node_fs15.readdirSync)(path).some((name) => mentionsChecking((0, import_node_path13.join)(path, name), depth - 1));
  } catch {
    return false;
  }
}

// src/ssh/keys.ts
var import_node_child_process5 = require("node:child_process");
var import_node_fs16 = require("node:fs");
var import_node_path14 = require("node:path");
async function loadKeys(setUp) {
  const hasAgent = statOf(setUp.env.SSH_AUTH_SOCK ?? "")?.isSocket();
  const files = setUp.settings.access.keys.map((key, index) => setUp.folder.writeTool(`key-${index}`, key));
  return hasAgent ? loadAsFiles(setUp, files) : loadIntoAgent(setUp, files);
}
async function loadIntoAgent(setUp, files) {
  const sshAdd = requireProgram("ssh-add", setUp.env, INSTALL_OPENSSH);
  const { socket, stop } = await startAgent(setUp);
  const env = { SSH_AUTH_SOCK: socket };
  try {
    for (const [index, file] of files.entries()) {
      await unlock(setUp, index, sshAdd, [file], env);
      (0, import_node_fs16.rmSync)(file);
    }
    const { stdout } = await setUp.run(sshAdd, ["-L"], { env });
    const publicKeys = linesOf(stdout).map((line, index) => setUp.folder.writeTool(`key-${index}.pub`, `${line}
`));
    const withoutAgent = [`IdentityAgent=${socket}`, ...publicKeys.map((file) => `IdentityFile=${file}`)];
    return { env, cleanUp: stop, always: [], withoutAgent };
  } catch (error2) {
    stop();
    throw error2;
  }
}
async function loadAsFiles(setUp, files) {
  const keygen = requireProgram("ssh-keygen", setUp.env, INSTALL_OPENSSH);
  for (const [index, file] of files.entries()) await unlock(setUp, index, keygen, ["-p", "-N", "", "-f", file]);
  return { always: files.map((file) => `IdentityFile=${file}`), withoutAgent: [] };
}
function startAgent(setUp) {
  const agent = requireProgram("ssh-agent", setUp.env, INSTALL_OPENSSH);
  const socket = (0, import_node_path14.join)(setUp.folder.tools, "agent");
  const script = '"$0" -D -a "$1" </dev/null & exec >/dev/null; read -r _; kill $!; wait';
  const shell = (0, import_node_child_process5.spawn)("/bin/sh", ["-c", script, agent, socket], {
    env: setUp.env,
    stdio: ["pipe", "pipe", "ignore"],
    detached: true
  });
  const stop = () => void shell.stdin.destroy();
  return new Promise((resolve8, reject) => {
    const failed = () => reject(new FaultError("setup_error", "ssh-agent did not start."));
    shell.on("error", failed);
    shell.stdout.on("data", () => resolve8({ socket, stop })).on("end", failed);
  }).catch((error2) => {
    stop();
    throw error2;
  });
}
async function unlock(setUp, index, program, args, env = {}) {
  const { keys, keyPassphrase } = setUp.settings.access;
  const asked = setUp.folder.writeTool("passphrase-asked", "");
  const { code: code2 } = await setUp.run(program, args, { env: { ...env, ...askpass(setUp, asked) } });
  if (code2 === 0) return;
  const which2 = keys.length > 1 ? `key ${index + 1} of ${keys.length}` : "the key";
  const refuse = (message) => new FaultError("invalid_input", message);
  if (!statOf(asked)?.size) throw refuse(`key: ${which2} is damaged or cut short. Copy it again, whole.`);
  throw refuse(
    keyPassphrase ? `key_passphrase: it does not unlock ${which2}.` : `key: ${which2} has a passphrase. Set key_passphrase.`
  );
}
function askpass({ folder, settings }, asked) {
  const passphrase = shellQuote(folder.write({ name: "key-passphrase", content: settings.access.keyPassphrase }));
  const script = folder.writeScript(
    "print-passphrase",
    `[ ! -s ${asked} ] && echo yes >${asked} && exec cat ${passphrase}`
  );
  return { SSH_ASKPASS: script, SSH_ASKPASS_REQUIRE: "force", DISPLAY: "none" };
}

// src/ssh/wrapper.sh
var wrapper_default = `# Stands first on PATH as \`ssh\`. ssh keeps the first value it is given for an option, so what is put in front here
# outranks the inventory's arguments and leaves the rest of them alone.
#
# The action writes these above this line:
#   real        the real ssh
#   sockets     this step's folder for shared connections
#   always      options for every connection
#   identities  options that offer the step's keys where ssh would pass over the agent
#   accepted    the file for newly accepted host keys, or nothing if none may be accepted
# shellcheck shell=bash disable=SC2154,SC2086

# Ansible 2.14 runs this on every start, and only looks for a complaint about the option.
[ "$*" != "-o ControlPersist" ] || exit 255

# Asking ssh for its settings doubles its start-up, so the answer is kept beside the host's socket.
memo=
for argument; do
  case $argument in
    ControlPath=\\""$sockets"/*\\") memo=\${argument#*\\"} memo=\${memo%\\"}.memo ;;
  esac
done

if ! { [ -s "$memo" ] && read -r asks shares ignores_agent known_files <"$memo"; }; then
  asks=no shares=no ignores_agent=no known_files=
  while read -r name value; do
    case "$name $value" in
      "stricthostkeychecking ask") asks=yes ;;
      "controlpath $sockets/"*) ;;
      "controlpath "*) shares=yes ;;
      "identitiesonly yes" | "identityagent "*) ignores_agent=yes ;;
      "userknownhostsfile "*) known_files=$value ;;
    esac
  done <<SETTINGS
$("$real" -G "$@" 2>/dev/null </dev/null)
SETTINGS
  [ -z "$memo" ] || echo "$asks $shares $ignores_agent $known_files" >"$memo"
fi

if [ -n "$accepted" ] && [ "$asks" = yes ]; then
  set -- -o StrictHostKeyChecking=accept-new -o "UserKnownHostsFile=$accepted $known_files" "$@"
fi
# A connection that another step opened was not checked against this step's keys.
[ "$shares" = no ] || set -- -o "ControlPath=$sockets/%C" "$@"
[ "$ignores_agent" = no ] || set -- $identities "$@"

# ProxyJump starts the program that ssh was called as, so a bastion goes through this script too.
exec -a "$0" "$real" $always "$@"
`;

// src/ssh/ssh.ts
var ACCEPTED_NOTICE = "New SSH host keys were accepted for this run without being checked. Set known_hosts to trust only the keys you expect.";
var ACCEPTING_IN_OTHER_CLIENTS = {
  ANSIBLE_PARAMIKO_HOST_KEY_AUTO_ADD: "True",
  ANSIBLE_PARAMIKO_RECORD_HOST_KEYS: "False",
  ANSIBLE_LIBSSH_HOST_KEY_AUTO_ADD: "True"
};
async function ssh(setUp) {
  const { env, folder, settings } = setUp;
  const { keys, knownHosts } = settings.access;
  const real = keys.length > 0 ? requireProgram("ssh", env, INSTALL_OPENSSH) : which("ssh", env.PATH);
  const mayAccept = knownHosts === "" && !insistsOnHostKeys(setUp);
  const checking = {
    ...knownHosts && { ANSIBLE_HOST_KEY_CHECKING: "True", ANSIBLE_SSH_HOST_KEY_CHECKING: "True" },
    ...Object.fromEntries(Object.entries(ACCEPTING_IN_OTHER_CLIENTS).filter(([name]) => mayAccept && !(name in env)))
  };
  if (!real) return { env: checking };
  const sockets = (0, import_node_path15.join)(folder.tools, "s");
  (0, import_node_fs17.mkdirSync)(sockets, { mode: 448 });
  const pinning = knownHosts ? await pinningOptions(setUp, real) : [];
  const accepted = mayAccept ? folder.writeTool("accepted_hosts", "") : "";
  const identities = keys.length > 0 ? await loadKeys(setUp) : { always: [], withoutAgent: [] };
  const options = (list2) => list2.map((option) => `-o ${option}`).join(" ");
  const wrapped = writeWrappers(setUp, {
    real,
    sockets,
    accepted,
    always: options([...pinning, ...identities.always]),
    identities: options(identities.withoutAgent)
  });
  return {
    env: { ...checking, ...identities.env, ...wrapped, ANSIBLE_SSH_CONTROL_PATH_DIR: sockets },
    notes: () => statOf(accepted)?.size ? [{ level: "notice", text: ACCEPTED_NOTICE }] : [],
    cleanUp() {
      identities.cleanUp?.();
      closeConnections(real, sockets, settings.sudo);
    }
  };
}
function writeWrappers({ env, folder, onTerminal, attended }, variables) {
  const header = Object.entries(variables).map(([name, value]) => `${name}=${shellQuote(value)}`);
  const ssh2 = folder.writeScript("bin/ssh", [...header, wrapper_default].join("\n"), which("bash", "/bin:/usr/bin"));
  const wrap = (name, body) => {
    const real = which(name, env.PATH);
    if (real) folder.writeScript(`bin/${name}`, body(shellQuote(real)));
  };
  for (const name of ["scp", "sftp"]) wrap(name, (real) => `exec ${real} -S ${ssh2} "$@"`);
  const PATH = `${(0, import_node_path15.join)(folder.tools, "bin")}${import_node_path15.delimiter}${env.PATH}`;
  if (!onTerminal || attended || env.SSH_ASKPASS) return { PATH };
  wrap("sshpass", (real) => `unset SSH_ASKPASS SSH_ASKPASS_REQUIRE
exec ${real} "$@"`);
  return { PATH, SSH_ASKPASS: folder.writeScript("no-answer", "exit 1"), SSH_ASKPASS_REQUIRE: "force" };
}
function closeConnections(ssh2, sockets, asRoot) {
  if ((0, import_node_fs17.readdirSync)(sockets).length === 0) return;
  const script = 'for s in "$1"/*; do if [ -S "$s" ]; then "$0" -F /dev/null -S "$s" -O exit host & fi; done; wait';
  const [file = "", ...args] = [...asRoot ? ["sudo", "-n"] : [], "/bin/sh", "-c", script, ssh2, sockets];
  (0, import_node_child_process6.spawnSync)(file, args, { stdio: "ignore", timeout: 1500, killSignal: "SIGKILL" });
}

// src/step/set-up.ts
var PARTS = {
  requireAnsible,
  configuration,
  defaults,
  fast,
  callbackPlugin,
  ssh,
  galaxy,
  playbookArguments,
  sudo
};
var SHOWN_TAIL_BYTES = 16 * 1024;
async function setUpAll({ run: settings, directory }, context, { folder, onTerminal }, additions) {
  const { frontend, stopper, log } = context;
  const inherited = { ...inheritedEnvironment(process.env), PLAYBOOK_ACTION_STEP: stopper.tag };
  const config = new UserConfig(inherited, directory, settings.configuration);
  const withEnvironment = (env) => ({
    settings,
    directory,
    folder,
    env,
    config,
    assets: frontend.assets,
    colour: log.colour,
    onTerminal,
    attended: onTerminal && frontend.keyboard !== void 0,
    say: (line) => log.say(line),
    run: (file, args, options = {}) => runWatched({ file, args, cwd: directory, env: { ...env, ...options.env } }, options.shown ?? false, context)
  });
  let setUp = withEnvironment(inherited);
  for (const [name, part] of Object.entries(PARTS)) {
    const addition = await part(setUp);
    additions.push(addition);
    context.debug(() => `Set-up, ${name}: ${describe(addition)}.`);
    setUp = withEnvironment({ ...setUp.env, ...addition.env });
  }
  return setUp;
}
function describe({ env = {}, args = [], launch }) {
  const flags = args.flatMap((word) => /^--[a-z-]+/.exec(word) ?? []);
  const added = [...Object.keys(env), ...flags, ...launch ? ["a step before each run"] : []];
  return added.length > 0 ? `adds ${added.join(", ")}` : "adds nothing";
}
async function runWatched(command, shown2, { stopper, log, output }) {
  stopper.throwIfStopped();
  const logStart = log.file.size;
  const outcome = await stopper.watch(runHelper(command, shown2 ? { onOutput: (chunk) => void output(chunk) } : {}));
  stopper.throwIfStopped();
  if (!outcome) return { code: 1, stdout: "", stderr: "" };
  if (!shown2) return outcome;
  log.flush();
  return { ...outcome, stdout: lastLines(log.file.tail(SHOWN_TAIL_BYTES, logStart)) };
}

// src/step/shard-plan.ts
async function planShard({ settings, say }, makeLister) {
  const { shard: shard2, limit: userLimit, listOnly } = settings;
  if (!shard2 || listOnly) return { limit: userLimit };
  const { index, total } = shard2;
  const listHosts = makeLister();
  const share = shareOut(await listHosts(userLimit), index, total);
  say(`Shard ${index}/${total} has ${share.own.length} of ${plural(share.own.length + share.others.length, "host")}.`);
  const byName2 = exactPatterns(share.own);
  if (index > 1) return { share, limit: byName2 };
  const byExclusion = firstShardLimit(userLimit ?? [], share.others);
  const selected = share.others.length > 0 ? await listHosts(byExclusion) : share.own;
  const isRight = selected.toSorted().join("\n") === share.own.join("\n");
  const wantsLocalhost = !share.others.includes("localhost") && (userLimit?.includes("localhost") ?? true);
  return { share, limit: isRight ? byExclusion : [...byName2, ...wantsLocalhost ? ["localhost"] : []] };
}

// src/step/terminal-choice.ts
var import_node_path16 = require("node:path");

// src/process/terminal.ts
async function loadTerminal(keeper) {
  if (usesMusl()) throw new Error("node-pty has no build for musl");
  const { spawn: spawn3 } = await Promise.resolve().then(() => __toESM(require("./vendor/node-pty.js"), 1));
  return (command, size, sink) => {
    const marker = new EndMarker();
    const pty = spawn3(process.execPath, [keeper, marker.text, command.file, ...command.args], {
      cwd: command.cwd,
      env: command.env,
      cols: size.columns,
      rows: size.rows,
      encoding: null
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
        resize: ({ columns, rows }) => open && pty.resize(columns, rows)
      }
    };
  };
}
function usesMusl() {
  if (process.platform !== "linux") return false;
  const report = process.report.getReport();
  return report.header.glibcVersionRuntime === void 0;
}
function readToMarker(pty, marker, sink) {
  const newlines = replacingFilter(/\r\n/g, "\n", (text) => text.length - (text.endsWith("\r") ? 1 : 0));
  let reported;
  pty.onData((data) => {
    if (reported) return;
    const output = newlines.push(marker.push(data));
    const status = /^(\d+),(\w*);/.exec(marker.trailer ?? "");
    if (status) {
      reported = { code: Number(status[1]), signal: status[2] || null, drained: true };
      pty.kill("SIGKILL");
    }
    deliver(output, sink, pty);
  });
  return new Promise((resolve8) => {
    pty.onExit(({ exitCode, signal }) => {
      const rest = Buffer.concat([newlines.push(marker.flush()), newlines.flush()]);
      if (rest.length > 0) void sink(rest);
      resolve8(reported ?? { code: signal ? 128 + signal : exitCode, signal: null, drained: false });
    });
  });
}

// src/step/terminal-choice.ts
async function terminalFor({ terminal }, { frontend, log }) {
  if (terminal === "none") return void 0;
  try {
    return await loadTerminal((0, import_node_path16.join)(frontend.assets, "keeper.js"));
  } catch (error2) {
    const cause = `No terminal can be opened here (${linesOf(messageOf(error2))[0]}).`;
    if (terminal === "needed") {
      throw new FaultError(
        "setup_error",
        `${cause} answers and tty: true need one: use a glibc or macOS runner, or give the values in extra_vars.`
      );
    }
    log.say(`${cause} Keys will not reach Ansible.`);
    return void 0;
  }
}

// src/step/deploy.ts
async function deploy(settings, context) {
  const { frontend, stopper } = context;
  const step = newRecord(settings, context);
  const folder = new PrivateFolder(frontend.temp, frontend.workspace);
  const additions = [];
  try {
    refuseIfUnfit(settings);
    if (settings.run.limit?.length !== 0) await setUpAndRun(settings, context, step, folder, additions);
  } catch (error2) {
    step.fault = context.faultOf(error2);
  }
  stopper.stopClocks();
  for (const { cleanUp } of additions.toReversed()) if (cleanUp) context.attempt("The clean-up went wrong", cleanUp);
  if (stopper.fault) await stopper.endProcesses();
  context.attempt("The private files could not be removed", () => folder.remove());
  return combine({
    ...step,
    fault: stopper.fault ?? step.fault,
    duration: roundSeconds((Date.now() - Date.parse(step.about.startedAt)) / 1e3)
  });
}
function newRecord({ run, report, warnings, problems, directory }, context) {
  const { playbooks, checkMode, listOnly } = run;
  const shard2 = run.shard && { ...run.shard, fleet: null };
  const target = problems.length > 0 ? null : targetOf(run, context.locatorFrom(directory));
  return {
    about: { title: report.title, playbooks, target, checkMode, listOnly, shard: shard2, startedAt: (/* @__PURE__ */ new Date()).toISOString() },
    duration: 0,
    runs: [],
    fault: null,
    notes: warnings.map(warning2)
  };
}
function refuseIfUnfit({ problems }) {
  if (problems.length > 0) {
    throw new FaultError("invalid_input", `Nothing ran, because of the inputs.
${problems.join("\n")}`);
  }
  if (process.platform === "win32") {
    throw new FaultError("setup_error", "Ansible does not run on Windows. Use a Linux or macOS runner.");
  }
}
async function setUpAndRun(settings, context, step, folder, additions) {
  const { frontend, stopper, log } = context;
  frontend.rememberFolders(folder.paths);
  folder.create();
  stopper.asRoot = settings.run.sudo;
  stopper.startClocks(settings.run.timeout, settings.run.idleTimeout);
  log.colour = frontend.colour && !settings.run.noColor;
  const startOnTerminal = await terminalFor(settings.run, context);
  const setUp = await setUpAll(settings, context, { folder, onTerminal: startOnTerminal !== void 0 }, additions);
  const commandFor = commandMaker(setUp, additions);
  const { share, limit } = await planShard(setUp, () => hostLister(setUp, commandFor));
  step.share = share;
  if (limit?.length === 0) return;
  const runner = new PlaybookRunner(context, setUp, commandFor, startOnTerminal);
  await runAll(settings, context, step, runner, limit);
  step.notes.push(...runner.notes(), ...additions.flatMap(({ notes }) => notes?.() ?? []));
}
async function runAll({ run: settings, report }, context, step, runner, limit) {
  const { log, stopper } = context;
  const allBut = ({ hosts }, wanted) => {
    const names = new Set(wanted);
    return hosts.map(({ name }) => name).filter((name) => !names.has(name));
  };
  step.runs.push(await runner.run("attempt", limit));
  for (let number = 1; number <= settings.retries; number++) {
    const soFar = combine(step);
    const hosts = hostsToRetry(soFar, settings.retryOn);
    context.debug(
      () => `With retry_on ${settings.retryOn.join(" and ")}, a retry could help ${listOf(hosts) || "no host"}.`
    );
    if (hosts.length === 0) break;
    log.say(`Retry ${number} of ${settings.retries} in ${formatSeconds(settings.retryDelay)}, for ${listOf(hosts)}.`);
    await stopper.sleep(settings.retryDelay);
    step.runs.push(await runner.run("attempt", limit, allBut(soFar, hosts)));
  }
  if (!settings.idempotence) return;
  const result = combine(step);
  const passed = hostsThatEnded(result, "ok");
  if (passed.length === 0 || judge(result, report.gates).status !== "success") return;
  log.say("Running again, to check that nothing changes.");
  step.runs.push(await runner.run("idempotence", limit, allBut(result, passed)));
}

// src/result/shard-sets.ts
var ASPECTS = [
  ["the number of shards. Merge the files of one matrix only", ({ shard: shard2 }) => shard2?.total],
  [
    "the mode: one is from check mode or only listed its tasks, and the other is not. Run every shard alike",
    ({ checkMode, listOnly }) => [checkMode, listOnly]
  ],
  ["the tags. Run every shard alike", ({ target }) => target && [target.tags.toSorted(), target.skipTags.toSorted()]],
  ["the inventory. Give every shard the same one", ({ target }) => target?.inventory],
  [
    "the host list, so hosts may have been missed. Give every shard the same inventory and limit",
    ({ shard: shard2 }) => shard2?.fleet
  ]
];
var indexOf = ({ result }) => result.shard?.index ?? 0;
var valuesOf = ({ result }) => ASPECTS.map(([, read]) => read(result) ?? null).map((value) => value === null ? null : JSON.stringify(value));
function sortIntoRuns(parts) {
  const byPlaybooks = groupBy(parts, ({ file, result }) => result.shard ? JSON.stringify(result.playbooks) : file);
  return byPlaybooks.flatMap((group) => group[0].result.shard ? sortShards(group) : [group]);
}
function missingFrom(set) {
  const total = set[0].result.shard?.total ?? 0;
  const present = new Set(set.map(indexOf));
  return Array.from({ length: total }, (_, position) => position + 1).filter((index) => !present.has(index)).map((index) => `${index}/${total}`);
}
function sortShards(shards) {
  const values = new Map(shards.map((shard2) => [shard2, valuesOf(shard2)]));
  const unknowns = (shard2) => values.get(shard2)?.filter((value) => value === null).length ?? 0;
  const disagreement = (a, b) => {
    const [left = [], right = []] = [values.get(a), values.get(b)];
    return ASPECTS.find((_, at) => left[at] !== null && right[at] !== null && left[at] !== right[at])?.[0];
  };
  const sets = [];
  for (const shard2 of shards.toSorted((a, b) => unknowns(a) - unknowns(b))) {
    const fitting = sets.filter(([first]) => !disagreement(first, shard2));
    const twinIn = (set2) => set2.find((other) => indexOf(other) === indexOf(shard2));
    const free = fitting.filter((set2) => !twinIn(set2));
    const set = free.find(([first]) => first.result.title === shard2.result.title) ?? free[0];
    const twin = set ? void 0 : fitting.map(twinIn).find((other) => other && isRepeat(other.result, shard2.result));
    if (twin) {
      const name = `${indexOf(shard2)}/${shard2.result.shard?.total}`;
      throw refusal(twin, shard2, `are duplicates of shard ${name}. Keep one, or give separate runs different titles`);
    }
    if (set) set.push(shard2);
    else sets.push([shard2]);
  }
  refuseHalves(
    sets.filter((set) => missingFrom(set).length > 0),
    disagreement
  );
  return sets.map((set) => set.sort((a, b) => indexOf(a) - indexOf(b)));
}
function isRepeat(a, b) {
  const names = new Set(a.hosts.map(({ name }) => name));
  const areApart = names.size > 0 && b.hosts.length > 0 && !b.hosts.some(({ name }) => names.has(name));
  return a.title === b.title && !areApart;
}
function refuseHalves(partial, disagreement) {
  for (const [at, set] of partial.entries()) {
    const indexes = new Set(set.map(indexOf));
    for (const other of partial.slice(at + 1)) {
      const difference = disagreement(set[0], other[0]);
      if (difference && !other.some((shard2) => indexes.has(indexOf(shard2)))) {
        throw refusal(set[0], other[0], `disagree on ${difference}`);
      }
    }
  }
}
function refusal(a, b, problem) {
  return new FaultError("invalid_input", `merge: ${a.file} and ${b.file} ${problem}.`);
}

// src/result/merge.ts
function mergeParts(parts) {
  const runs = sortIntoRuns(parts);
  const missingShards = runs.flatMap(missingFrom);
  const results = parts.map(labelled).sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const startedAt = results[0]?.startedAt ?? (/* @__PURE__ */ new Date()).toISOString();
  const overlooked = runs.flatMap(playsOverlooked2);
  const owed = overlooked.flatMap(({ hosts: hosts2 }) => hosts2);
  const hosts = joinHostResults([
    ...results.flatMap((result) => result.hosts),
    ...owed.map((name) => ({ name, state: "incomplete", counts: countsFrom([]) }))
  ]);
  const { plays, tasks } = joinTimelines(results, { hosts, startedAt }, "parallel");
  const lists = joinLists(results);
  const targets = distinct(results.map(({ target }) => target));
  const ends = results.map((result) => (Date.parse(result.startedAt) - Date.parse(startedAt)) / 1e3 + result.duration);
  const exitCodes = results.flatMap(({ exitCode }) => exitCode ?? []);
  return emptyResult({
    ...lists,
    notes: [...mixedModes(results), ...lists.notes],
    target: targets.length === 1 ? targets[0] : null,
    playbooks: distinct(results.flatMap(({ playbooks }) => playbooks)),
    ansibleVersion: distinct(results.flatMap(({ ansibleVersion }) => ansibleVersion ?? [])).join(", ") || null,
    checkMode: results.every(({ checkMode }) => checkMode),
    listOnly: results.every(({ listOnly }) => listOnly),
    startedAt,
    duration: roundSeconds(Math.max(...ends)),
    exitCode: exitCodes.length > 0 ? Math.max(...exitCodes) : null,
    complete: missingShards.length === 0 && results.every(({ complete }) => complete),
    fault: worstFault(results),
    matched: results.some(hasHosts) && runs.every(ranOrWasAllowedNotTo),
    hosts,
    plays: joinPlays(plays),
    skippedPlays: distinct(runs.flatMap(playsNeverBegun2)),
    tasks,
    brokeOnSecondRun: distinct(results.flatMap((result) => result.brokeOnSecondRun)).sort(),
    missed: joinDistinctHosts([...results.flatMap((result) => result.missed), ...overlooked]),
    unmatched: distinct(runs.flatMap(unmatchedInAll)),
    customStats: runs.map((run) => run.map(({ result }) => result.customStats).reduce(addShardStats)).reduce(addCustomStats),
    attempts: joinAttempts(results),
    missingShards: [...missingShards, ...results.flatMap((result) => result.missingShards)]
  });
}
var hasHosts = (result) => result.hosts.length > 0;
function ranOrWasAllowedNotTo(run) {
  return run.some(({ result }) => hasHosts(result)) || run.every(({ reason }) => reason !== "no_hosts");
}
function labelled({ result }) {
  if (!result.fault) return result;
  const label2 = result.shard ? `Shard ${result.shard.index}/${result.shard.total}` : result.title;
  return { ...result, fault: { ...result.fault, message: `${label2}: ${result.fault.message}` } };
}
function playsOverlooked2(run) {
  const results = run.map(({ result }) => result);
  const passedOn = results.flatMap((result) => result.passedOn);
  const isKnown = results.every(({ plays }) => plays.every(({ position }) => position !== null));
  if (passedOn.length === 0 || !isKnown || missingFrom(run).length > 0) return [];
  const done = new Set(
    results.flatMap(
      ({ plays, hosts }) => plays.flatMap(
        ({ position, batches }) => batches.flatMap((batch) => batch.hosts.map((at) => `${position} ${hosts[at]?.name}`))
      )
    )
  );
  return passedOn.map(({ play, position, hosts }) => ({
    kind: "play",
    task: playRef(play),
    hosts: hosts.filter((host) => !done.has(`${position} ${host}`))
  }));
}
function playsNeverBegun2(run) {
  const names = new Set(
    run.flatMap(({ result }) => result.plays.filter((play) => play.hostCount > 0).map(({ name }) => name))
  );
  return run.flatMap(({ result }) => result.skippedPlays).filter((name) => !names.has(name));
}
function unmatchedInAll(run) {
  const judges = run.map(({ result }) => result).filter((result) => result.complete && result.plays.length > 0);
  const groups = groupBy(
    judges.flatMap((result) => distinct(result.unmatched)),
    (each2) => JSON.stringify(each2)
  );
  return groups.filter((group) => group[0].kind === "hosts" || group.length === judges.length).map(([first]) => first);
}
function mixedModes(results) {
  const previews = results.filter(({ checkMode, listOnly }) => checkMode || listOnly).length;
  if (previews === 0 || previews === results.length) return [];
  return [
    warning2(
      `${previews} of the ${results.length} merged results are from check mode or a listing, and deployed nothing.`
    )
  ];
}
function joinHostResults(hosts) {
  return groupBy(hosts, ({ name }) => name).map((group) => ({
    name: group[0].name,
    state: HOST_STATES.find((state) => group.some((host) => host.state === state)) ?? "ok",
    counts: sumCounts(group)
  })).sort(byName);
}
function joinPlays(plays) {
  return groupBy(plays, ({ name }) => name).map((group) => {
    const start = Math.min(...group.map((play) => play.start));
    const end = Math.max(...group.map((play) => play.start + play.duration));
    const hostCount2 = group.reduce((sum, play) => sum + play.hostCount, 0);
    const batches = group.flatMap((play) => play.batches);
    return { ...group[0], start, duration: roundSeconds(end - start), hostCount: hostCount2, batches };
  });
}
function joinAttempts(results) {
  const numbered = results.flatMap(({ attempts }) => attempts.map((attempt, number) => ({ ...attempt, number })));
  return groupBy(numbered, ({ number }) => String(number)).map((group) => ({
    hostCount: group.reduce((sum, { hostCount: hostCount2 }) => sum + hostCount2, 0),
    exitCode: Math.max(...group.map(({ exitCode }) => exitCode ?? 0)),
    duration: Math.max(...group.map(({ duration: duration2 }) => duration2)),
    recovered: group.flatMap(({ recovered }) => recovered).sort(),
    remaining: group.flatMap(({ remaining }) => remaining).sort()
  }));
}

// src/step/result-files.ts
var import_node_fs18 = require("node:fs");
var import_node_path17 = require("node:path");
var MAX_FILE_MIB = 512;
async function readResultFiles(globs, directory, { input, reason }) {
  const [{ globSync }, { readResult }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./vendor/tinyglobby.js"), 1)), Promise.resolve().then(() => __toESM(require("./read-result.js"), 1))]);
  const refusal2 = (problem) => new FaultError(reason, `${input}: ${problem}`);
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const files = globs.filter((glob) => !glob.startsWith("!")).flatMap((glob) => {
    const found = globSync(expandHome(glob), { cwd: directory, dot: true, ignore });
    if (found.length > 0) return found;
    throw refusal2(`"${glob}" matches no file in ${directory}. Download the result files first, and check the glob.`);
  });
  if (files.length === 0) throw refusal2("every line starts with !, so no file is left. Add a glob that finds some.");
  return [...new Set(files)].sort().map((file) => {
    const content = contentOf((0, import_node_path17.resolve)(directory, file));
    const read = typeof content === "string" ? readResult(content) : content;
    if ("problem" in read) throw refusal2(`${file} ${read.problem}`);
    return { file, ...read };
  });
}
function contentOf(path) {
  try {
    if ((0, import_node_fs18.statSync)(path).size >= MAX_FILE_MIB * 2 ** 20) return { problem: `is over the limit of ${MAX_FILE_MIB} MiB.` };
    return (0, import_node_fs18.readFileSync)(path, "utf8").replace(/^\ufeff/, "");
  } catch (error2) {
    return { problem: `cannot be read (${messageOf(error2)}).` };
  }
}

// src/step/merge-files.ts
async function mergeFiles({ merge, directory, warnings }, context) {
  const result = await readResultFiles(merge, directory, { input: "merge", reason: "invalid_input" }).then(mergeParts).catch((error2) => emptyResult({ fault: context.faultOf(error2) }));
  const { fault: fault2 } = context.stopper;
  return { ...result, ...fault2 && { fault: fault2, complete: false }, notes: [...warnings.map(warning2), ...result.notes] };
}

// src/step/write-report.ts
var import_node_fs19 = require("node:fs");
var import_node_path18 = require("node:path");

// src/report/outputs.ts
var MAX_OUTPUT_BYTES = 13e4;
var MAX_JOB_CHARACTERS = 49e4;
var CUT_NOTICE = "[The log is cut to its end here. The log_file output has all of it.]\n";
function outputsOf(result, verdict, files, logTail) {
  const output = cappedLog(logTail);
  const changed = hostsWith(result, "changed");
  const totals = Object.entries(sumCounts(result.hosts)).map(([name, total]) => [name, String(total)]);
  const json = fitJson(MAX_JOB_CHARACTERS - output.length, {
    failed_hosts: hostsThatEnded(result, "failed"),
    unreachable_hosts: hostsThatEnded(result, "unreachable"),
    incomplete_hosts: hostsThatEnded(result, "incomplete"),
    custom_stats: { run: result.customStats.run, hosts: result.customStats.hosts },
    changed_hosts: changed,
    rescued_hosts: hostsWith(result, "rescued"),
    stats: Object.fromEntries(result.hosts.filter(isInRecap).map(({ name, counts }) => [name, counts]))
  });
  return {
    values: {
      status: verdict.status,
      reason: verdict.reason,
      message: oneLine(verdict.message),
      exit_code: String(result.exitCode ?? ""),
      ...Object.fromEntries(totals),
      unrescued: String(unrescuedCount(result)),
      has_changes: String(changed.length > 0),
      complete: String(result.complete),
      ...json.values,
      duration: String(result.duration),
      result_file: files.result,
      log_file: files.log,
      summary_file: files.summary,
      output
    },
    notes: json.notes
  };
}
function cappedLog(log) {
  const bytes = Buffer.from(log);
  return bytes.length <= MAX_OUTPUT_BYTES ? log : CUT_NOTICE + lastBytes(bytes, MAX_OUTPUT_BYTES - CUT_NOTICE.length);
}
function fitJson(allowance, candidates) {
  const values = {};
  const tooLarge = [];
  let left = allowance;
  for (const [name, value] of Object.entries(candidates)) {
    const json = stringifyExact(value);
    const fits = json.length <= left && Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
    values[name] = fits ? json : "null";
    if (fits) left -= json.length;
    else tooLarge.push(name);
  }
  const text = `Too large for an output, and so null: ${tooLarge.join(", ")}. The file at result_file has everything.`;
  return { values, notes: tooLarge.length > 0 ? [{ level: "warning", text }] : [] };
}

// src/step/write-report.ts
var SPARE_BYTES = 128 * 1024;
function makeFiles(temp) {
  (0, import_node_fs19.mkdirSync)(temp, { recursive: true });
  const folder = (0, import_node_fs19.mkdtempSync)((0, import_node_path18.join)(temp, "ansible-result-"));
  return {
    result: (0, import_node_path18.join)(folder, `${(0, import_node_path18.basename)(folder)}.json`),
    log: (0, import_node_path18.join)(folder, "ansible.log"),
    summary: (0, import_node_path18.join)(folder, "summary.md")
  };
}
function writeReport(bare, settings, files, sourceUrl2, context) {
  const { log, stopper } = context;
  log.flush();
  log.endLine();
  restoreFolder(files, context);
  const verdict = judge(bare, settings.gates);
  context.debug(() => `Verdict: ${verdict.reason}, with the gates ${JSON.stringify(settings.gates)}.`);
  const outputs = outputsOf(bare, verdict, files, log.file.tail(2 * MAX_OUTPUT_BYTES));
  const compose = () => {
    const result2 = { ...bare, notes: [...housekeepingNotes(context), ...bare.notes] };
    const notes2 = [...verdict.notes, ...result2.notes, ...outputs.notes];
    const summary2 = summaryOf(result2, verdict, notes2, { sourceUrl: sourceUrl2, showOutput: true, maxBytes: MAX_SUMMARY_BYTES });
    return { result: result2, notes: notes2, summary: summary2, json: serialiseResult(result2, verdict) };
  };
  let composed = compose();
  const texts = [composed.json, composed.summary, composed.summary, ...Object.values(outputs.values)];
  const needed = texts.reduce((sum, text) => sum + Buffer.byteLength(text), SPARE_BYTES);
  const known = context.mishaps.length;
  context.attempt("The disk could not be checked for room", () => {
    if (log.file.makeRoom(needed)) composed = compose();
  });
  log.file.close();
  const { result, notes, summary, json } = composed;
  for (const [path, content] of Object.entries({ [files.result]: json, [files.summary]: summary })) {
    context.attempt(`${path} could not be written`, () => (0, import_node_fs19.writeFileSync)(path, content, { mode: 384 }));
  }
  notes.push(...context.mishaps.slice(known).map(warning2));
  return { settings, result, verdict, notes, outputs: outputs.values, files, summary, cancelled: stopper.cancelled };
}
function restoreFolder(files, context) {
  if ((0, import_node_fs19.existsSync)(files.log)) return;
  context.mishaps.push("The run removed the step's temporary files. The log was put back.");
  context.attempt("The log could not be put back", () => {
    (0, import_node_fs19.mkdirSync)((0, import_node_path18.dirname)(files.log), { recursive: true, mode: 448 });
    context.log.file.restore();
  });
}
function housekeepingNotes({ log, stopper, mishaps, redactor }) {
  return [
    ...log.file.problem ? [`The log file is cut short: ${log.file.problem}`] : [],
    ...stopper.survivors.length > 0 ? [`These processes could not be stopped: ${stopper.survivors.join(", ")}.`] : [],
    ...mishaps
  ].map((text) => warning2(cleanText(text, redactor)));
}

// src/step/step.ts
async function runStep(raw, frontend, sourceUrl2) {
  const files = makeFiles(frontend.temp);
  const context = new StepContext(frontend, files.log);
  const { stopper, redactor } = context;
  stopper.listen((error2) => context.debug(() => stackOf(error2)));
  for (const secret of secretsIn(raw, directoryOf(raw, frontend.cwd))) context.addSecret(secret);
  const settings = await readSettings(raw, frontend.cwd, frontend.keyboard !== void 0);
  const isMerge = settings.merge.length > 0 && settings.problems.length === 0;
  const result = await (isMerge ? mergeFiles(settings, context) : deploy(settings, context));
  const title = settings.report.title || result.playbooks.join(", ") || "Ansible";
  const cleaners = { text: (text) => cleanText(text, redactor), value: (text) => redactor.text(text) };
  const report = writeReport(redactResult({ ...result, title }, cleaners), settings.report, files, sourceUrl2, context);
  if (stopper.survivors.length > 0) setTimeout(() => process.exit(1), 2e3).unref();
  return report;
}

// src/action/workflow-log.ts
var import_node_crypto6 = require("node:crypto");

// src/process/stdout.ts
function stdoutSink() {
  let broken = false;
  let full;
  let release = () => {
  };
  const resume = () => {
    full = void 0;
    release();
  };
  process.stdout.on("drain", resume).on("error", () => {
    broken = true;
    resume();
  });
  return (chunk) => {
    if (broken || process.stdout.write(chunk)) return void 0;
    full ??= new Promise((resolve8) => {
      release = resolve8;
    });
    return full;
  };
}

// src/action/workflow-log.ts
var ANNOTATE = { error, warning, notice };
var NEWLINE2 = 10;
var WorkflowLog = class {
  #write = stdoutSink();
  #resumeToken;
  #atLineStart = true;
  print = (chunk) => {
    if (!this.#resumeToken) {
      this.#resumeToken = (0, import_node_crypto6.randomUUID)();
      this.#line(`::stop-commands::${this.#resumeToken}`);
    }
    this.#atLineStart = chunk.at(-1) === NEWLINE2;
    return this.#write(chunk);
  };
  mask(secret) {
    this.#resumeCommands();
    setSecret(secret);
  }
  debug(line) {
    this.#resumeCommands();
    debug(line);
  }
  annotate({ level, message, title, file, line }) {
    this.#resumeCommands();
    ANNOTATE[level](message, { title, file, startLine: line });
  }
  succeed(message) {
    this.#resumeCommands();
    this.#line(oneLine(message).replaceAll("##[", "## ["));
  }
  fail(message) {
    this.#resumeCommands();
    setFailed(message);
  }
  #resumeCommands() {
    if (this.#resumeToken) this.#line(`::${this.#resumeToken}::`);
    this.#resumeToken = void 0;
  }
  #line(text) {
    void this.#write(Buffer.from(`${this.#atLineStart ? "" : "\n"}${text}
`));
    this.#atLineStart = true;
  }
};

// src/action/action.ts
async function runAction(assets) {
  process.exitCode = 1;
  const log = new WorkflowLog();
  try {
    await runAndPublish(log, assets);
  } catch (error2) {
    if (isDebug()) log.debug(framesOf(error2));
    log.fail(`The action could not report its result: ${messageOf(error2)}`);
    restoreRunnerFiles();
    setOutput("status", "failure");
    setOutput("reason", "setup_error");
  }
}
async function runAndPublish(log, assets) {
  const raw = Object.fromEntries(
    INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])
  );
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const frontend = {
    cwd: workspace,
    workspace,
    temp: process.env.RUNNER_TEMP || (0, import_node_os5.tmpdir)(),
    assets,
    colour: true,
    print: log.print,
    debug: isDebug() ? (line) => log.debug(line) : void 0,
    mask: (secret) => log.mask(secret),
    rememberFolders: (paths) => saveState("folders", JSON.stringify(paths))
  };
  const report = await runStep(raw, frontend, sourceUrl());
  const { result, verdict } = report;
  restoreRunnerFiles();
  for (const [name, value] of Object.entries(report.outputs)) setOutput(name, value);
  const notes = await publish(report);
  for (const annotation of annotationsOf(result, verdict, notes)) log.annotate(annotation);
  if (verdict.status !== "success") return log.fail(lastWord(result, verdict));
  log.succeed(verdict.message);
  process.exitCode = 0;
}
function restoreRunnerFiles() {
  for (const path of [process.env.GITHUB_OUTPUT, process.env.GITHUB_STEP_SUMMARY]) {
    if (!path || (0, import_node_fs20.existsSync)(path)) continue;
    (0, import_node_fs20.mkdirSync)((0, import_node_path19.dirname)(path), { recursive: true });
    (0, import_node_fs20.appendFileSync)(path, "");
  }
}

// src/main.ts
void runAction(__dirname);

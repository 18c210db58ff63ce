// Makes awkward secrets, sends them through Ansible's filters, modules and callbacks, and looks for what is left of them.
import { localHosts, play, playbookOf, runAction, runPlay } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { repositoryChangedTo, writeFiles } from "../support/git.ts";
import { startGitHub } from "../support/github-server.ts";
import { randomFrom } from "../support/random.ts";
import { encrypt, inlineVault, VAULT_PASSWORD } from "../support/vault.ts";

const RUN_LENGTH = 8;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789äÖéñжЩ語"];
const SIGNS = [..." &<>\"'\\/%:=#$*|-+,;?![]🚀", "\\n", "%41", "&lt;", "\\u00e4"];
/** Each takes a text and gives one. */
const FILTERS = [
  ...[
    "e | string",
    "urlencode",
    "quote",
    "to_json",
    "to_json(ensure_ascii=false)",
    "to_yaml",
    "pprint",
    "regex_escape",
  ],
  ...["to_nice_yaml(width=10)", "upper", "lower", "wordwrap(9)", "comment", "indent(first=true)", "center(70)"],
  ...["split | string", "split('&') | to_json", "list | join(' ')", "batch(5) | map('join') | join('-')"],
  ...["regex_replace('[^A-Za-z0-9]', '_')", "replace('/', ' or ')", "truncate(14, true, '', 0)", "tojson | string"],
];
const MODULES = [
  (text) => ({ debug: { msg: text } }),
  (text) => ({ debug: { msg: { nested: [text] } } }),
  (text) => ({ fail: { msg: text }, ignore_errors: true }),
  (text) => ({ assert: { that: false, fail_msg: text }, ignore_errors: true }),
  (text) => ({ name: `Named ${text}`, debug: {} }),
  (text) => ({ debug: {}, loop: [text] }),
  (text) => ({ raw: `echo {{ ${text.slice(2, -2)} | quote }}; exit 1`, ignore_errors: true, check_mode: false }),
];
const SLOW_MODULES = [
  (text, index) => ({ copy: { content: `${text}\n`, dest: `made${index}` } }),
  (text) => ({ command: { argv: ["echo", text] } }),
];
const CALLBACKS = [
  {},
  { ANSIBLE_CALLBACK_RESULT_FORMAT: "yaml" },
  { ANSIBLE_STDOUT_CALLBACK: "minimal" },
  { ANSIBLE_STDOUT_CALLBACK: "oneline" },
];

const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const fromHex = (_, digits) => String.fromCodePoint(Number.parseInt(digits, 16));

/** The oracle shares no code with the redactor. It reads a text as it is, and with each kind of escape dropped or undone. */
function leakedRuns(text, secrets) {
  const readings = [
    text,
    text.replace(/\\+[nt]|&(?:amp;)*#?\w+;|%(?:25)*[\dA-F]{2}/gi, ""),
    text.replace(/\\+u([\da-f]{4})/gi, fromHex).replace(/\\+x([\da-f]{2})/gi, fromHex),
  ].map(lettersOf);
  const runs = new Map();
  for (const secret of secrets) {
    const letters = lettersOf(secret);
    for (let at = 0; at + RUN_LENGTH <= letters.length; at++) runs.set(letters.slice(at, at + RUN_LENGTH), secret);
  }
  const leaked = new Map();
  for (const reading of readings) {
    for (let at = 0; at < reading.length; at++) {
      const run = reading.slice(at, at + RUN_LENGTH);
      if (runs.has(run)) leaked.set(runs.get(run), run);
    }
  }
  return [...leaked].map(([secret, run]) => `${run} of ${secret}`);
}

function secretOf({ between, pick }) {
  const piece = () => Array.from({ length: between(3, 11) }, () => pick(LETTERS)).join("");
  return [piece(), ...Array.from({ length: between(2, 4) }, () => pick(SIGNS) + piece())].join("");
}

/** A commit that adds a file for each secret, and the reports of its rendered changes. Nothing is declared as a secret. */
export async function renderedSecretTrial(seed, count, hasPassword) {
  const random = randomFrom(seed);
  const secrets = Array.from({ length: count }, () => secretOf(random));
  const homes = secrets.map(() => random.pick(["vault", "inline", "given", "env", "ignored", "file", "vaulted file"]));
  const from = (home) =>
    Object.fromEntries(secrets.flatMap((each, at) => (homes[at] === home ? [[`s${at}`, each]] : [])));
  const textOf = (home, at) => {
    const start = { env: `lookup('env', 's${at}')`, file: `lookup('file', 's${at}')` }[home.replace("vaulted ", "")];
    const through = random.pick([`s${at}`, `hostvars[inventory_hostname].s${at}`, `lookup('vars', 's${at}')`]);
    const filters = [random.pick(FILTERS), ...(random.chance(0.3) ? ["b64encode | b64decode"] : [])];
    return `{{ ${[start ?? through, ...filters].join(" | ")} }}`;
  };
  const tasks = homes.map((home, at) => random.pick([...SLOW_MODULES, ...MODULES])(textOf(home, at), at));
  const shared = {
    "hosts.ini": localHosts("web1"),
    ".gitignore": ["ignored.yml", ...Object.keys(from("file"))].join("\n"),
    "group_vars/all/vault.yml": encrypt(JSON.stringify(from("vault"))),
    "group_vars/all/inline.yml": Object.entries(from("inline"))
      .map((each) => inlineVault(...each))
      .join(""),
    ...Object.fromEntries(Object.entries(from("vaulted file")).map(([name, secret]) => [name, encrypt(secret)])),
  };
  const workspace = repositoryChangedTo(
    ...[[], tasks].map((some) => ({ ...shared, "site.yml": playbookOf(play(some)) })),
  );
  writeFiles(workspace, { ...from("file"), "group_vars/all/ignored.yml": JSON.stringify(from("ignored")) });
  const github = await startGitHub();
  const inputs = {
    ...{
      playbook: "site.yml",
      inventory: "hosts.ini",
      changed_since: "HEAD^",
      impact_only: true,
      compare_with: "HEAD^",
    },
    ...{
      extra_vars: JSON.stringify(from("given")),
      html_report: "page.html",
      comment: "always",
      github_token: "token",
    },
    ...{ redact_vault: false, vault_password: hasPassword ? VAULT_PASSWORD : "" },
  };
  const run = await runAction(inputs, { workspace, env: { ...github.env, ...from("env") } }).finally(github.stop);
  if (!run.result.rendered.some(({ diff }) => diff.includes("⟦"))) throw new Error(`Seed ${seed}: ${run.summary}`);
  return leakedRuns([run.everything(), read(workspace, "page.html"), github.comments[0].body].join("\n"), secrets);
}

/** One step with `count` cases. With `isHidden` false, nothing is declared, which shows that the oracle sees. */
export async function secretTrial(seed, count, isHidden = true) {
  const random = randomFrom(seed);
  const { between, pick, chance } = random;
  const secrets = Array.from({ length: count }, () => secretOf(random));
  const homes = secrets.map(() => pick(["vault", "json", "inline", "given", "lookup"]));
  const from = (home) => [...secrets.entries()].filter(([index]) => homes[index] === home);
  const variables = (home, form = String) =>
    Object.fromEntries(from(home).map(([index, each]) => [`s${index}`, form(each)]));
  const tasks = secrets.map((_, index) => {
    const start = { json: `(s${index} | from_json).key`, lookup: `lookup('env', 's${index}')` }[homes[index]];
    const chain = Array.from({ length: between(1, 3) }, () => pick(FILTERS));
    // Cutting or spreading the letters of an escape leaves those of no secret.
    const cut = chain.findIndex((filter, at) => at > 0 && /list|batch|wordwrap|regex_replace|upper/.test(filter));
    const text = `{{ ${[start ?? `s${index} | string`, ...chain.slice(0, cut < 0 ? undefined : cut)].join(" | ")} }}`;
    return pick(chance(0.04) ? SLOW_MODULES : MODULES)(text, index);
  });
  const vaulted = { ...variables("vault"), ...variables("json", (key) => JSON.stringify({ type: "account", key })) };
  const files = {
    "group_vars/all/vault.yml": encrypt(playbookOf(vaulted).replace(/^[- ] /gm, "")),
    "group_vars/all/inline.yml": from("inline")
      .map(([index, secret]) => inlineVault(`s${index}`, secret))
      .join(""),
    "group_vars/all/given.yml": playbookOf(variables("given")).replace(/^[- ] /gm, ""),
  };
  const github = await startGitHub();
  const inputs = {
    ...{ vault_password: VAULT_PASSWORD, diff: true, check_mode: chance(0.3), options: pick(["", "-v", "-vvv"]) },
    ...{ html_report: "page.html", junit_report: "junit.xml", comment: "always", comment_details: true },
    ...{ github_token: "token", tty: chance(0.3), redact_vault: isHidden },
    ...(isHidden && { redact_lookups: "env", redact: Object.values(variables("given")).join("\n") }),
  };
  const env = { ...github.env, ...pick(CALLBACKS), ...variables("lookup") };
  const run = await runPlay(play(tasks), inputs, { files, env }).finally(github.stop);
  if (run.outputs.status !== "success") throw new Error(`Seed ${seed}: ${run.outputs.message}\n${run.summary}`);
  const reports = [read(run.workspace, "page.html"), read(run.workspace, "junit.xml"), github.comments[0].body];
  return leakedRuns([run.everything(), ...reports].join("\n"), secrets);
}

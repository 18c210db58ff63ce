// Where a generated value is written, and the ways by which it comes to a task. Each gives a Jinja expression.
import { braces } from "./case-draft.ts";
import { filterPlugin } from "./case-plugins.ts";

/** At these levels a mapping is part of the source as a whole, whichever key is read. */
const READ_WHOLE = ["set_fact", "host_vars"];

/** The places for a variable, from the lowest precedence to the highest. */
function levelsOf({ made, file, name }, role) {
  const { id, play, hosts } = made;
  const loadedBy = (load, folder) => () => {
    const path = `${folder}/${name("vars")}.yml`;
    load(path);
    return file(path, {});
  };
  return Object.entries({
    "role defaults": () => role.file("defaults/main.yml", {}),
    "group_vars/all": () => file(`group_vars/all/${id}.yml`, {}),
    group_vars: () => file(`group_vars/${id}/plain.yml`, {}),
    "vault file": () => file(`group_vars/${id}/vault.yml`, { vaulted: {} }).vaulted,
    host_vars: () => file(`host_vars/${hosts[0]}.yml`, {}),
    "play vars": () => play.vars,
    vars_files: loadedBy((path) => play.vars_files.push(path), "vars"),
    "role vars": () => role.file("vars/main.yml", {}),
    include_vars: loadedBy((path) => play.pre_tasks.push({ include_vars: path }), "loaded"),
    set_fact: () => play.pre_tasks[play.pre_tasks.push({ set_fact: {} }) - 1].set_fact,
    "role parameter": () => role.parameters,
  });
}

/** Defines a variable at some level, often over a shadowed one and beside an unread one. */
export function variable(draft, role, valueAt) {
  const { random, made } = draft;
  const name = draft.name("var");
  // A second host has no host_vars.
  const levels = levelsOf(draft, role).filter(([level]) => level !== "host_vars" || made.hosts.length === 1);
  const at = random.between(0, levels.length - 1);
  const [level, open] = levels[at];
  const variables = open();
  variables[name] = valueAt(level);
  made.uses.push(level);
  if (level !== "set_fact" && random.chance(0.5)) variables[draft.name("spare")] = draft.unread(`unread in ${level}`);
  if (at > 0 && random.chance(0.5)) {
    const [lower, openLower] = levels[random.between(0, Math.min(at - 1, 7))];
    openLower()[name] = draft.unread(`${lower} shadowed by ${level}`);
  }
  return name;
}

/** A host in the inventory and in no play. */
function bystander({ made, file, name }, variables) {
  const [host, group] = [name("peer"), name("peers")];
  made.groups[group] = [host];
  file(`host_vars/${host}.yml`, variables);
  return { host, group };
}

export function origins(draft, role) {
  const { name, value, unread, knob, made } = draft;
  const plain = () => variable(draft, role, (level) => value(`variable in ${level}`));
  const roleFile = (kind, fileName = name("file"), wrap = (text) => text) => {
    role.file(`files/${fileName}`, wrap(value(kind)));
    role.file(`files/${name("spare")}`, unread("unread file"));
    return fileName;
  };
  const onPeer = (kind, read) => () => {
    const key = name("var");
    return read(bystander(draft, { [key]: value(kind), [name("spare")]: unread("unread on another host") }), key);
  };
  return {
    variable: plain,
    "two variables": () => `(${plain()} ~ ${plain()})`,
    "key of a mapping": () =>
      `${variable(draft, role, (level) => ({ a: value(`key in ${level}`), b: READ_WHOLE.includes(level) ? "" : unread("unread key") }))}.a`,
    "inline vault": () => {
      const key = name("var");
      role.file("defaults/main.yml", {})[key] = { vaulted: value("inline vault") };
      return key;
    },
    "file lookup": () => `lookup('file', '${roleFile("looked-up file")}')`,
    "vaulted file": () => `lookup('file', '${roleFile("vaulted file", undefined, (vaulted) => ({ vaulted }))}')`,
    first_found: () => `lookup('file', lookup('first_found', ['${name("no")}', 'files/${roleFile("first found")}']))`,
    fileglob: () => {
      const folder = name("folder");
      roleFile("globbed file", `${folder}/one.txt`);
      return `lookup('file', query('fileglob', '${folder}/*.txt') | first)`;
    },
    "names in a folder": () => {
      const folder = name("folder");
      role.file(`files/${folder}/${value("globbed name")}.txt`, "");
      return `(query('fileglob', '${folder}/*.txt') | map('basename') | join)`;
    },
    "env lookup": () => {
      const key = name("env").toUpperCase();
      Object.assign(made.env, { [key]: value("environment"), [`${key}SPARE`]: unread("unread environment") });
      return `lookup('env', '${key}')`;
    },
    "extra variable": () => {
      const key = name("var");
      made.extraVars[key] = value("extra variable");
      made.play.vars[key] = unread("shadowed by an extra variable");
      return key;
    },
    hostvars: onPeer("hostvars", ({ host }, key) => `hostvars['${host}'].${key}`),
    "hostvars of a group": onPeer("group's hostvars", ({ group }, key) => `hostvars[groups.${group}[0]]['${key}']`),
    extract: onPeer("extract", ({ group }, key) => `(groups['${group}'] | map('extract', hostvars, '${key}') | join)`),
    groups: () => {
      const { host, group } = bystander(draft, {});
      knob("group member", host, `${host}x`);
      return `(groups['${group}'] | join)`;
    },
  };
}

export function carriers(draft, role) {
  const { name, value, unread, file, made } = draft;
  const named = (expression) => {
    const key = name("var");
    role.file(`${draft.random.pick(["defaults", "vars"])}/main.yml`, {})[key] = braces(expression);
    return key;
  };
  const setBy = (taskFor) => (expression) => {
    const key = name("set");
    role.tasks.push(...[taskFor(key, braces(expression))].flat());
    return key;
  };
  const registered = (keywords) => (expression) =>
    `${setBy((register, answer) => ({ probe: { answer }, register, ...keywords }))(expression)}.answer`;
  return {
    "variable of a variable": named,
    "vars lookup": (expression) => `lookup('vars', '${named(expression)}')`,
    "vars lookup by parts": (expression) => `lookup('vars', '${named(expression).slice(0, -1)}' ~ '_')`,
    "template lookup": (expression) => `lookup('template', '${template(draft, role, expression)}')`,
    fact: setBy((key, text) => ({ set_fact: { [key]: text } })),
    "fact in a loop": setBy((key, text) => ({
      set_fact: { [key]: `{{ ${key} | default('') }}{{ item }}` },
      loop: [text, value("item of a fact")],
    })),
    "fact set once": setBy((key, text) => ({ set_fact: { [key]: text }, run_once: true })),
    "fact through hostvars": (expression) =>
      `hostvars['${made.hosts[0]}'].${setBy((key, text) => ({ set_fact: { [key]: text } }))(expression)}`,
    register: registered({}),
    "register outside check mode": registered({ check_mode: false }),
    "include_vars by a result": (expression) => {
      const [key, stem] = [name("var"), name("vars")];
      role.file(`vars/${stem}one.yml`, { [key]: braces(expression), [name("spare")]: unread("unread in loaded file") });
      role.tasks.push({ include_vars: `${stem}{{ ${registered({})("'one'")} }}.yml` });
      return key;
    },
    filter: (expression) => {
      const key = name("filter");
      file(`filter_plugins/${key}.py`, filterPlugin(key, value("filter's code"), unread("Python comment")));
      return `(${expression} | ${key})`;
    },
    "filter of a collection": (expression) => {
      const key = name("filter");
      const code = filterPlugin(key, value("collection's filter"), unread("Python comment"));
      file(`collections/ansible_collections/generated/${made.id}/plugins/filter/${key}.py`, code);
      return `([${expression}] | map('generated.${made.id}.${key}') | join)`;
    },
  };
}

export function template(draft, role, expression) {
  const { name, value, unread, knob } = draft;
  const add = (text) => {
    const fileName = `${name("template")}.j2`;
    const spaced = knob("layout in a tag", `{{ '${fileName}' }}`, `{{'${fileName}'   }}`, true);
    role.file(`templates/${fileName}`, `{# ${unread("Jinja comment")} #}${value("template's text")}${spaced}${text}`);
    return fileName;
  };
  const shapes = {
    template: () => braces(expression),
    "template with include": () => `{% include '${add(braces(expression))}' %}`,
    "template with macro": () =>
      `{% import '${add(`{% macro say(it) %}${value("macro")}{{ it }}{% endmacro %}`)}' as m %}{{ m.say(${expression}) }}`,
    "template with loop": () => `{% for each in [${expression}] %}{% set it = each %}{{ it }}{% endfor %}`,
  };
  return add(draft.use(shapes));
}

// Where a generated value is written, and the ways by which it comes to a task. Each gives a Jinja expression.
import { braces } from "./case-draft.ts";
import { filterPlugin, MERGING_LOOKUP } from "./case-plugins.ts";

/** Only these hide each other in a task's source. What any other level gives is in it, whatever is above. */
const FIXED = ["group_vars/all", "group_vars", "vault file", "host_vars", "play vars", "vars_files"];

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
    "vars_files by a variable": loadedBy((path) => {
      const key = name("var");
      play.vars[key] = path.slice("vars/".length);
      play.vars_files.push(`vars/${braces(key)}`);
    }, "vars"),
    "role vars": () => role.file("vars/main.yml", {}),
    include_vars: loadedBy((path) => play.pre_tasks.push({ include_vars: path }), "loaded"),
    set_fact: () => play.pre_tasks[play.pre_tasks.push({ set_fact: {} }) - 1].set_fact,
    "role parameter": () => role.parameters,
  });
}

/** Defines a variable at some level, often over a shadowed one and beside an unread one. */
export function variable(draft, role, valueAt, isAllowed = () => true) {
  const { random, made } = draft;
  const name = draft.name("var");
  // A second host has no host_vars.
  const levels = levelsOf(draft, role).filter(
    ([level]) => isAllowed(level) && (level !== "host_vars" || made.hosts.length === 1),
  );
  const at = random.between(0, levels.length - 1);
  const [level, open] = levels[at];
  const variables = open();
  variables[name] = valueAt(level);
  made.uses.push(level);
  if (level !== "set_fact" && random.chance(0.5)) variables[draft.name("spare")] = draft.unread(`unread in ${level}`);
  if (at > 0 && random.chance(0.5)) {
    const [lower, openLower] = levels[random.between(0, Math.min(at - 1, 8))];
    const isHidden = FIXED.includes(lower) && FIXED.includes(level);
    openLower()[name] = isHidden ? draft.unread(`${lower} shadowed by ${level}`) : draft.name("overridden");
  }
  return name;
}

/** One that nothing can set during the run. */
export const fixedVariable = (draft, role, valueAt) => variable(draft, role, valueAt, (level) => FIXED.includes(level));

function fileOfRole({ name, value, unread }, role, kind, fileName = name("file"), wrap = (text) => text) {
  role.file(`files/${fileName}`, wrap(value(kind)));
  role.file(`files/${name("spare")}`, unread("unread file"));
  return fileName;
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
  const roleFile = (...args) => fileOfRole(draft, role, ...args);
  const onPeer = (kind, read) => () => {
    const key = name("var");
    return read(bystander(draft, { [key]: value(kind), [name("spare")]: unread("unread on another host") }), key);
  };
  return {
    variable: plain,
    "two variables": () => `(${plain()} ~ ${plain()})`,
    "key of a mapping": () => `${variable(draft, role, (level) => ({ a: value(`key in ${level}`), b: "other" }))}.a`,
    "inline vault": () => {
      const key = name("var");
      role.file("defaults/main.yml", {})[key] = { vaulted: value("inline vault") };
      return key;
    },
    "file lookup": () => `lookup('file', '${roleFile("looked-up file")}')`,
    "vaulted file": () => `lookup('file', '${roleFile("vaulted file", undefined, (vaulted) => ({ vaulted }))}')`,
    "file named by a variable": () => {
      const fileName = roleFile("file named by a variable");
      return `lookup('file', ${fixedVariable(draft, role, () => fileName)})`;
    },
    "nested moustaches": () => {
      const [key, stem] = [name("var"), name("file")];
      roleFile("file in nested moustaches", `${stem}one`);
      const part = fixedVariable(draft, role, () => "one");
      role.file("vars/main.yml", {})[key] = `{{ lookup('file', '${stem}{{ ${part} }}') }}`;
      return key;
    },
    "ini lookup": () =>
      `lookup('ini', 'key', section='main', file='${roleFile("ini file", undefined, (text) => `[main]\nkey=${text}\n`)}')`,
    "unsafe text": () => {
      const key = name("var");
      role.file("defaults/main.yml", {})[key] = { [knob("!unsafe", `${key}unsafe`, `${key}safe`)]: braces(plain()) };
      return `(${key} | hash('md5'))`;
    },
    "name like a temporary one": () => {
      const key = name("var");
      made.extraVars[key] = `ansible-local-${value("like a temporary name")}`;
      return key;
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

/** Each reads in a set_fact of its own, where no `playbook_action_reads` stands in for the whole checkout. */
export function wideOrigins(draft, role) {
  const { name, value, knob, file, made } = draft;
  const roleFile = (...args) => fileOfRole(draft, role, ...args);
  const inFolder = (kind) => {
    const folder = name("folder");
    file(`${folder}/one.txt`, value(kind));
    return folder;
  };
  const readers = {
    first_found: () => `lookup('file', lookup('first_found', ['${name("no")}', 'files/${roleFile("first found")}']))`,
    fileglob: () => {
      const folder = name("folder");
      roleFile("globbed file", `${folder}/one.txt`);
      return `lookup('file', query('fileglob', '${folder}/*.txt') | first)`;
    },
    "fileglob as a filter": () =>
      `lookup('file', (playbook_dir ~ '/${inFolder("filtered file")}/*') | fileglob | first)`,
    path_join: () => `lookup('file', [playbook_dir, '${inFolder("joined path")}', 'one.txt'] | path_join)`,
    format: () => `lookup('file', '${inFolder("formatted path")}/%s.txt' | format('one'))`,
    pipe: () => `lookup('pipe', 'cat ${inFolder("piped file")}/one.txt')`,
    "own lookup": () => {
      const [lookup, suffix] = [name("lookup"), name("suffix")];
      file(`lookup_plugins/${lookup}.py`, MERGING_LOOKUP);
      role.file("defaults/main.yml", {})[`a_${suffix}`] = [value("merged variable")];
      return `(lookup('${lookup}', '${suffix}$') | join)`;
    },
    "vars by a name": () => {
      const key = name("var");
      file(`group_vars/all/${made.id}.yml`, {})[key] = value("variable in vars");
      return `vars[${variable(draft, role, () => key)}]`;
    },
    "ansible.cfg": () => {
      const key = name("var");
      file(`group_vars/all/${made.id}.yml`, {})[key] = { low: name("low") };
      made.play.vars[key] = { high: name("high") };
      made.settings.hash_behaviour = "replace";
      // So often that it is the usual edit to such a case.
      for (let left = 8; left > 0; left--)
        knob("ansible.cfg", '"hash_behaviour":"replace"', '"hash_behaviour":"merge"');
      return `(${key}.values() | sort | join)`;
    },
  };
  const throughFact = (read) => () => {
    const key = name("set");
    role.tasks.push({ set_fact: { [key]: braces(read()) } });
    return key;
  };
  return Object.fromEntries(Object.entries(readers).map(([kind, read]) => [kind, throughFact(read)]));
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
    `${setBy((register, msg) => ({ debug: { msg }, register, ...keywords }))(expression)}.msg`;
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
    "cacheable fact": (expression) =>
      `ansible_facts.${setBy((key, text) => ({ set_fact: { [key]: text, cacheable: true } }))(expression)}`,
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
    "include_vars with a name": (expression) => {
      const [key, path] = [name("var"), `${name("vars")}.yml`];
      role.file(`vars/${path}`, { inner: braces(expression) });
      role.tasks.push({ include_vars: { file: path, name: key } });
      return `${key}.inner`;
    },
    filter: (expression) => {
      const key = name("filter");
      file(`filter_plugins/${key}.py`, filterPlugin(key, value("filter's code"), unread("Python comment")));
      return `(${expression} | ${key})`;
    },
    "filter of a collection": (expression) => {
      const key = name("filter");
      const code = filterPlugin(key, value("collection's filter"), "A filter.");
      file(`collections/ansible_collections/generated/${made.id}/plugins/filter/${key}.py`, code);
      return `([${expression}] | map('generated.${made.id}.${key}') | join)`;
    },
  };
}

export function template(draft, role, expression) {
  const { name, value, unread, knob } = draft;
  const add = (text, folder = "") => {
    const fileName = `${name("template")}.j2`;
    const spaced = knob("layout in a tag", `{{ '${fileName}' }}`, `{{'${fileName}'   }}`, true);
    role.file(
      `templates/${folder}${fileName}`,
      `{# ${unread("Jinja comment")} #}${value("template's text")}${spaced}${text}`,
    );
    return fileName;
  };
  const shapes = {
    template: () => braces(expression),
    "template with include": () => `{% include '${add(braces(expression))}' %}`,
    "template with macro": () =>
      `{% import '${add(`{% macro say(it) %}${value("macro")}{{ it }}{% endmacro %}`)}' as m %}{{ m.say(${expression}) }}`,
    "template with loop": () => `{% for each in [${expression}] %}{% set it = each %}{{ it }}{% endfor %}`,
  };
  if (draft.random.chance(0.8)) return add(draft.use(shapes));
  draft.made.uses.push("include from the template's folder");
  const folder = `${name("folder")}/`;
  const included = add(braces(expression), folder);
  // The lookup takes the one in the template's folder, and the module the one above.
  role.file(`templates/${included}`, value("template of the same name") + braces(expression));
  return folder + add(`{% include '${included}' %}`, folder);
}

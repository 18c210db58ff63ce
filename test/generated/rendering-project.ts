// Seeded roles that write one file each, with one edit. Some edits are refactors, which must change nothing.
import { randomFrom } from "../support/random.ts";

/** `v` is the prefix of the role's variables. */
const LINES = [
  (v) => `port = {{ ${v}_port }}\n`,
  (v) => `next = {{ ${v}_port | int + 1 }} on {{ inventory_hostname }}\n`,
  (v) => `url = {{ ${v}_url }}\n`,
  (v) =>
    `{% for user in ${v}_users %}\n  user {{ loop.index }} {{ user.name }} {{ user.shell | default('sh') }}\n{% endfor %}\n`,
  (v) => `{% if ${v}_tls %}\ntls on\n{% else %}\ntls off\n{% endif %}\n`,
  (v) => `{%- if ${v}_port > 80 -%} high {%- endif %} |\n`,
  (v) => `{{ ${v}_limits | to_nice_yaml }}\n`,
  (v) => `{{ ${v}_limits | to_json }} {{ ${v}_users | map(attribute='name') | join(', ') }}\n`,
  (v) => `{{ ${v}_limits }} {{ ${v}_tls }}\n`,
  (v) => `{% for host in groups.all %}peer {{ host }} {{ hostvars[host].${v}_weight }}\n{% endfor %}\n`,
  (v) => `{% macro pair(key, value) %}{{ key }}: {{ value }}{% endmacro %}\n{{ pair('p', ${v}_port) }}\n`,
  (v) => `{% set doubled = ${v}_weight * 2 %}\nweight {{ doubled }}\n`,
  (v) => `caf\u00e9 "{{ ${v}_name }}" \\n \t\n`,
  (v) => `{{ ${v}_name | indent(2) | upper }} {{ ${v}_made }}\n`,
  (v) => `{{ lookup('template', '${v}_part.j2') }}`,
  () => "\n\n-- plain\n++ lines\n",
];
/** For a template alone. */
const OF_A_TEMPLATE = [(v) => `{% include '${v}_part.j2' %}\n`, () => "{{ ansible_managed | comment }}\n"];

const WRITERS = [
  (dest) => ({ template: { src: "main.j2", dest } }),
  (dest) => ({ template: { src: "main.j2", dest, trim_blocks: false } }),
  (dest) => ({ template: { src: "main.j2", dest, lstrip_blocks: true } }),
  (dest, text) => ({ copy: { content: `# copy\n${text}`, dest } }),
  (dest) => ({ copy: { src: "plain.txt", dest } }),
  (path, text) => ({ blockinfile: { path, block: `# block\n${text}`, create: true } }),
];

const EDITS = {
  port: (made) => made.defaults.port++,
  "group's port": (made) => Object.assign(made.group, { port: 8080 }),
  "host's port": (made) => Object.assign(made.host, { port: 443 }),
  "host's weight": (made) => Object.assign(made.host, { weight: 7 }),
  flag: (made) => Object.assign(made.defaults, { tls: !made.defaults.tls }),
  "new user": (made) => made.defaults.users.unshift({ name: "eve", shell: "zsh" }),
  "no users": (made) => made.defaults.users.splice(0),
  limit: (made) => Object.assign(made.defaults.limits, { files: [1, 2] }),
  name: (made) => Object.assign(made.defaults, { name: "two\nlines " }),
  fact: (made) => Object.assign(made, { fact: "other" }),
  part: (made) => Object.assign(made, { part: "changed part" }),
  "new line": (made, { pick, between }) => made.lines.splice(between(0, made.lines.length), 0, pick(LINES)),
  "line gone": (made) => made.lines.pop(),
  "last newline": (made) => made.lines.push(() => "no newline"),
};
const REFACTORS = {
  "renamed variables": (made) => Object.assign(made, { prefix: `${made.prefix}_new` }),
  "moved defaults": (made) => Object.assign(made, { home: "vars" }),
  "split role": (made) => Object.assign(made, { isSplit: true }),
};

function draft(seed) {
  const { pick, between, chance } = randomFrom(seed);
  const writer = pick(WRITERS);
  const pool = [...LINES, ...(writer("", "").template ? OF_A_TEMPLATE : [])];
  return {
    role: `r${seed}`,
    prefix: `v${seed}`,
    writer,
    lines: Array.from({ length: between(3, 8) }, () => pick(pool)),
    defaults: { port: 80, tls: chance(0.5), users: [{ name: "ann" }], limits: { files: 1 }, name: "it's" },
    group: {},
    host: {},
    fact: "made",
    part: "part",
    home: "defaults",
  };
}

export function renderingCase(seed) {
  const [before, after, random] = [draft(seed), draft(seed), randomFrom(-seed)];
  const isRefactor = random.chance(0.15);
  const [edit, change] = random.pick(Object.entries(isRefactor ? REFACTORS : EDITS));
  change(after, random);
  return { role: before.role, edit, isRefactor, before, after };
}

export const HOSTS = ["a", "b"];

export function renderingProject(roles) {
  const files = { "hosts.ini": "[web]\na\nb\n[web:vars]\nansible_connection=local\n" };
  const [shared, play] = [{ all: {}, web: {}, a: {} }, []];
  for (const { role, prefix: v, writer, lines, defaults, group, host, fact, part, home, isSplit } of roles) {
    const named = (values) => Object.fromEntries(Object.entries(values).map(([name, each]) => [`${v}_${name}`, each]));
    const text = lines.map((line) => line(v)).join("");
    const setter = { set_fact: named({ made: `${fact}-{{ inventory_hostname }}` }) };
    const task = { name: "Write", ...writer(`{{ out }}/{{ inventory_hostname }}/${role}.conf`, text) };
    const owner = isSplit ? `${role}_files` : role;
    const isOverridden = Object.keys({ ...group, ...host }).length > 0;
    const inRole = {
      "tasks/main.yml": JSON.stringify(isSplit ? [task] : [setter, task]),
      [`${isOverridden ? "defaults" : home}/main.yml`]: JSON.stringify(
        named({ ...defaults, url: `x:{{ ${v}_port }}` }),
      ),
      "templates/main.j2": text,
      [`templates/${v}_part.j2`]: `${part} {{ ${v}_port }}\n`,
      "files/plain.txt": lines.map((line) => line("plain")).join(""),
    };
    for (const [path, content] of Object.entries(inRole)) files[`roles/${owner}/${path}`] = content;
    if (isSplit) files[`roles/${role}/tasks/main.yml`] = JSON.stringify([setter]);
    play.push(...new Set([role, owner]));
    for (const [place, values] of Object.entries({ all: { weight: 1 }, web: group, a: host }))
      Object.assign(shared[place], named(values));
  }
  return {
    ...files,
    "site.yml": JSON.stringify([{ hosts: "all", gather_facts: false, roles: play }]),
    "group_vars/all.yml": JSON.stringify({
      ...shared.all,
      ansible_python_interpreter: "{{ ansible_playbook_python }}",
    }),
    "group_vars/web.yml": JSON.stringify(shared.web),
    "host_vars/a.yml": JSON.stringify(shared.a),
  };
}

// Generated projects for `validate`. Each piece is sound as written, and has a slip that plants one mistake on one line.
import { localHosts } from "../support/action.ts";

const say = (text) => `- debug:\n    msg: "${text}"`;

/** `n` keeps the names apart. A slip is a text that the piece has once, and what is typed in its place. */
const PIECES = [
  (n) => ({ defaults: `port${n}: 80`, task: say(`{{ port${n} + 1 }}`), slip: [`{{ port${n} +`, `{{ prot${n} +`] }),
  (n) => ({
    defaults: `url${n}: "https://{{ domain${n} }}/"`,
    all: `domain${n}: example.org`,
    task: say(`{{ url${n} }}`),
    slip: [`{{ domain${n} }}`, `{{ domian${n} }}`],
  }),
  (n) => ({
    all: `users${n}: [{name: ann, shell: sh}, {name: bob}]`,
    task: `${say(`{{ item.name }} {{ item.shell | default('bash${n}') }}`)}\n  loop: "{{ users${n} }}"`,
    slip: [` | default('bash${n}')`, ""],
  }),
  (n) => ({
    a: `only${n}: 1`,
    task: `${say(`{{ only${n} }} {{ hostvars['a'].only${n} }}`)}\n  when: only${n} is defined`,
    slip: [`['a'].only${n}`, `['b'].only${n}`],
  }),
  (n) => ({
    task: `- set_fact:\n    list${n}: "{{ list${n} | default([]) + [item] }}"\n  loop: [1, 2]\n${say(`{{ list${n} | max }}`)}`,
    slip: [`list${n} | max`, `list${n} | maxx`],
  }),
  (n) => ({
    all: `after${n}: 1`,
    task: `- raw: echo 1\n  register: out${n}\n${say(`{{ out${n}.stdout | int + 1 }} {{ after${n} }}`)}`,
    slip: [`{{ after${n} }}`, `{{ aftr${n} }}`],
  }),
  (n) => ({
    all: `site${n}: {size: 1, names: [x, y]}`,
    task: say(`{{ lookup('template', 'outer${n}.j2') }}`),
    files: {
      [`templates/outer${n}.j2`]: `# top\n{% include 'inner${n}.j2' %}\n`,
      [`templates/inner${n}.j2`]: `{% for name in site${n}.names %}\n{{ name }}\n{{ site${n}.size }}\n{% endfor %}\n`,
    },
    slip: [`site${n}.size`, `site${n}.sise`],
  }),
  (n) => ({
    task: `- template:\n    src: conf${n}.j2\n    dest: "{{ playbook_dir }}/{{ inventory_hostname }}${n}"`,
    files: { [`templates/conf${n}.j2`]: "{{ ansible_facts.hostname | default(inventory_hostname) }}\n" },
    slip: [`src: conf${n}.j2`, `src: cnof${n}.j2`],
  }),
  (n) => ({
    task: `- raw: "true"\n  notify: restart ${n}`,
    handler: `- name: restart ${n}\n  debug:`,
    slip: [`notify: restart ${n}`, `notify: restrat ${n}`],
  }),
  (n) => ({
    task: `- include_tasks: part${n}.yml\n  loop: [1, 2]\n  loop_control: {loop_var: each${n}}`,
    files: { [`tasks/part${n}.yml`]: `${say(`{{ each${n} * 2 }}`)}\n` },
    slip: [`{{ each${n} *`, "{{ item *"],
  }),
  (n) => ({
    task: `- include_vars: more${n}.yml\n${say(`{{ loaded${n} }}`)}`,
    files: { [`vars/more${n}.yml`]: `loaded${n}: 1\n` },
    slip: [`{{ loaded${n} }}`, `{{ laoded${n} }}`],
  }),
  (n) => ({
    task: `- file:\n    path: "{{ playbook_dir }}/dir${n}"\n    state: directory # ${n}`,
    slip: [`directory # ${n}`, "directroy"],
  }),
  (n) => ({
    all: `size${n}: 3`,
    task: `- assert: {that: size${n} > 2}`,
    slip: [`size${n} > 2`, `size${n} > 4`],
  }),
  (n) => ({
    all: `tls${n}: true`,
    task: say(`{{ lookup('template', 'tls${n}.j2') }}`),
    files: { [`templates/tls${n}.j2`]: `listen 80\n{% if tls${n} %}listen 443{% endif %}{# ${n} #}\n` },
    slip: [`{% endif %}{# ${n} #}`, ""],
  }),
  (n) => ({
    task: `- include_tasks: step${n}.yml`,
    files: { [`tasks/step${n}.yml`]: `${say("step")}\n` },
    slip: [`include_tasks: step${n}.yml`, `include_tasks: steps${n}.yml`],
  }),
  (n) => ({ task: `- debug: {msg: hello${n}}`, slip: [`{msg: hello${n}}`, `{mesg: hello${n}}`] }),
  (n) => ({ task: `- debug: {msg: module${n}}`, slip: [`debug: {msg: module${n}}`, `debgu: {msg: module${n}}`] }),
  (n) => ({
    all: `stage${n}: live`,
    task: `${say("staged")}\n  when: stage${n} == 'live'`,
    slip: [`when: stage${n} ==`, `when: stgae${n} ==`],
  }),
  (n) => ({
    all: `sites${n}: {shop: {port: 1}, blog: {port: 2}}`,
    task: `${say(`{{ item.key }} {{ item.value.port + ${n} }}`)}\n  with_dict: "{{ sites${n} }}"`,
    slip: [`item.value.port + ${n}`, `item.port + ${n}`],
  }),
  (n) => ({
    task: `- raw: "true"\n  notify: topic ${n}`,
    handler: `- listen: topic ${n}\n  debug:\n    msg: "{{ heard${n} }}"`,
    defaults: `heard${n}: 1`,
    slip: [`{{ heard${n} }}`, `{{ herad${n} }}`],
  }),
  (n) => ({
    task: say(`{{ groups['all'] | length + ${n} }}`),
    slip: [`groups['all'] | length + ${n}`, `groups['wbe'] | length + ${n}`],
  }),
];

/** What plain Ansible passes, though it looks wrong. */
const DECOYS = [
  `${say("{{ nowhere }}")}\n  when: nowhere is defined`,
  `${say("{{ nowhere }}")}\n  when: false`,
  `${say("{{ nowhere }}")}\n  ignore_errors: true`,
  `- block:\n  - debug: {msg: "{{ nowhere }}"}\n  rescue:\n  - debug: {msg: "{{ ansible_failed_task.action }}"}`,
  `- raw: "true"\n  register: probe\n${say("{{ nowhere }}")}\n  when: probe.rc != 0`,
  `- raw: echo 1\n  register: seen\n${say("{{ ansible_play_batch | map('extract', hostvars, ['seen', 'rc']) | max }}")}`,
  say("{{ nowhere.deep | default('') }} {{ 1 if true else nowhere }}"),
];

const SHAPES = [
  "roles: [app]",
  "tasks: [{include_role: {name: app}}]",
  "post_tasks: [{import_role: {name: app}}]",
  "serial: 1\n  roles: [app]",
  "roles: [outer]",
];

/** The sound files, and the same with one mistake, whose place is `file` and `line`. */
export function problemsProject({ pick, between, chance }) {
  const pieces = Array.from({ length: between(2, 5) }, (_, at) => pick(PIECES)(at));
  const joined = (part) => `${pieces.flatMap((piece) => piece[part] ?? []).join("\n")}\n`;
  const inRole = Object.assign(
    {
      "tasks/main.yml": `${pieces.flatMap(({ task }) => (chance(0.3) ? [pick(DECOYS), task] : task)).join("\n")}\n`,
      "defaults/main.yml": joined("defaults"),
      "handlers/main.yml": joined("handler"),
    },
    ...pieces.map(({ files }) => files),
  );
  const sound = {
    "hosts.ini": localHosts("a", "b"),
    "site.yml": `- hosts: all\n  gather_facts: false\n  ${pick(SHAPES)}\n`,
    "group_vars/all.yml": joined("all"),
    "host_vars/a.yml": joined("a"),
    "roles/outer/meta/main.yml": "dependencies: [app]\n",
    ...Object.fromEntries(Object.entries(inRole).map(([path, text]) => [`roles/app/${path}`, text])),
  };
  const [right, wrong] = pick(pieces).slip;
  const [file, text] = Object.entries(sound).find(([, each]) => each.includes(right));
  const line = text.slice(0, text.indexOf(right)).split("\n").length;
  return { sound, broken: { ...sound, [file]: text.replace(right, wrong) }, file, line };
}

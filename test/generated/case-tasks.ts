// The tasks that write a generated value to a host, and all that can stand around them.
import { braces } from "./case-draft.ts";
import { actionPlugin, moduleUsing } from "./case-plugins.ts";
import { fixedVariable, template, variable } from "./case-values.ts";
import { onHost } from "./case-writes.ts";

const scriptSaying = (text) => `#!/bin/sh\necho "${text} $2" >> "$HOST_FOLDERS/$1/log"\n`;
const scriptArguments = (expression) => `{{ inventory_hostname }} {{ ${expression} | quote }}`;

/** Each takes an expression and gives a task. */
export function writers(draft, role) {
  const { name, value, unread, made, declared, put } = draft;
  const append = (expression, more) => draft.append(braces(expression), more);
  return {
    put: (expression) => put(name("out"), braces(expression)),
    "put with no diff": (expression) => put(name("out"), braces(expression), { diff: false }),
    script: (expression) => {
      const src = name("file");
      role.file(`files/${src}`, scriptSaying(value("script")));
      return declared({ script: `${src} ${scriptArguments(expression)}` });
    },
    "never changed": (expression) => append(expression, { changed_when: false }),
    raw: (expression) => draft.append(`${braces(expression)} ${value("command")}`),
    loop: (expression) => append("item", { loop: [braces(expression), value("loop item")] }),
    with_items: (expression) => append("item", { with_items: braces(`[${expression}]`) }),
    with_dict: (expression) => append("item.value", { with_dict: { one: braces(expression) } }),
    with_file: (expression) => {
      const src = name("file");
      role.file(`files/${src}`, value("looped file"));
      return append(`item ~ ${expression}`, { with_file: [src] });
    },
    "task vars": (expression) => {
      const given = name("var");
      return append(given, { vars: { [given]: braces(expression), [name("spare")]: unread("unread task var") } });
    },
    environment: (expression) =>
      declared({
        script: `${scriptIn(draft, role, "$GIVEN")} {{ inventory_hostname }}`,
        environment: { GIVEN: braces(expression) },
      }),
    module_defaults: (expression) => {
      const { put: args, ...task } = put(name("out"), braces(expression));
      return { block: [{ ...task, put: { dest: args.dest } }], module_defaults: { put: { content: args.content } } };
    },
    "module_defaults of a package manager": (expression) =>
      declared({
        package: { name: name("package"), use: "apt", log: "{{ inventory_hostname }}/log" },
        module_defaults: { apt: { default_release: braces(expression) } },
      }),
    run_once: (expression) => append(expression, { run_once: true }),
    delegate_to: (expression) => {
      const [first, second] = [name("delegate"), name("delegate")];
      made.groups[name("delegates")] = [first, second];
      const chosen = fixedVariable(draft, role, () => draft.knob("delegate", `${first} `, `${second} `));
      const host = `${chosen} | trim`;
      return declared({ raw: `echo "${braces(expression)}" >> ${onHost("log", host)}`, delegate_to: braces(host) });
    },
  };
}

function scriptIn({ name }, role, text) {
  const src = name("file");
  role.file(`files/${src}`, scriptSaying(text));
  return src;
}

/** Tasks that run on the runner, or that get its files by a name that only the run knows. */
export function wideWriters(draft, role) {
  const { name, value, file, made } = draft;
  const onRunner = (raw, more) => ({ raw, delegate_to: "localhost", ...more });
  const folderWith = (content) => {
    const folder = name("folder");
    file(`${folder}/one`, content);
    return folder;
  };
  return {
    "own action": (expression) => {
      const action = name("action");
      const isInRole = draft.random.chance(0.5);
      const code = actionPlugin(value("action's code"));
      if (isInRole) role.file(`action_plugins/${action}.py`, code);
      else file(`collections/ansible_collections/generated/${made.id}/plugins/action/${action}.py`, code);
      return { [isInRole ? action : `generated.${made.id}.${action}`]: { line: braces(expression) } };
    },
    "file built on the runner": (expression) => {
      const [folder, built] = [folderWith(`${value("packed file")}\n`), onHost(name("built"))];
      const unpack = `tar xOf ${built} >> ${onHost("log")}; rm ${built}`;
      return {
        block: [
          onRunner(`tar cf ${built} ${folder}`),
          draft.declared({ raw: unpack }),
          draft.append(braces(expression)),
        ],
      };
    },
    "script found on the runner": (expression) => {
      const [folder, register] = [folderWith(scriptSaying(value("found script"))), name("result")];
      const find = onRunner(`ls {{ playbook_dir }}/${folder}/*`, { register, check_mode: false, changed_when: false });
      return {
        block: [
          find,
          { script: `{{ item }} ${scriptArguments(expression)}`, loop: braces(`${register}.stdout_lines`) },
        ],
      };
    },
    "command that says what it reads": (expression) => {
      const folder = folderWith(`${value("declared file")}\n`);
      const vars = { playbook_action_reads: [draft.random.pick([folder, `${folder}/*`, `${folder}/one`])] };
      return onRunner(`(cat ${folder}/one; echo "${braces(expression)}") >> ${onHost("log")}`, { vars });
    },
  };
}

/** Real modules, which are too slow to have in most cases. */
export function slowWriters(draft, role) {
  const { name, value, unread, file } = draft;
  return {
    "template module": (expression) => ({
      template: { src: template(draft, role, expression), dest: onHost(name("out")) },
    }),
    "copy module": (expression) => ({ copy: { content: braces(expression), dest: onHost(name("out")) } }),
    "copy of a file": (expression) => {
      const src = name("file");
      role.file(`files/${src}`, value("sent file"));
      return { copy: { src, dest: onHost(`out-{{ ${expression} | hash('md5') }}`) } };
    },
    "module of the repository": (expression) => {
      const [module, utils] = [name("module"), name("utils")];
      file(`library/${module}.py`, moduleUsing(utils, unread("Python comment")));
      file(`module_utils/${utils}.py`, `SUFFIX = "${value("module_utils")}"\n`);
      return draft.declared({ [module]: { log: onHost("log"), line: braces(expression) } });
    },
  };
}

/** Each takes tasks and gives tasks. */
export function surroundings(draft, role) {
  const { name, value, unread, knob, append, put, declared } = draft;
  const inFile = (tasks, fileName = `${name("tasks")}.yml`) => {
    role.file(`tasks/${fileName}`, tasks);
    return fileName;
  };
  const other = (text) => [append(text)];
  const when = (condition) => (block) => [{ block, when: condition() }];
  const switched = (from, to) => {
    const key = name("switch");
    return `${variable(draft, role, () => knob("condition", `${key}${from}`, `${key}${to}`))} == '${key}' ~ 'on'`;
  };
  const inRole = (action) => (tasks) => {
    const inner = draft.role();
    const handed = name("var");
    inner.tasks.push(...other(braces(handed)));
    const vars = { [handed]: value(`${action} vars`) };
    return [{ [action]: { name: inner.name }, vars }, ...tasks];
  };
  const chosenBy = (choose) => (tasks) => {
    const [stem, choice] = [name("tasks"), name("choice")];
    inFile(tasks, `${stem}one.yml`);
    inFile(other("two"), `${stem}two.yml`);
    const [before, expression] = choose(knob("included name", `${choice}-one`, `${choice}-two`));
    return [...before, { include_tasks: `${stem}{{ ${expression}.split('-')[1] }}.yml` }];
  };
  return {
    import_tasks: (tasks) => [{ import_tasks: inFile(tasks) }],
    include_tasks: (tasks) => {
      inFile(other(unread("tasks that nothing includes")));
      return [{ include_tasks: inFile(tasks) }];
    },
    "include by a variable": chosenBy((choice) => [[], variable(draft, role, () => choice)]),
    "include by a result": chosenBy((answer) => {
      const register = name("result");
      return [[{ debug: { msg: answer }, register }], `${register}.msg`];
    }),
    "include by a fact": (tasks) => {
      const stem = name("tasks");
      inFile(tasks, `${stem}Linux.yml`);
      return [{ include_tasks: `${stem}{{ ansible_facts.system | default('Linux') }}.yml` }];
    },
    include_role: inRole("include_role"),
    import_role: inRole("import_role"),
    "true condition": when(() => switched("on", "off")),
    "false condition": (tasks) => [...tasks, ...when(() => switched("off", "on"))(other("switched on"))],
    "condition in a variable": (tasks) => {
      const rule = name("rule");
      role.file("vars/main.yml", {})[rule] = switched("off", "on");
      // A value that is used as an expression may read any variable.
      draft.made.readsAllVariables = true;
      return [...tasks, ...when(() => braces(rule))(other("switched on by a rule"))];
    },
    "include in a loop": (tasks) => [
      { include_tasks: inFile(tasks), loop: [1], loop_control: { loop_var: name("each") } },
    ],
    "include by first_found": (tasks) => {
      const loop_var = name("each");
      const names = [`${name("no")}.yml`, inFile(tasks)].map((each) => `tasks/${each}`);
      return [{ include_tasks: braces(loop_var), with_first_found: names, loop_control: { loop_var } }];
    },
    "not in check mode": when(() => "not ansible_check_mode"),
    "check mode by a variable": when(() => `not (${variable(draft, role, () => braces("ansible_check_mode"))} | bool)`),
    "check mode by a lookup": when(() => "not lookup('vars', 'ansible_check_mode')"),
    "check mode by a result": (tasks) => {
      const register = name("result");
      return [append("first", { register }), ...when(() => `${register} is not skipped`)(tasks)];
    },
    "guarded include": (tasks) => [{ include_tasks: inFile(tasks), when: "ansible_check_mode is false" }],
    "early end": (tasks) => [{ meta: "end_host", when: "ansible_check_mode" }, ...tasks],
    rescue: (rescue) => [{ block: [{ fail: { msg: "on purpose" } }], rescue }],
    "rescued in check mode": (tasks) => [
      { block: [declared({ fails_in_check: {} }), ...tasks], rescue: [{ debug: { msg: "" } }] },
    ],
    always: (always) => [{ block: other(value("block")), always }],
    handler: (tasks) => {
      // Ansible runs no rescue in a handler, and newer versions refuse a role there.
      if (draft.made.uses.some((part) => ["rescue", "import_role", "include_role"].includes(part))) return tasks;
      const topic = name("topic");
      role.file("handlers/main.yml", []).push({ name: name("handler"), listen: topic, include_tasks: inFile(tasks) });
      return [put(name("out"), "x", { notify: topic })];
    },
    "handler of an unchecked task": (tasks) => {
      const topic = name("handler");
      role.file("handlers/main.yml", []).push({ name: topic, ...other(value("handler"))[0] });
      return [...tasks, append("notifying", { notify: topic })];
    },
  };
}

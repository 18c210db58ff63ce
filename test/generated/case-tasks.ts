// The tasks that write a generated value to a host, and all that can stand around them.
import { braces } from "./case-draft.ts";
import { actionPlugin, appending, moduleUsing } from "./case-plugins.ts";
import { template, variable } from "./case-values.ts";

const onHost = (fileName) => `{{ lookup('env', 'HOST_FOLDERS') }}/{{ inventory_hostname }}/${fileName}`;

/** Each takes an expression and gives a task. */
export function writers(draft, role) {
  const { name, value, unread, file, made } = draft;
  const ownAction = (kind) =>
    `# ${unread("Python comment")}\n${actionPlugin(appending(`str(args["line"]) + "${value(kind)}"`), false)}`;
  const append = (expression) => ({ append: { line: braces(expression) } });
  return {
    put: (expression) => ({ put: { dest: name("out"), content: braces(expression) } }),
    "put with no diff": (expression) => ({ put: { dest: name("out"), content: braces(expression) }, diff: false }),
    "sent file": (expression) => {
      const src = name("file");
      role.file(`files/${src}`, value("sent file"));
      return { put: { src, dest: `out-{{ ${expression} | hash('md5') }}` } };
    },
    append,
    "never changed": (expression) => ({ ...append(expression), changed_when: false }),
    raw: (expression) => ({ raw: `echo ${braces(expression)} ${value("command")} >> ${onHost("log")}` }),
    loop: (expression) => ({ ...append("item"), loop: [braces(expression), value("loop item")] }),
    with_items: (expression) => ({ ...append("item"), with_items: braces(`[${expression}]`) }),
    "task vars": (expression) => ({
      ...append("given"),
      vars: { given: braces(expression), spare: unread("unread task var") },
    }),
    run_once: (expression) => ({ ...append(expression), run_once: true }),
    delegate_to: (expression) => {
      const [first, second] = [name("delegate"), name("delegate")];
      made.groups[name("delegates")] = [first, second];
      const chosen = variable(draft, role, () => draft.knob("delegate", `${first} `, `${second} `));
      return { ...append(expression), delegate_to: braces(`${chosen} | trim`) };
    },
    "role's action": (expression) => {
      const action = name("action");
      role.file(`action_plugins/${action}.py`, ownAction("action's code"));
      return { [action]: { line: braces(expression) } };
    },
    "collection's action": (expression) => {
      const action = name("action");
      file(
        `collections/ansible_collections/generated/${made.id}/plugins/action/${action}.py`,
        ownAction("collection's action"),
      );
      return { [`generated.${made.id}.${action}`]: { line: braces(expression) } };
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
    "module of the repository": (expression) => {
      const [module, utils] = [name("module"), name("utils")];
      file(`library/${module}.py`, moduleUsing(utils, unread("Python comment")));
      file(`module_utils/${utils}.py`, `SUFFIX = "${value("module_utils")}"\n`);
      return { [module]: { dest: onHost("log"), line: braces(expression) } };
    },
  };
}

/** Each takes tasks and gives tasks. */
export function surroundings(draft, role) {
  const { name, value, unread, knob } = draft;
  const inFile = (tasks, fileName = `${name("tasks")}.yml`) => {
    role.file(`tasks/${fileName}`, tasks);
    return fileName;
  };
  const other = (text) => [{ append: { line: text } }];
  const when = (condition) => (block) => [{ block, when: condition() }];
  const switched = (from, to) => {
    const key = name("switch");
    return `${variable(draft, role, () => knob("condition", `${key}${from}`, `${key}${to}`))} == '${key}' ~ 'on'`;
  };
  const inRole = (action) => (tasks) => {
    const inner = draft.role();
    inner.tasks.push(...other(braces("handed")));
    const vars = { handed: value(`${action} vars`) };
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
      return [[{ probe: { answer }, register }], `${register}.answer`];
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
    "not in check mode": when(() => "not ansible_check_mode"),
    "check mode by a variable": when(() => `not (${variable(draft, role, () => braces("ansible_check_mode"))} | bool)`),
    "check mode by a lookup": when(() => "not lookup('vars', 'ansible_check_mode')"),
    "check mode by a result": (tasks) => {
      const register = name("result");
      return [{ append: { line: "first" }, register }, ...when(() => `${register} is not skipped`)(tasks)];
    },
    "guarded include": (tasks) => [{ include_tasks: inFile(tasks), when: "ansible_check_mode is false" }],
    "early end": (tasks) => [{ meta: "end_host", when: "ansible_check_mode" }, ...tasks],
    rescue: (rescue) => [{ block: [{ fail: { msg: "on purpose" } }], rescue }],
    "rescued in check mode": (tasks) => [
      { block: [{ fails_in_check: {} }, ...tasks], rescue: [{ debug: { msg: "" } }] },
    ],
    always: (always) => [{ block: other(value("block")), always }],
    handler: (tasks) => {
      // Ansible runs no rescue in a handler.
      if (draft.made.uses.includes("rescue")) return tasks;
      const topic = name("topic");
      role.file("handlers/main.yml", []).push({ name: name("handler"), listen: topic, include_tasks: inFile(tasks) });
      return [{ put: { dest: name("out"), content: "x" }, notify: topic }];
    },
    "handler of an unchecked task": (tasks) => {
      const topic = name("handler");
      role.file("handlers/main.yml", []).push({ name: topic, ...other(value("handler"))[0] });
      return [...tasks, { append: { line: "notifying" }, notify: topic }];
    },
  };
}

// Ways in which one role or play bears on another. A scene has hosts, roles and plays of its own, beside its case's.
import { braces } from "./case-draft.ts";
import { READS_NOTHING } from "./case-writes.ts";

export function scenes(draft) {
  const { name, value, file, made, append, put, putLine, restart } = draft;
  const stage = (count) => {
    const group = name("stage");
    made.groups[group] = Array.from({ length: count }, () => name("host"));
    return [group, ...made.groups[group]];
  };
  const play = (hosts, roles, more) =>
    made.laterPlays.push({ name: name("play"), hosts, gather_facts: false, roles, ...more });
  const roleOf = (tasks, files = {}) => {
    const role = draft.role();
    role.tasks.push(...tasks);
    for (const [path, content] of Object.entries(files)) role.file(path, content);
    return role.name;
  };
  const setting = (kind, path = `group_vars/all/${made.id}.yml`) => {
    const key = name("var");
    file(path, {})[key] = value(kind);
    return key;
  };
  const given = (kind) => braces(setting(kind));
  const orNone = (key) => braces(`${key} | default('none')`);
  return {
    "group_by holds a host back": () => {
      const [[group, first, second], key] = [stage(2), name("held")];
      const held = draft.knob("held host", `== '${second}'`, `== '${first}'`);
      play(group, [roleOf([{ group_by: { key }, when: `inventory_hostname ${held}` }])]);
      play(`${group}:!${key}`, [roleOf([append(given("beside a held host"))])]);
    },
    "group_by brings variables": () => {
      const [[group], key] = [stage(1), name("made")];
      const read = setting("variable of a group that is made", `group_vars/${key}.yml`);
      play(group, [roleOf([{ group_by: { key } }]), roleOf([append(orNone(read) + given("after group_by"))])]);
    },
    add_host: () => {
      const [[group], host, added, key] = [stage(1), name("added"), name("made"), name("var")];
      made.addedHosts.push(host);
      play(group, [roleOf([{ add_host: { name: host, groups: added, [key]: given("variable of add_host") } }])]);
      play(added, [roleOf([append(braces(key) + given("on an added host"))])], { vars: READS_NOTHING });
    },
    "end_host before a fact": () => {
      const [[group, first], key] = [stage(2), setting("under a fact that one host misses")];
      const end = { meta: "end_host", when: `inventory_hostname == '${first}'` };
      play(group, [roleOf([end, { set_fact: { [key]: value("fact after end_host") } }])]);
      play(group, [roleOf([append(braces(key))])]);
    },
    "a role ends the play": () => {
      const [[group], key] = [stage(2), name("switch")];
      const word = draft.knob("condition of an end", `${key}on`, `${key}off`);
      const end = { meta: draft.random.pick(["end_play", "end_host"]), when: `'${word}' == '${key}' ~ 'on'` };
      play(group, [roleOf([append(given("before an end")), end]), roleOf([append(given("after an end"))])]);
    },
    "a fact set once from the first host": () => {
      const [[group, first], key] = [stage(2), name("set")];
      const own = setting("first host's value", `host_vars/${first}.yml`);
      const [once, reader] = [[{ set_fact: { [key]: orNone(own) }, run_once: true }], roleOf([append(orNone(key))])];
      if (draft.random.chance(0.5)) play(group, [roleOf(once), reader]);
      else play(group, [reader], { pre_tasks: once });
    },
    "public include_role": () => {
      const [[group], key] = [stage(1), name("var")];
      const inner = roleOf([{ debug: { msg: "" } }], { "defaults/main.yml": { [key]: value("public default") } });
      const outer = roleOf([{ include_tasks: "more.yml" }], {
        "tasks/more.yml": [{ include_role: { name: inner, public: true } }],
      });
      play(group, [outer, roleOf([append(orNone(key) + given("beside a public default"))])]);
    },
    "a handler sets a fact": () => {
      const [[group], key, out, notify] = [stage(1), name("set"), name("out"), name("handler")];
      const notifier = roleOf([put(out, given("what notifies"), { notify }), { meta: "flush_handlers" }]);
      const reader = roleOf([restart(out, { when: `${key} | default(false)` })]);
      play(group, [notifier, reader], { handlers: [{ name: notify, set_fact: { [key]: true } }] });
    },
    "another role flushes": () => {
      const [[group], key, out, notify] = [stage(1), name("set"), name("out"), name("handler")];
      const roles = [
        roleOf([put(out, given("before a flush"), { notify })]),
        roleOf([{ meta: "flush_handlers" }]),
        roleOf([{ set_fact: { [key]: "late" } }]),
      ];
      play(group, roles, { handlers: [{ name: notify, ...put(name("out"), orNone(key)) }] });
    },
    "a shared file": () => {
      const [[group, host], register, key] = [stage(1), name("result"), name("var")];
      file(`host_vars/${host}.yml`, {})[key] = name("out");
      const out = draft.random.pick([name("out"), braces(key)]);
      play(group, [
        roleOf([put(out, given("shared file"))]),
        roleOf([putLine(out, given("line of a shared file"), { register })]),
        roleOf([restart(out, { when: `${register} | default({}) is changed` })]),
      ]);
    },
    "defaults of another role": () => {
      const [[group], key] = [stage(1), name("var")];
      const defining = () => roleOf([append("x")], { "defaults/main.yml": { [key]: value("another's default") } });
      play(group, [defining(), defining(), roleOf([append(orNone(key))])]);
    },
  };
}

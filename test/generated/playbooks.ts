// Random playbooks whose tasks leave marks. Every node has an id, and ids rise in the order of the text.
import { localHosts, playbookOf } from "../support/action.ts";
import { randomFrom } from "../support/random.ts";

export const HOSTS = ["a", "b", "c", "d"];

/** An action plugin, so that a task costs no module. It appends `run host id outcome` to the file `marks`. */
const MARK_PLUGIN = `import os
from ansible.plugins.action import ActionBase

def first_time(name):
    try:
        os.mkdir(name)
    except FileExistsError:
        return False
    return True

class ActionModule(ActionBase):
    _requires_connection = False

    def run(self, tmp=None, task_vars=None):
        host, args = task_vars["inventory_hostname"], self._task.args
        outcome = "done"
        if host in args.get("hosts", []) and (not args["once"] or first_time(f"failed-{host}-{args['id']}")):
            outcome = args["how"]
        elif args.get("changes") and first_time(f"changed-{host}-{args['id']}"):
            outcome = "changed"
        with open("marks", "a") as marks:
            marks.write(f"{os.getppid()} {host} {args['id']} {outcome}\\n")
        return {"msg": "marked"} if outcome == "done" else {outcome: True, "msg": "marked"}
`;

export function randomPlays(seed) {
  const { chance, pick, between, some } = randomFrom(seed);
  let ids = 0;
  const mark = (fields = {}) => ({ type: "mark", id: ids++, ...fields });
  const trouble = () => ({
    hosts: chance(0.15) ? [...HOSTS, "x"] : some([...HOSTS, "x"], between(1, 2)),
    once: chance(0.7),
    how: chance(0.2) ? "unreachable" : "failed",
  });
  const sequence = (play, depth, most) => Array.from({ length: between(1, most) }, () => node(play, depth));

  function block(play, depth) {
    const id = ids++;
    const body = sequence(play, depth + 1, 3);
    // A rescue opens with a plain mark, which shows that it was entered.
    const rescue = chance(0.65) ? [mark(), ...(chance(0.6) ? sequence(play, depth + 1, 2) : [])] : null;
    const always = chance(0.35) ? sequence(play, depth + 1, 2) : null;
    return { type: "block", id, body, rescue, always, anyErrorsFatal: play.isLinear && chance(0.1) };
  }

  const KINDS = [
    [3, () => mark()],
    [4, () => mark({ trouble: trouble(), ignored: chance(0.12), skippedAfterwards: chance(0.15) })],
    [2, (play) => mark({ notifies: pick(play.handlers).id })],
    [1, (play) => (play.isLinear ? mark({ runOnce: true, trouble: chance(0.5) ? trouble() : undefined }) : mark())],
    [4, (play, depth) => (depth < 2 ? block(play, depth) : mark())],
    [1, (play, depth) => (depth < 2 ? { type: "include", id: ids++, body: sequence(play, depth + 1, 2) } : mark())],
    [0.4, () => ({ type: "missing", id: ids++, host: pick(HOSTS) })],
    [1, () => ({ type: "meta", id: ids++, action: "flush_handlers" })],
    [0.6, () => ({ type: "meta", id: ids++, action: "end_host", host: pick(HOSTS) })],
    [
      1.3,
      () => ({ type: "meta", id: ids++, action: pick(["end_play", "end_play", "end_batch", "clear_host_errors"]) }),
    ],
    [1, (play) => (play.isLinear ? { type: "add", id: ids++, host: pick(["x", "x", ...HOSTS]) } : mark())],
  ];
  function node(play, depth) {
    let left = (between(0, 9999) / 1e4) * KINDS.reduce((sum, [weight]) => sum + weight, 0);
    const [, make] = KINDS.find(([weight]) => {
      left -= weight;
      return left < 0;
    });
    return make(play, depth);
  }

  return Array.from({ length: between(1, 3) }, (_, position) => {
    const isLinear = chance(0.85);
    const play = {
      isLinear,
      hosts: position > 0 && chance(0.35) ? "todo" : chance(0.7) ? HOSTS : some(HOSTS, between(1, 2)),
      handlers: [mark(), mark({ trouble: chance(0.4) ? trouble() : undefined })],
      keywords: {
        ...(chance(0.3) && { force_handlers: true }),
        ...(chance(0.3) && { serial: pick([1, 2, [1, 3]]) }),
        ...(isLinear && chance(0.15) && { any_errors_fatal: true }),
        ...(isLinear && chance(0.1) && { max_fail_percentage: 30 }),
        ...(!isLinear && { strategy: "free" }),
      },
    };
    return { ...play, body: [mark(), ...sequence(play, 0, 4), mark()] };
  });
}

export function filesFor(plays) {
  const files = { "hosts.ini": localHosts(...HOSTS), "action_plugins/mark.py": MARK_PLUGIN };
  const on = (host) => (host ? { when: `inventory_hostname == '${host}'` } : {});
  const plain = (id) => ({ name: `m${id}`, mark: { id } });
  const TASKS = {
    mark: ({ id, trouble, ignored, notifies, runOnce, skippedAfterwards }) => ({
      name: `m${id}`,
      mark: { id, ...trouble, ...(notifies !== undefined && { changes: true }) },
      ...(ignored && { ignore_errors: true, ignore_unreachable: true }),
      ...(notifies !== undefined && { notify: `m${notifies}` }),
      ...(runOnce && { run_once: true }),
      ...(skippedAfterwards && { when: `('failed-' ~ inventory_hostname ~ '-${id}') is not exists` }),
    }),
    block: ({ body, rescue, always, anyErrorsFatal }) => ({
      block: tasksOf(body),
      ...(rescue && { rescue: tasksOf(rescue) }),
      ...(always && { always: tasksOf(always) }),
      ...(anyErrorsFatal && { any_errors_fatal: true }),
    }),
    include({ id, body }) {
      files[`i${id}.yml`] = playbookOf(tasksOf(body));
      return { include_tasks: `i${id}.yml` };
    },
    // These three can leave no mark, so one stands just before each.
    missing: ({ id, host }) => [plain(id), { include_tasks: "absent.yml", ...on(host) }],
    meta: ({ id, action, host }) => [plain(id), { meta: action, ...on(host) }],
    add: ({ id, host }) => [plain(id), { add_host: { name: host, groups: "todo", ansible_connection: "local" } }],
  };
  const tasksOf = (nodes) => nodes.flatMap((each) => TASKS[each.type](each));
  files["site.yml"] = playbookOf(
    plays.map(({ hosts, keywords, body, handlers }, position) => ({
      name: `Play ${position}`,
      hosts,
      gather_facts: false,
      ...keywords,
      tasks: tasksOf(body),
      handlers: tasksOf(handlers),
    })),
  );
  return files;
}

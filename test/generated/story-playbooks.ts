// Random playbooks in which hosts go different ways, and every message, diff and command has a token of its own.
import { localHosts, playbookOf } from "../support/action.ts";
import { randomFrom } from "../support/random.ts";

export const HOSTS = ["web1", "web2", "web3", "web4"];

/** `does` lists what it does on a host each time that it runs there, over all attempts. The last stands from then on. */
const ACT_PLUGIN = `from ansible.plugins.action import ActionBase

class ActionModule(ActionBase):
    _requires_connection = False

    def run(self, tmp=None, task_vars=None):
        host, args = task_vars["inventory_hostname"], self._task.args
        with open(f"runs-{host}-{args['id']}", "a") as runs:
            count = runs.tell()
            runs.write("x")
        does = args["does"].get(host, ["ok"])
        outcome = does[min(count, len(does) - 1)]
        token = f"SAID_{args['id']}_{count}_{'ALL' if args['alike'] else host.upper()}"
        if outcome == "changed":
            return {"changed": True, "diff": {"before": "", "after": token + "\\n"}}
        return {} if outcome == "ok" else {outcome: True, "msg": token}
`;

export function storyFiles(seed) {
  const { chance, pick, between, some } = randomFrom(seed);
  const files = { "hosts.ini": localHosts(...HOSTS), "action_plugins/act.py": ACT_PLUGIN };
  let ids = 0;
  const onSome = () => ({ when: `inventory_hostname in ${JSON.stringify(some(HOSTS, between(1, 3)))}` });
  const nameOf = (id, { inLoop }) =>
    `Step ${id}${inLoop && chance(0.5) ? " {{ item }}" : chance(0.15) ? " of {{ inventory_hostname }}" : ""}`;

  function act(place, outcomes, hosts = HOSTS, last = "ok") {
    const id = ids++;
    const does = hosts.map((host) => [host, [...Array.from({ length: between(1, 3) }, () => pick(outcomes)), last]]);
    return { name: nameOf(id, place), act: { id, does: Object.fromEntries(does), alike: chance(0.25) } };
  }
  const usual = (place) => act(place, ["ok", "changed"]);
  const troubled = (place) => act(place, ["failed", "failed", "ok"], some(HOSTS, 2));
  const sequence = (place, most) => Array.from({ length: between(1, most) }, () => node(place)).flat();
  const deeper = (place, more) => ({ ...place, depth: place.depth + 1, ...more });

  function include(place, isLooped) {
    const file = `i${ids++}.yml`;
    files[file] = playbookOf(sequence(deeper(place, { inLoop: place.inLoop || isLooped }), 3));
    const loop = pick([["x", "y", "z"], "{{ ['x', 'y'] if inventory_hostname < 'web3' else ['y', 'x', 'y'] }}"]);
    return { include_tasks: file, ...(isLooped ? { loop } : onSome()) };
  }

  const PLAIN = [
    (place) => ({ ...usual(place), ...(chance(0.3) && onSome()) }),
    (place) => ({ ...usual(place), notify: pick(place.handlers) }),
    (place) => [{ ...usual(place), notify: place.handlers }, { meta: "flush_handlers" }],
    (place) => ({ ...troubled(place), ignore_errors: true }),
    (place) => ({ name: nameOf(ids, place), raw: `echo RAN_${ids++}_{{ inventory_hostname | upper }}` }),
  ];
  const NESTED = [
    (place) => ({
      block: [troubled(place), ...sequence(deeper(place), 1)],
      rescue: sequence(deeper(place), 2),
      ...(chance(0.3) && { always: [usual(place)] }),
    }),
    (place) => include(place, false),
    (place) => include(place, !place.inLoop),
  ];
  const node = (place) => pick(place.depth < 2 && chance(0.6 - place.depth * 0.4) ? NESTED : PLAIN)(place);

  const plays = Array.from({ length: between(1, 2) }, (_, position) => {
    const handlers = ["Restart", "Reload"].map((name) => ({ ...usual({}), name: `${name} ${position}` }));
    const place = { depth: 0, handlers: handlers.map(({ name }) => name) };
    const fatal = act(place, ["failed", "unreachable"], [pick(HOSTS)], pick(["ok", "changed"]));
    return {
      name: `Play ${position}`,
      hosts: "all",
      gather_facts: false,
      ...pick([{}, { serial: 1 }, { serial: [1, 3] }, { strategy: "free" }]),
      tasks: [node(place), ...sequence(place, 3), chance(0.6) ? fatal : [], ...sequence(place, 2)].flat(),
      handlers,
    };
  });
  return { ...files, "site.yml": playbookOf(plays) };
}

// Generated projects of services, each with a file and a handler that loads it. The hosts are folders, which a stand-in for
// ssh reaches. It can break any one command, and its log is the oracle: it knows nothing of what the action reports.
import { stringify } from "yaml";
import { playbookOf } from "../support/action.ts";

export const HOSTS = ["a", "b", "c"];

/** `break` in the disk holds a kind and a number: that command, counted over the hosts, breaks. A lost host stays lost. */
const SSH = (disk) => `#!/bin/sh
for command; do :; done
case "$command" in *"HOST="*) ;; *) exit 0 ;; esac
host=\${command#*HOST=}; host=\${host%%;*}
if [ -e ${disk}/lost-$host ]; then echo "ssh: connect to host $host port 22: Connection refused" >&2; exit 255; fi
kind=
if [ -e ${disk}/break ]; then
  read wanted number < ${disk}/break
  turn=1; until mkdir ${disk}/turns/$turn 2> /dev/null; do turn=$((turn + 1)); done
  [ $turn = $number ] && kind=$wanted
fi
case $kind in
  fail) echo broken; exit 1 ;;
  refuse) : > ${disk}/lost-$host; echo "ssh: connect to host $host port 22: Connection refused" >&2; exit 255 ;;
esac
output=$(cd ${disk}/$host && sh -c "$command"); code=$?
case $kind in
  drop) : > ${disk}/lost-$host; echo "Shared connection to $host closed." >&2; exit 255 ;;
  cancel) : > ${disk}/cancel; sleep 60 ;;
esac
echo "$output"; exit $code
`;

const run = (command) => `HOST={{ inventory_hostname }}; ${command}`;
const work = (name) => ({ name, raw: run("true"), changed_when: false });
const load = (service) => ({ raw: run(`cp ${service}.conf ${service}.loaded && echo loaded ${service} >> log`) });

/** The ways to write a service's handlers. Each gives what to notify, the handlers and any more files. */
const HANDLERS = {
  named: (s) => [`restart ${s}`, [{ name: `restart ${s}`, ...load(s) }]],
  qualified: (s) => [`${s} : restart`, [{ name: "restart", ...load(s) }]],
  templated: (s) => [`restart ${s}`, [{ name: `restart {{ '${s}' }}`, ...load(s) }]],
  listening: (s) => [`${s} changed`, [{ name: `restart ${s}`, listen: `${s} changed`, ...load(s) }]],
  unnamed: (s) => [
    `${s} changed`,
    [
      { listen: `${s} changed`, raw: run("true") },
      { listen: `${s} changed`, ...load(s) },
    ],
  ],
  chained: (s) => [
    `test ${s}`,
    [
      { name: `test ${s}`, raw: run("true"), notify: `restart ${s}` },
      { name: `restart ${s}`, ...load(s) },
    ],
  ],
  including: (s) => [
    `restart ${s}`,
    [{ name: `restart ${s}`, include_tasks: "restart.yml" }],
    { [`roles/${s}/tasks/restart.yml`]: playbookOf([work("stop"), load(s)]) },
  ],
};

function roleOf(service, { pick, chance }) {
  const [notify, handlers, more] = HANDLERS[pick(Object.keys(HANDLERS))](service);
  const write = {
    name: "Write",
    raw: run(
      `[ "$(cat ${service}.conf)" = {{ ${service} }} ] || { echo {{ ${service} }} > ${service}.conf; echo wrote ${service} >> log; echo changed; }`,
    ),
    register: "written",
    changed_when: "'changed' in written.stdout",
    notify,
  };
  const tasks = [
    ...(chance(0.3) ? [work("Prepare")] : []),
    chance(0.2)
      ? { block: [{ ...write, notify: undefined }], notify }
      : { ...write, ...(chance(0.2) && { loop: [1, 2] }) },
    ...(chance(0.6) ? [work("Migrate")] : []),
    // Such a check would fail for ever if an owed restart came only after its role.
    ...(chance(0.3)
      ? [{ meta: "flush_handlers" }, { ...work("Check"), raw: run(`cmp ${service}.conf ${service}.loaded`) }]
      : []),
  ];
  return {
    [`roles/${service}/tasks/main.yml`]: playbookOf(tasks),
    [`roles/${service}/handlers/main.yml`]: playbookOf(handlers),
    ...more,
  };
}

export function servicesProject(disk, random) {
  const { pick, chance, between } = random;
  const services = ["web", "app", "db"].slice(0, between(2, 3));
  const playOf = (name, own) => ({
    name,
    hosts: "all",
    gather_facts: false,
    ...pick([
      {},
      {},
      { serial: 1 },
      { serial: 2 },
      { strategy: "free" },
      { force_handlers: true },
      { any_errors_fatal: true },
    ]),
    ...(chance(0.3) && { pre_tasks: [work("Drain")] }),
    ...(chance(0.6)
      ? { roles: own }
      : {
          [pick(["tasks", "post_tasks"])]: own.map((role) => ({
            [pick(["include_role", "import_role"])]: { name: role },
          })),
        }),
  });
  const plays = chance(0.3)
    ? [playOf("One", services.slice(0, 1)), playOf("Two", services.slice(1))]
    : [playOf("All", services)];
  const files = {
    ssh: SSH(disk),
    "hosts.ini": `${HOSTS.join("\n")}\n[all:vars]\nansible_ssh_executable=./ssh\n`,
    "site.yml": playbookOf(plays),
    ...Object.assign({}, ...services.map((service) => roleOf(service, random))),
  };
  return { services, filesAt: (values) => ({ ...files, "group_vars/all.yml": stringify(values) }) };
}

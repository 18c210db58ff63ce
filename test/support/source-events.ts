// Source events that no Ansible made.
import { Units } from "../../src/narrow/units.ts";
import { Source } from "../../src/source/source.ts";

const NO_DEPENDENCE = { checkMode: false, results: [] };

export const READING = {
  reads: [],
  how: [],
  own: [],
  condition: NO_DEPENDENCE,
  content: NO_DEPENDENCE,
  needs: [],
  needsElsewhere: [],
  others: null,
  readsFacts: false,
  follows: [],
  paths: [],
  removes: false,
  setsAnew: false,
  delegates: null,
  runsCommand: false,
  wide: [],
  shown: "",
  unknown: "",
};

export const TASK = {
  play: 0,
  action: "command",
  handler: false,
  isStatic: false,
  once: false,
  delegated: false,
  changesNoHost: false,
  runsInCheck: false,
  changedWhen: null,
  hasFailedWhen: false,
  ends: false,
  varies: false,
  guarding: [],
  rescuing: [],
  includers: [],
  notifiers: [],
  rescuers: [],
  skipping: { key: "", owner: "", dependencies: [], runsWith: null, runsAlone: false, needsAllHosts: false },
};

const NAMING_TASKS = ["needs", "needsElsewhere", "follows", "notifiers", "rescuers"];
const NAMING_HOSTS = ["others", "delegates"];

/**
 * `plays` has each play's hosts. `tasks` has each task by a name such as "role.task", with any field of a task, a reading or
 * a skipping rule. Tasks and hosts are given by name, and `value` is what it reads.
 */
export function unitsOf(plays, tasks) {
  const [names, hostLists, reads] = [Object.keys(tasks), [...plays], []];
  const numbered = ([field, value]) => {
    if (NAMING_TASKS.includes(field)) return [field, value.map((name) => names.indexOf(name))];
    return [field, NAMING_HOSTS.includes(field) ? hostLists.push(value) - 1 : value];
  };
  const taskOf = ([name, { value = "", ...written }], line) => {
    const fields = Object.entries(written).map(numbered);
    const over = (defaults) => ({ ...defaults, ...Object.fromEntries(fields.filter(([field]) => field in defaults)) });
    const [role, digest] = [name.split(".")[0], `${value} ${name}`];
    const read = reads.push({ kind: "variable", name, file: "", origin: "file", digest, portable: digest }) - 1;
    return {
      ...over(TASK),
      path: `site.yml:${line + 1}`,
      written: name,
      role,
      skipping: over({ ...TASK.skipping, key: name, owner: role, runsAlone: !!written.changesNoHost }),
      readings: [{ ...over(READING), hosts: written.play ?? 0, reads: [read] }],
    };
  };
  const event = {
    tasks: Object.entries(tasks).map(taskOf),
    reads,
    hostLists,
    own: {},
    plays: plays.map((_, at) => ({
      name: `Play ${at}`,
      written: `Play ${at}`,
      hosts: at,
      playbook: 0,
      gathering: "all",
    })),
  };
  return new Units(event, new Source(event, (path) => path), ["site.yml"]);
}

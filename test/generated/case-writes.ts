// The tasks that leave something on a host.

/** The shell expands the folder. With `lookup('env')`, a Git ref would have no old value, and every role would run. */
export const onHost = (fileName, host = "inventory_hostname") => `$HOST_FOLDERS/{{ ${host} }}/${fileName}`;

/** The hosts have a local connection, so a command or a module of one's own would read the whole checkout. */
export const READS_NOTHING = { playbook_action_reads: [] };

/** With `isPerTask`, each task says for itself that it reads no file. Otherwise its host must. */
export function writesOf(isPerTask) {
  const declared = (task) => (isPerTask ? { ...task, vars: { ...task.vars, ...READS_NOTHING } } : task);
  const dest = (fileName) => `{{ inventory_hostname }}/${fileName}`;
  return {
    declared,
    append: (line, more) => declared({ raw: `echo "${line}" >> ${onHost("log")}`, ...more }),
    put: (fileName, content, more) => declared({ put: { dest: dest(fileName), content }, ...more }),
    putLine: (fileName, line, more) => declared({ put_line: { dest: dest(fileName), line }, ...more }),
    /** As a service that starts reads its configuration. */
    restart: (fileName, more) => declared({ raw: `cat ${onHost(fileName)} >> ${onHost("log")} || true`, ...more }),
  };
}

/** Ansible names a role's task `role : name`. The role that this returns has only harmless characters, or is empty. */
export function splitTaskName(full: string): { role: string; name: string } {
  const [prefix = "", role = ""] = /^([\w./-]+) : /.exec(full) ?? [];
  return { role, name: full.slice(prefix.length) };
}

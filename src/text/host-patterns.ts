/** The names that reach the runner even if no inventory has them. */
export const IMPLICIT_LOCALHOST = ["localhost", "127.0.0.1", "::1"];

/** A regular expression in Ansible's pattern syntax. */
export function patternMatchingOnly(names: string[]): string {
  return `~(?:${names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})$`;
}

/**
 * A pattern for each name, so that a `*` or `!` in a name is not read as syntax. A name stays plain where it can,
 * since only then does Ansible prefer the host to a group of the same name.
 */
export function exactPatterns(names: string[]): string[] {
  return names.map((name) => (/^[~!&@]|[*?[\],:\s]/.test(name) ? patternMatchingOnly([name]) : name));
}

/** Splits as Ansible does. It ignores colons once there is a comma, so patterns are split before they are joined. */
export function splitPattern(pattern: string): string[] {
  const isWhole = /^[~@]/.test(pattern) || (/^[!&]?[\da-f:.]+$/i.test(pattern) && /::|(:.*){7}/.test(pattern));
  const parts = pattern.includes(",") || isWhole ? pattern.split(",") : pattern.match(/(?:[^\s:[\]]|\[[^[\]]*\])+/g);
  return (parts ?? []).map((part) => part.trim()).filter((part) => part !== "");
}

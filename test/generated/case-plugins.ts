// Modules in sh, which start far sooner than those in Python. A host is a folder below $HOST_FOLDERS.

/** Ansible hands a module like this its arguments as a file of assignments. */
export const shellModule = (body) => `#!/bin/sh\n. "$1"\n${body}\n`;

const writing = (after) =>
  shellModule(String.raw`path=$HOST_FOLDERS/$dest before= changed=false
[ ! -e "$path" ] || before=$(cat "$path")
${after}
[ -e "$path" ] && [ "$before" = "$after" ] || changed=true
[ "$_ansible_check_mode" = True ] || printf '%s\n' "$after" > "$path"
json() { [ -z "$1" ] || printf '%s\n' "$1" | sed -e 's/[\\"]/\\&/g' -e 's/$/\\n/' | tr -d '\n'; }
printf '{"changed": %s, "diff": {"before": "%s", "after": "%s", "before_header": "%s", "after_header": "%s"}}' \
  $changed "$(json "$before")" "$(json "$after")" "$dest" "$dest"`);

export const SHARED_MODULES = {
  "library/put": writing(`after=$(printf %s "$content")`),
  "library/put_line": writing(
    String.raw`after=$before; grep -qsxF "$line" "$path" || after=$(printf '%s\n%s' "$before" "$line")`,
  ),
  "library/fails_in_check": shellModule(
    `[ "$_ansible_check_mode" = True ] && echo '{"failed": true, "msg": "no"}' || echo '{"changed": false}'`,
  ),
  // `package` calls this in place of Ansible's own, which would refuse the argument `log`.
  "library/apt": shellModule(`[ "$_ansible_check_mode" != True ] || exec echo '{"skipped": true, "msg": "no preview"}'
echo "$name $default_release" >> "$HOST_FOLDERS/$log"
echo '{"changed": true}'`),
};

export const actionPlugin = (suffix) => `import os
from ansible.plugins.action import ActionBase


class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        if self._task.check_mode:
            return {"skipped": True, "msg": "check mode is not supported"}
        with open(os.path.join(os.environ["HOST_FOLDERS"], task_vars["inventory_hostname"], "log"), "a") as file:
            file.write(str(self._task.args["line"]) + "${suffix}\\n")
        return {"changed": True}
`;

/** Like community.general.merge_variables, it joins the lists whose names match a pattern. */
export const MERGING_LOOKUP = `import re
from ansible.plugins.lookup import LookupBase


class LookupModule(LookupBase):
    def run(self, terms, variables=None, **kwargs):
        names = sorted(name for name in variables if re.search(terms[0], name))
        return [[item for name in names for item in variables[name]]]
`;

export const filterPlugin = (name, suffix, comment) => `# ${comment}
class FilterModule:
    def filters(self):
        return {"${name}": lambda text: str(text) + "${suffix}"}
`;

export const moduleUsing = (utils, comment) => `#!/usr/bin/python
# ${comment}
from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.${utils} import SUFFIX

module = AnsibleModule({"log": {"type": "path"}, "line": {}})
with open(module.params["log"], "a") as file:
    file.write(module.params["line"] + SUFFIX + "\\n")
module.exit_json(changed=True)
`;

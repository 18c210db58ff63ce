// Action plugins stand in for modules, which take 25 times as long. A host is a folder below $HOST_FOLDERS.

export const actionPlugin = (body, supportsCheckMode = true) => `import os
from ansible.plugins.action import ActionBase


class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        args, is_check = self._task.args, self._task.check_mode
        if is_check and ${supportsCheckMode ? "False" : "True"}:
            return {"skipped": True, "msg": "check mode is not supported"}
        host = self._task.delegate_to or task_vars["inventory_hostname"]
        path = os.path.join(os.environ["HOST_FOLDERS"], host, args.get("dest", "log"))
${body.replace(/^/gm, "        ")}
`;

export const appending = (text) => `with open(path, "a") as file:
    file.write(${text} + "\\n")
return {"changed": True}`;

const PUT = `after = open(self._find_needle("files", args["src"])).read() if "src" in args else str(args["content"])
before = open(path).read() if os.path.exists(path) else ""
if not is_check:
    with open(path, "w") as file:
        file.write(after)
diff = {"before": before, "after": after, "before_header": args["dest"], "after_header": args["dest"]}
return {"changed": before != after, "diff": diff}`;

export const SHARED_PLUGINS = {
  "action_plugins/put.py": actionPlugin(PUT),
  "action_plugins/append.py": actionPlugin(appending('str(args["line"])'), false),
  "action_plugins/probe.py": actionPlugin('return {"changed": False, "answer": args["answer"]}'),
  "action_plugins/fails_in_check.py": actionPlugin('return {"changed": False, "failed": bool(is_check), "msg": "no"}'),
};

export const filterPlugin = (name, suffix, comment) => `# ${comment}
class FilterModule:
    def filters(self):
        return {"${name}": lambda text: str(text) + "${suffix}"}
`;

export const moduleUsing = (utils, comment) => `#!/usr/bin/python
# ${comment}
from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.${utils} import SUFFIX

module = AnsibleModule({"dest": {}, "line": {}})
with open(module.params["dest"], "a") as file:
    file.write(module.params["line"] + SUFFIX + "\\n")
module.exit_json(changed=True)
`;

"""What each task could read on each host, taken from what is written.

Nothing here connects to a host, runs a task, calls a lookup or evaluates a condition. Only digests leave the plugin.

Read the files in this order:

- harmless.py lists all that is known to be harmless.
- written.py and mentions.py parse each file of tasks and each template once, with Ansible's and Jinja's own parsers.
- outline.py, loading.py, targets.py and assignments.py grow a graph of what could include what and set what.
- definitions.py and hosts.py give every definition of a name, with the host's value from Ansible.
- bounds.py and calls.py bound what a computed name could be.
- tasks.py, texts.py, variables.py, lookups.py, modules.py and runner_files.py say what each part leads to, and
  graph.py follows that to its end.

Apart from facts and outside services, five things decide what a task does. Each is covered by default, and narrowed
only by a list or by what is written, which is why nothing is missed.

1. Its text. Every keyword of the task and of all that could be around it is digested, unless it is listed as having
   no effect. So a keyword that a later Ansible adds counts too.
2. Its variables. Jinja can get at a variable only by its name, through `vars` or `hostvars`, by taking a value for an
   expression, or through a plugin. The parser gives the names. Each of the other ways gives all variables, unless
   literals bound the name. Every definition of a name counts, and its text is followed in turn. Only definitions
   that no run can change hide each other.
3. The tasks that set them. A definition that a task makes brings that task's source, with all that decides whether
   it is reached: its includes, the rest of its block, its notifiers and the play's endings. Their order counts too.
4. Files on the runner. Only code on the runner can open one: an action plugin, a lookup, a filter, a test, or a module
   with a local connection. Each is listed with the arguments that name its files, or has code that can open nothing,
   or reads the whole checkout. A name that cannot be bounded matches more files, and never fewer.
5. Code and settings. Plugins are found by Ansible's loader and digested with their imports. Every setting that is not
   at its default counts, unless it is listed.

An error while reading a task makes it unknown, and an unknown task is never the same as another. Two things are
assumed: that `playbook_action_reads` is true, and that an unknown part of a file's name holds no `..`.
"""

name: Ansible Playbook with Stats
description: Run an Ansible playbook with live output, stats as outputs, a job summary and a rescue-aware verdict.
branding:
  icon: play-circle
  color: red

inputs:
  # What to run
  playbook:
    description: Playbooks, one per line. Each is a path or a collection playbook's name. Required unless `merge` is set.
  directory:
    description: The folder that Ansible runs in. Other paths start from it. Defaults to the workspace.
  inventory:
    description: The inventory's paths, or its content. A path is a file, a folder, a script or a plugin's config, one per line. A host list such as `a,b,` works too.
  limit:
    description: Host patterns, or a JSON array of host names. Patterns go one per line. `[]` selects no host.
  tags:
    description: Run only these tags. Separate them by commas or lines.
  skip_tags:
    description: Skip these tags. Separate them by commas or lines.
  extra_vars:
    description: A mapping, or lines of `name=value` and `@file`. A line's value is literal text. The values stay off the command line.
  options:
    description: More arguments for `ansible-playbook`. Quotes group words, but no shell runs.
  validate:
    description: Report the tasks that would fail, and run nothing. It makes no connection, and needs no key or vault password.
    default: "false"
  compare_with:
    description: A Git ref. With `validate`, `impact_only` or a plan, show how each file and task renders otherwise than at that commit. Only a problem that is new since then fails the step.
  configuration:
    description: The content of an `ansible.cfg`. It is used for this run in place of the repository's.

  # Planning
  check_mode:
    description: Run with `--check`, to see what would change.
    default: "false"
  diff:
    description: Run with `--diff`, and report the diffs.
    default: "false"
  approved_plan:
    description: Apply only what this plan showed. Give a glob of result files from check mode, or `pull_request` to read the plan from the comment on the pull request that this commit merged.
  check_errors:
    description: What a failed task does to a plan. `fail` fails the plan. `continue` lists the task as unchecked and goes on, if an earlier task would have changed that host. Use it for a new host, where tasks need what earlier ones would install.
    default: fail
  plan_varies:
    description: What may differ between a plan and its apply. Each line is a variable's name, or `task:` followed by a task's name, in which `*` matches any text. Set it on the plan step.

  # Running less
  changed_since:
    description: Run only the roles and hosts that have changed. Give a Git ref to compare with that commit, or `last_apply` to compare with what was last applied to each host. `ever` runs everything, and records it for a later `last_apply`.
  impact_only:
    description: Report what `changed_since` affects, and run nothing. It needs no key and no vault password.
    default: "false"

  # Installing
  ansible_version:
    description: The Ansible to install and run. `"2.19"`, `2.19.3` or `>=2.18,<2.20` for ansible-core, `12` or `12.1.0` for the community package, or `latest`. Defaults to the one on `PATH`.
  python_packages:
    description: Python packages for Ansible, one per line. Or the path of a requirements file, a `pyproject.toml` or a `uv.lock`. It may name Ansible itself.
  requirements:
    description: A Galaxy requirements file to install first. Its Git sources get `key` and `known_hosts`.
  cache:
    description: Keep Galaxy content in the Actions cache.
    default: "false"

  # Access and secrets
  user:
    description: The remote user. It is passed as `--user`, so an inventory's `ansible_user` wins.
  key:
    description: One or more SSH private keys. Give their content or their paths, with any certificates.
  key_passphrase:
    description: The passphrase of `key`.
  known_hosts:
    description: The only SSH host keys to trust. Give their content or a path. Without it, new hosts are accepted for this run.
  vault_password:
    description: The Ansible Vault password.
  vault_ids:
    description: Vault passwords, as lines of `label=password`. They work beside `vault_password`.
  become_password:
    description: The password for `become`.
  ssh_password:
    description: The password for SSH logins.
  redact:
    description: More secret values, one per line. They are kept out of the log, the outputs, the summary and the files.
  redact_vault:
    description: Redact what secret stores return. That covers Ansible Vault, SOPS and the well-known secret lookups.
    default: "true"
  redact_lookups:
    description: More lookups whose results are secrets. One per line, by short or full name, such as `acme.keys.fetch`.
  sudo:
    description: Run Ansible itself as root, through `sudo`.
    default: "false"

  # Prompts and time limits
  tty:
    description: Run Ansible on a pseudo-terminal. `false` means pipes, and `auto` uses a terminal when something may be typed.
    default: auto
  answers:
    description: A mapping from prompts to their answers. Each key is a `vars_prompt` variable or the name of a `pause` task. A timed pause takes `continue` or `abort`.
  timeout:
    description: Stop the whole run after this long. Write it like `90s`, `30m` or `1h30m`.
  idle_timeout:
    description: Stop the run if it is silent for this long. Output and progress both count as activity.

  # The verdict
  max_failed_hosts:
    description: How many hosts may end failed. A number, or a percentage of the targeted hosts.
    default: "0"
  max_unreachable_hosts:
    description: How many hosts may end unreachable. A number, or a percentage of the targeted hosts.
    default: "0"
  fail_on:
    description: More reasons to fail. Any of `changed`, `rescued`, `ignored`, `unmatched`, `unchecked`, `unplanned`, `problems` and `rendered_changes`.
  allow_empty:
    description: Pass when no play matches a host.
    default: "false"
  idempotence:
    description: Run again, and fail if anything changes. Only a passing run is repeated.
    default: "false"

  # Fleets and speed
  retries:
    description: How many more attempts to make. Each one runs on the hosts that `retry_on` selects, and on the hosts that could not finish because of them.
    default: "0"
  retry_on:
    description: Retry `unreachable` hosts, `failed` ones or both.
    default: unreachable
  retry_delay:
    description: How long to wait before each retry.
    default: 10s
  fast:
    description: Use pipelining, kept connections and more forks. Settings that you have made yourself are not changed.
    default: "false"
  mitogen:
    description: Run with Mitogen's strategy. It is installed if need be.
    default: "false"
  shard:
    description: This job's share of the hosts, such as `2/8`.
  merge:
    description: A glob of result files to report as one run. It takes the place of `playbook`.

  # Reports
  title:
    description: The run's name in the summary's heading. Steps with different titles get separate pull request comments. Defaults to the playbooks.
  no_color:
    description: Keep colour out of the log.
    default: "false"
  log_style:
    description: How Ansible's output is shown. `grouped` folds a long run, `plain` does not, and `quiet` shows none of it. `log_file` always has it all.
    default: grouped
  summary:
    description: When to write the job summary. One of `always`, `failure` and `never`.
    default: always
  html_report:
    description: Where to write the run as one HTML page. It is written however the step ends, and with `merge` too.
  junit_report:
    description: Where to write the run as JUnit XML. It is written however the step ends, and with `merge` too.
  comment:
    description: When to comment on the pull request. One of `always`, `changes`, `failure` and `never`.
    default: never
  comment_details:
    description: Put messages and diffs in the comment too. GitHub masks no secrets there.
    default: "false"
  github_token:
    description: The token for the comment and `approved_plan`. It needs the permission to write to pull requests.
    default: ${{ github.token }}
  matrix_leg:
    description: Gives each job of a matrix its own comment. There is no need to set it.
    default: ${{ toJSON(matrix) }}

outputs:
  status:
    description: "`success`, `failure` or `cancelled`."
  reason:
    description: Why the step failed, such as `failed_hosts` or `timeout`; `none` on success.
  message:
    description: The verdict's sentence, on one line, for a chat message.
  exit_code:
    description: Ansible's own exit code, 128+n for signal n, or empty if it never started.
  ok:
    description: The total of `ok` in the PLAY RECAP.
  changed:
    description: The total of `changed` in the PLAY RECAP.
  unreachable:
    description: The total of `unreachable` in the PLAY RECAP.
  failed:
    description: The total of `failed` in the PLAY RECAP.
  skipped:
    description: The total of `skipped` in the PLAY RECAP.
  rescued:
    description: The total of `rescued` in the PLAY RECAP.
  ignored:
    description: The total of `ignored` in the PLAY RECAP.
  unrescued:
    description: The number of task failures that nothing recovered from.
  has_changes:
    description: "`true` if any task changed a host, or would in check mode; else `false`."
  unchecked:
    description: In check mode, how many tasks could change a host but could not be previewed; else 0.
  unplanned:
    description: With `approved_plan`, how many tasks did something that the plan did not show; else 0.
  complete:
    description: "`true` if the counts are Ansible's final ones, `false` if they are the counts so far."
  stats:
    description: A JSON object with each host's seven counts.
  failed_hosts:
    description: A sorted JSON array of the hosts that ended failed.
  unreachable_hosts:
    description: A sorted JSON array of the hosts that ended unreachable.
  changed_hosts:
    description: A sorted JSON array of the hosts that changed, in any attempt.
  rescued_hosts:
    description: A sorted JSON array of the hosts on which a rescue ran.
  incomplete_hosts:
    description: A sorted JSON array of the targeted hosts that were cut short or never started, with no failure of their own.
  problems:
    description: How many problems `validate`, a plan or `fail_on` found, with those that are only warnings.
  rendered_changes:
    description: With `compare_with`, how many changes there are, with those that could not be rendered. Hosts that differ alike count once.
  drifted_hosts:
    description: In a plan with `compare_with`, a sorted JSON array of the hosts on which a task would change something for another reason than this change. `null` if the commits could not be compared.
  owed_handlers:
    description: A JSON array of `{handler, hosts}` for the handlers that were notified and have not passed. In a plan, those that earlier applies left.
  affected_hosts:
    description: With `changed_since`, a sorted JSON array of the hosts on which some role is to run.
  affected_playbooks:
    description: With `changed_since`, a sorted JSON array of the playbooks in which some role is to run.
  custom_stats:
    description: A JSON object with the values of `set_stats`, the run's under `run` and each host's under `hosts`.
  ansible_version:
    description: The version of ansible-core that ran, or empty if no playbook began.
  duration:
    description: The run's length in seconds.
  result_file:
    description: The path of the whole result as JSON.
  log_file:
    description: The path of the whole log, without colour.
  summary_file:
    description: The path of the summary's Markdown.
  output:
    description: The log without colour, or its end if it is too long for an output.

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js

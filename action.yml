name: Ansible Playbook with Stats
description: Run an Ansible playbook with live output, stats as outputs, a job summary and a rescue-aware verdict.
branding:
  icon: play-circle
  color: red

inputs:
  # What to run
  playbook:
    description: Playbooks, one per line. Required unless `merge` is set.
  directory:
    description: The folder that Ansible runs in. Other paths start from it. Defaults to the workspace.
  inventory:
    description: The inventory's paths, or its content. A host list such as `a,b,` works too.
  limit:
    description: Host patterns, or a JSON array of host names.
  tags:
    description: Run only these tags. Separate them by commas or lines.
  skip_tags:
    description: Skip these tags.
  extra_vars:
    description: A mapping, or lines of `name=value` and `@file`.
  options:
    description: More arguments for `ansible-playbook`.
  validate:
    description: Report the tasks that would fail, and run nothing.
    default: "false"
  compare_with:
    description: A Git ref to show rendered changes against. It works with `validate`, `impact_only` or a plan.
  configuration:
    description: The content of an `ansible.cfg`. It replaces the repository's.

  # Planning
  check_mode:
    description: Run with `--check`, to see what would change.
    default: "false"
  diff:
    description: Run with `--diff`, and report the diffs.
    default: "false"
  approved_plan:
    description: Apply only what this plan showed. Give `pull_request`, or a glob of result files.
  check_errors:
    description: What a failed task does to a plan. `continue` lists it as unchecked and goes on, if an earlier task would have changed that host.
    default: fail
  plan_varies:
    description: What may differ between a plan and its apply. Each line is a variable, or `task:` and a task's name. Set it on the plan step.

  # Running less
  changed_since:
    description: Run only the roles and hosts that have changed. Give `last_apply`, a Git ref, or `ever` to run and record everything.
  impact_only:
    description: Report what `changed_since` affects, and run nothing.
    default: "false"

  # Installing
  ansible_version:
    description: The Ansible to install and run. Write `"2.20"` for ansible-core, or `13` for the community package. Defaults to the one on `PATH`.
  python_packages:
    description: Python packages for Ansible, one per line. Or a requirements file, `pyproject.toml` or `uv.lock`.
  requirements:
    description: A Galaxy requirements file to install first.
  cache:
    description: Keep Galaxy content in the Actions cache.
    default: "false"

  # Access and secrets
  user:
    description: The remote user. An inventory's `ansible_user` wins.
  key:
    description: SSH private keys, or their paths.
  key_passphrase:
    description: The passphrase of `key`.
  known_hosts:
    description: The only SSH host keys to trust, or their path. Without it, new hosts are accepted for this run.
  vault_password:
    description: The Ansible Vault password.
  vault_ids:
    description: Vault passwords, as lines of `label=password`.
  become_password:
    description: The password for `become`.
  ssh_password:
    description: The password for SSH logins.
  redact:
    description: More secret values to hide, one per line.
  redact_vault:
    description: Hide what vaults, SOPS and secret lookups return. Values whose name speaks of a secret count too.
    default: "true"
  redact_lookups:
    description: More lookups whose results are secrets. One per line, by short or full name.
  sudo:
    description: Run Ansible itself as root, through `sudo`.
    default: "false"

  # Prompts and time limits
  tty:
    description: Run Ansible on a pseudo-terminal. `auto` does when something may be typed.
    default: auto
  answers:
    description: A mapping from prompts to their answers.
  timeout:
    description: Stop the whole run after this long. Write it like `90s`, `30m` or `1h30m`.
  idle_timeout:
    description: Stop the run if it is silent for this long.

  # The verdict
  max_failed_hosts:
    description: How many hosts may end failed. A number or a percentage.
    default: "0"
  max_unreachable_hosts:
    description: How many hosts may end unreachable. A number or a percentage.
    default: "0"
  fail_on:
    description: More reasons to fail. Any of `changed`, `rescued`, `ignored`, `unmatched`, `unchecked`, `unplanned`, `problems` and `rendered_changes`.
  allow_empty:
    description: Pass when no play matches a host.
    default: "false"
  idempotence:
    description: Run again, and fail if anything changes.
    default: "false"

  # Fleets and speed
  retries:
    description: How many more attempts to make.
    default: "0"
  retry_on:
    description: Retry `unreachable` hosts, `failed` ones or both.
    default: unreachable
  retry_delay:
    description: How long to wait before each retry.
    default: 10s
  fast:
    description: Use pipelining, kept connections and more forks.
    default: "false"
  mitogen:
    description: Run with Mitogen's strategy, installed if need be.
    default: "false"
  shard:
    description: This job's share of the hosts, such as `2/8`.
  merge:
    description: A glob of result files to report as one run.

  # Reports
  title:
    description: The run's name in its reports. Each title gets its own comment. Defaults to the playbooks.
  no_color:
    description: Keep colour out of the log.
    default: "false"
  log_style:
    description: How Ansible's output is shown. One of `grouped`, `plain` and `quiet`.
    default: grouped
  summary:
    description: When to write the job summary. One of `always`, `failure` and `never`.
    default: always
  html_report:
    description: Where to write the run as one HTML page.
  junit_report:
    description: Where to write the run as JUnit XML.
  comment:
    description: When to comment on the pull request. One of `always`, `changes`, `failure` and `never`.
    default: never
  comment_details:
    description: Put messages and diffs in the comment too. GitHub masks no secrets there.
    default: "false"
  github_token:
    description: "The token for the comment and `approved_plan`. It needs `pull-requests: write`."
    default: ${{ github.token }}
  matrix_leg:
    description: Gives each job of a matrix its own comment. Leave it unset.
    default: ${{ toJSON(matrix) }}

outputs:
  status:
    description: "`success`, `failure` or `cancelled`."
  reason:
    description: Why the step failed, or `none`.
  message:
    description: The verdict, as one line of text.
  exit_code:
    description: Ansible's own exit code, 128+n for signal n, or empty if it never started.
  ok:
    description: The PLAY RECAP's total of this name.
  changed:
    description: The PLAY RECAP's total of this name.
  unreachable:
    description: The PLAY RECAP's total of this name.
  failed:
    description: The PLAY RECAP's total of this name.
  skipped:
    description: The PLAY RECAP's total of this name.
  rescued:
    description: The PLAY RECAP's total of this name.
  ignored:
    description: The PLAY RECAP's total of this name.
  unrescued:
    description: How many failures nothing handled.
  has_changes:
    description: Whether any task changed a host, or would in check mode.
  unchecked:
    description: How many tasks check mode could not preview.
  unplanned:
    description: How many tasks did more than `approved_plan` showed.
  complete:
    description: Whether the counts are Ansible's final ones.
  stats:
    description: A JSON object with each host's seven counts.
  failed_hosts:
    description: A sorted JSON array of the hosts that ended in this state.
  unreachable_hosts:
    description: A sorted JSON array of the hosts that ended in this state.
  incomplete_hosts:
    description: A sorted JSON array of the hosts that ended in this state.
  changed_hosts:
    description: A sorted JSON array of the hosts that changed, in any attempt.
  rescued_hosts:
    description: A sorted JSON array of the hosts on which a rescue ran.
  problems:
    description: How many problems were found, including warnings.
  rendered_changes:
    description: How many changes `compare_with` found, rendered or not. Hosts that differ alike count once.
  drifted_hosts:
    description: In a plan with `compare_with`, a sorted JSON array of the hosts that would change for another reason, or `null` if unknown.
  owed_handlers:
    description: A JSON array of `{handler, hosts}` for the handlers that were notified and have not passed. A plan gives those of earlier applies.
  affected_hosts:
    description: A sorted JSON array of those that `changed_since` affects.
  affected_playbooks:
    description: A sorted JSON array of those that `changed_since` affects.
  custom_stats:
    description: The values of `set_stats`, as JSON under `run` and `hosts`. If it holds a secret, GitHub passes it to no other job.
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

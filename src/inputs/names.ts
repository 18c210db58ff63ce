/** The inputs of action.yml. A test keeps the two lists equal. */
export const INPUT_NAMES = [
  "playbook",
  "directory",
  "inventory",
  "limit",
  "tags",
  "skip_tags",
  "extra_vars",
  "options",
  "check_mode",
  "diff",
  "approved_plan",
  "check_errors",
  "plan_varies",
  "changed_since",
  "impact_only",
  "validate",
  "compare_with",
  "configuration",
  "ansible_version",
  "python_packages",
  "requirements",
  "cache",
  "user",
  "key",
  "key_passphrase",
  "known_hosts",
  "vault_password",
  "vault_ids",
  "become_password",
  "ssh_password",
  "redact",
  "redact_vault",
  "redact_lookups",
  "sudo",
  "no_color",
  "tty",
  "answers",
  "timeout",
  "idle_timeout",
  "max_failed_hosts",
  "max_unreachable_hosts",
  "fail_on",
  "allow_empty",
  "idempotence",
  "retries",
  "retry_on",
  "retry_delay",
  "fast",
  "mitogen",
  "shard",
  "merge",
  "title",
  "log_style",
  "summary",
  "html_report",
  "junit_report",
  "comment",
  "comment_details",
  "github_token",
  "matrix_leg",
] as const;

export type InputName = (typeof INPUT_NAMES)[number];

/** As typed; a missing input is the same as an empty one. */
export type RawInputs = Partial<Record<InputName, string>> & {
  /** The command line's words after `--`, which a shell has already split. */
  ansibleArguments?: string[];
  /** The command line's `-e` and `--extra-vars`, in order. */
  variables?: { text: string; forAnsible: boolean }[];
};

export const SECRET_INPUTS: readonly InputName[] = [
  "key",
  "key_passphrase",
  "vault_password",
  "vault_ids",
  "become_password",
  "ssh_password",
  "redact",
  "github_token",
];

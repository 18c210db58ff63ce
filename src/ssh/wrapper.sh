# Stands first on PATH as `ssh`. ssh keeps the first value it is given for an option, so what is put in front here
# outranks the inventory's arguments and leaves the rest of them alone.
#
# The action writes these above this line:
#   real        the real ssh
#   sockets     this step's folder for shared connections
#   pinning     options under which only the pinned host keys are trusted
#   accepted    the file for newly accepted host keys, or nothing if none may be accepted
#   agent       the step's own agent, if it has one
#   identities  options that offer the step's keys where ssh would not find them in that agent
#   mitogen     set if the run uses Mitogen
#   first_key   the file that is ansible_private_key_file
# shellcheck shell=bash disable=SC2154,SC2086

# Ansible 2.14 runs this on every start, and only looks for a complaint about the option.
[ "$*" != "-o ControlPersist" ] || exit 255

real=${PLAYBOOK_ACTION_SSH:-$real}
# The plugin sets this for a host whose own variables turn host key checking on.
[ -z "$PLAYBOOK_ACTION_CHECKS_HOST" ] || accepted=
# Takes the place of an option that is dropped.
idle=SendEnv=-PLAYBOOK_ACTION
memo=
proxy=
for argument; do
  shift
  case $argument in
    # Asking ssh for its settings doubles its start-up, so the answer is kept beside the host's socket.
    ControlPath=*%*) ;;
    ControlPath=\""$sockets"/*\") memo=${argument#*\"} memo=${memo%\"}.memo ;;
    # The key is offered anyway. Named, it would keep ssh from its default keys.
    IdentityFile=\""$first_key"\") argument=$idle ;;
    # Mitogen says this itself wherever Ansible would say nothing. A second one is the user's.
    "StrictHostKeyChecking yes") if [ -n "$mitogen" ] && [ -n "$accepted" ]; then argument=$idle mitogen=; fi ;;
  esac
  set -- "$@" "$argument"
done

if ! { [ -s "$memo" ] && read -r asks socket ignores_agent known_files <"$memo"; }; then
  asks=no socket=kept ignores_agent=no known_files=
  while read -r name value; do
    case "$name $value" in
      "stricthostkeychecking ask") asks=yes ;;
      # A socket's path has 104 bytes on macOS, and ssh adds 17 to it while it sets one up.
      "controlpath $sockets/"*) [ "${#value}" -le 86 ] || socket=%C ;;
      # A connection that another step opened was not checked against this step's keys.
      "controlpath "*) socket=%C ;;
      "identitiesonly yes" | "identityagent "*) ignores_agent=yes ;;
      "userknownhostsfile "*) known_files=$value ;;
      # An ssh that is named by its full path would pass this script by.
      "proxycommand /"*) case ${value%% *} in "$0") ;; */ssh) [ -z "$pinning" ] || proxy=$value memo= ;; esac ;;
    esac
  done <<SETTINGS
$("$real" -G "$@" 2>/dev/null </dev/null)
SETTINGS
  [ -z "$memo" ] || echo "$asks $socket $ignores_agent $known_files" >"$memo"
fi

if [ -n "$accepted" ] && [ "$asks" = yes ]; then
  set -- -o StrictHostKeyChecking=accept-new -o "UserKnownHostsFile=$accepted $known_files" "$@"
fi
[ -z "$proxy" ] || set -- -o "ProxyCommand=env PLAYBOOK_ACTION_SSH=${proxy%% *} $0 ${proxy#* }" "$@"
[ "$socket" = kept ] || set -- -o "ControlPath=$sockets/$socket" "$@"
# Since 2.19 Ansible can start an agent of its own.
if [ "$ignores_agent" = yes ] || [ -z "$agent" ] || [ "$SSH_AUTH_SOCK" != "$agent" ]; then
  set -- $identities "$@"
fi

# ProxyJump starts the program that ssh was called as, so a bastion goes through this script too.
exec -a "$0" "$real" $pinning "$@"

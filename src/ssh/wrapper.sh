# Stands first on PATH as `ssh`. ssh keeps the first value it is given for an option, so what is put in front here
# outranks the inventory's arguments and leaves the rest of them alone.
#
# The action writes these above this line:
#   real        the real ssh
#   sockets     this step's folder for shared connections
#   always      options for every connection
#   identities  options that offer the step's keys where ssh would pass over the agent
#   accepted    the file for newly accepted host keys, or nothing if none may be accepted
# shellcheck shell=bash disable=SC2154,SC2086

# Ansible 2.14 runs this on every start, and only looks for a complaint about the option.
[ "$*" != "-o ControlPersist" ] || exit 255

# Asking ssh for its settings doubles its start-up, so the answer is kept beside the host's socket.
memo=
for argument; do
  case $argument in
    ControlPath=\""$sockets"/*\") memo=${argument#*\"} memo=${memo%\"}.memo ;;
  esac
done

if ! { [ -s "$memo" ] && read -r asks shares ignores_agent known_files <"$memo"; }; then
  asks=no shares=no ignores_agent=no known_files=
  while read -r name value; do
    case "$name $value" in
      "stricthostkeychecking ask") asks=yes ;;
      "controlpath $sockets/"*) ;;
      "controlpath "*) shares=yes ;;
      "identitiesonly yes" | "identityagent "*) ignores_agent=yes ;;
      "userknownhostsfile "*) known_files=$value ;;
    esac
  done <<SETTINGS
$("$real" -G "$@" 2>/dev/null </dev/null)
SETTINGS
  [ -z "$memo" ] || echo "$asks $shares $ignores_agent $known_files" >"$memo"
fi

if [ -n "$accepted" ] && [ "$asks" = yes ]; then
  set -- -o StrictHostKeyChecking=accept-new -o "UserKnownHostsFile=$accepted $known_files" "$@"
fi
# A connection that another step opened was not checked against this step's keys.
[ "$shares" = no ] || set -- -o "ControlPath=$sockets/%C" "$@"
[ "$ignores_agent" = no ] || set -- $identities "$@"

# ProxyJump starts the program that ssh was called as, so a bastion goes through this script too.
exec -a "$0" "$real" $always "$@"

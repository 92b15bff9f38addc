# shellcheck shell=dash
# Runs outside the sandbox, and starts it. A watcher waits on descriptor 4, which closes when the judge stops the
# command or dies, even by SIGKILL. It then kills the whole process group. Once a sandbox's first process is dead, the
# kernel ends all the others.
#
# The first argument is the scratch folder to make and remove, or empty if the sandbox has its own.
scratch=$1
shift

end() {
  if [ -z "$scratch" ]; then kill -KILL 0; fi
  # The folder is removed from a new session, which the signal does not reach.
  # shellcheck disable=SC2016
  exec setsid sh -c 'kill -KILL "-$1"; chmod -R u+rwx "$0"; rm -rf "$0"' "$scratch" "$$"
}

if [ -n "$scratch" ]; then
  mkdir -m 700 "$scratch" && cd "$scratch" || exit
fi
(
  read -r _ <&4
  end
) >/dev/null 2>&1 3>&- 5>&- &
exec "$@" 4>&-

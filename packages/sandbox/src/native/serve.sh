# shellcheck shell=dash
# Starts a new process for each case. The argument is the quoted command, and each request is a line of quoted arguments.
command=$1

reply() {
  printf '\0%s\0orecart\0' "$1"
}

# The shell's own remarks, such as "Segmentation fault", are not the solution's.
exec 5>&2 2>/dev/null
if [ -n "${ORECART_READ_ONLY:-}" ]; then chmod -R a-w "$HOME/work"; fi
reply '{}'
while read -r words <&3; do
  eval "set -- $command $words"
  (
    # Contests let the stack take all of the memory. Any other large limit would be the size of each thread's too.
    if [ -n "${ORECART_DEEP_STACK:-}" ]; then ulimit -S -s unlimited; fi
    exec "$@" <"$HOME/stdin" >"$HOME/stdout" 2>&5 3<&- 4>&- 5>&-
  )
  reply "{\"exit\":$?,\"isOver\":true}"
done

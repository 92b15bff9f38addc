# shellcheck shell=dash
# The harness of a compiled program. The first argument is its path, and the second is its limit on memory in KiB, or
# empty. Each request is a line of quoted arguments, and each case is a new process.
program=$1
memory=$2

reply() {
  printf '\0%s\0orecart\0' "$1"
}

# The shell's own remarks, such as "Segmentation fault", are not the solution's.
exec 5>&2 2>/dev/null
reply '{}'
while read -r words <&3; do
  eval "set -- $words"
  (
    if [ -n "$memory" ]; then ulimit -d "$memory"; fi
    exec "$program" "$@" <"$HOME/stdin" 2>&5 3<&- 4>&- 5>&-
  )
  reply "{\"exit\":$?,\"isOver\":true}"
done

# shellcheck shell=dash
# The harness of a compiled program, whose path is the first argument. Each request is a line of arguments, and each
# case is a new process.
reply() {
  printf '\0%s\0orecart\0' "$1"
}

# The shell's own remarks, such as "Segmentation fault", are not the solution's.
exec 5>&2 2>/dev/null
set -f
reply '{}'
while read -r words <&3; do
  # shellcheck disable=SC2086
  (exec "$1" $words <input.txt 2>&5 3<&- 4>&- 5>&-)
  reply "{\"exit\":$?,\"isOver\":true}"
done

# shellcheck shell=dash
# Runs inside the sandbox. It unpacks the files from standard input, and starts the command once the judge has seen
# them. The first two arguments are the working folder and the file for standard input.
export HOME="$PWD" TMPDIR="$PWD"

# Descriptor 4 is for a harness's replies, so that they still arrive if a solution closes standard output.
tar -xf - --no-same-owner && cd "./$1" && exec <"$2" 4>&1 || exit
shift 2

# This is the stack of a thread that asks for no size. The harnesses give a solution's main thread a far larger one.
ulimit -S -s 16384 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"

echo >&3
read -r _ <&3
exec "$@"

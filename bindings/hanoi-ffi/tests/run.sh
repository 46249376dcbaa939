#!/bin/sh
# The C tests, for `make test-c`, which passes its settings in the environment. Each part is a file of
# this folder.
set -eu

here=$(dirname "$0")
examples=$here/../examples
BUILD=$(cd "$BUILD" && pwd)
RELEASE=$(cd "$RELEASE" && pwd)
work=$BUILD/tests
strict='-Wall -Wextra -pedantic -Werror'
rm -rf "$work"
mkdir -p "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Whether a tool is installed. A missing one is skipped aloud, except in CI.
have() {
    command -v "$1" >/dev/null && return
    [ "${CI:-}" != true ] || fail "$1 is not installed, and CI skips nothing"
    echo "SKIPPED: what needs $1, which is not installed"
    return 1
}

# build SOURCE [FLAG...]: links $program against Cargo's own output, as the docs say to.
build() {
    program=$work/$(basename "$1" .c)
    $CC -std=c99 -g -O1 $strict -Iinclude -o "$program" "$@" \
        -L"$RELEASE" -lhanoi -Wl,-rpath,"$RELEASE"
}

# same WHAT ACTUAL EXPECTED
same() {
    [ "$2" = "$3" ] || fail "$1 gave
$2
instead of
$3"
}

two_disks='please input the number of disks:
move disk from a------>b
move disk from a------>c
move disk from b------>c'

for part in abi programs examples docs install; do
    . "$here/$part.sh"
    echo "ok: C $part"
done

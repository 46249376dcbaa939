#!/bin/sh
# The C tests, for `make test-c`, which passes its settings in the environment. Each part is a file of
# this folder.
set -eu

here=$(dirname "$0")
examples=$here/../examples
mkdir -p "$BUILD"
BUILD=$(cd "$BUILD" && pwd)
BUILT=$(cd "$BUILT" && pwd)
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
        -L"$BUILT" -lhanoi -Wl,-rpath,"$BUILT"
}

# same WHAT ACTUAL EXPECTED
same() {
    [ "$2" = "$3" ] || fail "$1 gave
$2
instead of
$3"
}

# with_archive ARCHIVE COMPILER SOURCE [FLAG...]: links $program.
with_archive() {
    archive=$1 compiler=$2 program=$work/$(basename "$3").static
    shift 2
    $compiler -O2 $strict -Iinclude -o "$program" "$@" "$archive" $SYSTEM_LIBS
}

# With none of the caller's own settings, which could name a real installation.
fresh_make() {
    env -u MAKEFLAGS -u MFLAGS -u DESTDIR -u PREFIX -u LIBDIR -u INCLUDEDIR make -s "$@"
}

# with_cmake WAY FOLDER [SETTING...]: builds a project that gets hanoi in that way. Its programs must
# run where they were built, and also once installed beside a copy of the shared library.
with_cmake() {
    way=$1 folder=$2
    shift 2
    cmake -S "$here/cmake" -B "$folder" -DWAY="$way" "$@" >/dev/null
    env -u MAKEFLAGS CARGO_TERM_QUIET=true CARGO_PROFILE_RELEASE_OPT_LEVEL=0 \
        cmake --build "$folder" >/dev/null
    env -u DESTDIR cmake --install "$folder" --prefix "$work/$way" >/dev/null
    for program in "$folder/shared" "$folder/static" "$work/$way/bin/shared"; do
        same "$program" "$(echo 2 | "$program")" "$two_disks"
    done
}

two_disks='please input the number of disks:
move disk from a------>b
move disk from a------>c
move disk from b------>c'

run() {
    for part; do
        . "$here/$part.sh"
        echo "ok: C $part"
    done
}

run abi programs examples docs subproject
if [ -n "$BINUTILS" ]; then
    run elf install no_binutils
else
    echo "SKIPPED: the tests of exported symbols and of \`make install\`, which need ELF and GNU binutils"
fi

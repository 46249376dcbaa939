#!/bin/sh
# `make install` and `make uninstall`. c.mk passes the settings in the environment.
set -eu

here=$(dirname "$0")

# The installed files name these paths, so they must be absolute. Not every shell expands PREFIX=~/x.
absolute() {
    case $1 in
    /* | '') printf '%s\n' "$1" ;;
    \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}
PREFIX=$(absolute "${PREFIX%/}")
LIBDIR=$(absolute "$LIBDIR")
INCLUDEDIR=$(absolute "$INCLUDEDIR")

lib=$DESTDIR$LIBDIR
include=$DESTDIR$INCLUDEDIR
cmake=$lib/cmake/hanoi
shared=libhanoi.so.$VERSION

# hanoi.pc finds the prefix from its own place, and the rest from the prefix, so that the installed
# tree may be moved. A folder that is not plainly within the prefix is named in full.
from_prefix() {
    case ${1#"$PREFIX"}/ in
    "$1"/ | [!/]* | */../* | */./*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "\${prefix}${1#"$PREFIX"}" ;;
    esac
}
pc_libdir=$(from_prefix "$LIBDIR")
pc_includedir=$(from_prefix "$INCLUDEDIR")
pc_prefix=$PREFIX
[ "$pc_libdir" = "$LIBDIR" ] ||
    pc_prefix=\${pcfiledir}$(printf '%s\n' "${LIBDIR#"$PREFIX"}/pkgconfig" | sed 's|/*[^/][^/]*|/..|g')

# fill FILE SPACE: writes FILE from its template, with SPACE (as sed reads it) for a space in a path.
fill() {
    space=$2
    path() { printf '%s\n' "$1" | sed -e "s/ /$space/g" -e 's/[\\&|]/\\&/g'; }
    sed -e "s|@PC_PREFIX@|$(path "$pc_prefix")|" -e "s|@PC_LIBDIR@|$(path "$pc_libdir")|" \
        -e "s|@PC_INCLUDEDIR@|$(path "$pc_includedir")|" -e "s|@LIBDIR@|$(path "$LIBDIR")|" \
        -e "s|@INCLUDEDIR@|$(path "$INCLUDEDIR")|" -e "s|@VERSION@|$VERSION|" \
        -e "s|@SONAME@|$SONAME|" -e "s|@SYSTEM_LIBS@|$SYSTEM_LIBS|" \
        -e "s|@POINTER_SIZE@|$pointer_size|g" "$here/$(basename "$1").in" >"$1"
    chmod 644 "$1"
}

case $1 in
install)
    # The fifth byte of an ELF file is 1 for 32 bits and 2 for 64.
    pointer_size=$((4 * $(od -An -j4 -N1 -tu1 "$BUILD/$SONAME")))
    umask 022
    mkdir -p "$include" "$lib/pkgconfig" "$cmake"
    install -m 644 include/hanoi.h "$include"
    install -m 644 "$BUILD/libhanoi.a" "$lib"
    install -m 755 "$BUILD/$SONAME" "$lib/$shared"
    ln -sf "$shared" "$lib/$SONAME"
    ln -sf "$SONAME" "$lib/libhanoi.so"
    fill "$lib/pkgconfig/hanoi.pc" '\\ '
    fill "$cmake/hanoi-config.cmake" ' '
    fill "$cmake/hanoi-config-version.cmake" ' '
    echo "Installed hanoi.h in $include and libhanoi $VERSION in $lib."
    [ -n "$DESTDIR" ] || echo "If a program cannot find $SONAME, run ldconfig or add $lib to LD_LIBRARY_PATH."
    ;;
uninstall)
    rm -f "$include/hanoi.h" "$lib/libhanoi.a" "$lib/libhanoi.so" "$lib/$SONAME" "$lib/$shared" \
        "$lib/pkgconfig/hanoi.pc" "$cmake/hanoi-config.cmake" "$cmake/hanoi-config-version.cmake"
    [ ! -d "$cmake" ] || rmdir "$cmake"
    echo "Removed hanoi.h from $include and libhanoi from $lib."
    ;;
esac

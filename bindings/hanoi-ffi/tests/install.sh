# Programs built against an installed copy, shared and static, and a clean uninstall.

# place TARGET SETTING...
place() {
    fresh_make -f "$here/../c.mk" "$@" >/dev/null
}

# works PROGRAM NEEDED: it solves the puzzle, and asks for that libhanoi at run time.
works() {
    same "$1" "$(echo 2 | LD_LIBRARY_PATH=$prefix/lib "$1")" "$two_disks"
    same "the needs of $1" "$(readelf -d "$1" | sed -n 's/.*NEEDED.*\[\(libhanoi.*\)\]/\1/p')" "$2"
}

listing() {
    (cd "$1" && find . ! -type d | LC_ALL=C sort)
}

stage=$work/stage
place install DESTDIR="$stage" PREFIX=/opt/hanoi
same "make install" "$(listing "$stage/opt/hanoi")" "./include/hanoi.h
./lib/cmake/hanoi/hanoi-config-version.cmake
./lib/cmake/hanoi/hanoi-config.cmake
./lib/libhanoi.a
./lib/libhanoi.so
./lib/libhanoi.so.0
./lib/libhanoi.so.$VERSION
./lib/pkgconfig/hanoi.pc"
! grep -rIqF "$stage" "$stage" || fail "an installed file names DESTDIR"

prefix="$work/a prefix"
place install PREFIX="$prefix"
$CC -o "$work/by-hand" "$examples/classic.c" -I"$prefix/include" -L"$prefix/lib" -lhanoi
works "$work/by-hand" libhanoi.so.0

if have pkg-config; then
    flags() { PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config "$@" hanoi; }
    same "pkg-config's version" "$(flags --modversion)" "$VERSION"
    # eval reads the escaped space in the prefix, as a recipe in a makefile would.
    eval "$CC -o \"\$work/pc-shared\" \"\$examples/classic.c\" $(flags --cflags --libs)"
    works "$work/pc-shared" libhanoi.so.0
    eval "$CC -o \"\$work/pc-static\" \"\$examples/classic.c\" \
        $(flags --static --cflags --libs | sed 's/ -lhanoi/ -l:libhanoi.a/')"
    works "$work/pc-static" ''
    flags --atleast-version=0.1.0 || fail "pkg-config refused a request for an earlier version"

    # moved LIBDIR SETTING...: installs for /opt/hanoi, and builds against the staged copy.
    moved() {
        rm -rf "$work/moved"
        libdir=$work/moved/opt/hanoi/$1
        shift
        place install DESTDIR="$work/moved" "$@"
        eval "$CC -o \"\$work/pc-moved\" \"\$examples/classic.c\" \
            $(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs hanoi)"
        works "$work/pc-moved" libhanoi.so.0
    }
    moved lib PREFIX=/opt/hanoi/
    moved lib/arch PREFIX=/opt/hanoi LIBDIR=/opt/hanoi/lib/arch/ INCLUDEDIR=/opt/hanoi/include/games

    place install PREFIX="$work/apart" LIBDIR="$work/apart lib"
    eval "set -- $(PKG_CONFIG_PATH="$work/apart lib/pkgconfig" pkg-config --cflags --libs hanoi)"
    same "pkg-config with LIBDIR outside PREFIX" "$*" "-I$work/apart/include -L$work/apart lib -lhanoi"
fi

if have cmake; then
    # From the staged copy, which is not where it was configured to be.
    with_cmake find_package "$work/cmake" -DCMAKE_PREFIX_PATH="$stage/opt/hanoi"
    works "$work/cmake/shared" libhanoi.so.0
    works "$work/cmake/static" ''
fi

touch "$prefix/lib/another"
place uninstall PREFIX="$prefix"
same "make uninstall" "$(listing "$prefix")" ./lib/another
place uninstall DESTDIR="$stage" PREFIX=/opt/hanoi
same "make uninstall with DESTDIR" "$(listing "$stage")" ''

# The test programs: each against the archive that is installed, then against Cargo's shared library,
# which has the symbols that valgrind's reports need.

# with_archive COMPILER SOURCE [FLAG...]: links $program.
with_archive() {
    compiler=$1 program=$work/$(basename "$2").static
    shift
    $compiler -O2 $strict -Iinclude -o "$program" "$@" "$BUILD/libhanoi.a" $SYSTEM_LIBS
}

valgrind=
if have valgrind; then
    valgrind='valgrind -q --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=definite,indirect'
    valgrind="$valgrind --show-leak-kinds=definite,indirect"
fi
for source in "$here"/c/*.c; do
    with_archive "$CC" "$source" -std=c99
    "$program" || fail "$source"
    build "$source" -pthread
    $valgrind "$program" || fail "$source${valgrind:+ under valgrind}"
done

with_archive "$CC" "$here/allocations.c" -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
"$program" || fail allocations.c

# Rust's abort, unlike C++'s terminate, shows that unwinding reached the guard that catches panics.
with_archive "$CXX" "$here/exception.cpp" -std=c++11
ended=$(sh -c 'ulimit -c 0; "$0"; kill -l $?' "$program" 2>"$work/stderr")
same "a C++ exception in a callback" "$ended" ABRT
! grep -q terminat "$work/stderr" || fail "the archive has lost its tables for unwinding"

# The archive links beside another that was written in Rust.
echo '#[no_mangle] pub extern "C" fn other() { println!("other") }' |
    rustc --crate-type staticlib -o "$work/libother.a" -
with_archive "$CC" "$examples/classic.c" -Wl,-u,other "$work/libother.a"
same "a program with two Rust libraries" "$(echo 2 | "$program")" "$two_disks"

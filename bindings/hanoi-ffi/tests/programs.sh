# The test programs: each against the archive that is installed (or else Cargo's), then against Cargo's
# shared library, which has the symbols that valgrind's reports need.

static=$BUILT/libhanoi.a
[ -z "$BINUTILS" ] || static=$BUILD/libhanoi.a

valgrind=
if have valgrind; then
    valgrind='valgrind -q --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=definite,indirect,possible'
    valgrind="$valgrind --show-leak-kinds=definite,indirect,possible --suppressions=$here/valgrind.supp"
fi
for source in "$here"/c/*.c; do
    with_archive "$static" "$CC" "$source" -std=c99
    "$program" || fail "$source"
    build "$source" -pthread
    $valgrind "$program" || fail "$source${valgrind:+ under valgrind}"
done

# Rust's abort, unlike C++'s terminate, shows that unwinding reached the guard that catches panics.
with_archive "$static" "$CXX" "$here/exception.cpp" -std=c++11
ended=$(sh -c 'ulimit -c 0; "$0"; kill -l $?' "$program" 2>"$work/stderr")
same "a C++ exception in a callback" "$ended" ABRT
! grep -q terminat "$work/stderr" || fail "the archive has lost its tables for unwinding"

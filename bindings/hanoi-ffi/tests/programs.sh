# The test programs, each alone and then under valgrind.

valgrind=
if have valgrind; then
    valgrind='valgrind -q --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=definite,indirect'
    valgrind="$valgrind --show-leak-kinds=definite,indirect"
fi
for source in "$here"/c/*.c; do
    build "$source" -pthread
    "$program" || fail "$source"
    [ -z "$valgrind" ] || $valgrind "$program" || fail "$source under valgrind"
done

$CC -std=c99 $strict -Iinclude -o "$work/allocations" "$here/allocations.c" "$BUILD/libhanoi.a" \
    $SYSTEM_LIBS -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
"$work/allocations" || fail allocations.c

$CXX -std=c++11 -O2 $strict -Iinclude -o "$work/exception" "$here/exception.cpp" \
    -L"$RELEASE" -lhanoi -Wl,-rpath,"$RELEASE"
ended=$(sh -c 'ulimit -c 0; "$0"; kill -l $?' "$work/exception" 2>/dev/null)
same "a C++ exception in a callback" "$ended" ABRT

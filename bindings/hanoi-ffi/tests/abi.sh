# The header compiles everywhere, the tests call all of it, and it has not changed unreviewed.

echo '#include <hanoi.h>
#include <hanoi.h>
int main(void) { return HANOI_AUTO < HANOI_VERSION_NUMBER ? HANOI_OK : HANOI_STOPPED; }' >"$work/include.c"
for standard in c99 c11; do
    $CC -std=$standard $strict -Wundef -Wstrict-prototypes -Iinclude -fsyntax-only "$work/include.c"
done
for standard in c++11 c++17; do
    $CXX -std=$standard $strict -Wundef -Iinclude -fsyntax-only -x c++ "$work/include.c"
done

# The header's declarations, one a line, with no comment and no version.
awk '
    /^ *\/\*/ { comment = 1 }
    comment { comment = !/\*\/$/; next }
    /^#define HANOI_/ && !/HANOI_(H$|VERSION)/ { print }
    /^#|^$|^extern|^}$|HANOI_VERSION/ { next }
    /^[a-z].*\(.*,$/ || joined != "" {
        sub(/^ +/, " ")
        joined = joined $0
        if (/;$/) { print joined; joined = "" }
        next
    }
    { print }
' include/hanoi.h >"$work/abi.txt"

declared=$(grep -v '^typedef' "$work/abi.txt" | grep -o 'hanoi_[a-z_]*(' | tr -d '(' | sort)
for function in $declared; do
    grep -qw "$function" "$here"/c/* || fail "no C test calls $function"
done

build "$here/layout.c"
"$program" >>"$work/abi.txt"
same hanoi_status_name "$(sed -n 's/^hanoi_status_name(\(.*\)) = \(.*\)/  \2 = \1,/p' "$work/abi.txt")" \
    "$(sed -n '/^typedef int hanoi_status;/,/^};/p' "$work/abi.txt" | grep HANOI_)"
diff -u "$here/../abi.txt" "$work/abi.txt" || fail "the C interface has changed. A released line must
never change or go. If lines were only added, and are meant for good:
    cp $work/abi.txt bindings/hanoi-ffi/abi.txt"

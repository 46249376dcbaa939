# Without objcopy, or with another linker, `make` says what it skips and `make install` what it lacks.

printf '#!/bin/sh\ncase "$*" in *--force-group-allocation*) exit 1 ;; esac\nexec %s "$@"\n' "$CC" \
    >"$work/other-linker"
for lack in OBJCOPY=no-objcopy "CC=sh $work/other-linker" "CC=$CC -U__ELF__"; do
    set -- "$lack" C_BUILD="$work/unmade" CARGO=true
    fresh_make "$@" >"$work/stdout" || fail "make $lack"
    grep -q '^SKIPPED' "$work/stdout" || fail "make $lack did not say what it skipped"
    ! fresh_make install "$@" PREFIX="$work/unmade" 2>"$work/stderr" || fail "make install $lack"
    grep -q 'GNU ld and objcopy' "$work/stderr" || fail "make install $lack gave no reason"
done

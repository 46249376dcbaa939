# What takes GNU binutils to see: the libraries export exactly the header's functions, which abi.sh
# has listed, an iterator does not allocate, and the archive clashes with no other.

for library in "$BUILD/$SONAME" "$BUILT/libhanoi.so"; do
    same "nm of $library" "$(nm -D --defined-only "$library" | awk '{ print $3 }' | sort)" "$declared"
done
same "nm of libhanoi.a" \
    "$(nm -g --defined-only "$BUILD/libhanoi.a" | awk 'NF == 3 { print $3 }' | sort)" "$declared"

with_archive "$BUILD/libhanoi.a" "$CC" "$here/allocations.c" \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
"$program" || fail allocations.c

# The archive links beside another that was written in Rust.
echo '#[no_mangle] pub extern "C" fn other() { println!("other") }' |
    rustc --crate-type staticlib -o "$work/libother.a" -
with_archive "$BUILD/libhanoi.a" "$CC" "$examples/classic.c" -Wl,-u,other "$work/libother.a"
same "a program with two Rust libraries" "$(echo 2 | "$program")" "$two_disks"

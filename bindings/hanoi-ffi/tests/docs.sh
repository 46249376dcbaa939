# Each ```c block of the READMEs and the docs is a whole program, which must build and succeed. If a
# ```text block follows it with only blank lines between, that is its exact output.

for page in README*.md docs/*.md; do
    [ -f "$page" ] || continue
    awk -v stem="$work/page-$(echo "$page" | tr ./ --)" '
        file != "" && /^```/ { close(file); after_code = file ~ /\.c$/; file = ""; next }
        file != "" { print >file; next }
        $0 == "```c" { name = stem "-line-" NR; file = name ".c" }
        $0 == "```text" && after_code { file = name ".expected" }
        NF { after_code = 0 }
    ' "$page"
done
for source in "$work"/page-*.c; do
    build "$source"
    (cd "$work" && "$program" </dev/null >"$program.output") || fail "$source"
    [ ! -f "$program.expected" ] || diff -u "$program.expected" "$program.output" || fail "$source"
done

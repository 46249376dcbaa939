# The examples, with good input and bad.

prompt='please input the number of disks:'

for example in classic adjacent; do
    build "$examples/$example.c"
    long=$(printf '%070d' 1)
    for input in 'abc\n' '3x\n' '3 4\n' '2.5\n' '\n' '' '-1\n' '4097\n' '4294967299\n' \
        '99999999999999999999\n' '3\0x\n' "$long\\n"; do
        status=0
        output=$(printf '%b' "$input" | "$program" 2>"$work/stderr") || status=$?
        same "$example with '$input'" "$status $output" "2 $prompt"
        grep -q '^error: .*disks' "$work/stderr" || fail "$example gave no reason to refuse '$input'"
    done
    [ ! -c /dev/full ] ||
        ! echo 64 | "$program" >/dev/full 2>/dev/null || fail "$example did not notice a full disk"
done

same classic "$(echo 2 | "$work/classic")" "$two_disks"
same "classic with spaces and CRLF" "$(printf ' 2 \r\n' | "$work/classic")" "$two_disks"
same "classic with 0" "$(printf 0 | "$work/classic")" "$prompt"
same adjacent "$(echo 1 | "$work/adjacent")" "$prompt
move disk from a------>b
move disk from b------>c
Total: 2 moves"
same "adjacent with 0" "$(echo 0 | "$work/adjacent" | sed 1d)" "Total: 0 moves"
same "adjacent with 20" "$(echo 20 | "$work/adjacent" -q | sed 1d)" "Total: 3486784400 moves"

build "$examples/hint.c"
same hint "$(echo '? ac AC x AZ AB cb ? BA u AC BA BC AC' | "$program" | sed -e 1d -e 's/^No:.*/No/')" \
    'Try disk 1 from A to C: 7 to go.
No
Type two pegs, such as AC, or ? or U.
No
Try disk 3 from A to C: 4 to go.
Solved!'
same "hint with several to choose from" "$(echo '?' | "$program" 5 | sed 1d | cut -d: -f2)" ' 5 to go.'

/* A game with a hint button. Type a move, such as AC, or ? for a hint.
 *
 * The game keeps its own board, a plain array, and asks the library about it when it needs to. */

#include <ctype.h>
#include <hanoi.h>
#include <inttypes.h>

enum { DISKS = 3, PEGS = 3 };

/* board[0] is the peg of the smallest disk. */
static int board[DISKS] = {0, 0, 0};

/* The hint button. */
static hanoi_status show_hint(void) {
    hanoi_puzzle *puzzle = NULL;
    hanoi_move hints[PEGS * (PEGS - 1) / 2];
    size_t count = 0;
    uint64_t left = 0;

    hanoi_status status =
        hanoi_puzzle_from_pegs(DISKS, "classic", PEGS, board, NULL, HANOI_SMALLEST_FIRST, &puzzle);
    if (status == HANOI_OK) status = hanoi_puzzle_distance(puzzle, NULL, &left);
    if (status == HANOI_OK) {
        status = hanoi_puzzle_hints(puzzle, NULL, NULL, hints, sizeof hints / sizeof *hints, &count);
    }
    if (status == HANOI_OK && count > 0) {
        printf("Try disk %d from %c to %c: %" PRIu64 " to go.\n", hints[0].disk,
               'A' + hints[0].source, 'A' + hints[0].target, left);
    }
    hanoi_puzzle_free(puzzle);
    return status;
}

/* Moves the top disk of `source`, if the rules allow it. */
static hanoi_status play(int source, int target) {
    hanoi_state *before = NULL, *after = NULL;
    hanoi_status status = hanoi_state_from_pegs(board, DISKS, HANOI_SMALLEST_FIRST, PEGS, &before);
    if (status == HANOI_OK) status = hanoi_state_apply_pair(before, source, target, "classic", &after);
    if (status == HANOI_OK) {
        status = hanoi_state_to_pegs(after, HANOI_SMALLEST_FIRST, board, DISKS, NULL);
    }
    hanoi_state_free(before);
    hanoi_state_free(after);
    return status;
}

static bool won(void) {
    for (int i = 0; i < DISKS; i++) {
        if (board[i] != PEGS - 1) return false;
    }
    return true;
}

int main(void) {
    char word[16];
    puts("Move the tower from A to C. Type a move, such as AC, or ? for a hint.");
    while (!won() && scanf("%15s", word) == 1) {
        int source = toupper((unsigned char)word[0]), target = toupper((unsigned char)word[1]);
        hanoi_status status = HANOI_OK;
        if (source == '?') {
            status = show_hint();
        } else if (isupper(source) && isupper(target) && word[2] == '\0') {
            status = play(source - 'A', target - 'A');
        } else {
            puts("Type two pegs, such as AC, or ?.");
        }
        if (status != HANOI_OK) printf("No: %s.\n", hanoi_last_error());
    }
    if (won()) puts("Solved!");
    return won() ? 0 : 1;
}

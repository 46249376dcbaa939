/* A game with a hint button. Type a move, such as AC, or ? for a hint, or U to take one back.
 *
 * The number of pegs may be given as an argument. */

#include <ctype.h>
#include <hanoi.h>
#include <inttypes.h>
#include <stdlib.h>

enum { DISKS = 3 };

/* The hint button. */
static hanoi_status show_hint(hanoi_game *game) {
    hanoi_move hint;
    uint64_t left;
    hanoi_status status = hanoi_game_hint(game, NULL, &hint);
    if (status == HANOI_OK) status = hanoi_game_distance_left(game, NULL, &left);
    if (status == HANOI_OK) {
        printf("Try disk %d from %c to %c: %" PRIu64 " to go.\n", hint.disk, 'A' + hint.source,
               'A' + hint.target, left);
    }
    return status;
}

static hanoi_status play(hanoi_game *game, const char *word) {
    int source = toupper((unsigned char)word[0]), target = toupper((unsigned char)word[1]);
    if (source == '?') return show_hint(game);
    if (source == 'U' && target == '\0') return hanoi_game_undo(game, NULL);
    if (isupper(source) && isupper(target) && word[2] == '\0') {
        return hanoi_game_move(game, source - 'A', target - 'A', NULL);
    }
    puts("Type two pegs, such as AC, or ? or U.");
    return HANOI_OK;
}

int main(int argc, char **argv) {
    int pegs = argc > 1 ? atoi(argv[1]) : 3;
    hanoi_puzzle *puzzle = NULL;
    hanoi_game *game = NULL;
    bool solved = false;
    char word[16];

    if (hanoi_puzzle_new(DISKS, "classic", pegs, NULL, NULL, &puzzle) ||
        hanoi_game_new(puzzle, &game)) {
        fprintf(stderr, "error: %s\n", hanoi_last_error());
    } else {
        printf("Move the tower from A to %c. Type a move, such as AB, or ? for a hint.\n",
               'A' + pegs - 1);
        while (!solved && scanf("%15s", word) == 1) {
            if (play(game, word) != HANOI_OK) printf("No: %s.\n", hanoi_last_error());
            hanoi_game_solved(game, &solved);
        }
    }
    if (solved) puts("Solved!");
    hanoi_game_free(game);
    hanoi_puzzle_free(puzzle);
    return solved ? 0 : 1;
}

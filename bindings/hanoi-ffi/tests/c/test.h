/* What the C tests share. A failed check prints its place and ends the program. */

#ifndef TEST_H
#define TEST_H

#define _POSIX_C_SOURCE 200809L

#include <hanoi.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition)                                                                        \
    do {                                                                                        \
        if (!(condition)) {                                                                     \
            fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", __FILE__, __LINE__,          \
                    #condition, hanoi_last_error());                                            \
            exit(1);                                                                            \
        }                                                                                       \
    } while (0)

#define OK(call) CHECK((call) == HANOI_OK)

/* The call gives this status, and a new message that holds these words. */
#define GIVES(status, words, call)                                                              \
    do {                                                                                        \
        hanoi_options_set_threads(NULL, -777);                                                  \
        CHECK((call) == (status));                                                              \
        CHECK(strstr(hanoi_last_error(), words) && !strstr(hanoi_last_error(), "-777"));        \
    } while (0)

#define NEEDS(name, call) GIVES(HANOI_NULL_POINTER, "`" name "`", call)

static inline bool same_text(const char *a, const char *b) {
    if (strcmp(a, b) != 0) fprintf(stderr, "\"%s\" is not \"%s\"\n", a, b);
    return strcmp(a, b) == 0;
}

static inline bool same_move(hanoi_move a, hanoi_move b) {
    return a.disk == b.disk && a.source == b.source && a.target == b.target;
}

/* Whether the state is written so. Frees it. */
static inline bool was_state(hanoi_state *state, const char *expected) {
    char text[2048];
    OK(hanoi_state_to_text(state, text, sizeof text, NULL));
    hanoi_state_free(state);
    return same_text(text, expected);
}

static inline hanoi_puzzle *towers(int disks, const char *rules, int pegs) {
    hanoi_puzzle *puzzle;
    OK(hanoi_puzzle_new(disks, rules, pegs, NULL, NULL, &puzzle));
    return puzzle;
}

/* The solution outlives its puzzle. */
static inline hanoi_solution *solved(int disks, const char *rules, int pegs) {
    hanoi_puzzle *puzzle = towers(disks, rules, pegs);
    hanoi_solution *solution;
    OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
    hanoi_puzzle_free(puzzle);
    return solution;
}

/* Move `index` of a classic tower from peg 0 to peg 2, by the binary formula. */
static inline hanoi_move binary_move(int disks, uint64_t index) {
    uint64_t step = index + 1;
    unsigned source = (step & index) % 3, target = ((step | index) % 3 + 1) % 3;
    hanoi_move move = {1, (uint8_t)source, (uint8_t)target};
    for (; step % 2 == 0; step /= 2) move.disk++;
    if (disks % 2 == 0) {
        move.source = (uint8_t)((3 - source) % 3);
        move.target = (uint8_t)((3 - target) % 3);
    }
    return move;
}

#endif

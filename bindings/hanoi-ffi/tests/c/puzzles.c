/* States and puzzles: boards, text, single moves and hints. */

#include "test.h"

static void boards(void) {
    const int board[] = {1, 1, 0};
    int back[3], number;
    size_t count;
    bool equal;
    hanoi_state *state, *other;
    OK(hanoi_state_from_pegs(board, 3, HANOI_LARGEST_FIRST, 4, &state));
    OK(hanoi_state_pegs(state, &number));
    CHECK(number == 4);
    OK(hanoi_state_disks(state, &number));
    CHECK(number == 3);
    OK(hanoi_state_to_pegs(state, HANOI_LARGEST_FIRST, back, 3, &count));
    CHECK(count == 3 && memcmp(back, board, sizeof board) == 0);
    OK(hanoi_state_to_pegs(state, HANOI_SMALLEST_FIRST, back, 3, NULL));
    CHECK(back[0] == 0 && back[1] == 1 && back[2] == 1);
    CHECK(was_state(state, "1/3,2//"));

    OK(hanoi_state_from_pegs(board, 3, HANOI_SMALLEST_FIRST, 3, &state));
    OK(hanoi_state_parse("[[3], [2, 1], []]", &other));
    OK(hanoi_state_equal(state, other, &equal));
    CHECK(equal && was_state(other, "3/2,1/"));
    OK(hanoi_state_from_pegs(NULL, 0, HANOI_SMALLEST_FIRST, 3, &other));
    OK(hanoi_state_equal(state, other, &equal));
    CHECK(!equal && was_state(other, "//"));
    hanoi_state_free(state);
}

static void single_moves(void) {
    hanoi_state *state, *next = NULL;
    hanoi_move legal[3];
    size_t count;
    OK(hanoi_state_parse("3/2,1/", &state));
    OK(hanoi_state_legal_moves(state, NULL, legal, 3, &count));
    CHECK(count == 3 && same_move(legal[2], (hanoi_move){3, 0, 2}));
    OK(hanoi_state_legal_moves(state, "cyclic", legal, 3, &count));
    CHECK(count == 1 && same_move(legal[0], (hanoi_move){1, 1, 2}));

    GIVES(HANOI_ILLEGAL_MOVE, "smaller disk 1", hanoi_state_apply_pair(state, 0, 1, NULL, &next));
    GIVES(HANOI_ILLEGAL_MOVE, "no peg 258", hanoi_state_apply_pair(state, 0, 258, NULL, &next));
    GIVES(HANOI_ILLEGAL_MOVE, "no peg -1", hanoi_state_apply_pair(state, -1, 2, NULL, &next));
    GIVES(HANOI_ILLEGAL_MOVE, "rules", hanoi_state_apply_pair(state, 0, 2, "adjacent", &next));
    GIVES(HANOI_ILLEGAL_MOVE, "no disk 0", hanoi_state_apply(state, (hanoi_move){0, 0, 2}, NULL, &next));
    CHECK(next == NULL);
    OK(hanoi_state_apply(state, legal[0], "cyclic", &next));
    CHECK(was_state(next, "3/2/1"));
    OK(hanoi_state_apply_pair(state, 0, 2, NULL, &next));
    CHECK(was_state(next, "/2,1/3") && was_state(state, "3/2,1/"));
}

static void making(void) {
    hanoi_puzzle *puzzle, *moved;
    hanoi_state *state;
    char rules[16];
    int number;
    uint64_t distance;
    OK(hanoi_puzzle_new(HANOI_AUTO, "cyclic", HANOI_AUTO, "2/1//", NULL, &puzzle));
    OK(hanoi_puzzle_disks(puzzle, &number));
    CHECK(number == 2);
    OK(hanoi_puzzle_pegs(puzzle, &number));
    CHECK(number == 4);
    OK(hanoi_puzzle_rules(puzzle, rules, sizeof rules, NULL));
    CHECK(same_text(rules, "cyclic"));
    OK(hanoi_puzzle_goal(puzzle, &state));
    OK(hanoi_puzzle_with_start(puzzle, state, &moved));
    CHECK(was_state(state, "///2,1"));
    OK(hanoi_puzzle_start(moved, &state));
    CHECK(was_state(state, "///2,1"));
    hanoi_puzzle_free(moved);
    hanoi_puzzle_free(puzzle);

    const int start[] = {1, 1, 0}, goal[] = {0, 0, 1}, won[] = {2, 2, 2};
    OK(hanoi_puzzle_from_pegs(3, NULL, HANOI_AUTO, start, goal, HANOI_SMALLEST_FIRST, &puzzle));
    OK(hanoi_puzzle_distance(puzzle, NULL, &distance));
    CHECK(distance == 5);
    hanoi_puzzle_free(puzzle);

    /* A game that has been won still has a hint button. */
    OK(hanoi_puzzle_from_pegs(3, NULL, 3, won, NULL, HANOI_SMALLEST_FIRST, &puzzle));
    hanoi_move hints[3];
    size_t count;
    OK(hanoi_puzzle_hints(puzzle, NULL, NULL, hints, 3, &count));
    CHECK(count == 0);
    OK(hanoi_state_parse("1//3,2", &state));
    OK(hanoi_puzzle_hints(puzzle, state, NULL, hints, 3, &count));
    CHECK(count == 1 && same_move(hints[0], (hanoi_move){1, 0, 2}));
    hanoi_state_free(state);
    OK(hanoi_state_parse("1//", &state));
    GIVES(HANOI_INVALID_PUZZLE, "disk", hanoi_puzzle_hints(puzzle, state, NULL, hints, 3, &count));
    hanoi_state_free(state);
    hanoi_puzzle_free(puzzle);

    /* The header promises this many digits at most. */
    puzzle = towers(4096, "adjacent", 3);
    OK(hanoi_puzzle_distance_decimal(puzzle, NULL, NULL, 0, &count));
    CHECK(count == 1955 + 1);
    hanoi_puzzle_free(puzzle);
}

int main(void) {
    boards();
    single_moves();
    making();
    return 0;
}

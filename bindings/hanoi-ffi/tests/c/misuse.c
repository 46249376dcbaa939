/* Null pointers, numbers out of range, short buffers and bad text: a status and a message each. */

#include "test.h"

#include <limits.h>

static hanoi_options *options;
static hanoi_state *state;
static hanoi_puzzle *puzzle;
static hanoi_solution *solution;
static hanoi_moves *moves;

/* Every output of a failed call. It must stay as it is. */
static struct {
    hanoi_state *state;
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_moves *moves;
    hanoi_move move;
    uint64_t count;
    size_t size;
    int number;
    bool flag;
    char text[8];
} out, untouched;

static const int board[] = {0, 0, 0};
enum { ORDER = HANOI_SMALLEST_FIRST };

static int never(void *user, hanoi_move move) {
    (void)user, (void)move;
    abort();
}

static void null_options_and_states(void) {
    const hanoi_move move = {1, 0, 2};
    NEEDS("options_out", hanoi_options_new(NULL));
    NEEDS("options", hanoi_options_set_max_memory(NULL, 1));
    NEEDS("options", hanoi_options_set_threads(NULL, 1));
    NEEDS("options", hanoi_options_set_progress(NULL, NULL, NULL));
    NEEDS("options", hanoi_options_set_names(NULL, "x,y,z"));
    NEEDS("options", hanoi_options_set_total(NULL, true));
    NEEDS("options", hanoi_options_set_peg_base(NULL, 0));
    NEEDS("stacks", hanoi_state_parse(NULL, &out.state));
    NEEDS("state_out", hanoi_state_parse("1//", NULL));
    NEEDS("board", hanoi_state_from_pegs(NULL, 3, ORDER, 3, &out.state));
    NEEDS("state_out", hanoi_state_from_pegs(board, 3, ORDER, 3, NULL));
    NEEDS("state", hanoi_state_disks(NULL, &out.number));
    NEEDS("disks_out", hanoi_state_disks(state, NULL));
    NEEDS("state", hanoi_state_pegs(NULL, &out.number));
    NEEDS("other", hanoi_state_equal(state, NULL, &out.flag));
    NEEDS("state", hanoi_state_to_text(NULL, out.text, 8, &out.size));
    NEEDS("buffer", hanoi_state_to_text(state, NULL, 8, &out.size));
    NEEDS("buffer", hanoi_state_to_text(state, NULL, 0, NULL));
    NEEDS("state", hanoi_state_to_pegs(NULL, ORDER, &out.number, 1, &out.size));
    NEEDS("buffer", hanoi_state_to_pegs(state, ORDER, NULL, 3, &out.size));
    NEEDS("state", hanoi_state_legal_moves(NULL, NULL, &out.move, 1, &out.size));
    NEEDS("count_out", hanoi_state_legal_moves(state, NULL, &out.move, 1, NULL));
    NEEDS("state", hanoi_state_apply(NULL, move, NULL, &out.state));
    NEEDS("state_out", hanoi_state_apply(state, move, NULL, NULL));
    NEEDS("state", hanoi_state_apply_pair(NULL, 0, 2, NULL, &out.state));
}

static void null_puzzles(void) {
    NEEDS("puzzle_out", hanoi_puzzle_new(3, NULL, 3, NULL, NULL, NULL));
    NEEDS("start", hanoi_puzzle_from_pegs(3, NULL, 3, NULL, board, ORDER, &out.puzzle));
    NEEDS("puzzle", hanoi_puzzle_with_start(NULL, state, &out.puzzle));
    NEEDS("start", hanoi_puzzle_with_start(puzzle, NULL, &out.puzzle));
    NEEDS("puzzle", hanoi_puzzle_disks(NULL, &out.number));
    NEEDS("puzzle", hanoi_puzzle_pegs(NULL, &out.number));
    NEEDS("puzzle", hanoi_puzzle_rules(NULL, out.text, 8, &out.size));
    NEEDS("puzzle", hanoi_puzzle_start(NULL, &out.state));
    NEEDS("puzzle", hanoi_puzzle_goal(NULL, &out.state));
    NEEDS("puzzle", hanoi_puzzle_distance(NULL, options, &out.count));
    NEEDS("distance_out", hanoi_puzzle_distance(puzzle, options, NULL));
    NEEDS("puzzle", hanoi_puzzle_distance_decimal(NULL, options, out.text, 8, &out.size));
    NEEDS("puzzle", hanoi_puzzle_hints(NULL, state, options, &out.move, 1, &out.size));
    NEEDS("buffer", hanoi_puzzle_hints(puzzle, state, options, NULL, 1, &out.size));
    NEEDS("count_out", hanoi_puzzle_hints(puzzle, state, options, &out.move, 1, NULL));
    NEEDS("puzzle", hanoi_puzzle_solve(NULL, options, &out.solution));
    NEEDS("solution_out", hanoi_puzzle_solve(puzzle, options, NULL));
    NEEDS("puzzle", hanoi_puzzle_prove(NULL, options, &out.solution));
}

static void null_solutions(void) {
    NEEDS("solution", hanoi_solution_length(NULL, &out.count));
    NEEDS("solution", hanoi_solution_length_decimal(NULL, out.text, 8, &out.size));
    NEEDS("solution", hanoi_solution_proved_optimal(NULL, &out.flag));
    NEEDS("solution", hanoi_solution_get(NULL, 0, &out.move));
    NEEDS("index", hanoi_solution_get_decimal(solution, NULL, &out.move));
    NEEDS("solution", hanoi_solution_state_after(NULL, 0, &out.state));
    NEEDS("moves", hanoi_solution_state_after_decimal(solution, NULL, &out.state));
    NEEDS("solution", hanoi_solution_for_each(NULL, never, NULL));
    NEEDS("on_move", hanoi_solution_for_each(solution, NULL, NULL));
    NEEDS("solution", hanoi_solution_write(NULL, stdout, NULL, NULL));
    NEEDS("file", hanoi_solution_write(solution, NULL, NULL, NULL));
    NEEDS("solution", hanoi_solution_moves(NULL, &out.moves));
    NEEDS("moves_out", hanoi_solution_moves(solution, NULL));
    NEEDS("solution", hanoi_solution_range(NULL, 0, 1, &out.moves));
    NEEDS("solution", hanoi_solution_range_decimal(NULL, NULL, NULL, &out.moves));
    NEEDS("solution", hanoi_solution_fill(NULL, 0, &out.move, 1, &out.size));
    NEEDS("moves", hanoi_moves_next(NULL, &out.move));
    NEEDS("move_out", hanoi_moves_next(moves, NULL));
    NEEDS("move_out", hanoi_moves_next_back(moves, NULL));
    NEEDS("moves", hanoi_moves_fill(NULL, &out.move, 1, &out.size));
    NEEDS("buffer", hanoi_moves_fill(moves, NULL, 1, &out.size));
    NEEDS("filled_out", hanoi_moves_fill(moves, &out.move, 1, NULL));
}

static void bad_numbers(void) {
    const int wraps[] = {0, 256, 0}, negative[] = {0, 0, -1}, just_past[] = {3, 0, 0};
    const hanoi_status invalid = HANOI_INVALID_PUZZLE, argument = HANOI_INVALID_ARGUMENT;
    const hanoi_status limit = HANOI_LIMIT_EXCEEDED;
    GIVES(invalid, "-1", hanoi_puzzle_new(-1, NULL, 3, "1//", NULL, &out.puzzle));
    GIVES(invalid, "-1", hanoi_puzzle_new(3, NULL, -1, NULL, NULL, &out.puzzle));
    GIVES(invalid, "at least 3", hanoi_puzzle_new(3, NULL, 0, NULL, NULL, &out.puzzle));
    GIVES(invalid, "number of disks", hanoi_puzzle_new(HANOI_AUTO, NULL, 3, NULL, NULL, &out.puzzle));
    GIVES(limit, "4096", hanoi_puzzle_new(INT_MAX, NULL, 3, NULL, NULL, &out.puzzle));
    GIVES(limit, "26", hanoi_puzzle_new(3, NULL, 259, NULL, NULL, &out.puzzle));
    GIVES(invalid, "board[1] is 256", hanoi_state_from_pegs(wraps, 3, ORDER, 3, &out.state));
    GIVES(invalid, "board[0] is 3", hanoi_state_from_pegs(just_past, 3, ORDER, 3, &out.state));
    GIVES(invalid, "goal[2] is -1", hanoi_puzzle_from_pegs(3, NULL, 3, board, negative, ORDER, &out.puzzle));
    GIVES(invalid, "at least 3", hanoi_state_from_pegs(board, 3, ORDER, 0, &out.state));
    GIVES(invalid, "-3", hanoi_state_from_pegs(board, -3, ORDER, 3, &out.state));
    GIVES(limit, "4096", hanoi_state_from_pegs(board, INT_MAX, ORDER, 3, &out.state));
    GIVES(argument, "disk_order", hanoi_state_from_pegs(board, 3, 0, 3, &out.state));
    GIVES(argument, "disk_order", hanoi_state_to_pegs(state, 3, &out.number, 1, &out.size));
    GIVES(argument, "-1 threads", hanoi_options_set_threads(options, -1));
    GIVES(argument, "0 or 1", hanoi_options_set_peg_base(options, -1));
    GIVES(argument, "negative", hanoi_moves_fill(moves, &out.move, (size_t)-1, &out.size));
    GIVES(argument, "negative", hanoi_state_to_text(state, out.text, (size_t)-1, &out.size));
    GIVES(HANOI_OUT_OF_RANGE, "7 move", hanoi_solution_get(solution, 7, &out.move));
    GIVES(HANOI_OUT_OF_RANGE, "7 move", hanoi_solution_get(solution, UINT64_MAX, &out.move));
    GIVES(HANOI_OUT_OF_RANGE, "7 move", hanoi_solution_state_after(solution, 8, &out.state));
    GIVES(HANOI_OUT_OF_RANGE, "7 move", hanoi_solution_get_decimal(solution, "18446744073709551616", &out.move));
}

static void bad_text(void) {
    const hanoi_status utf8 = HANOI_INVALID_UTF8, argument = HANOI_INVALID_ARGUMENT;
    GIVES(utf8, "`stacks` is not UTF-8 at byte 2", hanoi_state_parse("1/\xff/", &out.state));
    GIVES(utf8, "`rules`", hanoi_puzzle_new(3, "\xc3", 3, NULL, NULL, &out.puzzle));
    GIVES(utf8, "`goal`", hanoi_puzzle_new(3, NULL, 3, NULL, "\x80", &out.puzzle));
    GIVES(utf8, "`names`", hanoi_options_set_names(options, "a,b,\xe9"));
    GIVES(utf8, "`format`", hanoi_solution_write(solution, stdout, "\xff", NULL));
    GIVES(argument, "arrow", hanoi_solution_write(solution, stdout, "xml", NULL));
    GIVES(argument, "whole number", hanoi_solution_get_decimal(solution, "-1", &out.move));
    GIVES(argument, "whole number", hanoi_solution_state_after_decimal(solution, "3x", &out.state));
    GIVES(argument, "whole number", hanoi_solution_range_decimal(solution, "0", "", &out.moves));
}

/* Each buffer is on the heap at its exact size, where valgrind sees a write past its end. */
static void short_buffers(void) {
    const char whole[] = "3,2,1//";
    size_t needed = 0;
    OK(hanoi_state_to_text(state, NULL, 0, &needed));
    CHECK(needed == sizeof whole);
    for (size_t size = 1; size <= sizeof whole; size++) {
        char *text = malloc(size), expected[sizeof whole];
        hanoi_status status = hanoi_state_to_text(state, text, size, &needed);
        CHECK(status == (size < sizeof whole ? HANOI_BUFFER_TOO_SMALL : HANOI_OK));
        memcpy(expected, whole, size);
        expected[size - 1] = '\0';
        CHECK(needed == sizeof whole && same_text(text, expected));
        free(text);
    }
    GIVES(HANOI_BUFFER_TOO_SMALL, "room for 8", hanoi_state_to_text(state, out.text, 0, NULL));

    hanoi_move *one = malloc(sizeof *one);
    GIVES(HANOI_BUFFER_TOO_SMALL, "room for 2", hanoi_state_legal_moves(state, NULL, one, 1, &needed));
    CHECK(needed == 2 && same_move(*one, (hanoi_move){1, 0, 1}));
    free(one);
    OK(hanoi_puzzle_hints(puzzle, NULL, NULL, NULL, 0, &needed));
    CHECK(needed == 1);
}

static void at_exit(void) {
    if (hanoi_state_parse(NULL, NULL) != HANOI_NULL_POINTER || !*hanoi_last_error()) abort();
}

int main(void) {
    CHECK(same_text(hanoi_last_error(), ""));
    CHECK(same_text(hanoi_status_name(-1), "unknown status"));
    CHECK(same_text(hanoi_status_name(INT_MAX), "unknown status"));
    CHECK(same_text(hanoi_version(), HANOI_VERSION));
    CHECK(hanoi_version_number() == HANOI_VERSION_NUMBER);
    atexit(at_exit);

    puzzle = towers(3, NULL, 3);
    solution = solved(3, NULL, 3);
    OK(hanoi_options_new(&options));
    OK(hanoi_puzzle_start(puzzle, &state));
    OK(hanoi_solution_moves(solution, &moves));
    memset(&out, 1, sizeof out);
    memset(&untouched, 1, sizeof out);

    null_options_and_states();
    null_puzzles();
    null_solutions();
    bad_numbers();
    bad_text();
    short_buffers();
    CHECK(memcmp(&out, &untouched, sizeof out) == 0);

    /* No failed call took a move from the iterator. */
    hanoi_move all[8];
    OK(hanoi_moves_fill(moves, all, 8, &out.size));
    CHECK(out.size == 7);

    hanoi_options_free(options), hanoi_options_free(NULL);
    hanoi_state_free(state), hanoi_state_free(NULL);
    hanoi_puzzle_free(puzzle), hanoi_puzzle_free(NULL);
    hanoi_solution_free(solution), hanoi_solution_free(NULL);
    hanoi_moves_free(moves), hanoi_moves_free(NULL);
    return 0;
}

/* An answer move by move, the step of a state, and puzzles for other programs. */

#include "test.h"

typedef struct {
    char text[1024];
    int calls, stop_at;
} heard;

static int hear_step(void *user, const hanoi_step *step) {
    heard *all = user;
    char state[64], *end = all->text + strlen(all->text);
    OK(hanoi_state_to_text(step->state, state, sizeof state, NULL));
    CHECK(step->index == (uint64_t)all->calls && step->distance_left == atoi(step->distance_left_decimal));
    end += sprintf(end, "%d:%d>%d %s %d ", (int)step->disk, (int)step->source, (int)step->target,
                   state, (int)step->distance_left);
    if (step->line != HANOI_NO_VALUE) end += sprintf(end, "@%d ", (int)step->line);
    if (step->reason) {
        CHECK(step->progress == HANOI_NO_VALUE && step->visits == HANOI_NO_VALUE && !step->progress_decimal);
        sprintf(end, "%s; ", hanoi_reason_name(step->reason));
    } else {
        CHECK(step->progress == atoi(step->progress_decimal));
        sprintf(end, "%d %d; ", (int)step->progress, (int)step->visits);
    }
    return ++all->calls == all->stop_at;
}

static void steps(void) {
    hanoi_puzzle *puzzle = towers(2, NULL, 3);
    hanoi_pair pairs[] = {{0, 1}, {0, 1}, {1, 0}};
    hanoi_move moves[] = {{2, 0, 1}, {1, 0, 1}};
    heard all = {"", 0, 0}, first = {"", 0, 1};
    OK(hanoi_puzzle_replay_pairs(puzzle, pairs, COUNT(pairs), NULL, hear_step, &all));
    CHECK(same_text(all.text, "1:0>1 2/1/ 2 1 0; 2:0>1 2/1/ 2 larger_on_smaller; 1:1>0 2,1// 3 -1 1; "));
    GIVES(HANOI_STOPPED, "callback", hanoi_puzzle_replay_moves(puzzle, moves, 2, NULL, hear_step, &first));
    CHECK(same_text(first.text, "2:0>1 2,1// 3 wrong_disk; "));
    NEEDS("on_step", hanoi_puzzle_replay_moves(puzzle, NULL, 0, NULL, NULL, NULL));
    hanoi_puzzle_free(puzzle);
}

static void text_with_its_lines(void) {
    hanoi_puzzle *puzzle = towers(2, NULL, 3);
    hanoi_options *options;
    heard arrows = {"", 0, 0}, digits = {"", 0, 0};
    OK(hanoi_puzzle_replay(puzzle, "So:\nA->B\nA->B", NULL, NULL, hear_step, &arrows));
    CHECK(same_text(arrows.text, "1:0>1 2/1/ 2 @2 1 0; 2:0>1 2/1/ 2 @3 larger_on_smaller; "));
    GIVES(HANOI_INVALID_ARGUMENT, "no move", hanoi_puzzle_replay(puzzle, "No.", NULL, NULL, hear_step, NULL));
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_disk_order(options, HANOI_SMALLEST_FIRST));
    OK(hanoi_puzzle_replay(puzzle, "00,10", NULL, options, hear_step, &digits));
    CHECK(same_text(digits.text, "1:0>1 2/1/ 2 @1 1 0; "));
    hanoi_options_free(options);
    hanoi_puzzle_free(puzzle);
}

static int is_wide(void *user, const hanoi_step *step) {
    *(bool *)user = step->distance_left == HANOI_NO_VALUE && step->progress == 1 &&
                    same_text(step->distance_left_decimal, "18446744073709551614");
    return 0;
}

static void a_distance_that_does_not_fit(void) {
    hanoi_puzzle *puzzle = towers(64, NULL, 3);
    hanoi_pair first = {0, 1};
    bool wide = false;
    OK(hanoi_puzzle_replay_pairs(puzzle, &first, 1, NULL, is_wide, &wide));
    CHECK(wide);
    hanoi_puzzle_free(puzzle);
}

static void the_step_of_a_state(void) {
    hanoi_solution *large = solved(70, NULL, 3), *small = solved(1, NULL, 3);
    hanoi_state *state;
    uint64_t index;
    char text[64];
    OK(hanoi_solution_state_after(large, 12345, &state));
    OK(hanoi_solution_index_of(large, state, &index));
    CHECK(index == 12345);
    GIVES(HANOI_INVALID_PUZZLE, "70 disk(s)", hanoi_solution_index_of(small, state, &index));
    hanoi_state_free(state);

    OK(hanoi_solution_state_after_decimal(large, "1000000000000000000001", &state));
    GIVES(HANOI_OVERFLOW, "_decimal", hanoi_solution_index_of(large, state, &index));
    OK(hanoi_solution_index_of_decimal(large, state, text, sizeof text, NULL));
    CHECK(same_text(text, "1000000000000000000001"));
    hanoi_state_free(state);

    OK(hanoi_state_parse("/1/", &state));
    GIVES(HANOI_NONE, "does not pass", hanoi_solution_index_of(small, state, &index));
    hanoi_state_free(state);

    OK(hanoi_solution_text(small, "json", NULL, text, sizeof text, NULL));
    CHECK(same_text(text, "[[1,0,2]]\n"));
    GIVES(HANOI_LIMIT_EXCEEDED, "1 GiB", hanoi_solution_text(large, NULL, NULL, text, sizeof text, NULL));
    hanoi_solution_free(large);
    hanoi_solution_free(small);
}

static int hear_entry(void *user, const char *key, const char *value) {
    sprintf((char *)user + strlen(user), "%s=%s ", key, value);
    return 0;
}

static void rows_and_pddl(void) {
    const char *keys[] = {"id", "Disks", "pegs", "goal"}, *values[] = {"a7", "2.0", NULL, "B"};
    char text[2048] = "";
    hanoi_puzzle *puzzle;
    GIVES(HANOI_INVALID_PUZZLE, "number of disks", hanoi_puzzle_from_dict(keys, values, 1, &puzzle));
    OK(hanoi_puzzle_from_dict(keys, values, COUNT(keys), &puzzle));
    OK(hanoi_puzzle_to_dict(puzzle, hear_entry, text));
    CHECK(same_text(text, "disks=2 pegs=3 rules=classic start=[[2,1],[],[]] goal=[[],[2,1],[]] "));
    OK(hanoi_puzzle_to_pddl(puzzle, text, sizeof text, NULL));
    CHECK(strstr(strstr(text, "(:goal"), "(on d2 peg-b)"));
    OK(hanoi_pddl_domain(text, sizeof text, NULL));
    CHECK(strstr(text, "(define (domain hanoi)"));
    hanoi_puzzle_free(puzzle);
}

int main(void) {
    steps();
    text_with_its_lines();
    a_distance_that_does_not_fit();
    the_step_of_a_state();
    rows_and_pddl();
    return 0;
}

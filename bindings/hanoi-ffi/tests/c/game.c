/* Playing, and rewards. */

#include "test.h"

static hanoi_game *game_of(hanoi_puzzle *puzzle) {
    hanoi_game *game;
    OK(hanoi_game_new(puzzle, &game));
    hanoi_puzzle_free(puzzle);
    return game;
}

static bool is_at(const hanoi_game *game, const char *expected) {
    hanoi_state *state;
    OK(hanoi_game_state(game, &state));
    return was_state(state, expected);
}

static void following_hints(void) {
    hanoi_game *game = game_of(towers(6, NULL, 3));
    hanoi_move hint, made, all[64];
    uint64_t left;
    size_t count;
    bool done;
    for (uint64_t index = 0; index < 63; index++) {
        OK(hanoi_game_distance_left(game, NULL, &left));
        OK(hanoi_game_hint(game, NULL, &hint));
        OK(hanoi_game_move(game, hint.source, hint.target, &made));
        CHECK(left == 63 - index && same_move(made, hint) && same_move(made, binary_move(6, index)));
    }
    OK(hanoi_game_solved(game, &done));
    GIVES(HANOI_NONE, "no move", hanoi_game_hint(game, NULL, &hint));
    OK(hanoi_game_moves(game, all, COUNT(all), &count));
    CHECK(done && count == 63 && same_move(all[62], made));
    hanoi_game_free(game);
}

static void mistakes(void) {
    hanoi_game *game = game_of(towers(2, NULL, 4)), *copy;
    hanoi_move moves[6];
    hanoi_state *state;
    hanoi_puzzle *puzzle;
    size_t count;
    OK(hanoi_game_hints(game, NULL, moves, COUNT(moves), &count));
    CHECK(count == 2 && moves[1].target == 2);
    OK(hanoi_game_legal_moves(game, moves, COUNT(moves), &count));
    CHECK(count == 3);
    GIVES(HANOI_NONE, "no move", hanoi_game_undo(game, NULL));
    CHECK(hanoi_last_reason() == 0);
    OK(hanoi_game_move(game, 0, 1, NULL));
    GIVES(HANOI_ILLEGAL_MOVE, "smaller disk", hanoi_game_move(game, 0, 1, NULL));
    CHECK(hanoi_last_reason() == HANOI_REASON_LARGER_ON_SMALLER);
    GIVES(HANOI_ILLEGAL_MOVE, "no peg 258", hanoi_game_move(game, 0, 258, NULL));
    CHECK(hanoi_last_reason() == HANOI_REASON_NO_SUCH_PEG);

    OK(hanoi_game_copy(game, &copy));
    OK(hanoi_game_undo(game, &moves[0]));
    CHECK(moves[0].target == 1 && is_at(game, "2,1///") && is_at(copy, "2/1//"));
    OK(hanoi_state_parse("/2/1/", &state));
    OK(hanoi_game_reset(game, state));
    OK(hanoi_game_reset(copy, NULL));
    CHECK(was_state(state, "/2/1/") && is_at(game, "/2/1/") && is_at(copy, "2,1///"));
    OK(hanoi_game_puzzle(game, &puzzle));
    OK(hanoi_puzzle_start(puzzle, &state));
    CHECK(was_state(state, "2,1///"));
    NEEDS("game", hanoi_game_reset(NULL, NULL));
    hanoi_puzzle_free(puzzle);
    hanoi_game_free(copy);
    hanoi_game_free(game);
}

static void text_and_limits(void) {
    hanoi_game *game = game_of(towers(70, "AB,BA,AC", 3));
    hanoi_report *report;
    uint64_t number;
    char text[32];
    OK(hanoi_game_play(game, "A->B\nA->B", NULL, NULL, &report));
    OK(hanoi_report_valid_moves(report, &number));
    CHECK(number == 1);
    GIVES(HANOI_NONE, "out of reach", hanoi_game_distance_left(game, NULL, &number));
    hanoi_report_free(report);
    hanoi_game_free(game);

    game = game_of(towers(70, NULL, 3));
    GIVES(HANOI_OVERFLOW, "_decimal", hanoi_game_distance_left(game, NULL, &number));
    OK(hanoi_game_distance_left_decimal(game, NULL, text, sizeof text, NULL));
    CHECK(same_text(text, "1180591620717411303423"));
    hanoi_game_free(game);
}

static void rewards(void) {
    hanoi_puzzle *puzzle = towers(30, NULL, 5);
    hanoi_solution *solution = solved(30, NULL, 5);
    hanoi_report *report;
    hanoi_move moves[300];
    size_t count;
    double reward, again;
    OK(hanoi_solution_fill(solution, 0, moves, COUNT(moves), &count));
    OK(hanoi_puzzle_reward_moves(puzzle, moves, count, NULL, &reward));
    OK(hanoi_puzzle_check_moves(puzzle, moves, count, NULL, &report));
    CHECK(hanoi_report_score(report, &again) == HANOI_NONE);
    OK(hanoi_report_reward(report, &again));
    bool exact;
    OK(hanoi_report_reward_exact(report, &exact));
    CHECK(reward == 1 && again == 1 && !exact);
    hanoi_report_free(report);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);

    puzzle = towers(1, NULL, 3);
    OK(hanoi_puzzle_reward(puzzle, "A->B, B->C", NULL, NULL, &reward));
    CHECK(reward == 0.75);
    OK(hanoi_puzzle_reward_json(puzzle, "[[0, 1], \"B->C\"]", NULL, &again));
    OK(hanoi_puzzle_check_json(puzzle, "{\"role\": \"user\", \"content\": \"A->C\"}", NULL, &report));
    OK(hanoi_report_reward(report, &reward));
    OK(hanoi_report_reward_exact(report, &exact));
    CHECK(again == 0.75 && reward == 0 && exact);
    hanoi_report_free(report);
    CHECK(hanoi_puzzle_check_json(puzzle, "A->C", NULL, &report) == HANOI_INVALID_ARGUMENT);
    hanoi_puzzle_free(puzzle);
}

int main(void) {
    following_hints();
    mistakes();
    text_and_limits();
    rewards();
    return 0;
}

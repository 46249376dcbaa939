/* Many states with one goal, and states as stacks and as numbers. */

#include "test.h"

enum { DISKS = 3, PEGS = 4, STATES = 64 };

static void every_state(void) {
    hanoi_puzzle *puzzle = towers(DISKS, "cyclic", PEGS);
    hanoi_oracle *oracle;
    uint8_t positions[STATES][DISKS];
    int64_t distances[STATES];
    int32_t table[STATES];
    bool best[STATES][PEGS][PEGS], legal[STATES][PEGS][PEGS];
    uint64_t layers[STATES];
    size_t count, depths;
    OK(hanoi_oracle_new(puzzle, &oracle));
    for (int index = 0; index < STATES; index++) {
        for (int disk = 0; disk < DISKS; disk++) positions[index][DISKS - 1 - disk] = index >> 2 * disk & 3;
    }
    OK(hanoi_oracle_distances(oracle, *positions, STATES, HANOI_LARGEST_FIRST, NULL, distances));
    OK(hanoi_oracle_hint_mask(oracle, *positions, STATES, HANOI_LARGEST_FIRST, NULL, **best));
    OK(hanoi_oracle_legal_mask(oracle, *positions, STATES, HANOI_LARGEST_FIRST, NULL, **legal));
    OK(hanoi_oracle_table(oracle, NULL, table, STATES, NULL));
    OK(hanoi_oracle_layers(oracle, NULL, layers, COUNT(layers), &depths));
    for (int index = 0; index < STATES; index++) {
        hanoi_state *state;
        hanoi_puzzle *alone;
        hanoi_move moves[6];
        uint64_t distance, own, again;
        size_t hints = 0, legals = 0;
        OK(hanoi_state_from_index(index, DISKS, PEGS, &state));
        OK(hanoi_state_index(state, &again));
        OK(hanoi_puzzle_with_start(puzzle, state, &alone));
        OK(hanoi_puzzle_distance(alone, NULL, &own));
        OK(hanoi_oracle_distance(oracle, state, NULL, &distance));
        CHECK(again == (uint64_t)index && distance == own && own < depths && layers[own]-- > 0);
        CHECK(distances[index] == (int64_t)own && table[index] == (int32_t)own);
        for (int arc = 0; arc < PEGS * PEGS; arc++) {
            hints += best[index][arc / PEGS][arc % PEGS];
            legals += legal[index][arc / PEGS][arc % PEGS];
        }
        OK(hanoi_oracle_hints(oracle, state, NULL, moves, COUNT(moves), &count));
        CHECK(count == hints && (!count || best[index][moves[0].source][moves[0].target]));
        OK(hanoi_state_legal_moves(state, "cyclic", moves, COUNT(moves), &count));
        CHECK(count == legals && legal[index][moves[0].source][moves[0].target]);
        hanoi_puzzle_free(alone);
        hanoi_state_free(state);
    }

    OK(hanoi_oracle_table(oracle, NULL, NULL, 0, &count));
    CHECK(count == STATES);
    GIVES(HANOI_BUFFER_TOO_SMALL, "64", hanoi_oracle_table(oracle, NULL, table, 63, NULL));
    OK(hanoi_oracle_distances(oracle, NULL, 0, HANOI_LARGEST_FIRST, NULL, NULL));
    NEEDS("mask_out", hanoi_oracle_hint_mask(oracle, *positions, 1, HANOI_LARGEST_FIRST, NULL, NULL));
    GIVES(HANOI_INVALID_ARGUMENT, "negative",
          hanoi_oracle_distances(oracle, *positions, (size_t)-1, HANOI_LARGEST_FIRST, NULL, distances));
    positions[5][2] = PEGS;
    GIVES(HANOI_INVALID_PUZZLE, "row 5",
          hanoi_oracle_distances(oracle, *positions, STATES, HANOI_LARGEST_FIRST, NULL, distances));
    hanoi_oracle_free(oracle);
    hanoi_puzzle_free(puzzle);
}

static void large_numbers(void) {
    hanoi_puzzle *puzzle = towers(50, "adjacent", 3);
    hanoi_oracle *oracle;
    hanoi_state *state;
    uint64_t number;
    char text[32];
    OK(hanoi_oracle_new(puzzle, &oracle));
    OK(hanoi_state_from_index_decimal("0", 50, 3, &state));
    OK(hanoi_oracle_distance_decimal(oracle, state, NULL, text, sizeof text, NULL));
    CHECK(same_text(text, "717897987691852588770248"));
    hanoi_state_free(state);
    OK(hanoi_puzzle_goal(puzzle, &state));
    OK(hanoi_state_index_decimal(state, text, sizeof text, NULL));
    CHECK(same_text(text, "717897987691852588770248"));
    GIVES(HANOI_LIMIT_EXCEEDED, "table", hanoi_oracle_table(oracle, NULL, NULL, 0, &(size_t){0}));
    OK(hanoi_puzzle_count_shortest_decimal(puzzle, NULL, text, sizeof text, NULL));
    CHECK(same_text(text, "1"));
    hanoi_state_free(state);
    hanoi_oracle_free(oracle);
    hanoi_puzzle_free(puzzle);

    puzzle = towers(4, NULL, 4);
    OK(hanoi_puzzle_count_shortest(puzzle, NULL, &number));
    CHECK(number == 22);
    hanoi_puzzle_free(puzzle);
}

static void stacks(void) {
    int left[] = {3}, middle[] = {2, 1}, heights[] = {1, 2, 0};
    const int *all[] = {left, middle, NULL};
    hanoi_state *state;
    OK(hanoi_state_from_stacks(all, heights, 3, &state));
    CHECK(was_state(state, "3/2,1/"));
    GIVES(HANOI_LIMIT_EXCEEDED, "pegs", hanoi_state_from_stacks(all, heights, 1000, &state));
    left[0] = 65539;
    GIVES(HANOI_INVALID_PUZZLE, "disk 3 is missing", hanoi_state_from_stacks(all, heights, 3, &state));
    heights[2] = 1;
    NEEDS("stacks[p]", hanoi_state_from_stacks(all, heights, 3, &state));
    heights[0] = 1 << 30;
    GIVES(HANOI_LIMIT_EXCEEDED, "disks", hanoi_state_from_stacks(all, heights, 3, &state));
}

static void one_goal(void) {
    hanoi_generator *generator;
    hanoi_puzzle *made[3];
    hanoi_state *goal;
    OK(hanoi_generator_new(3, NULL, 3, &generator));
    OK(hanoi_generator_set_goal(generator, "middle"));
    OK(hanoi_generator_generate(generator, NULL, COUNT(made), made, NULL));
    for (size_t i = 0; i < COUNT(made); i++) {
        OK(hanoi_puzzle_goal(made[i], &goal));
        CHECK(was_state(goal, "/3,2,1/"));
        hanoi_puzzle_free(made[i]);
    }
    hanoi_generator_free(generator);
}

int main(void) {
    every_state();
    large_numbers();
    stacks();
    one_goal();
    return 0;
}

/* Generating puzzles. */

#include "test.h"

enum { MOST = 8 };

static bool same_end(hanoi_status (*end)(const hanoi_puzzle *, hanoi_state **), const hanoi_puzzle *a,
                     const hanoi_puzzle *b) {
    hanoi_state *first, *second;
    bool equal;
    OK(end(a, &first));
    OK(end(b, &second));
    OK(hanoi_state_equal(first, second, &equal));
    hanoi_state_free(first);
    hanoi_state_free(second);
    return equal;
}

static bool same_puzzle(const hanoi_puzzle *a, const hanoi_puzzle *b) {
    return same_end(hanoi_puzzle_start, a, b) && same_end(hanoi_puzzle_goal, a, b);
}

static void free_all(hanoi_puzzle **puzzles, size_t count) {
    for (size_t i = 0; i < count; i++) hanoi_puzzle_free(puzzles[i]);
}

static void sets(int disks, int pegs) {
    hanoi_generator *generator;
    hanoi_puzzle *all[MOST], *again[MOST];
    uint64_t distances[MOST], distance;
    OK(hanoi_generator_new(disks, "cyclic", pegs, &generator));
    OK(hanoi_generator_set_distance(generator, 10, 14));
    OK(hanoi_generator_set_all_disks(generator, true));
    OK(hanoi_generator_set_seed(generator, 7));
    OK(hanoi_generator_generate(generator, NULL, MOST, all, distances));
    for (size_t i = 0; i < MOST; i++) {
        OK(hanoi_puzzle_distance(all[i], NULL, &distance));
        CHECK(distance == distances[i] && distance >= 10 && distance <= 14);
        for (size_t j = 0; j < i; j++) CHECK(!same_puzzle(all[i], all[j]));
    }

    OK(hanoi_generator_exclude(generator, all[0]));
    OK(hanoi_generator_generate(generator, NULL, MOST - 1, again, NULL));
    for (size_t i = 1; i < MOST; i++) CHECK(same_puzzle(all[i], again[i - 1]));
    free_all(again, MOST - 1);

    OK(hanoi_generator_set_seed(generator, 8));
    OK(hanoi_generator_generate(generator, NULL, 1, again, NULL));
    CHECK(!same_puzzle(all[1], again[0]));
    free_all(again, 1);
    free_all(all, MOST);
    hanoi_generator_free(generator);
}

static int cancel(void *user, const hanoi_progress *progress) {
    (void)user, (void)progress;
    return 1;
}

static void huge(void) {
    static hanoi_puzzle *puzzles[100000];
    const char *far = "100000000000000000000";
    hanoi_generator *generator;
    hanoi_options *options;
    uint64_t distance = 0;
    char text[32];
    OK(hanoi_generator_new(70, NULL, HANOI_AUTO, &generator));
    OK(hanoi_generator_set_distance_decimal(generator, far, far));
    GIVES(HANOI_OVERFLOW, "NULL", hanoi_generator_generate(generator, NULL, 1, puzzles, &distance));
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_progress(options, cancel, NULL));
    GIVES(HANOI_CANCELLED, "cancel", hanoi_generator_generate(generator, options, COUNT(puzzles), puzzles, NULL));
    CHECK(puzzles[0] == NULL && distance == 0);
    OK(hanoi_generator_generate(generator, NULL, 1, puzzles, NULL));
    OK(hanoi_puzzle_distance_decimal(puzzles[0], NULL, text, sizeof text, NULL));
    CHECK(same_text(text, far));
    free_all(puzzles, 1);
    hanoi_options_free(options);
    hanoi_generator_free(generator);
}

static void refusals(void) {
    hanoi_generator *generator = NULL;
    hanoi_puzzle *puzzles[7] = {NULL};
    GIVES(HANOI_INVALID_PUZZLE, "-1", hanoi_generator_new(-1, NULL, 3, &generator));
    GIVES(HANOI_LIMIT_EXCEEDED, "4096", hanoi_generator_new(4097, NULL, 3, &generator));
    NEEDS("generator_out", hanoi_generator_new(1, NULL, 3, NULL));
    NEEDS("generator", hanoi_generator_set_distance(NULL, 1, 1));
    NEEDS("generator", hanoi_generator_set_all_disks(NULL, true));
    NEEDS("generator", hanoi_generator_set_seed(NULL, 1));
    NEEDS("generator", hanoi_generator_generate(NULL, NULL, 1, puzzles, NULL));
    hanoi_generator_free(generator);

    OK(hanoi_generator_new(1, NULL, 3, &generator));
    NEEDS("most", hanoi_generator_set_distance_decimal(generator, "1", NULL));
    NEEDS("puzzle", hanoi_generator_exclude(generator, NULL));
    NEEDS("puzzles_out", hanoi_generator_generate(generator, NULL, 1, NULL, NULL));
    GIVES(HANOI_INVALID_ARGUMENT, "whole number", hanoi_generator_set_distance_decimal(generator, "5", "x"));
    GIVES(HANOI_INVALID_ARGUMENT, "negative", hanoi_generator_generate(generator, NULL, (size_t)-1, puzzles, NULL));
    GIVES(HANOI_INVALID_PUZZLE, "only 6", hanoi_generator_generate(generator, NULL, 7, puzzles, NULL));
    OK(hanoi_generator_generate(generator, NULL, 0, NULL, NULL));
    OK(hanoi_generator_set_distance(generator, 2, 1));
    GIVES(HANOI_INVALID_PUZZLE, "least", hanoi_generator_generate(generator, NULL, 1, puzzles, NULL));
    CHECK(puzzles[0] == NULL);
    hanoi_generator_free(generator);
}

int main(void) {
    sets(30, 3);
    sets(5, 4);
    huge();
    refusals();
    return 0;
}

/* Every way to get at a solution's moves, against the binary formula. */

#include "test.h"

enum { DISKS = 15, LENGTH = (1 << DISKS) - 1 };

typedef struct {
    const hanoi_solution *solution;
    uint64_t next, stop_at;
} Walk;

static int follow(void *user, hanoi_move move) {
    Walk *walk = user;
    hanoi_move fetched = move;
    if (walk->next % 97 == 0) OK(hanoi_solution_get(walk->solution, walk->next, &fetched));
    CHECK(same_move(move, binary_move(DISKS, walk->next)) && same_move(move, fetched));
    return ++walk->next == walk->stop_at;
}

static void callbacks(const hanoi_solution *solution) {
    Walk whole = {solution, 0, 0}, part = {solution, 0, 5000};
    OK(hanoi_solution_for_each(solution, follow, &whole));
    GIVES(HANOI_STOPPED, "stopped", hanoi_solution_for_each(solution, follow, &part));
    CHECK(whole.next == LENGTH && part.next == 5000);
}

static void arrays(const hanoi_solution *solution) {
    const size_t capacities[] = {1, 7, 2048, LENGTH, LENGTH + 1};
    for (size_t i = 0; i < COUNT(capacities); i++) {
        size_t capacity = capacities[i], filled, done = 0;
        hanoi_move *buffer = malloc(capacity * sizeof *buffer);
        hanoi_moves *moves;
        OK(hanoi_solution_moves(solution, &moves));
        OK(hanoi_moves_fill(moves, NULL, 0, &filled));
        CHECK(filled == 0);
        do {
            OK(hanoi_moves_fill(moves, buffer, capacity, &filled));
            for (size_t k = 0; k < filled; k++) CHECK(same_move(buffer[k], binary_move(DISKS, done++)));
        } while (filled == capacity);
        CHECK(done == LENGTH);
        hanoi_moves_free(moves);

        OK(hanoi_solution_fill(solution, 100, buffer, capacity, &filled));
        CHECK(filled == (capacity < LENGTH ? capacity : LENGTH - 100));
        for (size_t k = 0; k < filled; k++) CHECK(same_move(buffer[k], binary_move(DISKS, 100 + k)));
        OK(hanoi_solution_fill(solution, UINT64_MAX, buffer, capacity, &filled));
        CHECK(filled == 0);
        free(buffer);
    }
}

static void both_ends(void) {
    hanoi_solution *solution = solved(64, NULL, 3);
    hanoi_moves *moves;
    hanoi_move move;
    uint64_t front = UINT64_MAX - 1000, back = UINT64_MAX;
    OK(hanoi_solution_range(solution, front, back, &moves));
    hanoi_solution_free(solution);
    while (front < back) {
        OK(hanoi_moves_next(moves, &move));
        CHECK(same_move(move, binary_move(64, front++)));
        OK(hanoi_moves_next_back(moves, &move));
        CHECK(same_move(move, binary_move(64, --back)));
    }
    GIVES(HANOI_DONE, "no move left", hanoi_moves_next(moves, &move));
    GIVES(HANOI_DONE, "no move left", hanoi_moves_next_back(moves, &move));
    hanoi_moves_free(moves);
}

static void past_64_bits(void) {
    hanoi_solution *solution = solved(65, NULL, 3);
    hanoi_moves *moves;
    hanoi_move two[2];
    size_t filled;
    OK(hanoi_solution_fill(solution, UINT64_MAX, two, 2, &filled));
    CHECK(filled == 2 && two[0].disk == 65 && two[1].disk == 1);
    OK(hanoi_solution_range_decimal(solution, "36893488147419103230", NULL, &moves));
    OK(hanoi_moves_fill(moves, two, 2, &filled));
    CHECK(filled == 1 && same_move(two[0], (hanoi_move){1, 0, 2}));
    hanoi_moves_free(moves);
    OK(hanoi_solution_range_decimal(solution, NULL, "18446744073709551616", &moves));
    OK(hanoi_moves_next_back(moves, two));
    CHECK(two[0].disk == 65);
    hanoi_moves_free(moves);
    hanoi_solution_free(solution);
}

static bool writes(const char *format, const hanoi_options *options, const char *expected) {
    hanoi_solution *solution = solved(1, NULL, 3);
    char text[128] = {0};
    FILE *file = tmpfile();
    fputs("> ", file);
    OK(hanoi_solution_write(solution, file, format, options));
    rewind(file);
    CHECK(fread(text, 1, sizeof text - 1, file) > 2 && text[0] == '>');
    fclose(file);
    hanoi_solution_free(solution);
    return same_text(text + 2, expected);
}

static void writing(void) {
    CHECK(writes(NULL, NULL, "Move disk 1 from A to C\n"));
    CHECK(writes("arrow", NULL, "move disk from a------>c\n"));
    CHECK(writes("words", NULL, "move 1 from left to right\n"));
    CHECK(writes("compact", NULL, "move1 a->c\n"));
    CHECK(writes("pairs", NULL, "1\n1 3\n"));
    CHECK(writes("csv", NULL, "step,disk,source,target\n1,1,A,C\n"));
    CHECK(writes("json", NULL, "[[1,0,2]]\n"));

    hanoi_options *options;
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_total(options, true));
    OK(hanoi_options_set_names(options, "x,y,z"));
    GIVES(HANOI_INVALID_ARGUMENT, "twice", hanoi_options_set_names(options, "p,q,p"));
    CHECK(writes("text", options, "Move disk 1 from x to z\nTotal: 1 move\n"));
    OK(hanoi_options_set_names(options, NULL));
    OK(hanoi_options_set_total(options, false));
    CHECK(writes("text", options, "Move disk 1 from A to C\n"));
    hanoi_options_free(options);
}

int main(void) {
    hanoi_solution *solution = solved(DISKS, NULL, 3);
    callbacks(solution);
    arrays(solution);
    hanoi_solution_free(solution);
    both_ends();
    past_64_bits();
    writing();
    return 0;
}

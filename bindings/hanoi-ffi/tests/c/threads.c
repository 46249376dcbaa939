/* Threads share handles, and each keeps its own last error. */

#include "test.h"

#include <pthread.h>

enum { THREADS = 4, DISKS = 14, SHARE = (1 << DISKS) / THREADS };

static hanoi_options *options;
static hanoi_puzzle *searched;
static hanoi_solution *solution;
static pthread_barrier_t all_failed;

static void *work(void *argument) {
    int number = *(int *)argument;
    char own[16];
    snprintf(own, sizeof own, "is %d", -1 - number);
    CHECK(same_text(hanoi_last_error(), ""));
    hanoi_puzzle *none;
    CHECK(hanoi_puzzle_new(-1 - number, NULL, 3, NULL, NULL, &none) == HANOI_INVALID_PUZZLE);
    pthread_barrier_wait(&all_failed);
    CHECK(strstr(hanoi_last_error(), own));

    hanoi_moves *moves = NULL;
    for (int round = 0; round < 10; round++) {
        uint64_t distance, index = (uint64_t)number * SHARE;
        hanoi_move move;
        OK(hanoi_puzzle_distance(searched, options, &distance));
        CHECK(distance == 34);
        hanoi_moves_free(moves);
        OK(hanoi_solution_range(solution, index, index + SHARE - 1, &moves));
        while (hanoi_moves_next(moves, &move) == HANOI_OK) {
            CHECK(same_move(move, binary_move(DISKS, index++)));
        }
        CHECK(index % SHARE == SHARE - 1);
    }
    return moves; /* for another thread to free */
}

int main(void) {
    pthread_t threads[THREADS];
    int numbers[THREADS];
    OK(hanoi_options_new(&options));
    searched = towers(4, "adjacent", 4);
    solution = solved(DISKS, NULL, 3);
    pthread_barrier_init(&all_failed, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        numbers[i] = i;
        CHECK(pthread_create(&threads[i], NULL, work, &numbers[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        void *moves;
        CHECK(pthread_join(threads[i], &moves) == 0);
        hanoi_moves_free(moves);
    }
    CHECK(same_text(hanoi_last_error(), ""));
    hanoi_solution_free(solution);
    hanoi_puzzle_free(searched);
    hanoi_options_free(options);
    return 0;
}

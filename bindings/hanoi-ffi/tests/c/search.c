/* Searches: the memory limit, progress, cancelling, proofs, and a fork afterwards. */

#include "test.h"

#include <pthread.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

typedef struct {
    pthread_t caller;
    int calls, cancel_at;
    hanoi_progress last;
} Watch;

static int watch_progress(void *user, const hanoi_progress *progress) {
    Watch *watch = user;
    CHECK(pthread_equal(pthread_self(), watch->caller));
    watch->last = *progress;
    hanoi_solution_free(solved(3, NULL, 3));
    return ++watch->calls == watch->cancel_at;
}

static void limits(void) {
    hanoi_puzzle *hard = towers(18, "cyclic", 4);
    hanoi_options *options;
    hanoi_solution *solution = NULL;
    uint64_t distance = 0;
    size_t count = 0;
    Watch watch = {pthread_self(), 0, 0, {0, 0, 0}};
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_progress(options, watch_progress, &watch));

    watch.cancel_at = 3;
    GIVES(HANOI_CANCELLED, "cancel", hanoi_puzzle_distance(hard, options, &distance));
    CHECK(watch.calls == 3 && watch.last.depth > 0 && watch.last.states > watch.last.depth);
    CHECK(watch.last.memory > 0);
    watch.cancel_at = 4;
    GIVES(HANOI_CANCELLED, "cancel", hanoi_puzzle_solve(hard, options, &solution));
    watch.cancel_at = 5;
    GIVES(HANOI_CANCELLED, "cancel", hanoi_puzzle_hints(hard, NULL, options, NULL, 0, &count));

    watch.cancel_at = 6;
    OK(hanoi_options_set_progress(options, NULL, NULL));
    OK(hanoi_options_set_max_memory(options, 1 << 17));
    GIVES(HANOI_LIMIT_EXCEEDED, "memory", hanoi_puzzle_distance(hard, options, &distance));
    GIVES(HANOI_LIMIT_EXCEEDED, "memory", hanoi_puzzle_prove(hard, options, &solution));
    CHECK(watch.calls == 5 && distance == 0 && count == 0 && solution == NULL);
    hanoi_options_free(options);
    hanoi_puzzle_free(hard);
}

static void proofs(void) {
    hanoi_puzzle *puzzle = towers(6, NULL, 5);
    for (int prove = 0; prove < 2; prove++) {
        hanoi_solution *solution;
        uint64_t length;
        bool proved;
        OK((prove ? hanoi_puzzle_prove : hanoi_puzzle_solve)(puzzle, NULL, &solution));
        OK(hanoi_solution_length(solution, &length));
        OK(hanoi_solution_proved_optimal(solution, &proved));
        CHECK(length == 15 && proved == prove);
        hanoi_solution_free(solution);
    }
    hanoi_puzzle_free(puzzle);
}

/* One move short of a four-peg tower, so that no formula serves and the search is a wide one. */
static uint64_t search(int threads) {
    hanoi_puzzle *puzzle;
    hanoi_options *options;
    uint64_t distance;
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_threads(options, threads));
    OK(hanoi_puzzle_new(HANOI_AUTO, NULL, 4, "13,12,11,10,9,8,7,6,5,4,3,2/1//", "D", &puzzle));
    OK(hanoi_puzzle_distance(puzzle, options, &distance));
    hanoi_puzzle_free(puzzle);
    hanoi_options_free(options);
    return distance;
}

static void forking(void) {
    const uint64_t distance = 97 - 1;
    CHECK(search(2) == distance);
#ifndef _WIN32
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        alarm(300); /* A child that waits for a thread it has not inherited must not hang the tests. */
        _exit(search(2) == distance ? 0 : 1);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0);
#endif
}

int main(void) {
    limits();
    proofs();
    forking();
    return 0;
}

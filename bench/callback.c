/* The cost of a callback per move, beside the textbook recursion and a bare loop that call the same
 * callback through a pointer. Prints a row a line: work, our seconds, baseline, its seconds, target. */

#define _POSIX_C_SOURCE 200809L

#include <hanoi.h>
#include <stdlib.h>
#include <time.h>

enum { CLASSIC_DISKS = 24, ADJACENT_DISKS = 15, REPEATS = 15 };
static const uint64_t CLASSIC_MOVES = 16777215, ADJACENT_MOVES = 14348906;

static uint64_t calls;

/* The least that a callback can do while proving that it was called. */
static int count_label(void *user, int disk, char source, char target) {
    (void)disk, (void)source, (void)target;
    ++*(uint64_t *)user;
    return 0;
}

static int count_move(void *user, hanoi_move move) {
    (void)move;
    ++*(uint64_t *)user;
    return 0;
}

/* Volatile, so that the compiler cannot inline a callback into a baseline. */
static volatile hanoi_label_fn label_fn = count_label;
static volatile hanoi_move_fn move_fn = count_move;

static void classic(int n, char source, char spare, char target, hanoi_label_fn on_move) {
    if (n == 0) return;
    classic(n - 1, source, target, spare, on_move);
    on_move(&calls, n, source, target);
    classic(n - 1, spare, source, target, on_move);
}

static void adjacent(int n, char source, char middle, char target, hanoi_label_fn on_move) {
    if (n == 0) return;
    adjacent(n - 1, source, middle, target, on_move);
    on_move(&calls, n, source, middle);
    adjacent(n - 1, target, middle, source, on_move);
    on_move(&calls, n, middle, target);
    adjacent(n - 1, source, middle, target, on_move);
}

static void bare_labels(uint64_t moves) {
    hanoi_label_fn on_move = label_fn;
    while (moves-- > 0 && on_move(&calls, 1, 'a', 'c') == 0) {}
}

static void our_classic(void) { hanoi_classic(CLASSIC_DISKS, 'a', 'b', 'c', label_fn, &calls, NULL); }
static void their_classic(void) { classic(CLASSIC_DISKS, 'a', 'b', 'c', label_fn); }
static void bare_classic(void) { bare_labels(CLASSIC_MOVES); }

static void our_adjacent(void) {
    hanoi_adjacent(ADJACENT_DISKS, 'a', 'b', 'c', 'a', 'c', label_fn, &calls, NULL);
}
static void their_adjacent(void) { adjacent(ADJACENT_DISKS, 'a', 'b', 'c', label_fn); }
static void bare_adjacent(void) { bare_labels(ADJACENT_MOVES); }

static void our_for_each(void) {
    hanoi_puzzle *puzzle = NULL;
    hanoi_solution *solution = NULL;
    hanoi_puzzle_new(CLASSIC_DISKS, NULL, 3, NULL, NULL, &puzzle);
    hanoi_puzzle_solve(puzzle, NULL, &solution);
    hanoi_solution_for_each(solution, move_fn, &calls);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
}

static void bare_for_each(void) {
    hanoi_move_fn on_move = move_fn;
    hanoi_move move = {1, 0, 2};
    for (uint64_t moves = CLASSIC_MOVES; moves-- > 0 && on_move(&calls, move) == 0;) {}
}

/* Processor time, which other work on the machine disturbs less than it does the clock. */
static double seconds(void (*work)(void), uint64_t moves) {
    struct timespec start, end;
    calls = 0;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    if (calls != moves) {
        fprintf(stderr, "a run made the wrong number of calls. %s\n", hanoi_last_error());
        exit(1);
    }
    return (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
}

static void row(const char *work, void (*ours)(void), const char *baseline, void (*theirs)(void),
                uint64_t moves, const char *target) {
    double our_best = 1e9, their_best = 1e9;
    for (int i = 0; i < REPEATS; i++) {
        double our_time = seconds(ours, moves), their_time = seconds(theirs, moves);
        if (our_time < our_best) our_best = our_time;
        if (their_time < their_best) their_best = their_time;
    }
    printf("%s\t%.6f\t%s\t%.6f\t%s\n", work, our_best, baseline, their_best, target);
}

int main(void) {
    const char *classic_work = "C callback per move, classic, 24 disks";
    const char *adjacent_work = "C callback per move, adjacent, 15 disks";
    const char *recursion = "C recursion at -O2", *bare = "bare loop of calls";
    row(classic_work, our_classic, recursion, their_classic, CLASSIC_MOVES, "<=1");
    row(classic_work, our_classic, bare, bare_classic, CLASSIC_MOVES, "-");
    row(adjacent_work, our_adjacent, recursion, their_adjacent, ADJACENT_MOVES, "<=1");
    row(adjacent_work, our_adjacent, bare, bare_adjacent, ADJACENT_MOVES, "-");
    row("C hanoi_solution_for_each, classic, 24 disks", our_for_each, bare, bare_for_each,
        CLASSIC_MOVES, "-");
    return 0;
}

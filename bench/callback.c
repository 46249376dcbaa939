/* The cost of a callback per move, beside the textbook recursion and a bare loop that call the same
 * callback through a pointer. Prints a row a line: work, our seconds, baseline, its seconds, target. */

#define _POSIX_C_SOURCE 200809L

#include <hanoi.h>
#include <stdlib.h>
#include <time.h>

enum { REPEATS = 15, LEAST_TIMED_MOVES = 1 << 18 };

static int disks;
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

static uint64_t classic_moves(void) { return (UINT64_C(1) << disks) - 1; }

static uint64_t adjacent_moves(void) {
    uint64_t states = 1;
    for (int disk = 0; disk < disks; disk++) states *= 3;
    return states - 1;
}

static void bare_labels(uint64_t moves) {
    hanoi_label_fn on_move = label_fn;
    while (moves-- > 0 && on_move(&calls, 1, 'a', 'c') == 0) {}
}

static void our_classic(void) { hanoi_classic(disks, 'a', 'b', 'c', label_fn, &calls, NULL); }
static void their_classic(void) { classic(disks, 'a', 'b', 'c', label_fn); }
static void bare_classic(void) { bare_labels(classic_moves()); }

static void our_adjacent(void) {
    hanoi_adjacent(disks, 'a', 'b', 'c', 'a', 'c', label_fn, &calls, NULL);
}
static void their_adjacent(void) { adjacent(disks, 'a', 'b', 'c', label_fn); }
static void bare_adjacent(void) { bare_labels(adjacent_moves()); }

static void our_for_each(void) {
    hanoi_puzzle *puzzle = NULL;
    hanoi_solution *solution = NULL;
    hanoi_puzzle_new(disks, NULL, 3, NULL, NULL, &puzzle);
    hanoi_puzzle_solve(puzzle, NULL, &solution);
    hanoi_solution_for_each(solution, move_fn, &calls);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
}

static void bare_for_each(void) {
    hanoi_move_fn on_move = move_fn;
    hanoi_move move = {1, 0, 2};
    for (uint64_t moves = classic_moves(); moves-- > 0 && on_move(&calls, move) == 0;) {}
}

/* The processor time of one run, which other work on the machine disturbs less than it does the
 * clock. A short run is timed many times over. */
static double seconds(void (*work)(void), uint64_t moves) {
    uint64_t runs = LEAST_TIMED_MOVES / moves + 1;
    struct timespec start, end;
    calls = 0;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (uint64_t run = 0; run < runs; run++) work();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    if (calls != runs * moves) {
        fprintf(stderr, "a run made the wrong number of calls. %s\n", hanoi_last_error());
        exit(1);
    }
    double all = (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
    return all / (double)runs;
}

typedef struct {
    const char *work, *baseline;
    void (*ours)(void), (*theirs)(void);
    uint64_t (*moves)(void);
} Contest;

/* Of the sizes from `least` to `most` disks, prints the one at which we do worst. */
static void row(Contest contest, int least, int most, const char *target) {
    double our_worst = 0, their_worst = 1;
    int worst = least;
    for (disks = least; disks <= most; disks++) {
        double our_best = 1e9, their_best = 1e9;
        for (int i = 0; i < REPEATS; i++) {
            double our_time = seconds(contest.ours, contest.moves());
            double their_time = seconds(contest.theirs, contest.moves());
            if (our_time < our_best) our_best = our_time;
            if (their_time < their_best) their_best = their_time;
        }
        if (our_best / their_best > our_worst / their_worst) {
            our_worst = our_best, their_worst = their_best, worst = disks;
        }
    }
    printf("C `%s`, %d disks", contest.work, worst);
    if (least < most) printf(", the worst from %d to %d", least, most);
    printf("\t%.12f\t%s\t%.12f\t%s\n", our_worst, contest.baseline, their_worst, target);
}

int main(void) {
    const char *recursion = "C recursion", *bare = "bare loop of calls";
    Contest contest = {"hanoi_classic", recursion, our_classic, their_classic, classic_moves};
    row(contest, 3, 3, "<=1.5");
    row(contest, 6, 24, "<=1");
    contest.baseline = bare, contest.theirs = bare_classic;
    row(contest, 24, 24, "-");

    contest = (Contest){"hanoi_adjacent", recursion, our_adjacent, their_adjacent, adjacent_moves};
    row(contest, 3, 3, "<=1.5");
    row(contest, 6, 15, "<=1");
    contest.baseline = bare, contest.theirs = bare_adjacent;
    row(contest, 15, 15, "-");

    contest = (Contest){"hanoi_solution_for_each", bare, our_for_each, bare_for_each, classic_moves};
    row(contest, 24, 24, "-");
    return 0;
}

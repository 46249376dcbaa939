/* hanoi_classic and hanoi_adjacent, against the textbook recursions. */

#include "test.h"

#include <limits.h>

typedef struct {
    struct {
        int disk;
        char source, target;
    } moves[1 << 16];
    uint64_t count, stop_at;
} Log;

static Log ours, theirs;

static int record(void *user, int disk, char source, char target) {
    Log *log = user;
    CHECK(log->count < COUNT(log->moves));
    log->moves[log->count].disk = disk;
    log->moves[log->count].source = source;
    log->moves[log->count].target = target;
    return ++log->count == log->stop_at ? -1 : 0;
}

static void classic(int n, char source, char spare, char target) {
    if (n == 0) return;
    classic(n - 1, source, target, spare);
    record(&theirs, n, source, target);
    classic(n - 1, spare, source, target);
}

/* The pegs are x, y and z, with y in the middle. */
static void adjacent(int n, char source, char target) {
    if (n == 0 || source == target) return;
    char other = (char)('x' + 'y' + 'z' - source - target);
    if (other == 'y') {
        adjacent(n - 1, source, target);
        record(&theirs, n, source, other);
        adjacent(n - 1, target, source);
        record(&theirs, n, other, target);
        adjacent(n - 1, source, target);
    } else {
        adjacent(n - 1, source, other);
        record(&theirs, n, source, target);
        adjacent(n - 1, other, target);
    }
}

static void compare(uint64_t delivered) {
    CHECK(delivered == theirs.count && ours.count == theirs.count);
    CHECK(memcmp(ours.moves, theirs.moves, delivered * sizeof *ours.moves) == 0);
    ours.count = theirs.count = 0;
}

/* Calls back in, both to succeed and to fail. */
static int nest(void *user, int disk, char source, char target) {
    uint64_t inner;
    ours.count = 0;
    OK(hanoi_classic(disk, source, '-', target, record, &ours, &inner));
    CHECK(hanoi_classic(-1, 'a', 'b', 'c', record, &ours, NULL) == HANOI_INVALID_PUZZLE);
    *(uint64_t *)user += inner;
    return 0;
}

int main(void) {
    uint64_t moves;
    for (int n = 0; n <= 16; n++) {
        classic(n, '\xff', '\0', 'c');
        OK(hanoi_classic(n, '\xff', '\0', 'c', record, &ours, &moves));
        compare(moves);
    }
    for (int n = 0; n <= 10; n++) {
        for (char source = 'x'; source <= 'z'; source++) {
            for (char target = 'x'; target <= 'z'; target++) {
                adjacent(n, source, target);
                OK(hanoi_adjacent(n, 'x', 'y', 'z', source, target, record, &ours, &moves));
                compare(moves);
            }
        }
    }

    /* A stop at every place of a short run, the last included, and at many of an endless one. */
    for (uint64_t stop = 1; stop <= 255; stop++) {
        ours.count = 0, ours.stop_at = stop;
        GIVES(HANOI_STOPPED, "stopped", hanoi_classic(8, 'a', 'b', 'c', record, &ours, &moves));
        CHECK(moves == stop && ours.count == stop);
    }
    for (uint64_t stop = 2185; stop <= 2190; stop++) {
        ours.count = 0, ours.stop_at = stop;
        CHECK(hanoi_adjacent(4096, 'a', 'b', 'c', 'a', 'c', record, &ours, &moves) == HANOI_STOPPED);
        CHECK(moves == stop && ours.count == stop);
    }
    ours.count = ours.stop_at = 0;

    moves = 99;
    GIVES(HANOI_INVALID_PUZZLE, "-1", hanoi_classic(-1, 'a', 'b', 'c', record, &ours, &moves));
    GIVES(HANOI_INVALID_PUZZLE, "negative", hanoi_classic(INT_MIN, 'a', 'b', 'c', record, &ours, &moves));
    GIVES(HANOI_LIMIT_EXCEEDED, "4096", hanoi_classic(4097, 'a', 'b', 'c', record, &ours, &moves));
    GIVES(HANOI_LIMIT_EXCEEDED, "4096", hanoi_classic(INT_MAX, 'a', 'b', 'c', record, &ours, &moves));
    GIVES(HANOI_NULL_POINTER, "on_move", hanoi_classic(0, 'a', 'b', 'c', NULL, &ours, &moves));
    GIVES(HANOI_INVALID_ARGUMENT, "'a', 'a', 'c'", hanoi_classic(1, 'a', 'a', 'c', record, &ours, &moves));
    GIVES(HANOI_INVALID_ARGUMENT, "different", hanoi_classic(1, 'a', 'b', 'a', record, &ours, &moves));
    GIVES(HANOI_INVALID_ARGUMENT, "\\x00", hanoi_adjacent(1, 'a', 0, 0, 'a', 0, record, &ours, &moves));
    GIVES(HANOI_INVALID_ARGUMENT, "source is 'A'", hanoi_adjacent(1, 'a', 'b', 'c', 'A', 'c', record, &ours, &moves));
    GIVES(HANOI_INVALID_ARGUMENT, "target is 'd'", hanoi_adjacent(1, 'a', 'b', 'c', 'a', 'd', record, &ours, &moves));
    GIVES(HANOI_INVALID_PUZZLE, "-1", hanoi_adjacent(-1, 'a', 'b', 'c', 'a', 'a', record, &ours, &moves));
    GIVES(HANOI_NULL_POINTER, "on_move", hanoi_adjacent(1, 'a', 'b', 'c', 'a', 'a', NULL, NULL, &moves));
    CHECK(moves == 99 && ours.count == 0);

    uint64_t nested = 0;
    OK(hanoi_classic(3, 'a', 'b', 'c', nest, &nested, NULL));
    CHECK(nested == 4 * 1 + 2 * 3 + 7);
    return 0;
}

/* An iterator allocates nothing after it is made, and a small tower nothing at all. Linked against
 * the archive, with the linker's --wrap sending the library's allocations through here. */

#include "c/test.h"

static volatile unsigned long allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
int __real_posix_memalign(void **out, size_t alignment, size_t size);

void *__wrap_malloc(size_t size) { return allocations++, __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocations++, __real_calloc(count, size); }
void *__wrap_realloc(void *old, size_t size) { return allocations++, __real_realloc(old, size); }
int __wrap_posix_memalign(void **out, size_t alignment, size_t size) {
    return allocations++, __real_posix_memalign(out, alignment, size);
}

static void pull(int disks, const char *rules, int pegs) {
    static hanoi_move buffer[5000];
    hanoi_solution *solution = solved(disks, rules, pegs);
    hanoi_moves *moves;
    size_t filled;
    allocations = 0;
    OK(hanoi_solution_moves(solution, &moves));
    CHECK(allocations > 0);
    allocations = 0;
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 3000; i++) hanoi_moves_next(moves, buffer);
        OK(hanoi_moves_fill(moves, buffer, COUNT(buffer), &filled));
    }
    CHECK(allocations == 0);
    hanoi_moves_free(moves);
    hanoi_solution_free(solution);
}

static int ignore(void *user, int disk, char source, char target) {
    (void)user, (void)disk, (void)source, (void)target;
    return 0;
}

int main(void) {
    allocations = 0;
    for (int disks = 0; disks <= 12; disks++) {
        OK(hanoi_classic(disks, 'a', 'b', 'c', ignore, NULL, NULL));
        OK(hanoi_adjacent(disks, 'a', 'b', 'c', 'b', 'a', ignore, NULL, NULL));
    }
    CHECK(allocations == 0);

    pull(3, "classic", 3);
    pull(18, "classic", 3);
    pull(4096, "adjacent", 3);
    pull(200, "cyclic", 3);
    pull(300, "classic", 4);
    pull(4096, "classic", 7);
    pull(5, "cyclic", 4);
    return 0;
}

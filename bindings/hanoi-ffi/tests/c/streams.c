/* A FILE that fails gives its own cause or a likely one, never "Success" or an earlier call's. */

#include "test.h"

#include <errno.h>

static void refuses(FILE *file, const char *cause, hanoi_solution *solution, int earlier) {
    CHECK(file != NULL);
    errno = earlier;
    CHECK(hanoi_solution_write(solution, file, NULL, NULL) == HANOI_IO_ERROR);
    CHECK(strstr(hanoi_last_error(), cause) || strstr(hanoi_last_error(), "is full, or is not open"));
    fclose(file);
}

int main(void) {
    /* An endless solution, and one so short that only the flush can fail. */
    for (int disks = 1; disks < 100; disks += 70) {
        hanoi_solution *solution = solved(disks, NULL, 3);
        for (int earlier = 0; earlier <= EDOM; earlier += EDOM) {
#ifdef _WIN32
            refuses(fopen("include/hanoi.h", "r"), "denied", solution, earlier);
#else
            refuses(fopen("include/hanoi.h", "r"), "Bad file", solution, earlier);
            char small[8];
            refuses(fmemopen(small, sizeof small, "w"), "No space", solution, earlier);
#endif
        }
#ifdef __linux__
        FILE *full = fopen("/dev/full", "w");
        CHECK(full != NULL);
        GIVES(HANOI_IO_ERROR, "No space", hanoi_solution_write(solution, full, NULL, NULL));
        fclose(full);
#endif
        hanoi_solution_free(solution);
    }
    return 0;
}

/* The textbook program: asks for a number of disks, and moves them from peg a to peg c. */

#include <errno.h>
#include <hanoi.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Reads one line that is a whole number, and nothing else. scanf("%d") would take "3x" for 3, and
 * leave its variable unset after "abc". */
static bool read_number(int *number) {
    char line[64], *end;
    if (!fgets(line, sizeof line, stdin)) return false;
    if (!strchr(line, '\n') && !feof(stdin)) return false; /* too long, or not text */
    errno = 0;
    long value = strtol(line, &end, 10);
    if (end == line || end[strspn(end, " \t\r\n")] != '\0') return false;
    if (errno == ERANGE || value < INT_MIN || value > INT_MAX) return false;
    *number = (int)value;
    return true;
}

static int print_move(void *user, int disk, char source, char target) {
    (void)user;
    (void)disk;
    return printf("move disk from %c------>%c\n", source, target) < 0; /* nonzero stops the run */
}

int main(void) {
    int disks;
    puts("please input the number of disks:");
    fflush(stdout);
    if (!read_number(&disks)) {
        fputs("error: the number of disks must be a whole number from 0 to 4096\n", stderr);
        return 2;
    }

    hanoi_status status = hanoi_classic(disks, 'a', 'b', 'c', print_move, NULL, NULL);
    if (status == HANOI_STOPPED || fflush(stdout) != 0) {
        perror("error: cannot print the moves");
        return 2;
    }
    if (status != HANOI_OK) {
        fprintf(stderr, "error: %s\n", hanoi_last_error());
        return 2;
    }
    return 0;
}

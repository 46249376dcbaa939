/* The baseline for text: the textbook recursions, printing each move with printf.
 * Usage: bench-printf classic|adjacent DISKS */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print(char source, char target) {
    printf("move disk from %c------>%c\n", source, target);
}

static void classic(int disks, char source, char spare, char target) {
    if (disks == 0) return;
    classic(disks - 1, source, target, spare);
    print(source, target);
    classic(disks - 1, spare, source, target);
}

static void adjacent(int disks, char source, char middle, char target) {
    if (disks == 0) return;
    adjacent(disks - 1, source, middle, target);
    print(source, middle);
    adjacent(disks - 1, target, middle, source);
    print(middle, target);
    adjacent(disks - 1, source, middle, target);
}

int main(int argc, char **argv) {
    if (argc != 3 || atoi(argv[2]) < 0) return 2;
    (strcmp(argv[1], "classic") == 0 ? classic : adjacent)(atoi(argv[2]), 'a', 'b', 'c');
    return 0;
}

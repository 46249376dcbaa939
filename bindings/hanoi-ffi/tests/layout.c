/* Prints the size of each struct and the place of each field, for abi.txt. */

#include <hanoi.h>

#define SIZE(type) printf("sizeof(%s) = %zu\n", #type, sizeof(type))
#define PLACE(type, field) printf("offsetof(%s, %s) = %zu\n", #type, #field, offsetof(type, field))

int main(void) {
    SIZE(hanoi_move);
    PLACE(hanoi_move, disk);
    PLACE(hanoi_move, source);
    PLACE(hanoi_move, target);
    SIZE(hanoi_progress);
    PLACE(hanoi_progress, depth);
    PLACE(hanoi_progress, states);
    PLACE(hanoi_progress, memory);
    SIZE(hanoi_pair);
    PLACE(hanoi_pair, source);
    PLACE(hanoi_pair, target);
    SIZE(hanoi_step);
    PLACE(hanoi_step, index);
    PLACE(hanoi_step, line);
    PLACE(hanoi_step, disk);
    PLACE(hanoi_step, source);
    PLACE(hanoi_step, target);
    PLACE(hanoi_step, distance_left);
    PLACE(hanoi_step, progress);
    PLACE(hanoi_step, visits);
    PLACE(hanoi_step, reason);
    PLACE(hanoi_step, state);
    PLACE(hanoi_step, distance_left_decimal);
    PLACE(hanoi_step, progress_decimal);
    for (int status = 0; *hanoi_status_name(status) == 'H'; status++) {
        printf("hanoi_status_name(%d) = %s\n", status, hanoi_status_name(status));
    }
    return 0;
}

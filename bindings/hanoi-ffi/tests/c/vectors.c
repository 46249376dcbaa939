/* The vectors that Rust and Python read too. The file's own comment gives its format. */

#include "test.h"

#include <errno.h>

enum { KIND, RULES, PEGS, DISKS, START, GOAL, REST, MOST_FIELDS = 16 };

static hanoi_status make(char **row, hanoi_puzzle **puzzle) {
    return hanoi_puzzle_new(atoi(row[DISKS]), row[RULES], atoi(row[PEGS]), row[START], row[GOAL], puzzle);
}

/* The number, if it fits. */
static bool small(const char *text, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0;
}

static bool are_moves(const hanoi_move *moves, size_t count, const char *expected) {
    char text[512] = "-", *end = text;
    for (size_t i = 0; i < count; i++) {
        end += sprintf(end, "%s%d,%d,%d", i ? " " : "", moves[i].disk, moves[i].source, moves[i].target);
    }
    return same_text(text, expected);
}

static void move_k(const hanoi_solution *solution, const char *k, const char *made, const char *after) {
    hanoi_move move;
    hanoi_state *state;
    uint64_t index;
    OK(hanoi_solution_get_decimal(solution, k, &move));
    OK(hanoi_solution_state_after_decimal(solution, k, &state));
    CHECK(are_moves(&move, 1, made) && was_state(state, after));
    if (!small(k, &index)) return;
    memset(&move, 0, sizeof move);
    OK(hanoi_solution_get(solution, index, &move));
    OK(hanoi_solution_state_after(solution, index, &state));
    CHECK(are_moves(&move, 1, made) && was_state(state, after));
}

static void solve(char **row) {
    hanoi_puzzle *puzzle;
    hanoi_solution *solution;
    hanoi_move hints[16];
    char text[256];
    size_t count;
    uint64_t expected, distance, length;
    OK(make(row, &puzzle));
    OK(hanoi_puzzle_solve(puzzle, NULL, &solution));
    OK(hanoi_puzzle_distance_decimal(puzzle, NULL, text, sizeof text, NULL));
    CHECK(same_text(text, row[REST]));
    OK(hanoi_solution_length_decimal(solution, text, sizeof text, NULL));
    CHECK(same_text(text, row[REST]));
    if (small(row[REST], &expected)) {
        OK(hanoi_puzzle_distance(puzzle, NULL, &distance));
        OK(hanoi_solution_length(solution, &length));
        CHECK(distance == expected && length == expected);
    } else {
        GIVES(HANOI_OVERFLOW, "distance_decimal", hanoi_puzzle_distance(puzzle, NULL, &distance));
        GIVES(HANOI_OVERFLOW, "length_decimal", hanoi_solution_length(solution, &length));
    }
    OK(hanoi_puzzle_hints(puzzle, NULL, NULL, hints, COUNT(hints), &count));
    CHECK(are_moves(hints, count, row[REST + 1]));
    if (*row[REST + 2] != '-') move_k(solution, row[REST + 2], row[REST + 3], row[REST + 4]);
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
}

static void refuse(char **row) {
    hanoi_puzzle *puzzle = NULL;
    hanoi_solution *solution = NULL;
    hanoi_status status = make(row, &puzzle);
    if (status == HANOI_OK) status = hanoi_puzzle_solve(puzzle, NULL, &solution);
    const char *kind = status == HANOI_INVALID_PUZZLE   ? "invalid"
                       : status == HANOI_LIMIT_EXCEEDED ? "limit"
                       : status == HANOI_UNSOLVABLE     ? "unsolvable"
                                                        : hanoi_status_name(status);
    CHECK(same_text(kind, row[REST]) && solution == NULL);
    hanoi_puzzle_free(puzzle);
}

static void check(char **row) {
    hanoi_puzzle *puzzle;
    hanoi_report *report;
    hanoi_verdict verdict;
    hanoi_reason reason;
    uint64_t valid;
    char left[32];
    OK(make(row, &puzzle));
    OK(hanoi_puzzle_check(puzzle, row[REST], NULL, NULL, &report));
    OK(hanoi_report_verdict(report, &verdict));
    CHECK(same_text(hanoi_verdict_name(verdict), row[REST + 1]));
    OK(hanoi_report_valid_moves(report, &valid));
    CHECK(valid == strtoull(row[REST + 2], NULL, 10));
    bool known = hanoi_report_distance_left_decimal(report, left, sizeof left, NULL) != HANOI_NONE;
    CHECK(same_text(known ? left : "-", row[REST + 3]));
    known = hanoi_report_fault_reason(report, &reason) != HANOI_NONE;
    CHECK(same_text(known ? hanoi_reason_name(reason) : "-", row[REST + 4]));
    hanoi_report_free(report);
    hanoi_puzzle_free(puzzle);
}

int main(void) {
    struct {
        const char *name;
        void (*run)(char **row);
        int rows;
    } kinds[] = {{"solve", solve, 0}, {"refuse", refuse, 0}, {"check", check, 0}};
    FILE *file = fopen("tests/vectors.tsv", "r");
    char line[4096];
    CHECK(file != NULL);
    while (fgets(line, sizeof line, file)) {
        char *row[MOST_FIELDS] = {strtok(line, "\t\r\n")};
        if (row[KIND] == NULL || *row[KIND] == '#') continue;
        for (int i = 1; i < MOST_FIELDS; i++) row[i] = strtok(NULL, "\t\r\n");
        size_t kind = 0;
        while (kind < COUNT(kinds) && strcmp(kinds[kind].name, row[KIND]) != 0) kind++;
        CHECK(kind < COUNT(kinds));
        kinds[kind].run(row);
        kinds[kind].rows++;
    }
    fclose(file);
    for (size_t kind = 0; kind < COUNT(kinds); kind++) CHECK(kinds[kind].rows > 0);
    return 0;
}

/* Checking answers, and every field of the report. */

#include "test.h"

static hanoi_report *checked(hanoi_puzzle *puzzle, const char *answer, const hanoi_options *options) {
    hanoi_report *report;
    OK(hanoi_puzzle_check(puzzle, answer, NULL, options, &report));
    hanoi_puzzle_free(puzzle);
    return report;
}

static uint64_t field(hanoi_status (*get)(const hanoi_report *, uint64_t *), const hanoi_report *report) {
    uint64_t value;
    GIVES(HANOI_NULL_POINTER, "`report`", get(NULL, &value));
    GIVES(HANOI_NULL_POINTER, "_out`", get(report, NULL));
    OK(get(report, &value));
    return value;
}

static bool flag(hanoi_status (*get)(const hanoi_report *, bool *), const hanoi_report *report) {
    bool value;
    GIVES(HANOI_NULL_POINTER, "`report`", get(NULL, &value));
    OK(get(report, &value));
    return value;
}

/* Whether it has this verdict, and a fault of this reason unless that is 0. Frees it. */
static bool was(hanoi_report *report, hanoi_verdict verdict, hanoi_reason reason) {
    hanoi_verdict found;
    hanoi_reason why = 0;
    OK(hanoi_report_verdict(report, &found));
    CHECK(hanoi_report_fault_reason(report, &why) == (reason ? HANOI_OK : HANOI_NONE));
    hanoi_report_free(report);
    return found == verdict && why == reason;
}

static void every_field(void) {
    /* Two good moves, one that is taken back, two more good ones, then a fault. */
    const char *answer = "My answer:\n1 3\n1 2\n3 1\n1 2\n1 3\n3 2\n";
    hanoi_report *report = checked(towers(3, NULL, 3), answer, NULL);
    hanoi_state *state;
    uint64_t first, last;
    double score;
    int base;
    char text[80];
    CHECK(field(hanoi_report_valid_moves, report) == 5);
    CHECK(field(hanoi_report_fault_index, report) == 5);
    CHECK(field(hanoi_report_fault_line, report) == 7);
    CHECK(field(hanoi_report_first_wasted, report) == 2);
    CHECK(field(hanoi_report_distance, report) == 7);
    CHECK(field(hanoi_report_distance_left, report) == 3);
    CHECK(field(hanoi_report_excess, report) == 1);
    CHECK(!flag(hanoi_report_solved, report) && !flag(hanoi_report_optimal, report));
    CHECK(flag(hanoi_report_reachable, report));
    OK(hanoi_report_score(report, &score));
    CHECK(score > 2.0 / 7 - 1e-12 && score < 2.0 / 7 + 1e-12);
    OK(hanoi_report_lines(report, &first, &last));
    OK(hanoi_report_peg_base(report, &base));
    CHECK(first == 2 && last == 7 && base == 1);
    OK(hanoi_report_state(report, &state));
    CHECK(was_state(state, "/2,1/3"));
    OK(hanoi_report_fault_message(report, text, sizeof text, NULL));
    CHECK(strstr(text, "disk 3") && strstr(text, "smaller disk 1"));
    NEEDS("last_out", hanoi_report_lines(report, &first, NULL));
    NEEDS("buffer", hanoi_report_fault_message(report, NULL, 1, NULL));
    CHECK(was(report, HANOI_VERDICT_ILLEGAL, HANOI_REASON_LARGER_ON_SMALLER));
}

static void absent_and_huge_fields(void) {
    uint64_t number = 99;
    char text[32];
    hanoi_report *report = checked(towers(1, NULL, 3), "A->C", NULL);
    CHECK(flag(hanoi_report_solved, report) && flag(hanoi_report_optimal, report));
    GIVES(HANOI_NONE, "no fault", hanoi_report_fault_index(report, &number));
    GIVES(HANOI_NONE, "no fault", hanoi_report_fault_message(report, text, sizeof text, NULL));
    GIVES(HANOI_NONE, "wasted", hanoi_report_first_wasted(report, &number));
    CHECK(was(report, HANOI_VERDICT_SOLVED, 0));

    report = checked(towers(1, "AB,AC", 3), "A->B", NULL);
    CHECK(!flag(hanoi_report_reachable, report) && field(hanoi_report_distance, report) == 1);
    GIVES(HANOI_NONE, "no way", hanoi_report_distance_left(report, &number));
    GIVES(HANOI_NONE, "no way", hanoi_report_excess(report, &number));
    CHECK(was(report, HANOI_VERDICT_INCOMPLETE, 0));

    report = checked(towers(65, NULL, 3), "A->C", NULL);
    GIVES(HANOI_OVERFLOW, "hanoi_report_distance_decimal", hanoi_report_distance(report, &number));
    OK(hanoi_report_distance_decimal(report, text, sizeof text, NULL));
    CHECK(same_text(text, "36893488147419103231"));
    OK(hanoi_report_distance_left_decimal(report, text, sizeof text, NULL));
    CHECK(same_text(text, "36893488147419103230"));
    OK(hanoi_report_excess_decimal(report, text, sizeof text, NULL));
    CHECK(same_text(text, "0") && number == 99);
    hanoi_report_free(report);
}

static void with_options(void) {
    hanoi_options *options;
    uint64_t number;
    char text[256];
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_peg_base(options, 1));
    CHECK(was(checked(towers(1, NULL, 3), "1 2", options), HANOI_VERDICT_INCOMPLETE, 0));
    OK(hanoi_options_set_peg_base(options, 0));
    CHECK(was(checked(towers(1, NULL, 3), "1 2", options), HANOI_VERDICT_ILLEGAL, HANOI_REASON_EMPTY_PEG));
    OK(hanoi_options_set_peg_base(options, HANOI_AUTO));
    CHECK(was(checked(towers(1, NULL, 3), "1 2", options), HANOI_VERDICT_UNREADABLE, HANOI_REASON_AMBIGUOUS));

    OK(hanoi_options_set_max_memory(options, 1 << 12));
    hanoi_report *report = checked(towers(14, "cyclic", 4), "A->B", options);
    GIVES(HANOI_NONE, "max_memory", hanoi_report_distance(report, &number));
    CHECK(was(report, HANOI_VERDICT_INCOMPLETE, 0));

    /* A message that is cut short stays UTF-8. */
    OK(hanoi_options_set_names(options, "é,ü,ñ"));
    report = checked(towers(1, NULL, 3), "ü -> ñ", options);
    OK(hanoi_report_fault_message(report, text, sizeof text, NULL));
    CHECK(strstr(text, "ü"));
    size_t before = (size_t)(strstr(text, "ü") - text);
    CHECK(hanoi_report_fault_message(report, text, before + 2, NULL) == HANOI_BUFFER_TOO_SMALL);
    CHECK(strlen(text) == before);
    CHECK(was(report, HANOI_VERDICT_ILLEGAL, HANOI_REASON_EMPTY_PEG));
    hanoi_options_free(options);
}

static void arrays(void) {
    hanoi_puzzle *puzzle = towers(2, NULL, 3);
    hanoi_report *report;
    uint64_t line;
    const hanoi_move good[] = {{1, 0, 1}, {2, 0, 2}, {1, 1, 2}}, no_disk[] = {{0, 0, 1}};
    const hanoi_pair pairs[] = {{0, 1}, {0, 2}, {1, 2}}, wraps[] = {{0, 257}};
    OK(hanoi_puzzle_check_moves(puzzle, good, 3, NULL, &report));
    CHECK(was(report, HANOI_VERDICT_SOLVED, 0));
    OK(hanoi_puzzle_check_moves(puzzle, NULL, 0, NULL, &report));
    CHECK(was(report, HANOI_VERDICT_INCOMPLETE, 0));
    OK(hanoi_puzzle_check_moves(puzzle, no_disk, 1, NULL, &report));
    GIVES(HANOI_NONE, "no line", hanoi_report_fault_line(report, &line));
    CHECK(was(report, HANOI_VERDICT_ILLEGAL, HANOI_REASON_NO_SUCH_DISK));
    OK(hanoi_puzzle_check_pairs(puzzle, pairs, 3, NULL, &report));
    CHECK(was(report, HANOI_VERDICT_SOLVED, 0));
    OK(hanoi_puzzle_check_pairs(puzzle, wraps, 1, NULL, &report));
    CHECK(was(report, HANOI_VERDICT_ILLEGAL, HANOI_REASON_NO_SUCH_PEG));

    NEEDS("moves", hanoi_puzzle_check_moves(puzzle, NULL, 1, NULL, &report));
    NEEDS("pairs", hanoi_puzzle_check_pairs(puzzle, NULL, 1, NULL, &report));
    NEEDS("puzzle", hanoi_puzzle_check_moves(NULL, good, 3, NULL, &report));
    NEEDS("puzzle", hanoi_puzzle_check(NULL, "", NULL, NULL, &report));
    NEEDS("answer", hanoi_puzzle_check(puzzle, NULL, NULL, NULL, &report));
    NEEDS("report_out", hanoi_puzzle_check(puzzle, "", NULL, NULL, NULL));
    NEEDS("file", hanoi_puzzle_check_file(puzzle, NULL, NULL, NULL, &report));
    GIVES(HANOI_INVALID_ARGUMENT, "negative", hanoi_puzzle_check_moves(puzzle, good, (size_t)-1, NULL, &report));
    GIVES(HANOI_INVALID_ARGUMENT, "xml", hanoi_puzzle_check(puzzle, "", "xml", NULL, &report));
    GIVES(HANOI_INVALID_UTF8, "`answer`", hanoi_puzzle_check(puzzle, "A\xa1\xfa" "C", NULL, NULL, &report));
    hanoi_puzzle_free(puzzle);
}

static void formats_read_back(void) {
    const char *formats[] = {"text", "arrow", "words", "compact", "pairs", "csv", "json"};
    hanoi_puzzle *puzzle = towers(13, NULL, 3);
    hanoi_solution *solution = solved(13, NULL, 3);
    hanoi_report *report;
    for (size_t i = 0; i < COUNT(formats); i++) {
        FILE *file = tmpfile();
        OK(hanoi_solution_write(solution, file, formats[i], NULL));
        rewind(file);
        OK(hanoi_puzzle_check_file(puzzle, file, formats[i], NULL, &report));
        CHECK(flag(hanoi_report_optimal, report) && was(report, HANOI_VERDICT_SOLVED, 0));
        rewind(file);
        OK(hanoi_puzzle_check_file(puzzle, file, i == 0 ? "json" : "text", NULL, &report));
        CHECK(!flag(hanoi_report_solved, report));
        hanoi_report_free(report);
        fclose(file);
    }
    hanoi_solution_free(solution);
    hanoi_puzzle_free(puzzle);
}

/* The library reads 65,536 bytes at a time. These answers put a character across that edge. */
static void edges_of_a_file(void) {
    hanoi_puzzle *puzzle = towers(1, NULL, 3);
    hanoi_report *report;
    for (int blank = 65530; blank <= 65536; blank++) {
        FILE *file = tmpfile();
        for (int i = 0; i < blank; i++) fputc('\n', file);
        fputs("A→C", file);
        rewind(file);
        OK(hanoi_puzzle_check_file(puzzle, file, NULL, NULL, &report));
        CHECK(was(report, HANOI_VERDICT_SOLVED, 0));

        char place[32];
        sprintf(place, "byte %d:", blank + 5);
        fputs("\xe2\x86", file);
        rewind(file);
        GIVES(HANOI_INVALID_UTF8, place, hanoi_puzzle_check_file(puzzle, file, NULL, NULL, &report));
        fclose(file);
    }
#ifndef _WIN32
    FILE *folder = fopen(".", "r");
    GIVES(HANOI_IO_ERROR, "directory", hanoi_puzzle_check_file(puzzle, folder, NULL, NULL, &report));
    fclose(folder);
#endif
    hanoi_puzzle_free(puzzle);
}

static void notes(void) {
    hanoi_report *report = checked(towers(1, NULL, 3), "A->C\nTotal: 5 moves\n", NULL);
    hanoi_note_kind kind;
    size_t count;
    uint64_t line;
    char text[80];
    OK(hanoi_report_note_count(report, &count));
    OK(hanoi_report_note_kind(report, 0, &kind));
    OK(hanoi_report_note_line(report, 0, &line));
    OK(hanoi_report_note_message(report, 0, text, sizeof text, NULL));
    CHECK(count == 1 && kind == HANOI_NOTE_WRONG_TOTAL && line == 2 && strstr(text, "5"));
    CHECK(same_text(hanoi_note_kind_name(kind), "wrong_total"));
    GIVES(HANOI_OUT_OF_RANGE, "no note 1", hanoi_report_note_line(report, 1, &line));
    NEEDS("report", hanoi_report_note_count(NULL, &count));
    CHECK(was(report, HANOI_VERDICT_SOLVED, 0));
}

static void with_a_template(void) {
    hanoi_options *options;
    OK(hanoi_options_new(&options));
    OK(hanoi_options_set_template(options, "{target} saa {source}:lta"));
    GIVES(HANOI_INVALID_ARGUMENT, "{source}", hanoi_options_set_template(options, "{disk}"));
    CHECK(was(checked(towers(1, NULL, 3), "C saa A:lta", options), HANOI_VERDICT_SOLVED, 0));
    CHECK(was(checked(towers(1, NULL, 3), "A->C", options), HANOI_VERDICT_UNREADABLE, HANOI_REASON_BAD_MOVE));
    OK(hanoi_options_set_template(options, NULL));
    CHECK(was(checked(towers(1, NULL, 3), "A->C", options), HANOI_VERDICT_SOLVED, 0));
    hanoi_options_free(options);
}

static int hear_list(void *user, const hanoi_report *report) {
    uint64_t offset;
    bool in_thinking;
    OK(hanoi_report_offset(report, &offset));
    OK(hanoi_report_in_thinking(report, &in_thinking));
    sprintf((char *)user + strlen(user), "%d:%d ", (int)offset, in_thinking);
    return 0;
}

static void every_list(void) {
    hanoi_puzzle *puzzle = towers(1, NULL, 3);
    char heard[64] = "";
    OK(hanoi_puzzle_check_each(puzzle, "<think>A->C</think>A->B", NULL, NULL, hear_list, heard));
    CHECK(same_text(heard, "7:1 19:0 "));
    NEEDS("on_report", hanoi_puzzle_check_each(puzzle, "", NULL, NULL, NULL, NULL));
    hanoi_puzzle_free(puzzle);
}

int main(void) {
    every_list();
    notes();
    with_a_template();
    every_field();
    absent_and_huge_fields();
    with_options();
    arrays();
    formats_read_back();
    edges_of_a_file();
    hanoi_report_free(NULL);
    CHECK(same_text(hanoi_verdict_name(0), "unknown") && same_text(hanoi_reason_name(-1), "unknown"));
    return 0;
}

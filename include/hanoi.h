/*
 * libhanoi: the Tower of Hanoi, exactly. Shortest solutions between any two states under any
 * rules, any move of them at once, hints, a checker for answers, and a generator of puzzles.
 *
 * Link with `pkg-config --cflags --libs hanoi`, or in CMake with `find_package(hanoi)` and the
 * target `hanoi::hanoi`. These conventions hold for every function.
 *
 * Numbers   Disks count from 1, the smallest. Pegs and move indexes count from 0. In text, pegs
 *           are A, B, C and so on.
 * Errors    A function that can fail returns a hanoi_status. After any status but HANOI_OK,
 *           hanoi_last_error() says why, and no output has been written unless its text says so.
 * Pointers  A pointer may be NULL only where its text says so, or for an array of no elements;
 *           elsewhere NULL gives HANOI_NULL_POINTER. Any other pointer must be valid, and outputs
 *           must not overlap inputs or each other. Inputs are copied, never kept.
 * Handles   A handle that you receive is yours: pass it once to the free function of its type.
 *           Freeing NULL does nothing. No handle depends on another, so free them in any order.
 * Text in   UTF-8, ending in NUL.
 * Text out  As snprintf does: at most `size` bytes go to `buffer`, the last of them NUL. Unless it
 *           is NULL, `needed_out` receives the size that the whole text needs, NUL included. Text
 *           that does not fit is cut between characters, and gives HANOI_BUFFER_TOO_SMALL. To ask
 *           for the size alone, pass NULL and 0: that gives HANOI_OK.
 * Lists out In the same way, at most `capacity` elements go to `buffer`, and `count_out` receives
 *           how many there are in all.
 * Counts    A count that does not fit uint64_t gives HANOI_OVERFLOW. The function of the same name
 *           ending in _decimal gives or takes counts of any size, as decimal text.
 * Threads   The library has no global state and needs no set-up. Any number of threads may use one
 *           handle at once through const pointers; a function that takes a handle without const
 *           needs it to itself. No thread of the library outlives a call, so fork() is safe.
 * Callbacks A callback runs on the calling thread, and may call any function here, but must not
 *           change or free a handle that the running call was given. It must return: longjmp out
 *           of it is undefined, and a C++ exception that leaves it aborts the program.
 * Memory    A search stays under its limit (hanoi_options_set_max_memory). If the system refuses a
 *           small allocation, the program aborts.
 * Releases  Functions, constants and struct layouts never change. Later releases may add
 *           functions and statuses, raise limits, reword messages, and choose another of several
 *           shortest solutions.
 *
 * SPDX-License-Identifier: MIT
 * Generated with cbindgen by `make header`: edit bindings/hanoi-ffi/src instead.
 */

#ifndef HANOI_H
#define HANOI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define HANOI_VERSION "0.3.0"
#define HANOI_VERSION_MAJOR 0
#define HANOI_VERSION_MINOR 3
#define HANOI_VERSION_PATCH 0
#define HANOI_VERSION_NUMBER \
  (HANOI_VERSION_MAJOR * 1000000 + HANOI_VERSION_MINOR * 1000 + HANOI_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

/* ==============================================================================================
 * Statuses and versions
 * ============================================================================================== */

/** What a call came to. The numbers never change; treat one that you do not know as a failure. */
typedef int hanoi_status;
enum {
  /** Success. */
  HANOI_OK = 0,
  /** A move callback returned nonzero. */
  HANOI_STOPPED = 1,
  /** An iterator has no move left. */
  HANOI_DONE = 2,
  /** There is no such value: a report's field, a hint, a move to take back. */
  HANOI_NONE = 3,
  /** A pointer or a callback that is needed is NULL. */
  HANOI_NULL_POINTER = 4,
  /** A bad argument that is no part of the puzzle: a format, a label, a size. */
  HANOI_INVALID_ARGUMENT = 5,
  /** Text is not UTF-8. */
  HANOI_INVALID_UTF8 = 6,
  /** Rules, a state or a puzzle that cannot exist, or text that describes none. */
  HANOI_INVALID_PUZZLE = 7,
  /** The move cannot be made in this state. */
  HANOI_ILLEGAL_MOVE = 8,
  /** No sequence of moves leads to the goal. */
  HANOI_UNSOLVABLE = 9,
  /** Past a limit: 4,096 disks, 26 pegs, or the memory that a search may use. */
  HANOI_LIMIT_EXCEEDED = 10,
  /** The progress callback returned nonzero. */
  HANOI_CANCELLED = 11,
  /** An index is past the end of the solution. */
  HANOI_OUT_OF_RANGE = 12,
  /** A count does not fit uint64_t. */
  HANOI_OVERFLOW = 13,
  /** The buffer holds only the first part of the result. */
  HANOI_BUFFER_TOO_SMALL = 14,
  /** A FILE could not be read or written. */
  HANOI_IO_ERROR = 15,
  /** A bug in the library. Please report it, with the message. */
  HANOI_INTERNAL_ERROR = 16,
};

/** The name of a status, such as "HANOI_OK", or "unknown status". The text is static. */
const char *hanoi_status_name(int status);

/**
 * For people: why this thread's last call to return other than HANOI_OK did so, or "" if none has.
 * Never NULL. The text belongs to the thread, and its next such call overwrites it.
 */
const char *hanoi_last_error(void);

/**
 * The version of the library that is running, as HANOI_VERSION is that of this header. The text is
 * static.
 */
const char *hanoi_version(void);

/** The same as a number. A library serves any program whose HANOI_VERSION_NUMBER is no greater. */
int hanoi_version_number(void);

/* ==============================================================================================
 * The textbook puzzles, in one call
 * ============================================================================================== */

/** Hears one move, with the caller's own labels for the pegs. Nonzero stops the run. */
typedef int (*hanoi_label_fn)(void *user, int disk, char source, char target);

/**
 * Moves a tower from `source` to `target` in 2^disks - 1 moves, and calls `on_move` with `user`
 * for each. The labels are any three different characters.
 *
 * Gives HANOI_STOPPED if the callback returned nonzero, even for the last move. Then, as on
 * HANOI_OK, `moves_out` receives the number of calls made; it may be NULL.
 */
hanoi_status hanoi_classic(int disks,
                           char source,
                           char spare,
                           char target,
                           hanoi_label_fn on_move,
                           void *user,
                           uint64_t *moves_out);

/**
 * The same where every move goes to or from the middle peg: 3^disks - 1 moves from one end to the
 * other, and half as many to or from the middle. `source` and `target` are each one of the three
 * labels; if they are the same, there are no moves.
 */
hanoi_status hanoi_adjacent(int disks,
                            char left,
                            char middle,
                            char right,
                            char source,
                            char target,
                            hanoi_label_fn on_move,
                            void *user,
                            uint64_t *moves_out);

/* ==============================================================================================
 * Options
 * ============================================================================================== */

/**
 * In place of a number of disks, a number of pegs or a peg base: work it out from the rest. It is
 * not -1, so that a user's -1 stays an error.
 */
#define HANOI_AUTO INT32_MIN

/**
 * Settings that most calls can do without: wherever a function takes options, NULL means the
 * defaults. Each setting says which calls read it; the others ignore it.
 *
 * Free it with hanoi_options_free. Threads may share it while none of them sets anything.
 */
typedef struct hanoi_options hanoi_options;

/** How far a search has come. Only the library makes one, and it may gain fields at its end. */
typedef struct hanoi_progress {
  /** Every way shorter than this has been ruled out. */
  uint64_t depth;
  /** The states visited so far. */
  uint64_t states;
  /** The bytes that count against the memory limit now. */
  uint64_t memory;
} hanoi_progress;

/** Hears progress, which is valid until it returns. Nonzero ends the call with HANOI_CANCELLED. */
typedef int (*hanoi_progress_fn)(void *user, const hanoi_progress *progress);

/** Makes options that hold the defaults. */
hanoi_status hanoi_options_new(hanoi_options **options_out);

/** Frees options. */
void hanoi_options_free(hanoi_options *options);

/**
 * For searches, which only puzzles on four or more pegs need: the most memory to use, in bytes.
 * The default is 4 GiB, or 64 MiB when checking an answer. A search counts its own memory, so the
 * limit decides whether an answer comes in the same way on every machine.
 */
hanoi_status hanoi_options_set_max_memory(hanoi_options *options, uint64_t bytes);

/**
 * For searches: the most threads to use. The default, 0, is one for each core. The answer does not
 * depend on it.
 */
hanoi_status hanoi_options_set_threads(hanoi_options *options, int threads);

/**
 * For searches and generating: a callback that long work calls with `user` many times a second,
 * and that may cancel it; NULL for none. Quick work may never call it, and generating may report
 * zeros. `user` is kept, so it must stay valid while the options are in use; threads that share
 * the options each call the callback.
 */
hanoi_status hanoi_options_set_progress(hanoi_options *options,
                                        hanoi_progress_fn on_progress,
                                        void *user);

/**
 * For writing and checking text: your own names for the pegs, left to right, as in
 * "source,aux,dest"; NULL for the usual ones.
 */
hanoi_status hanoi_options_set_names(hanoi_options *options, const char *names);

/**
 * For writing: whether to end with the number of moves, in the formats that have such a line. The
 * default is false.
 */
hanoi_status hanoi_options_set_total(hanoi_options *options, bool total);

/**
 * For checking text: whether numbered pegs count from 0 or from 1. The default, HANOI_AUTO, lets
 * the answer settle it.
 */
hanoi_status hanoi_options_set_peg_base(hanoi_options *options, int peg_base);

/**
 * For checking text: lets a state be written as a peg for each disk, as in "000,200,210", in this
 * order. The default, HANOI_AUTO, reads no such states.
 */
hanoi_status hanoi_options_set_disk_order(hanoi_options *options, int disk_order);

/**
 * For checking text: read strictly what `hanoi solve --template` writes with this template, in any
 * language, as in "schijf {disk} van {source} naar {target}"; NULL for none. It needs {source} and
 * {target}, and a check with it takes no format.
 */
hanoi_status hanoi_options_set_template(hanoi_options *options, const char *line);

/* ==============================================================================================
 * Moves and states
 *
 * Rules are text: "classic" (any peg to any other), "adjacent" (neighbours in a row), "cyclic" (A
 * to B to C to A), or the allowed moves themselves, as in "AB,BC,CA,BA". NULL means "classic".
 * ============================================================================================== */

/**
 * The order of a board, which is an array with the peg of each disk: board[0] is the peg of disk
 * 1.
 */
#define HANOI_SMALLEST_FIRST 1

/** The other order: board[0] is the peg of the largest disk. */
#define HANOI_LARGEST_FIRST 2

/**
 * Where every disk is. A state that exists is legal.
 *
 * Free it with hanoi_state_free. It never changes, so threads may share it.
 */
typedef struct hanoi_state hanoi_state;

/** One disk going from one peg to another. Four bytes, with no padding. */
typedef struct hanoi_move {
  /** From 1, the smallest. */
  uint16_t disk;
  /** The peg that it leaves, from 0. */
  uint8_t source;
  /** The peg that it lands on, from 0. */
  uint8_t target;
} hanoi_move;

/**
 * Reads a state as stacks, left to right and each bottom first: "3,2,1//", "[[3,2,1],[],[]]" or
 * "A: 3 2 1; B: ; C:".
 */
hanoi_status hanoi_state_parse(const char *stacks, hanoi_state **state_out);

/**
 * Makes a state from a board of `disks` elements, each from 0 to `pegs` - 1. `disk_order` is
 * HANOI_SMALLEST_FIRST or HANOI_LARGEST_FIRST.
 */
hanoi_status hanoi_state_from_pegs(const int *board,
                                   int disks,
                                   int disk_order,
                                   int pegs,
                                   hanoi_state **state_out);

/**
 * Makes a state from a stack for each of `pegs` pegs: stacks[p] has heights[p] disks, bottom first.
 */
hanoi_status hanoi_state_from_stacks(const int *const *stacks,
                                     const int *heights,
                                     int pegs,
                                     hanoi_state **state_out);

/** Makes the state that has this hanoi_state_index. */
hanoi_status hanoi_state_from_index(uint64_t index,
                                    int disks,
                                    int pegs,
                                    hanoi_state **state_out);

/** The same for an index of any size. */
hanoi_status hanoi_state_from_index_decimal(const char *index,
                                            int disks,
                                            int pegs,
                                            hanoi_state **state_out);

/** Frees a state. */
void hanoi_state_free(hanoi_state *state);

/** The number of disks. */
hanoi_status hanoi_state_disks(const hanoi_state *state, int *disks_out);

/** The number of pegs. */
hanoi_status hanoi_state_pegs(const hanoi_state *state, int *pegs_out);

/** The state's number: the sum over the disks of its peg times pegs to the power of disk - 1. */
hanoi_status hanoi_state_index(const hanoi_state *state, uint64_t *index_out);

/** The same at any size. */
hanoi_status hanoi_state_index_decimal(const hanoi_state *state,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed_out);

/** Whether two states have the same pegs, with the same disks on each. */
hanoi_status hanoi_state_equal(const hanoi_state *state,
                               const hanoi_state *other,
                               bool *equal_out);

/** The state as text, as in "3/2,1/". */
hanoi_status hanoi_state_to_text(const hanoi_state *state,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed_out);

/** The state as a board, with an element for each disk. `count_out` may be NULL. */
hanoi_status hanoi_state_to_pegs(const hanoi_state *state,
                                 int disk_order,
                                 int *buffer,
                                 size_t capacity,
                                 size_t *count_out);

/**
 * Every move that the rules allow in this state, sorted: at most one for each pair of pegs, so 3
 * on three pegs.
 */
hanoi_status hanoi_state_legal_moves(const hanoi_state *state,
                                     const char *rules,
                                     hanoi_move *buffer,
                                     size_t capacity,
                                     size_t *count_out);

/** Makes the state that follows a move. On HANOI_ILLEGAL_MOVE, the message tells a player why. */
hanoi_status hanoi_state_apply(const hanoi_state *state,
                               hanoi_move move,
                               const char *rules,
                               hanoi_state **state_out);

/** The same for whichever disk is on top of `source`. */
hanoi_status hanoi_state_apply_pair(const hanoi_state *state,
                                    int source,
                                    int target,
                                    const char *rules,
                                    hanoi_state **state_out);

/* ==============================================================================================
 * Puzzles
 *
 * On three pegs nothing is searched, at any size; nor are towers under classic rules on four.
 * Other puzzles are, and then a call may take long, and give HANOI_LIMIT_EXCEEDED or
 * HANOI_CANCELLED. A goal that cannot be reached gives HANOI_UNSOLVABLE.
 * ============================================================================================== */

/**
 * Rules, a start and a goal.
 *
 * Free it with hanoi_puzzle_free. It never changes, so threads may share it.
 */
typedef struct hanoi_puzzle hanoi_puzzle;

/**
 * Makes a puzzle from text. `start` and `goal` are each a state ("3/2,1/"), or a peg ("B",
 * "middle") for the whole tower on it; NULL is the first peg for the start, and the last for the
 * goal.
 *
 * `disks` may be HANOI_AUTO when a state gives it. For `pegs`, HANOI_AUTO is the number in the
 * states, else up to the last peg that the rules name, and at least 3.
 *
 *     hanoi_puzzle_new(8, NULL, 3, NULL, NULL, &puzzle);
 *     hanoi_puzzle_new(HANOI_AUTO, "cyclic", HANOI_AUTO, "3/2,1/", "C", &puzzle);
 */
hanoi_status hanoi_puzzle_new(int disks,
                              const char *rules,
                              int pegs,
                              const char *start,
                              const char *goal,
                              hanoi_puzzle **puzzle_out);

/**
 * Makes a puzzle from two boards of `disks` elements, as hanoi_state_from_pegs reads them. A NULL
 * `goal` is the tower on the last peg.
 */
hanoi_status hanoi_puzzle_from_pegs(int disks,
                                    const char *rules,
                                    int pegs,
                                    const int *start,
                                    const int *goal,
                                    int disk_order,
                                    hanoi_puzzle **puzzle_out);

/** Makes the puzzle with the same rules and goal, from another start. */
hanoi_status hanoi_puzzle_with_start(const hanoi_puzzle *puzzle,
                                     const hanoi_state *start,
                                     hanoi_puzzle **puzzle_out);

/** Frees a puzzle. */
void hanoi_puzzle_free(hanoi_puzzle *puzzle);

/** The number of disks. */
hanoi_status hanoi_puzzle_disks(const hanoi_puzzle *puzzle, int *disks_out);

/** The number of pegs. */
hanoi_status hanoi_puzzle_pegs(const hanoi_puzzle *puzzle, int *pegs_out);

/** The rules, as text. */
hanoi_status hanoi_puzzle_rules(const hanoi_puzzle *puzzle,
                                char *buffer,
                                size_t size,
                                size_t *needed_out);

/** Makes a copy of the start. */
hanoi_status hanoi_puzzle_start(const hanoi_puzzle *puzzle, hanoi_state **state_out);

/** Makes a copy of the goal. */
hanoi_status hanoi_puzzle_goal(const hanoi_puzzle *puzzle, hanoi_state **state_out);

/** The fewest moves from the start to the goal, exactly. */
hanoi_status hanoi_puzzle_distance(const hanoi_puzzle *puzzle,
                                   const hanoi_options *options,
                                   uint64_t *distance_out);

/**
 * The same at any size. Asking for the size first does the work twice; with 4,096 disks a count
 * has at most 1,955 digits.
 */
hanoi_status hanoi_puzzle_distance_decimal(const hanoi_puzzle *puzzle,
                                           const hanoi_options *options,
                                           char *buffer,
                                           size_t size,
                                           size_t *needed_out);

/**
 * How many shortest solutions there are; 1 if the start is the goal. On four or more pegs it always
 * takes a search.
 */
hanoi_status hanoi_puzzle_count_shortest(const hanoi_puzzle *puzzle,
                                         const hanoi_options *options,
                                         uint64_t *count_out);

/** The same at any size. Asking for the size first does the work twice. */
hanoi_status hanoi_puzzle_count_shortest_decimal(const hanoi_puzzle *puzzle,
                                                 const hanoi_options *options,
                                                 char *buffer,
                                                 size_t size,
                                                 size_t *needed_out);

/**
 * Every move that begins a shortest way from `state` to the goal, sorted: none at the goal, and at
 * most one for each pair of pegs, so 3 on three pegs. A NULL `state` is the start.
 */
hanoi_status hanoi_puzzle_hints(const hanoi_puzzle *puzzle,
                                const hanoi_state *state,
                                const hanoi_options *options,
                                hanoi_move *buffer,
                                size_t capacity,
                                size_t *count_out);

/* ==============================================================================================
 * Solutions
 * ============================================================================================== */

/**
 * The moves that solve a puzzle, made as they are asked for. Its memory does not grow with its
 * length, unless it came from a search.
 *
 * Free it with hanoi_solution_free. It never changes, so threads may share it.
 */
typedef struct hanoi_solution hanoi_solution;

/** Hears one move. Nonzero stops the run. */
typedef int (*hanoi_move_fn)(void *user, hanoi_move move);

/**
 * Makes a shortest solution; or, for towers on five or more classic pegs, the best known, which
 * says so through hanoi_solution_proved_optimal.
 */
hanoi_status hanoi_puzzle_solve(const hanoi_puzzle *puzzle,
                                const hanoi_options *options,
                                hanoi_solution **solution_out);

/**
 * Makes a solution that is proved shortest. It searches where hanoi_puzzle_solve would give only
 * the best known.
 */
hanoi_status hanoi_puzzle_prove(const hanoi_puzzle *puzzle,
                                const hanoi_options *options,
                                hanoi_solution **solution_out);

/** Frees a solution. */
void hanoi_solution_free(hanoi_solution *solution);

/** The number of moves. */
hanoi_status hanoi_solution_length(const hanoi_solution *solution, uint64_t *length_out);

/** The same at any size. */
hanoi_status hanoi_solution_length_decimal(const hanoi_solution *solution,
                                           char *buffer,
                                           size_t size,
                                           size_t *needed_out);

/** Whether it is proved that no solution is shorter. */
hanoi_status hanoi_solution_proved_optimal(const hanoi_solution *solution, bool *proved_out);

/** The move at `index`, in time that grows with the disks and not with the index. */
hanoi_status hanoi_solution_get(const hanoi_solution *solution,
                                uint64_t index,
                                hanoi_move *move_out);

/** The same for an index of any size. */
hanoi_status hanoi_solution_get_decimal(const hanoi_solution *solution,
                                        const char *index,
                                        hanoi_move *move_out);

/** Makes the state after the first `moves` moves, from 0 up to the length. */
hanoi_status hanoi_solution_state_after(const hanoi_solution *solution,
                                        uint64_t moves,
                                        hanoi_state **state_out);

/** The same for any number of moves. */
hanoi_status hanoi_solution_state_after_decimal(const hanoi_solution *solution,
                                                const char *moves,
                                                hanoi_state **state_out);

/** After how many moves `state` occurs, or HANOI_NONE if it never does. It needs no search. */
hanoi_status hanoi_solution_index_of(const hanoi_solution *solution,
                                     const hanoi_state *state,
                                     uint64_t *index_out);

/** The same at any size. */
hanoi_status hanoi_solution_index_of_decimal(const hanoi_solution *solution,
                                             const hanoi_state *state,
                                             char *buffer,
                                             size_t size,
                                             size_t *needed_out);

/**
 * Calls `on_move` with `user` for each move in turn. Gives HANOI_STOPPED if it returned nonzero.
 */
hanoi_status hanoi_solution_for_each(const hanoi_solution *solution,
                                     hanoi_move_fn on_move,
                                     void *user);

/**
 * Prints the moves to `file`, and flushes it. Of the options it reads the names and the total.
 *
 *     format          disk 1 from the first peg to the third
 *     "text" or NULL  Move disk 1 from A to C
 *     "arrow"         move disk from a------>c
 *     "words"         move 1 from left to right
 *     "compact"       move1 a->c
 *     "pairs"         1 3            after a line with the number of moves
 *     "csv"           1,1,A,C        after the header step,disk,source,target
 *     "json"          [[1,0,2]]
 *
 * A failed write ends it with HANOI_IO_ERROR. As with fwrite, a closed pipe raises SIGPIPE.
 */
hanoi_status hanoi_solution_write(const hanoi_solution *solution,
                                  FILE *file,
                                  const char *format,
                                  const hanoi_options *options);

/** The same text in a buffer. Past 1 GiB it gives HANOI_LIMIT_EXCEEDED. */
hanoi_status hanoi_solution_text(const hanoi_solution *solution,
                                 const char *format,
                                 const hanoi_options *options,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed_out);

/* ==============================================================================================
 * Pulling moves, one at a time or into an array
 * ============================================================================================== */

/**
 * An iterator over moves of a solution, which it may outlive. Going forward, it allocates nothing
 * after it is made.
 *
 * Free it with hanoi_moves_free. Only one thread may use it at a time; give each its own.
 */
typedef struct hanoi_moves hanoi_moves;

/** Makes an iterator over all the moves. */
hanoi_status hanoi_solution_moves(const hanoi_solution *solution, hanoi_moves **moves_out);

/**
 * Makes an iterator from index `start` up to, but not including, `stop`. The range is cut to the
 * moves that there are.
 */
hanoi_status hanoi_solution_range(const hanoi_solution *solution,
                                  uint64_t start,
                                  uint64_t stop,
                                  hanoi_moves **moves_out);

/** The same for indexes of any size. A NULL `start` is 0, and a NULL `stop` is the end. */
hanoi_status hanoi_solution_range_decimal(const hanoi_solution *solution,
                                          const char *start,
                                          const char *stop,
                                          hanoi_moves **moves_out);

/** Frees an iterator. */
void hanoi_moves_free(hanoi_moves *moves);

/**
 * Takes the next move, or gives HANOI_DONE.
 *
 *     while (hanoi_moves_next(moves, &move) == HANOI_OK) draw(move);
 */
hanoi_status hanoi_moves_next(hanoi_moves *moves, hanoi_move *move_out);

/** Takes the last of the moves that are left, or gives HANOI_DONE. */
hanoi_status hanoi_moves_next_back(hanoi_moves *moves, hanoi_move *move_out);

/**
 * Takes the next moves into `buffer`, at close to the speed of memory. `filled_out` receives how
 * many: fewer than `capacity` only when the moves run out, which is still HANOI_OK.
 */
hanoi_status hanoi_moves_fill(hanoi_moves *moves,
                              hanoi_move *buffer,
                              size_t capacity,
                              size_t *filled_out);

/**
 * The same with no iterator: fills `buffer` with the moves from index `start`. To go through a
 * long solution, an iterator is faster.
 */
hanoi_status hanoi_solution_fill(const hanoi_solution *solution,
                                 uint64_t start,
                                 hanoi_move *buffer,
                                 size_t capacity,
                                 size_t *filled_out);

/* ==============================================================================================
 * Checking an answer
 *
 * Moves are replayed in order from the start. The earliest fault decides, and nothing after it is
 * judged. A wrong answer is not an error: the call gives HANOI_OK, and the report says the rest.
 * ============================================================================================== */

/**
 * What checking an answer found.
 *
 * Free it with hanoi_report_free. It never changes, so threads may share it.
 */
typedef struct hanoi_report hanoi_report;

/** Hears one report, which lasts until it returns. Nonzero stops the call with HANOI_STOPPED. */
typedef int (*hanoi_report_fn)(void *user, const hanoi_report *report);

/** A move that leaves its disk unnamed: whichever is on top of `source`. */
typedef struct hanoi_pair {
  /** The peg to take it from, counted from 0. */
  int source;
  /** The peg to put it on, counted from 0. */
  int target;
} hanoi_pair;

/**
 * Checks text. With a NULL `format` the reading is tolerant: sentences in any language, arrows,
 * pairs, tuples, JSON or table rows. With a format of hanoi_solution_write, it is strict. Of the
 * options it reads the names, the peg base, the disk order, the template, and those for searches.
 */
hanoi_status hanoi_puzzle_check(const hanoi_puzzle *puzzle,
                                const char *answer,
                                const char *format,
                                const hanoi_options *options,
                                hanoi_report **report_out);

/**
 * The same for UTF-8 text that it reads from `file`, to its end, in memory that does not grow with
 * the text. A failed read gives HANOI_IO_ERROR, never a report on a part.
 */
hanoi_status hanoi_puzzle_check_file(const hanoi_puzzle *puzzle,
                                     FILE *file,
                                     const char *format,
                                     const hanoi_options *options,
                                     hanoi_report **report_out);

/**
 * Calls `on_report` with `user` for every list of moves in the text, in order, thinking included.
 */
hanoi_status hanoi_puzzle_check_each(const hanoi_puzzle *puzzle,
                                     const char *answer,
                                     const char *format,
                                     const hanoi_options *options,
                                     hanoi_report_fn on_report,
                                     void *user);

/**
 * Checks an answer that is JSON: a list of moves, of lines or of states, or a conversation as a
 * model's interface records it. What is not JSON gives HANOI_INVALID_ARGUMENT.
 */
hanoi_status hanoi_puzzle_check_json(const hanoi_puzzle *puzzle,
                                     const char *json,
                                     const hanoi_options *options,
                                     hanoi_report **report_out);

/** Checks an array of `count` moves. */
hanoi_status hanoi_puzzle_check_moves(const hanoi_puzzle *puzzle,
                                      const hanoi_move *moves,
                                      size_t count,
                                      const hanoi_options *options,
                                      hanoi_report **report_out);

/** Checks an array of `count` moves that leave their disks unnamed. */
hanoi_status hanoi_puzzle_check_pairs(const hanoi_puzzle *puzzle,
                                      const hanoi_pair *pairs,
                                      size_t count,
                                      const hanoi_options *options,
                                      hanoi_report **report_out);

/**
 * The reward of text, as hanoi_report_reward would give it, with fewer searches, and none to prove
 * a tower's length.
 */
hanoi_status hanoi_puzzle_reward(const hanoi_puzzle *puzzle,
                                 const char *answer,
                                 const char *format,
                                 const hanoi_options *options,
                                 double *reward_out);

/** The same for an array of `count` moves. */
hanoi_status hanoi_puzzle_reward_moves(const hanoi_puzzle *puzzle,
                                       const hanoi_move *moves,
                                       size_t count,
                                       const hanoi_options *options,
                                       double *reward_out);

/** The same for the JSON of hanoi_puzzle_check_json. */
hanoi_status hanoi_puzzle_reward_json(const hanoi_puzzle *puzzle,
                                      const char *json,
                                      const hanoi_options *options,
                                      double *reward_out);

/** Frees a report. */
void hanoi_report_free(hanoi_report *report);

/* ==============================================================================================
 * Reports
 *
 * A field that has no value gives HANOI_NONE: a fault when there is none, a distance when there is
 * no way, or whatever needs a search past the memory limit. The verdict never needs a search.
 * ============================================================================================== */

/** How an answer ends. */
typedef int hanoi_verdict;
enum {
  /** Every move is legal, and they end at the goal. */
  HANOI_VERDICT_SOLVED = 1,
  /** Every move is legal, and they end elsewhere. */
  HANOI_VERDICT_INCOMPLETE = 2,
  /** A move breaks the rules. */
  HANOI_VERDICT_ILLEGAL = 3,
  /** From some point on, the text cannot be read as moves. */
  HANOI_VERDICT_UNREADABLE = 4,
};

/**
 * Why a move is illegal, which is the first of these that applies; or, from HANOI_REASON_NO_MOVES
 * on, why text is unreadable.
 */
typedef int hanoi_reason;
enum {
  /** The puzzle has no such peg. */
  HANOI_REASON_NO_SUCH_PEG = 1,
  /** The puzzle has no such disk. */
  HANOI_REASON_NO_SUCH_DISK = 2,
  /** The source is the target. */
  HANOI_REASON_SAME_PEG = 3,
  /** The source holds no disk. */
  HANOI_REASON_EMPTY_PEG = 4,
  /** Another disk is on top of the source. */
  HANOI_REASON_WRONG_DISK = 5,
  /** The rules allow no move from this source to this target. */
  HANOI_REASON_FORBIDDEN_BY_RULES = 6,
  /** The disk would land on a smaller one. */
  HANOI_REASON_LARGER_ON_SMALLER = 7,
  /** The text holds no move. */
  HANOI_REASON_NO_MOVES = 8,
  /** Something meant as a move cannot be read, or is cut off. */
  HANOI_REASON_BAD_MOVE = 9,
  /** Numbered pegs could count from 0 or from 1: set a peg base. */
  HANOI_REASON_AMBIGUOUS = 10,
};

/** What an answer claims wrongly. A note changes no verdict and no score. */
typedef int hanoi_note_kind;
enum {
  /** It states a number of moves that is not the number written. */
  HANOI_NOTE_WRONG_TOTAL = 1,
  /** It prints a state after a move that is not the board. */
  HANOI_NOTE_WRONG_STATE = 2,
};

/** The name of a verdict in every language, such as "solved", or "unknown". The text is static. */
const char *hanoi_verdict_name(int verdict);

/**
 * The name of a reason in every language, such as "empty_peg", or "unknown". The text is static.
 */
const char *hanoi_reason_name(int reason);

/**
 * The name of a note's kind in every language, such as "wrong_total", or "unknown". The text is
 * static.
 */
const char *hanoi_note_kind_name(int kind);

/**
 * The hanoi_reason of this thread's last call to return other than HANOI_OK, if that gave
 * HANOI_ILLEGAL_MOVE, and otherwise 0.
 */
int hanoi_last_reason(void);

/** How the answer ends. */
hanoi_status hanoi_report_verdict(const hanoi_report *report, hanoi_verdict *verdict_out);

/** Whether the verdict is HANOI_VERDICT_SOLVED. */
hanoi_status hanoi_report_solved(const hanoi_report *report, bool *solved_out);

/** Whether it is solved with no excess. */
hanoi_status hanoi_report_optimal(const hanoi_report *report, bool *optimal_out);

/**
 * From 0 to 1. Any solved answer beats any unsolved one, and only a shortest scores 1.
 *
 *     solved     0.5 + 0.5 * distance / valid_moves, or 1 for no moves
 *     otherwise  0.5 * max(0, distance - distance_left) / max(distance, valid_moves + 1),
 *                or 0 if the goal is out of reach
 */
hanoi_status hanoi_report_score(const hanoi_report *report, double *score_out);

/**
 * From 0 to 1, and never HANOI_NONE: the score, or for a puzzle too large to search an estimate
 * that needs no search. By either, a solved answer beats any unsolved one.
 */
hanoi_status hanoi_report_reward(const hanoi_report *report, double *reward_out);

/** Whether the reward is the score. The puzzle and the limit on memory alone decide it. */
hanoi_status hanoi_report_reward_exact(const hanoi_report *report, bool *exact_out);

/** How many moves were replayed. */
hanoi_status hanoi_report_valid_moves(const hanoi_report *report, uint64_t *moves_out);

/** Makes the state that they led to. */
hanoi_status hanoi_report_state(const hanoi_report *report, hanoi_state **state_out);

/** The index of the move at fault. */
hanoi_status hanoi_report_fault_index(const hanoi_report *report, uint64_t *index_out);

/** For text: its line, counted from 1. */
hanoi_status hanoi_report_fault_line(const hanoi_report *report, uint64_t *line_out);

/** The kind of fault. */
hanoi_status hanoi_report_fault_reason(const hanoi_report *report, hanoi_reason *reason_out);

/** What is wrong, in words that name the disks and pegs. */
hanoi_status hanoi_report_fault_message(const hanoi_report *report,
                                        char *buffer,
                                        size_t size,
                                        size_t *needed_out);

/** The index of the first valid move that did not bring the goal one closer. */
hanoi_status hanoi_report_first_wasted(const hanoi_report *report, uint64_t *index_out);

/** Whether the goal can still be reached from the report's state. */
hanoi_status hanoi_report_reachable(const hanoi_report *report, bool *reachable_out);

/** The fewest moves from the start to the goal. */
hanoi_status hanoi_report_distance(const hanoi_report *report, uint64_t *distance_out);

/** The same at any size. */
hanoi_status hanoi_report_distance_decimal(const hanoi_report *report,
                                           char *buffer,
                                           size_t size,
                                           size_t *needed_out);

/** The fewest moves from the report's state to the goal. */
hanoi_status hanoi_report_distance_left(const hanoi_report *report, uint64_t *distance_out);

/** The same at any size. */
hanoi_status hanoi_report_distance_left_decimal(const hanoi_report *report,
                                                char *buffer,
                                                size_t size,
                                                size_t *needed_out);

/** valid_moves + distance_left - distance. */
hanoi_status hanoi_report_excess(const hanoi_report *report, uint64_t *excess_out);

/** The same at any size. */
hanoi_status hanoi_report_excess_decimal(const hanoi_report *report,
                                         char *buffer,
                                         size_t size,
                                         size_t *needed_out);

/** For text: the first and the last line that were read as moves, counted from 1. */
hanoi_status hanoi_report_lines(const hanoi_report *report,
                                uint64_t *first_out,
                                uint64_t *last_out);

/** For text: how many characters, not bytes, precede the first move. */
hanoi_status hanoi_report_offset(const hanoi_report *report, uint64_t *offset_out);

/** Whether the moves are in a model's thinking, as only those of hanoi_puzzle_check_each can be. */
hanoi_status hanoi_report_in_thinking(const hanoi_report *report, bool *in_thinking_out);

/** For text that numbers its pegs: whether they were counted from 0 or from 1. */
hanoi_status hanoi_report_peg_base(const hanoi_report *report, int *base_out);

/** How many notes there are: at most the first of each kind. */
hanoi_status hanoi_report_note_count(const hanoi_report *report, size_t *count_out);

/** The kind of the note at `index`, counted from 0. */
hanoi_status hanoi_report_note_kind(const hanoi_report *report,
                                    size_t index,
                                    hanoi_note_kind *kind_out);

/** Its line, counted from 1. */
hanoi_status hanoi_report_note_line(const hanoi_report *report, size_t index, uint64_t *line_out);

/** What is claimed, and what is true, in words. */
hanoi_status hanoi_report_note_message(const hanoi_report *report,
                                       size_t index,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed_out);

/* ==============================================================================================
 * An answer move by move
 *
 * An illegal move leaves the board as it is, and the replay goes on. Each function calls `on_step`
 * with `user` for every move, and gives HANOI_STOPPED if that returned nonzero.
 * ============================================================================================== */

/** In a hanoi_step, a number that has no value or does not fit. */
#define HANOI_NO_VALUE -9223372036854775807

/** One move, legal or not. It and what it points to last until the callback returns. */
typedef struct hanoi_step {
  /** Its place in the answer, from 0. */
  uint64_t index;
  /** Its line, from 1, if the answer is text. */
  int64_t line;
  /** The disk that was named, or else the one on top of the source. */
  int64_t disk;
  /** The peg to take it from, unless the move could not be read. */
  int64_t source;
  /** The peg to put it on, likewise. */
  int64_t target;
  /** The fewest moves after it, unless the goal is out of reach or a search is past the limit. */
  int64_t distance_left;
  /** The distance before a legal move, less the distance after. */
  int64_t progress;
  /** How often the state after a legal move had been reached before, counting the start. */
  int64_t visits;
  /** 0 for a legal move, or else a hanoi_reason. */
  int reason;
  /** The board after it. */
  const hanoi_state *state;
  /** `distance_left` at any size, or NULL. */
  const char *distance_left_decimal;
  /** `progress` at any size, or NULL. */
  const char *progress_decimal;
} hanoi_step;

/** Hears one step. Nonzero stops the replay. */
typedef int (*hanoi_step_fn)(void *user, const hanoi_step *step);

/**
 * Replays the list that hanoi_puzzle_check would judge. Text that has none, unless it is blank,
 * gives HANOI_INVALID_ARGUMENT, and so do numbered pegs that could count from 0 or from 1.
 */
hanoi_status hanoi_puzzle_replay(const hanoi_puzzle *puzzle,
                                 const char *answer,
                                 const char *format,
                                 const hanoi_options *options,
                                 hanoi_step_fn on_step,
                                 void *user);

/** Replays an array of `count` moves. */
hanoi_status hanoi_puzzle_replay_moves(const hanoi_puzzle *puzzle,
                                       const hanoi_move *moves,
                                       size_t count,
                                       const hanoi_options *options,
                                       hanoi_step_fn on_step,
                                       void *user);

/** Replays an array of `count` moves that leave their disks unnamed. */
hanoi_status hanoi_puzzle_replay_pairs(const hanoi_puzzle *puzzle,
                                       const hanoi_pair *pairs,
                                       size_t count,
                                       const hanoi_options *options,
                                       hanoi_step_fn on_step,
                                       void *user);

/* ==============================================================================================
 * Playing
 *
 * On three pegs a move and its new distance take a constant time on average. On more, a game follows
 * the solution that it has until the player leaves it, and a question may then need a search.
 * ============================================================================================== */

/**
 * A board to make moves on, which knows how far it is from the goal.
 *
 * Free it with hanoi_game_free. Questions keep their work in it, so they too need it to themselves.
 */
typedef struct hanoi_game hanoi_game;

/** Makes a game at the puzzle's start. */
hanoi_status hanoi_game_new(const hanoi_puzzle *puzzle, hanoi_game **game_out);

/** Makes a copy, with the same moves to take back. */
hanoi_status hanoi_game_copy(const hanoi_game *game, hanoi_game **game_out);

/** Frees a game. */
void hanoi_game_free(hanoi_game *game);

/** Makes a copy of the puzzle that is being played. */
hanoi_status hanoi_game_puzzle(const hanoi_game *game, hanoi_puzzle **puzzle_out);

/** Makes the state in which the disks are now. */
hanoi_status hanoi_game_state(const hanoi_game *game, hanoi_state **state_out);

/** Whether the disks are at the goal. */
hanoi_status hanoi_game_solved(const hanoi_game *game, bool *solved_out);

/** The moves made and not taken back. */
hanoi_status hanoi_game_moves(const hanoi_game *game,
                              hanoi_move *buffer,
                              size_t capacity,
                              size_t *count_out);

/** Every move that can be made now, sorted: at most one for each pair of pegs. */
hanoi_status hanoi_game_legal_moves(const hanoi_game *game,
                                    hanoi_move *buffer,
                                    size_t capacity,
                                    size_t *count_out);

/**
 * Moves the top disk of `source` to `target`. `move_out` may be NULL. On HANOI_ILLEGAL_MOVE nothing
 * has changed, hanoi_last_reason() says why, and the message tells a player.
 */
hanoi_status hanoi_game_move(hanoi_game *game, int source, int target, hanoi_move *move_out);

/**
 * Checks text as an answer from the board as it stands, as hanoi_puzzle_check does, and makes its
 * valid moves.
 */
hanoi_status hanoi_game_play(hanoi_game *game,
                             const char *answer,
                             const char *format,
                             const hanoi_options *options,
                             hanoi_report **report_out);

/** Takes back the last move, or gives HANOI_NONE if none has been made. `move_out` may be NULL. */
hanoi_status hanoi_game_undo(hanoi_game *game, hanoi_move *move_out);

/** Begins again with no move made, at `state`, or at the puzzle's start if that is NULL. */
hanoi_status hanoi_game_reset(hanoi_game *game, const hanoi_state *state);

/**
 * One move for a hint button: the next of a solution from here, as hanoi_puzzle_solve defines one.
 * It gives HANOI_NONE at the goal, and where the goal is out of reach. Following it from a classic
 * tower never needs a search.
 */
hanoi_status hanoi_game_hint(hanoi_game *game,
                             const hanoi_options *options,
                             hanoi_move *move_out);

/**
 * Every move that begins a shortest way from here, sorted: none at the goal, or if it is
 * out of reach.
 */
hanoi_status hanoi_game_hints(hanoi_game *game,
                              const hanoi_options *options,
                              hanoi_move *buffer,
                              size_t capacity,
                              size_t *count_out);

/** The fewest moves from here to the goal, exactly, or HANOI_NONE if it is out of reach. */
hanoi_status hanoi_game_distance_left(hanoi_game *game,
                                      const hanoi_options *options,
                                      uint64_t *distance_out);

/** The same at any size. */
hanoi_status hanoi_game_distance_left_decimal(hanoi_game *game,
                                              const hanoi_options *options,
                                              char *buffer,
                                              size_t size,
                                              size_t *needed_out);

/* ==============================================================================================
 * Many states, one goal
 *
 * `positions` holds `rows` states one after another, each as a peg for each disk, in `disk_order`.
 * A peg that does not exist gives HANOI_INVALID_PUZZLE, and the message names its row. After a
 * failure, an array for the results may have been written in part.
 * ============================================================================================== */

/**
 * Distances and best moves from any number of states to one goal. It keeps what it has searched,
 * which makes it faster and never changes a value.
 *
 * Free it with hanoi_oracle_free. Threads may share it.
 */
typedef struct hanoi_oracle hanoi_oracle;

/** Makes an oracle for the puzzle's rules and goal. */
hanoi_status hanoi_oracle_new(const hanoi_puzzle *puzzle, hanoi_oracle **oracle_out);

/** Frees an oracle. */
void hanoi_oracle_free(hanoi_oracle *oracle);

/** The fewest moves from `state` to the goal, or HANOI_NONE if it is out of reach. */
hanoi_status hanoi_oracle_distance(const hanoi_oracle *oracle,
                                   const hanoi_state *state,
                                   const hanoi_options *options,
                                   uint64_t *distance_out);

/** The same at any size. */
hanoi_status hanoi_oracle_distance_decimal(const hanoi_oracle *oracle,
                                           const hanoi_state *state,
                                           const hanoi_options *options,
                                           char *buffer,
                                           size_t size,
                                           size_t *needed_out);

/**
 * Every move that begins a shortest way from `state`, sorted: none at the goal, or if it is out of
 * reach.
 */
hanoi_status hanoi_oracle_hints(const hanoi_oracle *oracle,
                                const hanoi_state *state,
                                const hanoi_options *options,
                                hanoi_move *buffer,
                                size_t capacity,
                                size_t *count_out);

/**
 * Each row's distance, or -1 where the goal is out of reach. One that does not fit gives
 * HANOI_LIMIT_EXCEEDED.
 */
hanoi_status hanoi_oracle_distances(const hanoi_oracle *oracle,
                                    const uint8_t *positions,
                                    size_t rows,
                                    int disk_order,
                                    const hanoi_options *options,
                                    int64_t *distances_out);

/**
 * Whether each move begins a shortest way. `mask_out` has rows * pegs * pegs elements, and a move
 * is at (row * pegs + source) * pegs + target.
 */
hanoi_status hanoi_oracle_hint_mask(const hanoi_oracle *oracle,
                                    const uint8_t *positions,
                                    size_t rows,
                                    int disk_order,
                                    const hanoi_options *options,
                                    bool *mask_out);

/** The same for whether each move may be made. */
hanoi_status hanoi_oracle_legal_mask(const hanoi_oracle *oracle,
                                     const uint8_t *positions,
                                     size_t rows,
                                     int disk_order,
                                     const hanoi_options *options,
                                     bool *mask_out);

/**
 * Every state's distance, by hanoi_state_index, or -1 where the goal is out of reach. A buffer that
 * is too small is left as it was, and asking for the size takes no search.
 */
hanoi_status hanoi_oracle_table(const hanoi_oracle *oracle,
                                const hanoi_options *options,
                                int32_t *buffer,
                                size_t capacity,
                                size_t *count_out);

/**
 * How many states lie 0, 1, 2 and more moves from the goal. Asking for the size first does the work
 * twice.
 */
hanoi_status hanoi_oracle_layers(const hanoi_oracle *oracle,
                                 const hanoi_options *options,
                                 uint64_t *buffer,
                                 size_t capacity,
                                 size_t *count_out);

/* ==============================================================================================
 * Generating puzzles
 * ============================================================================================== */

/**
 * A request for distinct, solvable puzzles. The same request gives the same puzzles in every
 * language, on every platform and in every release.
 *
 * Free it with hanoi_generator_free. Threads may share it while none of them changes it.
 */
typedef struct hanoi_generator hanoi_generator;

/** Makes a generator of puzzles at any distance but 0, with seed 0. `pegs` may be HANOI_AUTO. */
hanoi_status hanoi_generator_new(int disks,
                                 const char *rules,
                                 int pegs,
                                 hanoi_generator **generator_out);

/** Frees a generator. */
void hanoi_generator_free(hanoi_generator *generator);

/** Asks for distances from `least` to `most`, both included. For an exact one, give it twice. */
hanoi_status hanoi_generator_set_distance(hanoi_generator *generator,
                                          uint64_t least,
                                          uint64_t most);

/** The same at any size. */
hanoi_status hanoi_generator_set_distance_decimal(hanoi_generator *generator,
                                                  const char *least,
                                                  const char *most);

/** If true, asks only for puzzles whose largest disk must move. The default is false. */
hanoi_status hanoi_generator_set_all_disks(hanoi_generator *generator, bool all_disks);

/**
 * Gives every puzzle this goal: a peg ("B", "middle") for the tower on it, or a state ("3/2,1/").
 * A goal that does not suit the disks and pegs is refused when generating.
 */
hanoi_status hanoi_generator_set_goal(hanoi_generator *generator, const char *goal);

/** Sets the seed. */
hanoi_status hanoi_generator_set_seed(hanoi_generator *generator, uint64_t seed);

/** Adds a puzzle that must not be generated, to keep two sets apart. */
hanoi_status hanoi_generator_exclude(hanoi_generator *generator, const hanoi_puzzle *puzzle);

/**
 * Makes exactly `count` puzzles, or none. They go to the array `puzzles_out`, and each is yours to
 * free. Every call starts the same sequence afresh, so a larger count only adds to it.
 *
 * Unless it is NULL, the array `distances_out` receives their distances, which on four or more
 * pegs would take a search to find again; if one does not fit, the call gives HANOI_OVERFLOW.
 *
 * If fewer puzzles exist, it gives HANOI_INVALID_PUZZLE, and the message says how many do. If they
 * are too many to hold or too rare to find, it gives HANOI_LIMIT_EXCEEDED.
 */
hanoi_status hanoi_generator_generate(const hanoi_generator *generator,
                                      const hanoi_options *options,
                                      size_t count,
                                      hanoi_puzzle **puzzles_out,
                                      uint64_t *distances_out);

/* ==============================================================================================
 * Puzzles to and from other programs
 * ============================================================================================== */

/** Hears one key and its value, which last until it returns. Nonzero stops the run. */
typedef int (*hanoi_entry_fn)(void *user, const char *key, const char *value);

/**
 * Makes a puzzle from a row of `count` cells and their column names, as `hanoi batch` does. It
 * reads disks, pegs, rules, start, goal, peg_base and names. A value may be NULL or blank.
 */
hanoi_status hanoi_puzzle_from_dict(const char *const *keys,
                                    const char *const *values,
                                    size_t count,
                                    hanoi_puzzle **puzzle_out);

/**
 * Calls `on_entry` with `user` for disks, pegs, rules, start and goal, as `hanoi generate` writes
 * them. Gives HANOI_STOPPED if it returned nonzero.
 */
hanoi_status hanoi_puzzle_to_dict(const hanoi_puzzle *puzzle, hanoi_entry_fn on_entry, void *user);

/** The one PDDL domain: plain STRIPS, for any rules and pegs. */
hanoi_status hanoi_pddl_domain(char *buffer, size_t size, size_t *needed_out);

/** The puzzle as a problem of that domain. hanoi_puzzle_check reads its plans. */
hanoi_status hanoi_puzzle_to_pddl(const hanoi_puzzle *puzzle,
                                  char *buffer,
                                  size_t size,
                                  size_t *needed_out);

#ifdef __cplusplus
}
#endif

#endif /* HANOI_H */

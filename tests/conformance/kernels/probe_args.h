#ifndef CONFORMANCE_PROBE_ARGS_H
#define CONFORMANCE_PROBE_ARGS_H

#include <trivet/types.h>

#define LCG_FACTOR 1664525U
#define LCG_INCREMENT 1013904223U

typedef struct {
    uint32_t *y;
} visit_args;
typedef visit_args visit_items_args, visit_items_serial_args, visit_groups_args, describe_args;

typedef struct {
    uint32_t *y;
    tv_index pitch;
} visit_cells_args;
typedef visit_cells_args visit_cells_serial_args;

typedef struct {
    uint32_t *y;
    int32_t begin, end; /* each group has `end` words */
} visit_range_args;

typedef struct {
    uint32_t *y;
    int32_t steps;
} advance_args;

typedef struct {
    uint8_t small;
    tv_c64 aligned;
    uint16_t middle;
    tv_c32 pair;
    uint8_t filler[1984];
    double *y;
} echo_args;

typedef struct {
    const float *x;
    int32_t *fault;
} reject_negative_args;

typedef struct {
    const int32_t *x;
    int32_t *y;
    int32_t rounds;
} rotate_args;

/* One value of each type that the atomics take. */
typedef struct {
    int32_t i32;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} tally;

enum {
    TALLY_SUM,
    TALLY_MIN,
    TALLY_MAX,
    TALLY_KINDS
};

typedef struct {
    const tally *x;
    tally *totals;   /* [TALLY_KINDS], for each group in shared memory */
    tally *previous; /* [item][TALLY_KINDS]: what each atomic returned */
} tally_args;
typedef tally_args tally_on_device_args, tally_in_shared_args;

/* One value of each type that the collectives take. */
typedef struct {
    int32_t i32;
    float f32;
    int64_t i64;
    double f64;
} collected;

typedef struct {
    const collected *x;
    collected *y; /* [item][TALLY_KINDS] */
} collect_args;

#endif

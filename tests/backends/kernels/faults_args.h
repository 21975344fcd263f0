#ifndef TESTS_FAULTS_ARGS_H
#define TESTS_FAULTS_ARGS_H

#include <trivet/types.h>

typedef struct fault_args {
    float *y;
    bool is_planted;
} fault_args;

typedef fault_args rotate_args;
typedef fault_args race_harmlessly_args;
typedef fault_args sum_subgroup_args;
typedef fault_args diverge_args;

#endif

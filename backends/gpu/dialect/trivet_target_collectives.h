/* tv_group_sum, tv_group_min and tv_group_max: shuffles within subgroups, then shared memory. */
#ifndef TRIVET_TARGET_COLLECTIVES_H
#define TRIVET_TARGET_COLLECTIVES_H

#define TV_SUBGROUP_COUNT (TV_GROUP_SIZE / TV_SUBGROUP_SIZE)

typedef union tv_partial {
    int32_t as_tv_int32;
    int64_t as_tv_int64;
    float as_float;
    double as_double;
} tv_partial;

/* One array serves all collectives, as it comes out of the kernel's shared memory. */
TV_SHARED tv_partial tv_partials[TV_SUBGROUP_COUNT];

#ifdef TV_TARGET_CXX
#define TV_OVERLOAD(name, type) name
#define TV_COLLECT(name, value) name(value)
#else
#define TV_OVERLOAD(name, type) name##_##type
/* clang-format off */
#define TV_COLLECT(name, value)                                                                    \
    _Generic(value, int32_t: name##_tv_int32, int64_t: name##_tv_int64,                            \
             float: name##_float, double: name##_double)(value)
/* clang-format on */
#endif

/* Every item folds the partial results in the same order, so all get the same bits. */
#define TV_DEFINE_COLLECTIVE(name, type, combined)                                                 \
    TV_INLINE type TV_OVERLOAD(name, type)(type a)                                                 \
    {                                                                                              \
        for (int32_t distance = TV_SUBGROUP_SIZE / 2; distance > 0; distance /= 2) {               \
            const type b = tv_subgroup_shuffle(a, tv_subgroup_lane() ^ distance);                  \
            a = (combined);                                                                        \
        }                                                                                          \
        tv_barrier(); /* the last collective's partial results have been read */                   \
        if (tv_subgroup_lane() == 0)                                                               \
            tv_partials[threadIdx.x / TV_SUBGROUP_SIZE].as_##type = a;                             \
        tv_barrier();                                                                              \
        a = tv_partials[0].as_##type;                                                              \
        for (int32_t subgroup = 1; subgroup < TV_SUBGROUP_COUNT; subgroup++) {                     \
            const type b = tv_partials[subgroup].as_##type;                                        \
            a = (combined);                                                                        \
        }                                                                                          \
        return a;                                                                                  \
    }
#define TV_DEFINE_COLLECTIVES(type)                                                                \
    TV_DEFINE_COLLECTIVE(tv_collect_sum, type, a + b)                                              \
    TV_DEFINE_COLLECTIVE(tv_collect_min, type, b < a ? b : a)                                      \
    TV_DEFINE_COLLECTIVE(tv_collect_max, type, b > a ? b : a)

TV_DEFINE_COLLECTIVES(tv_int32)
TV_DEFINE_COLLECTIVES(tv_int64)
TV_DEFINE_COLLECTIVES(float)
TV_DEFINE_COLLECTIVES(double)

#define tv_group_sum(x) TV_COLLECT(tv_collect_sum, (x)[0])
#define tv_group_min(x) TV_COLLECT(tv_collect_min, (x)[0])
#define tv_group_max(x) TV_COLLECT(tv_collect_max, (x)[0])

#endif

/* The dialect's primitives under NVRTC and hipRTC, which compile C++. */
#ifndef TRIVET_TARGET_DEVICE_H
#define TRIVET_TARGET_DEVICE_H

#define TV_TARGET_CXX 1
#define restrict __restrict__
#define _Static_assert static_assert

#define TV_INLINE static __device__ __forceinline__
#define TV_CONSTANT static __device__ const
#define TV_SHARED __shared__
#define tv_barrier() __syncthreads()

#ifdef __AMDGCN__
#if defined(__AMDGCN_WAVEFRONT_SIZE) && __AMDGCN_WAVEFRONT_SIZE != TV_SUBGROUP_SIZE
#error "the backend and the compiler disagree on the width of a wave"
#endif
#define TV_ARGUMENTS const
#define tv_subgroup_shuffle(value, lane) __shfl(value, (lane) & (TV_SUBGROUP_SIZE - 1))
#define tv_subgroup_ballot(predicate) ((uint64_t)__ballot((predicate) != 0))
#else
/* Without __grid_constant__, taking the arguments' address makes every item copy them. */
#if __CUDA_ARCH__ >= 700
#define TV_ARGUMENTS const __grid_constant__
#else
#define TV_ARGUMENTS const
#endif
#define tv_subgroup_shuffle(value, lane) __shfl_sync(UINT32_MAX, value, lane)
#define tv_subgroup_ballot(predicate) ((uint64_t)__ballot_sync(UINT32_MAX, (predicate) != 0))
#endif
#define tv_ballot_count(ballot) ((int32_t)__popcll(ballot))

/* The driver tells a variable's size without a copy, so one stands for the arguments' size. */
#define TV_GPU_KERNEL(name, args)                                                                  \
    extern "C" {                                                                                   \
    __device__ char tv_args_##name[sizeof(name##_args)];                                           \
    }                                                                                              \
    extern "C" __global__ void __launch_bounds__(TV_GROUP_SIZE) tv_kernel_##name(                  \
        TV_ARGUMENTS name##_args args, const int64_t tv_row_count, const int64_t tv_column_count)

#define TV_DEFINE_ATOMIC(name, native, type, native_type)                                          \
    TV_INLINE type name(type *target, type value)                                                  \
    {                                                                                              \
        return (type)native((native_type *)target, (native_type)value);                            \
    }
#define TV_DEFINE_INTEGER_ATOMICS(name, native)                                                    \
    TV_DEFINE_ATOMIC(name, native, int32_t, int)                                                   \
    TV_DEFINE_ATOMIC(name, native, uint32_t, unsigned int)                                         \
    TV_DEFINE_ATOMIC(name, native, uint64_t, unsigned long long)

TV_DEFINE_INTEGER_ATOMICS(tv_atomic_add, atomicAdd)
TV_DEFINE_INTEGER_ATOMICS(tv_atomic_min, atomicMin)
TV_DEFINE_INTEGER_ATOMICS(tv_atomic_max, atomicMax)
TV_DEFINE_ATOMIC(tv_atomic_add, atomicAdd, float, float)
TV_DEFINE_ATOMIC(tv_atomic_add, atomicAdd, double, double)

#endif

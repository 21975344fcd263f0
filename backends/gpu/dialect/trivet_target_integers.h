/* What <stdint.h>, <stddef.h> and <stdbool.h> would give on the host, which is LP64. */
#ifndef TRIVET_TARGET_INTEGERS_H
#define TRIVET_TARGET_INTEGERS_H

/* Macros for the names, as some releases of hipRTC declare them already, and as other types. */
typedef signed char tv_int8;
typedef short tv_int16;
typedef int tv_int32;
typedef long tv_int64;
typedef unsigned char tv_uint8;
typedef unsigned short tv_uint16;
typedef unsigned int tv_uint32;
typedef unsigned long tv_uint64;
#define int8_t tv_int8
#define int16_t tv_int16
#define int32_t tv_int32
#define int64_t tv_int64
#define uint8_t tv_uint8
#define uint16_t tv_uint16
#define uint32_t tv_uint32
#define uint64_t tv_uint64
#define intptr_t tv_int64
#define uintptr_t tv_uint64
#define ptrdiff_t tv_int64
#define size_t tv_uint64

#define INT8_MAX 127
#define INT16_MAX 32767
#define INT32_MAX 2147483647
#define INT64_MAX 9223372036854775807L
#define INT8_MIN (-INT8_MAX - 1)
#define INT16_MIN (-INT16_MAX - 1)
#define INT32_MIN (-INT32_MAX - 1)
#define INT64_MIN (-INT64_MAX - 1)
#define UINT8_MAX 255
#define UINT16_MAX 65535
#define UINT32_MAX 4294967295U
#define UINT64_MAX 18446744073709551615UL
#define SIZE_MAX UINT64_MAX

#define INT32_C(value) value
#define INT64_C(value) value##L
#define UINT32_C(value) value##U
#define UINT64_C(value) value##UL

#ifndef __cplusplus
#define bool _Bool
#define true 1
#define false 0
#define NULL ((void *)0)
#elif !defined(NULL)
#define NULL nullptr
#endif

#endif

#include "numbers.h"

bool is_complex(tv_dtype dtype)
{
    return dtype == TV_COMPLEX64 || dtype == TV_COMPLEX128;
}

bool is_unsigned(tv_dtype dtype)
{
    return dtype == TV_UINT16 || dtype == TV_UINT32 || dtype == TV_UINT64;
}

bool is_integer(tv_dtype dtype)
{
    return is_unsigned(dtype) || dtype == TV_INT32 || dtype == TV_INT64;
}

long double get_scalar(const void *data, tv_dtype dtype, tv_index i)
{
    switch (dtype) {
    case TV_FLOAT32:
    case TV_COMPLEX64:
        return ((const float *)data)[i];
    case TV_INT32:
        return ((const int32_t *)data)[i];
    case TV_INT64:
        return ((const int64_t *)data)[i];
    case TV_UINT16:
        return ((const uint16_t *)data)[i];
    case TV_UINT32:
        return ((const uint32_t *)data)[i];
    case TV_UINT64:
        return ((const uint64_t *)data)[i];
    default:
        return ((const double *)data)[i];
    }
}

void set_scalar(void *data, tv_dtype dtype, tv_index i, long double value)
{
    switch (dtype) {
    case TV_FLOAT32:
    case TV_COMPLEX64:
        ((float *)data)[i] = (float)value;
        break;
    case TV_INT32:
        ((int32_t *)data)[i] = (int32_t)value;
        break;
    case TV_INT64:
        ((int64_t *)data)[i] = (int64_t)value;
        break;
    case TV_UINT16:
        ((uint16_t *)data)[i] = (uint16_t)value;
        break;
    case TV_UINT32:
        ((uint32_t *)data)[i] = (uint32_t)value;
        break;
    case TV_UINT64:
        ((uint64_t *)data)[i] = (uint64_t)value;
        break;
    default:
        ((double *)data)[i] = (double)value;
    }
}

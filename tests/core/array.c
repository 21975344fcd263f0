#include "support.h"

static double data[24];

Test(array, a_dense_view_is_row_major)
{
    tv_array array = tv_array_dense(data, NULL, TV_FLOAT64, 3, (tv_index[]){2, 3, 4});
    assert_ok(tv_array_check(&array, "a"));
    cr_expect(array.strides[0] == 12 && array.strides[1] == 4 && array.strides[2] == 1);
    cr_expect_eq(tv_array_count(&array), 24);
    cr_expect(tv_array_is_dense(&array));
    array.shape[1] = 2;
    cr_expect(!tv_array_is_dense(&array));
    array.shape[0] = 1;
    cr_expect(tv_array_is_dense(&array), "the stride of an axis of length 1 is never used");
}

Test(array, a_malformed_view_is_refused_by_name)
{
    const tv_index huge = INT64_C(1) << 32;
    const struct {
        tv_array array;
        tv_status status;
        const char *reason;
    } cases[] = {
        {tv_array_dense(data, NULL, 77, 0, NULL), TV_ERR_SHAPE, "a has the unknown type 77"},
        {tv_array_dense(data, NULL, TV_INT32, 9, (tv_index[9]){0}), TV_ERR_SHAPE, "a has rank 9"},
        {tv_array_dense(data, NULL, TV_INT32, 1, (tv_index[]){-1}), TV_ERR_SHAPE, "negative"},
        {tv_array_dense(data, NULL, TV_INT32, 2, (tv_index[]){huge, huge}), TV_ERR_SHAPE,
         "overflows"},
        {{data, NULL, TV_INT32, 1, {2}, {INT64_MIN}}, TV_ERR_SHAPE, "overflows"},
        {tv_array_dense(NULL, NULL, TV_INT32, 0, NULL), TV_ERR_ARGUMENT, "data of a is null"},
        {tv_array_dense((char *)data + 2, NULL, TV_INT32, 0, NULL), TV_ERR_ARGUMENT, "not aligned"},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++)
        expect_failure(tv_array_check(&cases[i].array, "a"), cases[i].status, cases[i].reason);
}

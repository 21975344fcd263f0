#include "draws.h"

#include "numbers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <trivet/host.h>

void fill_values(tv_rng *rng, tv_distribution distribution, double alpha, double beta,
                 tv_dtype dtype, void *values, tv_index count, tv_index offset)
{
    const tv_index size = tv_dtype_size(dtype);
    const tv_index bytes = (offset + count + 4) * size;
    char *host = host_zeros(bytes, 1);
    memcpy(host + offset * size, values, count * size);
    char *block = test_upload(host, bytes);
    const tv_array y = device_vector(block + offset * size, dtype, count);
    assert_ok(tv_rng_fill(test_stream(), rng, distribution, alpha, beta, &y));
    take_back(host, block, bytes);

    memcpy(values, host + offset * size, count * size);
    memset(host + offset * size, 0, count * size);
    cr_assert(memcmp(host, host + 1, bytes) == 0,
              "a fill of %" PRId64 " %s wrote outside its array", count, tv_dtype_name(dtype));
    free(host);
}

void *draw_values(tv_rng rng, tv_distribution distribution, tv_dtype dtype, tv_index count,
                  double mean)
{
    void *values = host_zeros(count, tv_dtype_size(dtype));
    for (tv_index i = 0; i < count; i++)
        set_scalar(values, dtype, i, mean);
    fill_values(&rng, distribution, 1, 0, dtype, values, count, 0);
    return values;
}

static tv_status find_vendor_rng(void *user_data, const tv_setting *setting)
{
    static const char prefix[] = "backend.";
    const char *backend = tv_device_get_info(test_device())->backend;
    if (strncmp(setting->section, prefix, strlen(prefix)) == 0 &&
        strcmp(setting->section + strlen(prefix), backend) == 0 && strcmp(setting->key, "rng") == 0)
        *(bool *)user_data = strcasecmp(setting->value, "vendor") == 0;
    return TV_OK;
}

void require_portable_rng(void)
{
    bool is_vendors = false;
    cr_assert_not_null(test_device());
    assert_ok(tv_setting_list(test_context(), find_vendor_rng, &is_vendors));
    if (is_vendors)
        cr_skip_test("rng = vendor has no known answers, and is held to statistics alone");
}

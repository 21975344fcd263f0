#include "budget.h"

#include "../api.h"
#include "products.h"
#include "reader.h"

#include <inttypes.h>

double budget_gigabytes(tv_index bytes)
{
    return (double)bytes / 1e9;
}

tv_status budget_estimate(const dataset *set, tv_device *device, budget *memory)
{
    tv_recon_memory plan = {.struct_size = sizeof plan};
    tv_memory_usage usage = {.struct_size = sizeof usage};
    TV_TRY(recon_api.estimate(device, &set->options, set->largest_box, &plan));
    TV_TRY(tv_memory_query(device, &usage));
    *memory = (budget){plan.device_bytes, usage.free_bytes, plan.grid_bytes};
    if (tv_device_get_info(device)->family == TV_FAMILY_HOST)
        memory->needed_bytes += reader_bytes(set, device) + products_bytes(set);
    return TV_OK;
}

tv_status budget_check(const dataset *set, const budget *memory)
{
    if (memory->needed_bytes <= memory->free_bytes)
        return TV_OK;
    const recon_job *job = set->job;
    const char *const remedies[] = {
        job->per_class ? "one --class at a time" : NULL,
        dataset_has_halves(set) ? job->remedies.no_halves : NULL,
        set->options.padding > 1 ? job->remedies.low_padding : NULL,
    };
    char advice[160] = "";
    for (size_t i = 0, used = 0; i < TV_COUNT(remedies); i++)
        if (remedies[i])
            used += (size_t)snprintf(advice + used, sizeof advice - used, "%s, ", remedies[i]);
    return tv_fail(TV_ERR_MEMORY,
                   "too little memory: box %" PRId64 " at padding %g needs %.3g GB, and %.3g GB "
                   "are free; try %s%sa coarser resolution limit",
                   set->options.box, set->options.padding, budget_gigabytes(memory->needed_bytes),
                   budget_gigabytes(memory->free_bytes), advice, *advice ? "or " : "");
}

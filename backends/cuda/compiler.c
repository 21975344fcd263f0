/* NVRTC, straight to a cubin so that the driver has nothing left to compile. For a card that NVRTC
 * does not know it gives the PTX of an older one, which the driver finishes. */
#include "gpu.h"
#include "release.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NVRTC_CALL(function, ...) check(nvrtc.function(__VA_ARGS__), #function)

static tv_status check(nvrtcResult result, const char *function)
{
    if (result == NVRTC_SUCCESS)
        return TV_OK;
    return tv_fail(result == NVRTC_ERROR_OUT_OF_MEMORY ? TV_ERR_MEMORY : TV_ERR_COMPILE, "%s: %s",
                   function, nvrtc.nvrtcGetErrorString(result));
}

/* Division and square roots are IEEE by default. Line information costs no speed, and lets
 * compute-sanitizer and the profilers name the author's file and line. */
static const char standard_option[] = "--std=c++17";
static const char lines_option[] = "--generate-line-info";
static const char plain_functions_option[] = "--device-as-default-execution-space";

static bool is_at_least_12_point(int least_minor)
{
    int major = 0;
    int minor = 0;
    return nvrtc.nvrtcVersion(&major, &minor) == NVRTC_SUCCESS &&
           (major > 12 || minor >= least_minor);
}

static const char *contraction_option(const vendor_job *job)
{
    return job->exact ? "--fmad=false" : "--fmad=true";
}

/* 0 unless the name is like sm_90 or sm_90a. */
static int capability_of(const char *architecture)
{
    if (strncmp(architecture, "sm_", strlen("sm_")) != 0)
        return 0;
    char *end = NULL;
    const long capability = strtol(architecture + strlen("sm_"), &end, 10);
    return capability > 0 && capability < 1000 && strlen(end) <= 1 ? (int)capability : 0;
}

tv_status vendor_subgroup_size(const char *architecture, int32_t *size)
{
    if (!capability_of(architecture))
        return tv_fail(TV_ERR_ARGUMENT, "%s is not a CUDA architecture, such as sm_90",
                       architecture);
    *size = 32;
    return TV_OK;
}

tv_status vendor_describe_compiler(const vendor_job *job, char **description)
{
    int major = 0;
    int minor = 0;
    int target = 0;
    TV_TRY(release_target(capability_of(job->architecture), &target));
    TV_TRY(NVRTC_CALL(nvrtcVersion, &major, &minor));
    if (asprintf(description, "NVRTC %d.%d %s %s %s %s", major, minor, standard_option,
                 lines_option, plain_functions_option, contraction_option(job)) < 0)
        return gpu_out_of_host_memory();
    return TV_OK;
}

static tv_status fail_with_log(nvrtcProgram program, nvrtcResult result)
{
    size_t size = 0;
    TV_TRY(NVRTC_CALL(nvrtcGetProgramLogSize, program, &size));
    char *log = calloc(1, size + 1);
    if (!log)
        return gpu_out_of_host_memory();
    nvrtc.nvrtcGetProgramLog(program, log);
    tv_fail(TV_ERR_COMPILE, "%s\n%s", nvrtc.nvrtcGetErrorString(result), log);
    free(log);
    return TV_ERR_COMPILE;
}

static tv_status compile(nvrtcProgram program, const vendor_job *job, int target, vendor_code *code)
{
    const bool is_known = target == capability_of(job->architecture);
    char architecture[64];
    if (is_known)
        snprintf(architecture, sizeof architecture, "--gpu-architecture=%s", job->architecture);
    else
        snprintf(architecture, sizeof architecture, "--gpu-architecture=compute_%d", target);
    /* The last two only save time: 12.4 can use several threads, and 12.9 has a cache of its own.
     */
    const char *const options[] = {architecture,
                                   standard_option,
                                   lines_option,
                                   plain_functions_option,
                                   contraction_option(job),
                                   "--split-compile=8",
                                   "--no-cache"};
    const int count = (int)TV_COUNT(options) - !is_at_least_12_point(4) - !is_at_least_12_point(9);
    const nvrtcResult result = nvrtc.nvrtcCompileProgram(program, count, options);
    if (result != NVRTC_SUCCESS)
        return fail_with_log(program, result);

    TV_TRY(is_known ? NVRTC_CALL(nvrtcGetCUBINSize, program, &code->size)
                    : NVRTC_CALL(nvrtcGetPTXSize, program, &code->size));
    code->bytes = malloc(code->size);
    if (!code->bytes)
        return gpu_out_of_host_memory();
    return is_known ? NVRTC_CALL(nvrtcGetCUBIN, program, code->bytes)
                    : NVRTC_CALL(nvrtcGetPTX, program, code->bytes);
}

tv_status vendor_compile(const vendor_job *job, vendor_code *code)
{
    nvrtcProgram program = NULL;
    int target = 0;
    TV_TRY(release_target(capability_of(job->architecture), &target));
    TV_TRY(NVRTC_CALL(nvrtcCreateProgram, &program, job->texts[0], job->names[0],
                      job->file_count - 1, (const char *const *)job->texts + 1,
                      (const char *const *)job->names + 1));
    const tv_status status = compile(program, job, target, code);
    nvrtc.nvrtcDestroyProgram(&program);
    return status;
}

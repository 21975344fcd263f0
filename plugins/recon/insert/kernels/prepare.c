/* Turns image transforms into flat slices. */
#include "insert/kernels/prepare_math.h"

/* The parts of the model that most data sets lack. Each is a constant where it is used, so that
 * every vectorised loop holds only what it needs. */
typedef struct extras {
    bool shaping; /* of the CTF: any envelope, scale or rule */
    bool aberrations, gain_or_arrays;
} extras;

typedef struct measurement {
    tv_c32 value; /* times the CTF, whether or not the image came so */
    float ctf, weight;
} measurement;

TV_INLINE measurement measure(const prepare_job *job, const image_optics *optics, tv_index at,
                              int32_t kx, int32_t ky, extras with)
{
    const aberration none = {0, 0};
    const aberration phases = with.aberrations ? aberration_at(optics, kx, ky, job->box) : none;
    const tv_c32 value =
        centred_value(job, optics, at, kx, ky, phases.odd, with.gain_or_arrays && optics->gain);
    const double phase = ctf_phase_at(optics, kx, ky) - phases.even;
    const float modelled =
        with.shaping ? ctf_from_phase(optics, job->rules, phase, envelope_at(optics, kx, ky))
        : job->rules.enabled ? phasor(phase).im
                             : 1.0f;
    const float ctf = with.gain_or_arrays && job->ctf ? job->ctf[at] : modelled;
    const float modulator = with.gain_or_arrays && job->modulators ? job->modulators[at] : 1.0f;
    const float factor = optics->premultiplied ? 1.0f : ctf;
    const measurement found = {tv_complex(value.re * factor, value.im * factor), ctf,
                               optics->weight * modulator};
    return found;
}

/* A CPU makes tiles instead. */
#if defined(TV_TARGET_GPU) && !defined(BLOBS)
TV_INLINE void prepare_row(const prepare_job *job, const image_optics *optics, tv_index image,
                           int32_t ky, extras with)
{
    const tv_index source = spectrum_row(job->box, image, ky);
    sample *const row = slice_row(job, image, ky);
    const int32_t columns = columns_of_row(job->layout, ky);
    const int32_t first_with_data = ky == 0; /* the mean is dropped, but its weight stays */
    TV_FOR_RANGE(kx, 0, columns) {
        const measurement m = measure(job, optics, source + kx, kx, ky, with);
        const double radius2 = quadratic_at(optics->magnified, kx, ky);
        const float weight = is_inserted(optics, job->box, kx, ky, radius2) ? m.weight : 0.0f;
        const float data_weight = kx >= first_with_data ? weight : 0.0f;
        store_sample(row + kx, m.value.re * data_weight, m.value.im * data_weight,
                     m.ctf * m.ctf * weight);
    }
}

TV_INLINE void prepare_band(const prepare_job *job, tv_index group, extras with)
{
    const row_band band = band_of(job, group, -job->layout.reach, 2 * job->layout.reach + 1);
    const image_optics optics = job->optics[band.image];
    for (int32_t ky = band.rows.first; ky <= band.rows.last; ky++)
        prepare_row(job, &optics, band.image, ky, with);
}

#ifndef FULL_MODEL
TV_KERNEL(prepare_plain, a)
{
    const extras nothing = {false, false, false};
    TV_FOR_GROUPS(group)
        prepare_band(&a.job, group, nothing);
}
#else
TV_KERNEL(prepare_full, a)
{
    const extras shaping = {true, false, false}, aberrations = {true, true, false},
                 everything = {true, true, true};
    TV_FOR_GROUPS(group) {
        const image_optics *const optics = &a.job.optics[(int32_t)group / a.job.groups_per_image];
        if (a.job.ctf || a.job.modulators || optics->gain)
            prepare_band(&a.job, group, everything);
        else if (optics->has_aberrations)
            prepare_band(&a.job, group, aberrations);
        else
            prepare_band(&a.job, group, shaping);
    }
}
#endif
#endif

#ifdef BLOBS
/* A `min_ctf` of 0 weighs by the squared CTF. Any other is Xmipp's rule: divide by the CTF, or
 * where it is small only flip the phase and weigh by its size. */
TV_INLINE void store_blob_sample(sample *to, measurement m, float min_ctf, bool inserted)
{
    const bool divides = (min_ctf > 0) & (tv_abs(m.ctf) >= min_ctf);
    const float undivided = min_ctf > 0 ? tv_abs(m.ctf) : m.ctf * m.ctf;
    const float factor = m.weight / (divides ? m.ctf * m.ctf : 1.0f);
    const float weight = m.weight * (divides ? 1.0f : undivided);
    store_sample(to, inserted ? m.value.re * factor : 0.0f, inserted ? m.value.im * factor : 0.0f,
                 inserted ? weight : 0.0f);
}

/* A gather reads without tests, so zeros follow the data for a margin's width. */
TV_INLINE void prepare_blob_row(const prepare_job *job, const image_optics *optics, tv_index image,
                                int32_t ky, float min_ctf, extras with)
{
    const slice_layout layout = job->layout;
    const tv_index source = spectrum_row(job->box, image, ky);
    sample *const row = slice_row(job, image, ky);
    const int32_t first = ky < 0; /* the rest of that column is a mirror image */
    const int32_t first_with_data = (ky == 0) & (min_ctf == 0); /* only Xmipp keeps the mean */
    const bool has_data = ky >= -layout.reach && ky <= layout.reach;
    const int32_t end = first + (has_data ? columns_of_row(layout, ky) : 0);
    TV_FOR_RANGE(kx, first, end) {
        const double radius2 = quadratic_at(optics->magnified, kx, ky);
        measurement m = measure(job, optics, source + kx, kx, ky, with);
        m.value = tv_complex(kx >= first_with_data ? m.value.re : 0.0f,
                             kx >= first_with_data ? m.value.im : 0.0f);
        store_blob_sample(row + kx, m, min_ctf,
                          is_inserted(optics, job->box, kx, ky, radius2) & (kx <= layout.reach));
    }
    const int32_t outer = (int32_t)tv_sqrt((float)layout.radius2) + layout.margin + 2;
    const int32_t last = last_column(layout.reach + layout.margin, outer * outer, ky);
    TV_FOR_RANGE(kx, end, tv_max(last, layout.margin) + 1)
        store_sample(row + kx, 0, 0, 0);
}

/* Fills the margin at kx <= 0 of the rows opposite a band's own. */
TV_INLINE void mirror_band(const prepare_job *job, row_band band)
{
    TV_FOR_RANGE_SERIAL(i, 0, PREPARE_ROWS * (job->layout.margin + 1)) {
        const int32_t kx = i / PREPARE_ROWS, ky = band.rows.first + i % PREPARE_ROWS;
        if (ky <= band.rows.last && (kx > 0 || ky > 0)) {
            const sample own = slice_row(job, band.image, ky)[kx];
            store_sample(slice_row(job, band.image, -ky) - kx, own.re, -own.im, own.weight);
        }
    }
}

TV_INLINE void prepare_blob_band(const prepare_job *job, tv_index group, float min_ctf, extras with)
{
    const int32_t edge = job->layout.reach + job->layout.margin;
    const row_band band = band_of(job, group, -edge, 2 * edge + 1);
    const image_optics optics = job->optics[band.image];
    for (int32_t ky = band.rows.first; ky <= band.rows.last; ky++)
        prepare_blob_row(job, &optics, band.image, ky, min_ctf, with);
    tv_barrier();
    mirror_band(job, band);
}

TV_KERNEL(prepare_plain_blob, a)
{
    const extras nothing = {false, false, false};
    TV_FOR_GROUPS(group)
        prepare_blob_band(&a.job, group, a.min_ctf, nothing);
}

TV_KERNEL(prepare_full_blob, a)
{
    const extras everything = {true, true, true}, no_aberrations = {true, false, true};
    TV_FOR_GROUPS(group) {
        if (a.job.optics[(int32_t)group / a.job.groups_per_image].has_aberrations)
            prepare_blob_band(&a.job, group, a.min_ctf, everything);
        else
            prepare_blob_band(&a.job, group, a.min_ctf, no_aberrations);
    }
}
#elif !defined(FULL_MODEL)
TV_KERNEL(find_bad_image, a)
{
    TV_FOR_EACH_SERIAL(image) {
        const tv_c32 mean = a.spectra[image * a.spectrum_size];
        if (!tv_is_finite(mean.re) || !tv_is_finite(mean.im))
            tv_atomic_min(a.bad_image, (uint64_t)(a.first_image + image));
    }
}
#endif

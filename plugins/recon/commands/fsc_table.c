#include "fsc_table.h"

#include "io/star_writer.h"

#include <math.h>
#include <trivet/plugin.h>

/* What RELION writes for shell 0, whose resolution is infinite. */
#define ORIGIN_ANGSTROM 999.0

double fsc_shell_angstrom(const fsc_curve *curve, tv_index shell)
{
    return shell > 0 ? (double)curve->box * curve->pixel_angstrom / (double)shell : INFINITY;
}

fsc_resolution fsc_resolution_at(const fsc_curve *curve, double threshold)
{
    fsc_resolution found = {.text = "none"};
    while (found.shell < curve->box / 2 && curve->shells[found.shell + 1] >= threshold)
        found.shell++;
    found.angstrom = fsc_shell_angstrom(curve, found.shell);
    found.at_nyquist = found.shell == curve->box / 2;
    if (found.shell > 0)
        snprintf(found.text, sizeof found.text, "%.2f A%s", found.angstrom,
                 found.at_nyquist ? " (Nyquist)" : "");
    return found;
}

void fsc_report_resolution(tv_context *context, const char *key, const fsc_curve *curve,
                           double threshold)
{
    const fsc_resolution found = fsc_resolution_at(curve, threshold);
    char note[64];
    snprintf(note, sizeof note, "%s_note", key);
    tv_report_number(context, key, found.shell > 0 ? round(100 * found.angstrom) / 100 : NAN, "A");
    if (found.at_nyquist || found.shell == 0)
        tv_report_text(context, note,
                       found.shell > 0 ? "the Nyquist limit" : "no shell correlates");
}

tv_status fsc_table_write(io_output *output, const fsc_curve *curve)
{
    /* relion_reconstruct reads the first of the two correlations, and plotting tools the other. */
    static const char *const labels[] = {
        "rlnSpectralIndex",           "rlnResolution",
        "rlnAngstromResolution",      "rlnGoldStandardFsc",
        "rlnFourierShellCorrelation",
    };
    io_star_writer writer = {.output = output};
    io_star_block(&writer, "fsc");
    io_star_loop(&writer, labels, TV_COUNT(labels));
    for (tv_index shell = 0; shell <= curve->box / 2; shell++) {
        const double angstrom = fsc_shell_angstrom(curve, shell);
        io_star_integer(&writer, shell);
        io_star_number(&writer, 1 / angstrom);
        io_star_number(&writer, shell > 0 ? angstrom : ORIGIN_ANGSTROM);
        io_star_number(&writer, curve->shells[shell]);
        io_star_number(&writer, curve->shells[shell]);
    }
    return io_star_end(&writer);
}

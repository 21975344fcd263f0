#include "builder.h"

#include "io/common.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

/* Radians end at 2 pi; programs round that, and add a quarter turn to change convention. */
#define MOST_RADIANS 8.0
#define LEAST_DEGREES 6.3
#define MOST_DEGREES 1000.0
#define MAX_WEIGHT 1e30
#define MAX_RESISTANCE_MPA 1e9

tv_status builder_on_line(const builder *b, tv_status status)
{
    return status == TV_OK ? TV_OK
                           : tv_fail_within(status, "%s, line %u", b->path, b->lines.number);
}

void builder_warn(builder *b, const char *format, ...)
{
    io_texture *texture = b->texture;
    if (texture->warning_count == IO_TEXTURE_MAX_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(texture->warnings[texture->warning_count++], sizeof *texture->warnings, format,
              arguments);
    va_end(arguments);
}

tv_status builder_add_phase(builder *b, int32_t number, phase **added)
{
    if (b->phase_count == MAX_PHASES)
        return tv_fail(TV_ERR_DATA, "there are more phases than the limit of %d", MAX_PHASES);
    *added = &b->phases[b->phase_count++];
    **added = (phase){.number = number};
    return TV_OK;
}

void phase_set_name(phase *p, io_text name)
{
    snprintf(p->name, sizeof p->name, "%.*s", (int)name.length, name.start);
}

phase *builder_find_phase(builder *b, int32_t number)
{
    for (phase *p = b->phases; p < b->phases + b->phase_count; p++)
        if (p->number == number)
            return p;
    return NULL;
}

static bool is_called(const phase *p, const char *word)
{
    char number[16];
    snprintf(number, sizeof number, "%d", p->number);
    return strcmp(word, number) == 0 || io_text_is((io_text){p->name, strlen(p->name)}, word);
}

bool builder_wants(builder *b, phase *p)
{
    if (p->count++ == 0)
        p->chosen = b->options->phase ? is_called(p, b->options->phase) : !b->kept;
    if (p->chosen)
        b->kept = p;
    else
        b->texture->of_other_phases++;
    return p->chosen;
}

void builder_note_angles(builder *b, const double angles[3])
{
    for (int c = 0; c < 3; c++)
        if (fabs(angles[c]) > b->largest_angle) {
            b->largest_angle = fabs(angles[c]);
            b->largest_angle_line = b->lines.number;
        }
}

tv_status builder_add(builder *b, const double orientation[4], double weight, double resistance)
{
    if (b->largest_angle > MOST_DEGREES)
        return tv_fail(TV_ERR_DATA, "%g is too large for an Euler angle", b->largest_angle);
    if (weight < 0 || weight > MAX_WEIGHT)
        return tv_fail(TV_ERR_DATA, "the weight is %g; it must not be negative, nor above %g",
                       weight, MAX_WEIGHT);
    if (resistance < 0 || resistance > MAX_RESISTANCE_MPA)
        return tv_fail(TV_ERR_DATA, "the resistance is %g MPa; it must be from 0 to %g", resistance,
                       MAX_RESISTANCE_MPA);
    io_texture *texture = b->texture;
    if (texture->count == 0) {
        b->first_weight = (float)weight;
        texture->weighted = b->options->densities;
    }
    texture->weighted |= (float)weight != b->first_weight;
    const tv_team *team = b->options->team;
    const tv_index number = texture->count++;
    if (team && number % team->size != team->rank)
        return TV_OK;
    TV_TRY(io_reserve(&texture->crystals, &b->capacity, (size_t)texture->share + 1,
                      sizeof(tv_crystal)));
    tv_crystal *crystal = &texture->crystals[texture->share++];
    for (int c = 0; c < 4; c++)
        crystal->orientation[c] = (float)orientation[c];
    crystal->weight = (float)weight;
    crystal->resistance_mpa = (float)resistance;
    return TV_OK;
}

static tv_status fail_with_phases(const builder *b, const char *problem)
{
    char list[512] = "";
    for (const phase *p = b->phases; p < b->phases + b->phase_count; p++) {
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%d (%s%s%" PRId64 " points)", used ? ", " : "",
                 p->number, p->name, *p->name ? ", " : "", p->count);
    }
    return tv_fail(TV_ERR_DATA, "%s %s; choose one with --phase: %s", b->path, problem, list);
}

static tv_status check_choice(builder *b)
{
    const io_texture *texture = b->texture;
    if (texture->count == 0 && texture->of_other_phases == 0)
        return tv_fail(TV_ERR_DATA, "%s has no %s", b->path,
                       texture->unindexed ? "indexed points" : "orientations");
    if (texture->count == 0)
        return fail_with_phases(b, "has no points of that phase");
    if (!b->options->phase && texture->of_other_phases > 0)
        return fail_with_phases(b, "has several phases");
    if (b->options->phase && b->phase_count == 0 && strcmp(b->options->phase, "1") != 0)
        return tv_fail(TV_ERR_ARGUMENT, "%s names no phases; leave out --phase", b->path);
    if (b->options->block > 1 && texture->format != IO_TEXTURE_VPSC)
        return tv_fail(TV_ERR_ARGUMENT, "%s has no blocks; leave out --block", b->path);
    if (b->kept && b->kept->other_lattice)
        builder_warn(b, "phase %d (%s) is not face-centred cubic, but is treated so",
                     b->kept->number, b->kept->name);
    return TV_OK;
}

static tv_status settle_unit(builder *b)
{
    io_angle_unit *unit = &b->texture->unit;
    const io_angle_unit asked = b->options->unit;
    if (asked != IO_UNIT_AUTO && *unit != IO_UNIT_AUTO && asked != *unit)
        builder_warn(b, "the file implies %s, but is read in %s as asked",
                     io_angle_unit_names[*unit], io_angle_unit_names[asked]);
    if (asked != IO_UNIT_AUTO)
        *unit = asked;

    const double largest = b->largest_angle;
    if (*unit == IO_UNIT_AUTO && largest > 0 && largest <= MOST_RADIANS)
        return tv_fail(TV_ERR_DATA,
                       "%s, line %u: the unit is unknown, and the largest angle, %g, could be in "
                       "degrees or radians; give --unit degrees or --unit radians",
                       b->path, b->largest_angle_line, largest);
    if (*unit == IO_RADIANS && largest > MOST_RADIANS)
        return tv_fail(TV_ERR_DATA,
                       "%s, line %u: an angle of %g is far beyond 2 pi, so not in radians; if they "
                       "are degrees, give --unit degrees",
                       b->path, b->largest_angle_line, largest);
    if (*unit == IO_UNIT_AUTO && largest > 0)
        builder_warn(b, "no unit is stated; taking degrees, as line %u has an angle of %g",
                     b->largest_angle_line, largest);
    if (*unit == IO_DEGREES && largest > 0 && largest < LEAST_DEGREES)
        builder_warn(b, "all angles are below %g degrees; if they are radians, give --unit radians",
                     LEAST_DEGREES);
    if (*unit == IO_UNIT_AUTO)
        *unit = IO_DEGREES;
    return TV_OK;
}

static void bunge_quaternion(double phi1, double tilt, double phi2, double radians, double q[4])
{
    const double half = radians / 2;
    q[0] = cos(half * tilt) * cos(half * (phi1 + phi2));
    q[1] = sin(half * tilt) * cos(half * (phi1 - phi2));
    q[2] = sin(half * tilt) * sin(half * (phi1 - phi2));
    q[3] = cos(half * tilt) * sin(half * (phi1 + phi2));
}

static void orient(const builder *b)
{
    const io_texture *texture = b->texture;
    const double *sample = b->options->sample_deg;
    const double radians = texture->unit == IO_DEGREES ? TV_PI / 180 : 1;
    double s[4];
    bunge_quaternion(sample[0], sample[1], sample[2], TV_PI / 180, s);
    for (tv_index n = 0; n < texture->share; n++) {
        tv_crystal *crystal = &texture->crystals[n];
        float *o = crystal->orientation;
        double q[4] = {o[0], o[1], o[2], o[3]};
        if (texture->unit != IO_UNIT_AUTO)
            bunge_quaternion(o[0], o[1], o[2], radians, q);
        if (b->options->densities)
            crystal->weight *= (float)(2 * hypot(q[0], q[3]) * hypot(q[1], q[2])); /* sin Phi */
        o[0] = (float)(s[0] * q[0] - s[1] * q[1] - s[2] * q[2] - s[3] * q[3]);
        for (int k = 0; k < 3; k++) {
            const int i = 1 + (k + 1) % 3, j = 1 + (k + 2) % 3;
            o[1 + k] = (float)(s[0] * q[1 + k] + s[1 + k] * q[0] + s[i] * q[j] - s[j] * q[i]);
        }
    }
}

static tv_status normalise_weights(const builder *b)
{
    io_texture *texture = b->texture;
    double total = 0;
    for (tv_index i = 0; i < texture->share; i++)
        total += texture->crystals[i].weight;
    const tv_array sum = tv_array_dense(&total, NULL, TV_FLOAT64, 0, NULL);
    TV_TRY(tv_team_sum(b->options->team, NULL, &sum));
    if (total == 0)
        return builder_on_line(b, tv_fail(TV_ERR_DATA, "the weights add up to zero"));
    /* Rounded, so that the order of the sum leaves no trace in the weights. */
    int exponent;
    const float fraction = (float)frexp(total, &exponent);
    total = ldexp(fraction, exponent);
    for (tv_index i = 0; i < texture->share; i++)
        texture->crystals[i].weight = (float)(texture->crystals[i].weight / total);
    return TV_OK;
}

tv_status builder_finish(builder *b)
{
    TV_TRY(check_choice(b));
    if (b->texture->format != IO_TEXTURE_DAMASK)
        TV_TRY(settle_unit(b));
    orient(b);
    return normalise_weights(b);
}

#include "fixtures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct __attribute__((packed)) image_record {
    uint64_t uid;
    char path[9];
    uint32_t index, shape[2];
    float pixel, sign, voltage, cs, contrast, defocus[2], angle, phase, tilt[2], trefoil[2];
} image_record;

static const char image_fields[] =
    "('uid', '<u8'), ('blob/path', '|S9'), ('blob/idx', '<u4'), ('blob/shape', '<u4', (2,)), "
    "('blob/psize_A', '<f4'), ('blob/sign', '<f4'), ('ctf/accel_kv', '<f4'), ('ctf/cs_mm', '<f4'), "
    "('ctf/amp_contrast', '<f4'), ('ctf/df1_A', '<f4'), ('ctf/df2_A', '<f4'), "
    "('ctf/df_angle_rad', '<f4'), ('ctf/phase_shift_rad', '<f4'), ('ctf/tilt_A', '<f4', (2,)), "
    "('ctf/trefoil_A', '<f4', (2,))";

/* The uids differ in a bit that a double would lose. */
#define UID(n) (0xf000000000000000 + (n))

static const image_record images[] = {
    {UID(1), ">a.mrc", 0, {64, 64}, 2, -1, 300, 2, 0.125F, {9000, 8000}, 1, 0.5F, {0}, {0}},
    {UID(2), "full.mrcs", 7, {64, 64}, 2, 1, 300, 2, 0.125F, {7000, 6000}, 0, 0, {2e4F, 0}, {0}},
};

typedef struct __attribute__((packed)) pose_record {
    uint64_t uid;
    double pose[3];
    float shift[2], pixel;
    uint8_t split;
    int16_t class_index;
} pose_record;

static const char pose_fields[] =
    "('uid', '<u8'), ('alignments3D/pose', '<f8', (3,)), ('alignments3D/shift', '<f4', (2,)), "
    "('alignments3D/psize_A', '<f4'), ('alignments3D/split', '|u1'), ('alignments3D/class', '<i2')";

static const pose_record poses[] = {
    {UID(2), {0, 0.5, 0}, {1, -2}, 5, 1, 3},
    {UID(1), {0}, {0}, 5, 0, 0},
};

static const char *write_npy(const char *name, int version, const char *fields, const void *records,
                             size_t record_size, size_t count)
{
    const char *header = test_format(
        "{'descr': [%s], 'fortran_order': False, 'shape': (%zu,), }   \n", fields, count);
    const uint32_t length = (uint32_t)strlen(header);
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    fprintf(stream, "\x93NUMPY%c%c", version, 0);
    fwrite(&length, version == 1 ? 2 : 4, 1, stream);
    fputs(header, stream);
    fwrite(records, record_size, count, stream);
    fclose(stream);
    return test_write(name, test_keep(bytes), size);
}

static const char *write_images(const char *name, const image_record *records, size_t count)
{
    return write_npy(name, 1, image_fields, records, sizeof *records, count);
}

static const char *write_poses(const pose_record *records, size_t count)
{
    return write_npy("poses.cs", 1, pose_fields, records, sizeof *records, count);
}

static io_particles_options passing(const char *path)
{
    const char **list = test_keep(calloc(2, sizeof *list));
    list[0] = path;
    return (io_particles_options){.passthrough = list};
}

Test(cryosparc, files_of_each_version_are_joined_on_uid_and_converted)
{
    for (int version = 1; version <= 3; version++) {
        const io_particles_options options =
            passing(write_npy("images.cs", version, image_fields, images, sizeof *images, 2));
        const io_particles *set = read_set(write_poses(poses, 2), &options);
        assert_ok(io_particles_require(set, true));
        const io_particle *rows = set->rows;
        cr_expect_str_eq(set->stacks[rows[0].stack], "full.mrcs");
        cr_expect_str_eq(set->stacks[rows[1].stack], "a.mrc");
        cr_expect(rows[0].image == 7 && rows[0].half == 2 && rows[0].class_number == 4);
        cr_expect(rows[1].image == 0 && rows[1].half == 1 && rows[1].source == 2);
        const tv_recon_particle *a = &rows[0].particle, *b = &rows[1].particle;
        cr_expect(a->origin_angstrom[0] == 5 && a->origin_angstrom[1] == -10);
        cr_expect(a->image_scale == -1 && b->image_scale == 1 && b->ctf_scale == 1);
        cr_expect(a->defocus_u_angstrom == 7000 && b->defocus_v_angstrom == 8000);
        expect_near(b->defocus_angle_deg, 57.29578, 1e-5);
        expect_near(b->phase_shift_deg, 28.64789, 1e-5);
        expect_near(optics_of(set, 0)->beam_tilt_mrad[0], 1, 1e-6);
        cr_expect(set->pixel_angstrom == 2 && optics_of(set, 1)->box == 64);
        cr_expect_str_empty(logged());
    }
}

static void turn(double *point, int from, int to, double degrees)
{
    const double c = cos(degrees * TV_PI / 180), s = sin(degrees * TV_PI / 180), a = point[from];
    point[from] = c * a + s * point[to];
    point[to] = c * point[to] - s * a;
}

Test(cryosparc, the_angles_give_the_transpose_of_rodrigues_rotation)
{
    enum {
        COUNT = 200
    };
    pose_record records[COUNT] = {{.pose = {0, 0, 0}},
                                  {.pose = {0, 0, 2}},
                                  {.pose = {TV_PI, 0, 0}},
                                  {.pose = {1e-9, 0, 1}},
                                  {.pose = {0, -7, 0}}};
    uint64_t seed = 4;
    for (int i = 5 * 3; i < COUNT * 3; i++)
        records[i / 3].pose[i % 3] = 2 * test_normal(&seed);
    const io_particles *set = read_set(write_poses(records, COUNT), NULL);
    for (int i = 0; i < COUNT * 3; i++) {
        const double v[] = {records[i / 3].pose[0], records[i / 3].pose[1], records[i / 3].pose[2]};
        const double angle = fmax(hypot(hypot(v[0], v[1]), v[2]), 1e-30);
        const tv_recon_particle *particle = &set->rows[i / 3].particle;
        double axis[3] = {0}, image[3] = {0};
        axis[i % 3] = image[i % 3] = 1;
        turn(image, 0, 1, particle->rot_deg);
        turn(image, 2, 0, particle->tilt_deg);
        turn(image, 0, 1, particle->psi_deg);
        for (int k = 0; k < 3; k++) {
            const double cross =
                v[(k + 1) % 3] * axis[(k + 2) % 3] - v[(k + 2) % 3] * axis[(k + 1) % 3];
            expect_near(image[k],
                        axis[k] * cos(angle) - cross * sin(angle) / angle +
                            v[k] * v[i % 3] * (1 - cos(angle)) / (angle * angle),
                        1e-12);
        }
    }
}

Test(cryosparc, a_sibling_passthrough_file_is_used_only_if_it_alone_fits)
{
    const char *path = write_poses(poses, 2);
    write_images("J1_passthrough_other.cs", images, 1);
    test_write_text("J1_passthrough_broken.cs", "junk");
    expect_failure(io_particles_require(read_set(path, NULL), false), TV_ERR_DATA,
                   "it lacks blob/path. If its job wrote a passthrough file");
    write_images("J1_passthrough_particles.cs", images, 2);
    assert_ok(io_particles_require(read_set(path, NULL), true));
    cr_expect(strstr(logged(), "J1_passthrough_particles.cs"));
    write_images("J2_passthrough_particles.cs", images, 2);
    expect_failure(io_particles_require(read_set(path, NULL), false), TV_ERR_DATA,
                   "would each fit");
}

Test(cryosparc, the_main_file_wins_and_each_uid_needs_one_partner)
{
    image_record others[] = {images[1], images[0], images[0]};
    others[1].index = 99;
    const char *path = write_images("main.cs", images, 2);
    const io_particles_options options = passing(write_images("more.cs", others, 2));
    cr_expect_eq(read_set(path, &options)->rows[0].image, 0);
    write_images("more.cs", others, 1);
    expect_failure(try_set(path, &options), TV_ERR_DATA, "no record with uid 17293822569102704641");
    write_images("more.cs", others, 3);
    expect_failure(try_set(path, &options), TV_ERR_DATA, "more than one record with uid");
    expect_failure(try_set(test_write_text("a.star", ""), &options), TV_ERR_ARGUMENT,
                   "go with a .cs");
}

Test(cryosparc, an_ab_initio_particle_takes_the_pose_of_its_likeliest_class)
{
    static const char fields[] =
        "('alignments_class_0/pose', '<f4', (3,)), ('alignments_class_0/class_posterior', '<f4'), "
        "('alignments_class_1/pose', '<f4', (3,)), ('alignments_class_1/class_posterior', '<f4')";
    static const float records[2][8] = {{0, 1, 0, 0.75F, 0, 2, 0, 0.25F},
                                        {0, 1, 0, 0.25F, 0, 2, 0, 0.75F}};
    const io_particles *set =
        read_set(write_npy("a.cs", 1, fields, records, sizeof *records, 2), NULL);
    for (int i = 0; i < 2; i++) {
        cr_expect_eq(set->rows[i].class_number, i + 1);
        expect_near(set->rows[i].particle.tilt_deg, (i + 1) * 180 / TV_PI, 1e-9);
    }
}

Test(cryosparc, big_endian_numbers_and_padding_are_read)
{
    const char *path = write_npy("a.cs", 1, "('', '|V3'), ('ctf/df1_A', '>f4'), ('note', '<U1')",
                                 "xxx\x46\x1c\x40\x00yyyy", 11, 1);
    cr_expect_eq(read_set(path, NULL)->rows->particle.defocus_u_angstrom, 10000);
}

Test(cryosparc, bad_values_are_refused_and_unused_aberrations_are_announced)
{
    image_record records[] = {images[0], images[1]};
    records[1].trefoil[1] = 3;
    read_set(write_images("a.cs", records, 2), NULL);
    cr_expect(strstr(logged(), "non-zero ctf/trefoil_A"));
    records[1].shape[1] = 32;
    expect_failure(try_set(write_images("a.cs", records, 2), NULL), TV_ERR_DATA,
                   "record 2: blob/shape is 64 x 32");
    records[0].defocus[0] = NAN;
    expect_failure(try_set(write_images("a.cs", records, 2), NULL), TV_ERR_DATA,
                   "a.cs, record 1: ctf/df1_A is not a finite number");
}

Test(cryosparc, a_bad_header_is_refused_before_allocating)
{
    static const struct {
        const char *fields;
        tv_status status;
        const char *message;
    } cases[] = {
        {"('blob/path', '|O')", TV_ERR_UNSUPPORTED, "blob/path holds Python objects"},
        {"('blob/path', '<U1')", TV_ERR_DATA, "should be a byte string"},
        {"('alignments3D/pose', '<f4', (2,))", TV_ERR_DATA, "should hold 3 numbers, not 2"},
        {"('a', [('b', '<f4')])", TV_ERR_DATA, "not that of a list of records"},
        {"('a', '<f4', (4294967296, 4294967296))", TV_ERR_DATA, "longer than the limit"},
        {"('a', '|S9')", TV_ERR_DATA, "promises 1 records, but it holds 0"},
        {"", TV_ERR_DATA, "not that of a list of records"},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++)
        expect_failure(try_set(write_npy("a.cs", 1, cases[i].fields, "12345678", 8, 1), NULL),
                       cases[i].status, cases[i].message);
    expect_failure(try_set(write_npy("a.cs", 4, "", "", 1, 1), NULL), TV_ERR_DATA,
                   "version 1, 2 or 3");
    expect_failure(try_set(test_write("a.cs", "\x93NUMPY\2\0\xff\xff\xff\xff", 12), NULL),
                   TV_ERR_DATA, "header longer than the limit");
    expect_failure(try_set(write_npy("a.cs", 1, "('a', '|u1')", "", 0, 1000000000000), NULL),
                   TV_ERR_DATA, "truncated");
}

Test(cryosparc, any_damage_gives_a_set_or_a_refusal)
{
    size_t size;
    const char *path = write_images("a.cs", images, 2);
    const char *whole = test_read(path, &size);
    char *bytes = test_keep(malloc(size));
    uint64_t seed = 5;
    for (size_t i = 0; i < 3000; i++) {
        memcpy(bytes, whole, size);
        bytes[(size_t)(test_uniform(&seed) * (double)size)] =
            (char)(int)(256 * test_uniform(&seed));
        test_write("a.cs", bytes, i < size ? i : size);
        const tv_status status = try_set(path, NULL);
        cr_assert(status == TV_OK ? i >= size : strstr(tv_last_error(), path) != NULL, "case %zu",
                  i);
    }
}

/* Runs the plugin's commands on the configured backend, and compares them with known answers. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <trivet/host.h>

typedef struct {
    const char *command;
    tv_argument arguments[8];
    const char *key; /* of the number that the command reports */
    double wanted, tolerance;
} test_case;

static const test_case cases[] = {
    /* A whole cycle's root mean square is amplitude / sqrt(2), here to a float's precision. */
    {"wave", {{"samples", "3"}}, "rms", 0.70710678, 1e-6},
    {"wave", {{"samples", "10007"}, {"amplitude", "4"}}, "rms", 2.82842712, 4e-6},
};

typedef struct {
    const char *key;
    double number;
} reading;

static void read_fact(void *user_data, const tv_fact *fact)
{
    reading *found = user_data;
    if (strcmp(fact->key, found->key) == 0)
        found->number = fact->number;
}

static tv_status run_case(const test_case *test, reading *found)
{
    const tv_context_options options = {
        .struct_size = sizeof options, .user_data = found, .report = read_fact};
    size_t count = 0;
    while (count < TV_COUNT(test->arguments) && test->arguments[count].name)
        count++;
    tv_context *context = NULL;
    TV_TRY(tv_context_create(&options, &context));
    const tv_status status =
        tv_command_run(context, "example", test->command, test->arguments, count);
    tv_context_destroy(context);
    return status;
}

int main(void)
{
    int exit_code = EXIT_SUCCESS;
    for (const test_case *test = cases; test < cases + TV_COUNT(cases); test++) {
        reading found = {test->key, NAN};
        const tv_status status = run_case(test, &found);
        if (status != TV_OK) {
            fprintf(stderr, "%s: %s\n", test->command, tv_last_error());
            /* CTest shows TV_ERR_UNAVAILABLE from a GPU backend as a skip. */
            return test == cases && status == TV_ERR_UNAVAILABLE ? (int)status : EXIT_FAILURE;
        }
        const bool right = fabs(found.number - test->wanted) <= test->tolerance;
        printf("%s: %s: %s is %.9g, wanted %.9g within %g\n", right ? "ok" : "WRONG", test->command,
               test->key, found.number, test->wanted, test->tolerance);
        if (!right)
            exit_code = EXIT_FAILURE;
    }
    return exit_code;
}

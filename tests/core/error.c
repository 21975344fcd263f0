#include "support.h"

#include <pthread.h>
#include <string.h>

Test(error, each_layer_adds_its_context_to_a_message_of_any_length)
{
    const char *log = test_format("%0100000d", 1);
    cr_expect_eq(tv_fail(TV_ERR_COMPILE, "%s", log), TV_ERR_COMPILE);
    cr_expect_eq(tv_fail_within(TV_ERR_COMPILE, "kernel %d", 3), TV_ERR_COMPILE);
    cr_expect_eq(tv_fail_within(TV_OK, "ignored"), TV_OK);
    tv_fail(TV_ERR_COMPILE, "%s!", tv_last_error());
    cr_expect(strcmp(tv_last_error(), test_format("kernel 3: %s!", log)) == 0);
}

static void *fail_elsewhere(void *started_clean)
{
    *(bool *)started_clean = !*tv_last_error();
    tv_fail(TV_ERR_IO, "theirs");
    return NULL;
}

Test(error, each_thread_has_its_own_message)
{
    tv_fail(TV_ERR_IO, "ours");
    pthread_t thread;
    bool started_clean = false;
    cr_assert_eq(pthread_create(&thread, NULL, fail_elsewhere, &started_clean), 0);
    pthread_join(thread, NULL);
    cr_expect(started_clean);
    cr_expect_str_eq(tv_last_error(), "ours");
}

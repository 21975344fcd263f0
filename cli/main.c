#include "console.h"
#include "invocation.h"

int main(int argc, char **argv)
{
    console_reserve_streams();
    return console_close(invocation_run(argc, argv, NULL));
}

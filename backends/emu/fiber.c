#include "fiber.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    STACK_BYTES = 256 << 10
};

#ifdef __x86_64__

/* swapcontext makes a system call, which costs many times what a barrier may. */
typedef struct context {
    void *stack_pointer;
} context;

/* A call leaves only these registers to the callee. */
void emu_switch_context(context *from, context *to);
__asm__(".pushsection .text\n"
        "emu_switch_context:\n"
        "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rdi); mov (%rsi), %rsp\n"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
        "ret\n"
        ".popsection");

static void make_context(context *made, char *stack, void (*body)(void))
{
    enum {
        SAVED_REGISTERS = 6,
        CACHE_LINE = 64,
        CACHE_SETS = 64
    };
    /* Stagger the stacks, or all their tops would compete for one cache set. */
    static size_t stagger;
    stagger = (stagger + 5) % CACHE_SETS;

    /* As a call would leave it: the return address, here null, is just below a multiple of 16. */
    uintptr_t *top = (uintptr_t *)(stack + STACK_BYTES - stagger * CACHE_LINE);
    top[-2] = (uintptr_t)body;
    made->stack_pointer = top - 2 - SAVED_REGISTERS;
}

#else

#include <ucontext.h>

typedef ucontext_t context;
#define emu_switch_context swapcontext

static void make_context(context *made, char *stack, void (*body)(void))
{
    getcontext(made);
    made->uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
    makecontext(made, body, 0);
}

#endif

#ifdef TV_CHECKS_THREADS
#include <sanitizer/tsan_interface.h>
#define FOR_SANITIZER(statement) statement
#else
#define FOR_SANITIZER(statement)
#endif

struct fiber {
    context own, caller;
    void *own_identity, *caller_identity;
    char *mapping;
    size_t mapping_bytes;
};

fiber *fiber_create(void (*body)(void))
{
    fiber *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    const size_t guard_bytes = (size_t)getpagesize();
    self->mapping_bytes = guard_bytes + STACK_BYTES;
    self->mapping = mmap(NULL, self->mapping_bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (self->mapping == MAP_FAILED) {
        free(self);
        return NULL;
    }
    mprotect(self->mapping, guard_bytes, PROT_NONE);
    make_context(&self->own, self->mapping + guard_bytes, body);
    FOR_SANITIZER(self->own_identity = __tsan_create_fiber(0));
    return self;
}

void fiber_destroy(fiber *self)
{
    if (!self)
        return;
    FOR_SANITIZER(__tsan_destroy_fiber(self->own_identity));
    munmap(self->mapping, self->mapping_bytes);
    free(self);
}

void fiber_resume(fiber *self)
{
    FOR_SANITIZER(self->caller_identity = __tsan_get_current_fiber());
    FOR_SANITIZER(__tsan_switch_to_fiber(self->own_identity, __tsan_switch_to_fiber_no_sync));
    emu_switch_context(&self->caller, &self->own);
}

void fiber_yield(fiber *self)
{
    FOR_SANITIZER(__tsan_switch_to_fiber(self->caller_identity, __tsan_switch_to_fiber_no_sync));
    emu_switch_context(&self->own, &self->caller);
}

void fiber_publish(void *channel)
{
    (void)channel;
    FOR_SANITIZER(__tsan_release(channel));
}

void fiber_observe(void *channel)
{
    (void)channel;
    FOR_SANITIZER(__tsan_acquire(channel));
}

/* The state of a host thread that arithmetic and the C library depend on.
 *
 * The program that embeds wavec may round another way, flush denormals, trap on exceptions or use
 * any locale.  job_run() puts that state aside, so all of wavec's work sees the C defaults.
 */
#ifndef WAVEC_BASE_HOST_H
#define WAVEC_BASE_HOST_H

#include <fenv.h>
#include <locale.h>

typedef struct {
    fenv_t floats;
    locale_t locale;
} HostState;

/* Gives the thread the default state, and returns the one that it had. */
static inline HostState host_use_defaults(void)
{
    HostState before;
    fegetenv(&before.floats);
    fesetenv(FE_DFL_ENV);
    /* The C locale is built in: making it allocates nothing, and it need not be freed. */
    before.locale = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    return before;
}

static inline void host_restore(const HostState *state)
{
    uselocale(state->locale);
    fesetenv(&state->floats);
}

#endif

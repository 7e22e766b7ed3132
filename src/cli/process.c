/* Running other programs, and finding the files that are installed beside the command. */
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"

static pid_t child;

const char *cli_own_folder(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    if (!path)
        cli_fail(WAVEC_REFUSED, "cannot find the command's own folder: %s", strerror(errno));
    *strrchr(path, '/') = '\0';
    return path;
}

/* The terminal sends its own signals to the program as well. */
static void forward(int number, siginfo_t *signal, void *context)
{
    (void)context;
    if (child && signal->si_code != SI_KERNEL)
        kill(child, number);
}

int cli_run_program(char *const *words)
{
    static const int forwarded[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_sigaction = forward, .sa_flags = SA_SIGINFO | SA_RESTART},
                     before;
    for (size_t i = 0; i < COUNT_OF(forwarded); i++)
        if (sigaction(forwarded[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(forwarded[i], &action, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGCHLD, SIG_DFL);
    int status, error = posix_spawnp(&child, words[0], NULL, NULL, words, environ);
    signal(SIGPIPE, SIG_IGN);
    if (error || waitpid(child, &status, 0) < 0)
        cli_fail(WAVEC_REFUSED, "cannot run '%s': %s", words[0], strerror(error ? error : errno));
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);
    fprintf(stderr, "wavec: note: a signal ended '%s': %s\n", words[0],
            strsignal(WTERMSIG(status)));
    return 128 + WTERMSIG(status);
}

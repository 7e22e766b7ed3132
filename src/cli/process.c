/* Running other programs, and the folders that they need: the command's own, and a temporary one.
 */
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"

static pid_t child;
static char *temporary_folder;

const char *cli_own_folder(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    if (!path)
        cli_fail(WAVEC_REFUSED, "cannot find the command's own folder: %s", strerror(errno));
    *strrchr(path, '/') = '\0';
    return path;
}

/* TMPDIR, if it can be written to, and can stand in a search path after a change of folder. */
static const char *temporary_parent(void)
{
    const char *path = getenv("TMPDIR");
    bool is_usable = path && *path == '/' && !strpbrk(path, ":;$") && access(path, W_OK) == 0;
    return is_usable ? path : P_tmpdir;
}

const char *cli_make_temporary_folder(void)
{
    char *path = cli_format("%s/wavec-XXXXXX", temporary_parent());
    if (!mkdtemp(path))
        cli_fail(WAVEC_REFUSED, "cannot make '%s': %s", path, strerror(errno));
    atexit(cli_remove_temporary_folder);
    return temporary_folder = path;
}

static int remove_entry(const char *path, const struct stat *file, int type, struct FTW *place)
{
    (void)file, (void)type, (void)place;
    return remove(path);
}

void cli_remove_temporary_folder(void)
{
    if (temporary_folder)
        nftw(temporary_folder, remove_entry, 2, FTW_DEPTH | FTW_PHYS);
    temporary_folder = NULL;
}

/* main() has these ignored, which another program would inherit. */
static void restore_signals(void)
{
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
}

void cli_become_program(char *const *words)
{
    cli_remove_temporary_folder();
    fflush(NULL);
    restore_signals();
    execvp(words[0], words);
    cli_fail(WAVEC_REFUSED, "cannot run '%s': %s", words[0], strerror(errno));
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
    restore_signals();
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

/* The check command. */
#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/json.h"

static const Flag check_flags[] = {
    {"json", "", "also print the findings as JSON on standard output"},
    {"summary", "", "print the number of findings of each rule, and not the findings"},
    {"o", "FILE", "where -fix writes; default: over the input"},
    {0},
};

enum { MOST_RULES = 128 };

typedef struct {
    const char *rule;
    size_t counts[WAVEC_NOTE + 1], files;
    size_t last_file; /* counted from 1 */
} Tally;

typedef struct {
    const Invocation *invocation;
    wavec_status status;
    size_t files;
    int64_t instructions;
    json_t *findings; /* NULL without -json */
    Tally tallies[MOST_RULES];
    size_t tally_count;
} Checking;

static json_t *site_to_json(const wavec_site *site)
{
    if (!site)
        return NULL;
    return json_pack("{s:s, s:o?, s:o?, s:o?, s:I, s:o*, s:o*}", "instruction", site->instruction,
                     "file", json_string(site->file), "line",
                     site->line ? json_integer(site->line) : NULL, "symbol",
                     json_string(site->symbol), "offset", (json_int_t)site->offset, "source_file",
                     json_string(site->source_file), "source_line",
                     site->source_file ? json_integer(site->source_line) : NULL);
}

static json_t *finding_to_json(const wavec_finding *finding)
{
    static const char severities[][8] = {"error", "warning", "note"};
    return json_pack("{s:s, s:s, s:o?, s:s, s:o?, s:o?}", "rule", finding->rule, "severity",
                     severities[finding->severity], "message", json_string(finding->message), "fix",
                     finding->fix, "first", site_to_json(finding->first), "second",
                     site_to_json(finding->second));
}

static void count_finding(Checking *checking, const wavec_finding *finding)
{
    Tally *tally = checking->tallies, *end = tally + checking->tally_count;
    while (tally < end && strcmp(tally->rule, finding->rule) != 0)
        tally++;
    checking->tally_count += tally == end;
    tally->rule = finding->rule;
    tally->counts[finding->severity]++;
    tally->files += tally->last_file != checking->files;
    tally->last_file = checking->files;
}

static int compare_tallies(const void *left, const void *right)
{
    const Tally *a = left, *b = right;
    if (a->counts[WAVEC_ERROR] != b->counts[WAVEC_ERROR])
        return a->counts[WAVEC_ERROR] > b->counts[WAVEC_ERROR] ? -1 : 1;
    return strcmp(a->rule, b->rule);
}

static void print_summary(Checking *checking)
{
    size_t errors = 0, warnings = 0;
    qsort(checking->tallies, checking->tally_count, sizeof(Tally), compare_tallies);
    printf("%-32s %8s %8s %6s\n", "rule", "errors", "warnings", "files");
    for (const Tally *tally = checking->tallies; tally < checking->tallies + checking->tally_count;
         tally++) {
        printf("%-32s %8zu %8zu %6zu\n", tally->rule, tally->counts[WAVEC_ERROR],
               tally->counts[WAVEC_WARNING], tally->files);
        errors += tally->counts[WAVEC_ERROR];
        warnings += tally->counts[WAVEC_WARNING];
    }
    printf("%-32s %8zu %8zu %6zu\n", "all", errors, warnings, checking->files);
}

/* A file that cannot be checked outranks findings in the others. */
static void check_file(Checking *checking, const char *path)
{
    const Invocation *invocation = checking->invocation;
    wavec_context *context = invocation->context;
    const char *output = cli_flag(invocation, "o");
    wavec_input input = cli_read(path);
    cli_allow_update(path, output ? output : path);
    wavec_status status = wavec_check(context, &input);
    bool was_checked = status == WAVEC_OK || status == WAVEC_FAULT;
    bool is_unchanged = !output && strcmp(path, "-") != 0 && !wavec_finding_at(context, 0);
    if (cli_is_on(invocation, "fix") && !is_unchanged)
        cli_finish(invocation, status, output ? output : path);
    else if (!was_checked || !cli_is_on(invocation, "summary"))
        cli_print_diagnostics(context);
    if (status == WAVEC_MISUSED)
        exit(status);
    if (!was_checked || checking->status == WAVEC_OK)
        checking->status = status;
    if (!was_checked)
        return;
    checking->files++;
    checking->instructions += wavec_statistic(context, "instructions");
    const wavec_finding *finding;
    for (size_t i = 0; (finding = wavec_finding_at(context, i)); i++) {
        count_finding(checking, finding);
        if (checking->findings)
            json_array_append_new(checking->findings, finding_to_json(finding));
    }
}

static int compare_names(const FTSENT **left, const FTSENT **right)
{
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

static void check_folder(Checking *checking, const char *folder)
{
    size_t found = 0;
    FTS *walk =
        fts_open((char *[]){(char *)folder, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_names);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            cli_fail(WAVEC_REFUSED, "cannot read '%s': %s", entry->fts_path,
                     strerror(entry->fts_errno));
        if (entry->fts_info == FTS_F &&
            fnmatch("*.@(s|asm|amdgcn|o|co|hsaco|hipfb)", entry->fts_name,
                    FNM_EXTMATCH | FNM_CASEFOLD) == 0) {
            check_file(checking, entry->fts_path);
            found++;
        }
    }
    if (!found)
        cli_fail(WAVEC_REFUSED, "'%s' has no assembly and no objects", folder);
    fts_close(walk);
}

static bool is_folder(const char *path)
{
    struct stat file;
    return strcmp(path, "-") != 0 && stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

static void review_flags(const Invocation *invocation)
{
    const char *output = cli_flag(invocation, "o");
    bool fixes = cli_is_on(invocation, "fix"), prints_json = cli_is_on(invocation, "json");
    bool fixes_to_standard = fixes && strcmp(output ? output : invocation->paths[0], "-") == 0;
    if (output && !fixes)
        cli_fail(WAVEC_MISUSED, "-o names the file that -fix writes; add -fix");
    if (fixes && (invocation->path_count > 1 || is_folder(invocation->paths[0])))
        cli_fail(WAVEC_MISUSED, "-fix takes one file at a time");
    if (fixes_to_standard && prints_json)
        cli_fail(WAVEC_MISUSED, "-json takes standard output; give -fix a file with -o");
    if (cli_is_on(invocation, "summary") && (prints_json || fixes))
        cli_fail(WAVEC_MISUSED, "-summary goes with neither -json nor -fix");
}

static wavec_status check(const Invocation *invocation)
{
    Checking checking = {invocation,
                         .findings = cli_is_on(invocation, "json") ? json_array() : NULL};
    review_flags(invocation);
    for (size_t i = 0; i < invocation->path_count; i++)
        (is_folder(invocation->paths[i]) ? check_folder : check_file)(&checking,
                                                                      invocation->paths[i]);
    if (checking.files && checking.findings)
        cli_write_json("-",
                       json_pack("{s:I, s:o}", "instructions", (json_int_t)checking.instructions,
                                 "findings", checking.findings));
    if (checking.files && cli_is_on(invocation, "summary"))
        print_summary(&checking);
    return checking.status;
}

const Command check_command = {
    .name = "check",
    .summary = "Find missing waits and unguarded hazards in an object or in assembly.",
    .operands = "FILE|FOLDER...",
    .examples = "  wavec check kernel.hsaco\n"
                "  wavec check -mcpu=gfx942 kernel.s --fix -o fixed.s\n"
                "  wavec check --summary --ignore=vector-clause-replay kernels/\n"
                "  wavec check --json kernel.o > findings.json\n",
    .options = FOR_CHECK,
    .flags = check_flags,
    .least_paths = 1,
    .most_paths = SIZE_MAX,
    .run = check,
};

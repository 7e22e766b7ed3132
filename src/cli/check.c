/* The check command. */
#include "cli/json.h"

static const Flag check_flags[] = {
    {"json", "", "also print the findings as JSON on standard output"},
    {"o", "FILE", "where -fix writes; default: over the input"},
    {0},
};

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

static void print_json(const wavec_context *context)
{
    json_t *findings = json_array();
    const wavec_finding *finding;
    for (size_t i = 0; (finding = wavec_finding_at(context, i)); i++)
        json_array_append_new(findings,
                              json_pack("{s:s, s:o?, s:s, s:o?, s:o?}", "rule", finding->rule,
                                        "message", json_string(finding->message), "fix",
                                        finding->fix, "first", site_to_json(finding->first),
                                        "second", site_to_json(finding->second)));
    json_t *document =
        json_pack("{s:I, s:o}", "instructions",
                  (json_int_t)wavec_statistic(context, "instructions"), "findings", findings);
    cli_write_json("-", document);
}

static wavec_status check(const Invocation *invocation)
{
    wavec_context *context = invocation->context;
    const char *output = cli_flag(invocation, "o");
    const char *path = output ? output : invocation->paths[0];
    bool fixes = cli_is_on(invocation, "fix"), prints_json = cli_is_on(invocation, "json");
    if (output && !fixes)
        cli_fail(WAVEC_MISUSED, "-o names the file that -fix writes; add -fix");
    if (fixes && prints_json && strcmp(path, "-") == 0)
        cli_fail(WAVEC_MISUSED, "-json takes standard output; give -fix a file with -o");

    const wavec_input *input = cli_read_inputs(invocation);
    cli_allow_update(invocation->paths[0], path);
    wavec_status status = wavec_check(context, input);
    bool is_unchanged = !output && strcmp(path, "-") != 0 && !wavec_finding_at(context, 0);
    if (fixes && !is_unchanged)
        cli_finish(invocation, status, path);
    else
        cli_print_diagnostics(context);
    if (prints_json && (status == WAVEC_OK || status == WAVEC_FAULT))
        print_json(context);
    return status;
}

const Command check_command = {
    .name = "check",
    .summary = "Find missing waits and unguarded hazards in an object or in assembly.",
    .operands = "FILE",
    .examples = "  wavec check kernel.hsaco\n"
                "  wavec check -mcpu=gfx942 kernel.s --fix -o fixed.s\n"
                "  wavec check --json kernel.o > findings.json\n",
    .options = FOR_CHECK,
    .flags = check_flags,
    .least_paths = 1,
    .most_paths = 1,
    .run = check,
};

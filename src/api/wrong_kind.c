/* Tells the language of a text by how its lines start.  Only a failed operation pays for that, and
 * any sign of a language that it does take leaves its errors as they are.
 */
#include "api/wrong_kind.h"

#include "base/bits.h"

enum { BYTES_EXAMINED = 1 << 20 };

/* Where there are signs of several, the first counts. */
typedef enum { LANGUAGE_MIR, LANGUAGE_IR, LANGUAGE_ASSEMBLY, LANGUAGE_C } Language;

static const struct {
    char name[20], advice[64];
    char signs[8][24];
} languages[] = {
    [LANGUAGE_MIR] = {"MIR", "'wavec compile' takes it", {"--- |", "body: "}},
    [LANGUAGE_IR] = {"LLVM IR",
                     "'wavec compile' takes it",
                     {"define ", "declare ", "target triple", "; ModuleID"}},
    [LANGUAGE_ASSEMBLY] = {"assembly",
                           "'wavec asm' takes it",
                           {".text", ".amdgcn_target", ".amdhsa_", ".include", ".macro", "s_",
                            "v_"}},
    [LANGUAGE_C] = {"OpenCL C or HIP",
                    "clang -emit-llvm makes IR of it for 'wavec compile'",
                    {"kernel void ", "__kernel ", "__global__ ", "__device__ ",
                     "extern \"C\" __global__", "#include <hip/"}},
};

static const struct {
    char name[24];
    unsigned languages;
} kinds[] = {
    [TAKES_IR] = {"LLVM IR", 1 << LANGUAGE_MIR | 1 << LANGUAGE_IR},
    [TAKES_ASSEMBLY] = {"assembly", 1 << LANGUAGE_ASSEMBLY},
    [TAKES_OBJECT] = {"a code object"},
    [TAKES_ASSEMBLY_OR_OBJECT] = {"assembly or an object", 1 << LANGUAGE_ASSEMBLY},
};

static bool has_sign(Str line, Language language)
{
    for (size_t i = 0; i < COUNT_OF(languages[0].signs) && *languages[language].signs[i]; i++) {
        if (str_starts_with(line, str_from(languages[language].signs[i])))
            return true;
    }
    return false;
}

/* A bit for each language of which there is a sign. */
static unsigned find_languages(Str text)
{
    if (str_starts_with(text, STR("BC\xc0\xde")))
        return 1 << LANGUAGE_IR;
    text.size = MIN(text.size, BYTES_EXAMINED);
    if (memchr(text.data, '\0', text.size))
        return 0;
    unsigned found = 0;
    while (text.size) {
        Str line = str_split(&text, '\n');
        while (line.size && (*line.data == ' ' || *line.data == '\t'))
            line = str_skip(line, 1);
        for (Language language = 0; language < COUNT_OF(languages); language++)
            found |= (unsigned)has_sign(line, language) << language;
    }
    return found;
}

void explain_wrong_kind(Job *job, const Source *source, InputKind taken)
{
    unsigned found = find_languages(source->text);
    if (!found || found & kinds[taken].languages)
        return;
    Language language = trailing_zeros(found);
    job->diagnostics.count = 0;
    fail(job, (Location){source, NO_OFFSET}, "this is %s, not %s; %s", languages[language].name,
         kinds[taken].name, languages[language].advice);
}

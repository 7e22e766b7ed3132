/* What an object tells a graphics driver of a function that has no kernel descriptor. */
#ifndef WAVEC_OBJECT_SHADER_H
#define WAVEC_OBJECT_SHADER_H

#include "object/object.h"

typedef struct {
    unsigned wave_size; /* 0 if the object does not say */
    const Tree *stage;  /* the entry of PAL's .hardware_stages that names it, or NULL */
    int64_t rsrc1;      /* that stage's first resource register, or -1 */
} ShaderSetup;

ShaderSetup object_shader_setup(const Object *object, const Symbol *function);

#endif

/* How `wavec exec` and the stand-in for HIP's runtime speak: through files in a temporary folder,
 * which every process that the program starts can find in its environment.
 */
#ifndef WAVEC_HIP_SESSION_H
#define WAVEC_HIP_SESSION_H

#define SESSION_VARIABLE "WAVEC_EXEC_FOLDER"

/* Names and values for wavec_set_option(), each followed by a NUL. */
#define SESSION_OPTIONS "options"
/* These exist once a fault was found, or a kernel or a call could not be run. */
#define SESSION_FAULT "fault"
#define SESSION_REFUSAL "refusal"

#endif

# Keeps the instructions of an assembly file, without comments and the names of labels.
/^[[:space:]]\+\([sv]\|ds\|flat\|global\|scratch\|buffer\)_/!d
/s_code_end/d
s/[[:space:]]*;.*//
s/\.L[[:alnum:]_]*//
s/^[[:space:]]*//

# Builds the compiler's own passes twice: once to count what they do on the IR in bench, and again with
# those counts and with optimisation across files.  That makes a compile about a fifth quicker.
# Defines wavec_objects, as one object file.

set(tuned_sources ${library_sources})
list(FILTER tuned_sources EXCLUDE REGEX "/src/(asm|mirtext|sim|check|insight|report)/([^/]*/)?[^/]*$")
list(REMOVE_ITEM library_sources ${tuned_sources})

# Otherwise a static function's counts go by the name of its object file, which differs.
set(numbered_functions --param=profile-func-internal-id=1)

wavec_add_objects(wavec_untuned ${library_sources})
wavec_add_objects(wavec_counting ${tuned_sources})
target_compile_options(wavec_counting PRIVATE -fprofile-arcs ${numbered_functions})
add_executable(wavec_trainer ${command_sources})
target_link_libraries(wavec_trainer
    PRIVATE wavec_counting wavec_untuned ${library_archives} ${JANSSON_ARCHIVE})
target_link_options(wavec_trainer PRIVATE -fprofile-arcs)

set(object_folders ${PROJECT_BINARY_DIR}/CMakeFiles)
file(GLOB training_inputs CONFIGURE_DEPENDS bench/inputs/*.ll bench/training/*.ll bench/training/*.bc)
add_custom_command(OUTPUT trained
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/train.sh $<TARGET_FILE:wavec_trainer>
            ${object_folders}/wavec_counting.dir ${object_folders}/wavec_tuned.dir ${training_inputs}
    COMMAND ${CMAKE_COMMAND} -E touch trained
    DEPENDS wavec_trainer scripts/train.sh ${training_inputs}
    COMMENT "Training on the IR in bench"
    VERBATIM)
add_custom_target(wavec_training DEPENDS trained)

wavec_add_objects(wavec_tuned ${tuned_sources})
# A small compile runs most of its code once, so unrolling costs it more in cache misses than it saves.
set(compact_loops -fno-unroll-loops -fno-peel-loops -fno-tracer -fno-tree-vectorize -fno-unswitch-loops
    -fno-split-loops)
set(eager_inlining --param=inline-unit-growth=100
    --param=max-inline-insns-auto=160 --param=max-inline-insns-single=400 --param=inline-min-speedup=5)
target_compile_options(wavec_tuned PRIVATE -flto -fprofile-use -fno-profile-values -Wno-missing-profile
    ${compact_loops} ${eager_inlining} ${numbered_functions})
# This only orders the steps.  After an edit, other files keep their earlier counts, and are not rebuilt.
add_dependencies(wavec_tuned wavec_training)
# Counts are tied to the paths of the sources, which ccache rewrites.
set_target_properties(wavec_counting wavec_tuned PROPERTIES C_COMPILER_LAUNCHER "")
set_target_properties(wavec_tuned wavec_trainer PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

set(joined ${PROJECT_BINARY_DIR}/wavec_objects.o)
add_custom_command(OUTPUT ${joined}
    COMMAND ${CMAKE_C_COMPILER} -r -O2 ${eager_inlining} -flto=auto -flinker-output=nolto-rel -ffunction-sections
            -fdata-sections -o ${joined} $<TARGET_OBJECTS:wavec_tuned> $<TARGET_OBJECTS:wavec_untuned>
    # gcc ties each file's debug information together with a global symbol.
    COMMAND ${CMAKE_OBJCOPY} --wildcard --localize-symbol=*.c.* ${joined}
    DEPENDS $<TARGET_OBJECTS:wavec_tuned> $<TARGET_OBJECTS:wavec_untuned>
    COMMENT "Optimising across files"
    COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(wavec_joining DEPENDS ${joined})
add_dependencies(wavec_joining wavec_tuned wavec_untuned)

# The include folders of an imported target must exist before the build.
file(MAKE_DIRECTORY ${library_includes})
add_library(wavec_objects OBJECT IMPORTED)
set_target_properties(wavec_objects PROPERTIES IMPORTED_OBJECTS ${joined})
target_include_directories(wavec_objects INTERFACE ${library_includes})
add_dependencies(wavec_objects wavec_joining)

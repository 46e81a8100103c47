# beatwise_sources(<target> CPU <cpu> SOURCES <file>... [OPTIONS <option>...])
#
# Schedules each file at build time and adds the result to <target>, whose include folders,
# definitions and -UNAME options apply. OPTIONS go to `beatwise optimize`. Needs CMake 3.20, with
# ASM enabled.

include_guard(GLOBAL)
cmake_policy(VERSION 3.20)
find_program(BEATWISE_EXECUTABLE beatwise REQUIRED)

function(beatwise_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "CPU" "SOURCES;OPTIONS")
  if(NOT given_CPU OR NOT given_SOURCES OR given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: beatwise_sources(<target> CPU <cpu> SOURCES <file>... [OPTIONS ...])")
  endif()
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(defines "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(undefines "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,INCLUDE,^-U.>")
  foreach(source IN LISTS given_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH source_folder)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    string(REPLACE "../" "__/" relative "${relative}")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/beatwise/${target}/${relative}")
    cmake_path(GET output PARENT_PATH output_folder)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
      COMMAND "${BEATWISE_EXECUTABLE}" optimize "${source}" -o "${output}"
              --cpu "${given_CPU}" --depfile "${output}.d" ${given_OPTIONS}
              "$<$<BOOL:${includes}>:-I$<JOIN:${includes},;-I>>"
              "$<$<BOOL:${defines}>:-D$<JOIN:${defines},;-D>>" "${undefines}"
      DEPENDS "${source}"
      DEPFILE "${output}.d"
      COMMENT "Scheduling ${relative}"
      COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    # The output keeps the includes of its source.
    set_property(SOURCE "${output}" APPEND PROPERTY INCLUDE_DIRECTORIES "${source_folder}")
  endforeach()
endfunction()

# beatwise_sources(<target> CPU <cpu> SOURCES <file>... [OPTIONS <option>...])
#
# Schedules each file at build time and adds the result to <target>. A file is read as <target>
# would assemble it. OPTIONS go to `beatwise optimize`. Sources, a timing file and -I folders start
# at the current source folder. Needs CMake 3.20, with ASM enabled.
#
# beatwise_launch(<target>... [OPTIONS <option>...])
#
# Compiles the C, C++ and assembly of each <target> through `beatwise launch OPTIONS --`.

include_guard(GLOBAL)
cmake_policy(VERSION 3.20)
find_program(BEATWISE_EXECUTABLE beatwise REQUIRED)

# The flags with which <target> assembles, one a line, as `--compile-flags` takes them.
function(_beatwise_flags target result)
  set(define "-D")
  if(CMAKE_ASM_DEFINE_FLAG MATCHES "defsym")  # the assembler is called directly
    set(define "--defsym=")
  endif()
  set(defines "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(includes "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(lines "$<$<NOT:$<STREQUAL:${defines},>>:${define}$<JOIN:${defines},\n${define}>>\n")
  string(APPEND lines "$<$<BOOL:${includes}>:-I$<JOIN:${includes},\n-I>>\n")
  get_target_property(home ${target} SOURCE_DIR)
  get_directory_property(flags DIRECTORY "${home}" DEFINITION CMAKE_ASM_FLAGS)
  separate_arguments(flags NATIVE_COMMAND "${flags}")
  list(JOIN flags "\n" flags)
  string(APPEND lines "${flags}\n")
  foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
    string(TOUPPER "${config}" upper)
    get_directory_property(flags DIRECTORY "${home}" DEFINITION CMAKE_ASM_FLAGS_${upper})
    string(REPLACE ">" "$<ANGLE-R>" flags "${flags}")
    string(APPEND lines "$<$<CONFIG:${config}>:SHELL:${flags}>\n")
  endforeach()
  string(APPEND lines "SHELL:$<TARGET_PROPERTY:${target},COMPILE_FLAGS>\n")
  string(APPEND lines "$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,\n>\n")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# The folders that the -I options after <result> name. A generated one is in the binary folder.
function(_beatwise_folders result)
  string(REGEX REPLACE "(^|;)-I;" "\\1-I" options "${ARGN}")
  list(FILTER options INCLUDE REGEX "^-I.")
  list(TRANSFORM options REPLACE "^-I(.*)" "\\1")
  set(folders "")
  foreach(folder IN LISTS options)
    if(IS_ABSOLUTE "${folder}" OR folder MATCHES "^\\$<")
      list(APPEND folders "${folder}")
    else()
      list(APPEND folders "${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
                          "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
    endif()
  endforeach()
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# A custom command runs only for a target of its own directory.
function(_beatwise_make_first target)
  get_target_property(home ${target} BINARY_DIR)
  if(NOT home STREQUAL CMAKE_CURRENT_BINARY_DIR)
    string(SHA1 digest "${ARGN}")
    string(SUBSTRING "${digest}" 0 8 digest)
    set(helper "${target}_beatwise_${digest}")
    add_custom_target(${helper} DEPENDS ${ARGN})
    get_property(earlier TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    if(earlier)  # they may generate headers
      add_dependencies(${helper} ${earlier})
    endif()
    add_dependencies(${target} ${helper})
    set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} PROPERTY GENERATED TRUE)
  endif()
endfunction()

function(beatwise_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "CPU" "SOURCES;OPTIONS")
  if(NOT given_CPU OR NOT given_SOURCES OR given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: beatwise_sources(<target> CPU <cpu> SOURCES <file>... [OPTIONS ...])")
  endif()
  if(NOT CMAKE_ASM_COMPILER_LOADED)
    message(FATAL_ERROR "beatwise_sources needs the language ASM: add it to project()")
  endif()
  string(TOLOWER "${given_CPU}" cpu)
  if(cpu MATCHES "\\.toml$" AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${given_CPU}")
    cmake_path(ABSOLUTE_PATH given_CPU NORMALIZE)
  endif()
  _beatwise_flags(${target} flags)
  _beatwise_folders(folders ${given_OPTIONS})
  list(TRANSFORM folders PREPEND "-I" OUTPUT_VARIABLE includes)
  set(outputs "")
  foreach(source IN LISTS given_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH source_folder)
    file(RELATIVE_PATH relative "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
    string(REPLACE "../" "__/" relative "${relative}")
    string(REPLACE ":" "_" relative "${relative}")  # it is on another drive
    set(output "${CMAKE_CURRENT_BINARY_DIR}/beatwise/${target}/${relative}")
    set(flags_file "${output}.$<CONFIG>.flags")
    file(GENERATE OUTPUT "${flags_file}" CONTENT "${flags}"
         CONDITION "$<COMPILE_LANGUAGE:ASM>" TARGET ${target})
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${BEATWISE_EXECUTABLE}" optimize "${source}" -o "${output}" --cpu "${given_CPU}"
              --depfile "${output}.d" --compile-flags "${flags_file}" ${includes} ${given_OPTIONS}
      DEPENDS "${source}" "${flags_file}"
      DEPFILE "${output}.d"
      COMMENT "Scheduling ${relative}"
      COMMAND_EXPAND_LISTS VERBATIM)
    # The output keeps the includes of its source.
    set_property(SOURCE "${output}" TARGET_DIRECTORY ${target}
                 APPEND PROPERTY INCLUDE_DIRECTORIES "${source_folder}" ${folders})
    list(APPEND outputs "${output}")
  endforeach()
  target_sources(${target} PRIVATE ${outputs})
  _beatwise_make_first(${target} ${outputs})
endfunction()

function(beatwise_launch)
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" "OPTIONS")
  if(NOT given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: beatwise_launch(<target>... [OPTIONS <option>...])")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "beatwise_launch needs a Ninja or Makefile generator")
  endif()
  # <LANG>_COMPILER_LAUNCHER would leave out assembly. This property is text for the shell.
  set(launcher "")
  set(before "")
  foreach(word IN ITEMS "${BEATWISE_EXECUTABLE}" launch ${given_OPTIONS} --)
    if(before STREQUAL "--cpu" AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${word}")
      cmake_path(ABSOLUTE_PATH word NORMALIZE)
    endif()
    set(before "${word}")
    string(REPLACE "$" "$$" word "${word}")
    if(CMAKE_HOST_WIN32)
      string(APPEND launcher "\"${word}\" ")
    else()
      string(REPLACE "'" "'\\''" word "${word}")
      string(APPEND launcher "'${word}' ")
    endif()
  endforeach()
  foreach(target IN LISTS given_UNPARSED_ARGUMENTS)
    get_target_property(real ${target} ALIASED_TARGET)
    if(NOT real)
      set(real ${target})
    endif()
    set_property(TARGET ${real} PROPERTY RULE_LAUNCH_COMPILE "${launcher}")
  endforeach()
endfunction()

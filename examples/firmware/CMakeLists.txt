cmake_minimum_required(VERSION 3.20)
project(firmware C ASM)

add_executable(firmware main.c board.c kernels/square.c)
target_link_options(firmware PRIVATE -nostdlib -T "${CMAKE_CURRENT_SOURCE_DIR}/board.ld")

option(USE_COMMITTED "Link the files in scheduled/, and so build without beatwise" OFF)
if(USE_COMMITTED)
  target_sources(firmware PRIVATE scheduled/scale.S scheduled/mix.s)
  target_include_directories(firmware PRIVATE kernels)
else()
  execute_process(COMMAND beatwise locate cmake OUTPUT_VARIABLE beatwise_module
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  include("${beatwise_module}")
  beatwise_sources(firmware CPU cortex-m55 SOURCES kernels/scale.S kernels/mix.s
                   OPTIONS --alias none --returns void)
  beatwise_launch(firmware OPTIONS --file kernels/square.c)
endif()

enable_testing()
add_test(NAME qemu COMMAND qemu-system-arm -M mps3-an547 -display none -monitor none -serial none
         -nic none -semihosting-config enable=on,target=native -kernel $<TARGET_FILE:firmware>)
set_tests_properties(qemu PROPERTIES TIMEOUT 60)

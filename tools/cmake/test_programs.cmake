# The programs that the tests run. Each is put beside the assets.
function(add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;WITH")
  add_executable(${name} ${program_SOURCES})
  target_link_libraries(${name} PRIVATE craton_options ${program_WITH})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${native})
endfunction()

add_test_program(c_user SOURCES tests/api/c_user.c WITH library)
add_test_program(sound_driver SOURCES tests/apps/game/sound_driver.c WITH engine game_parts)

add_test_program(churn SOURCES tests/load/churn.c tests/load/gauges.c WITH engine)
add_test_program(soak SOURCES tests/load/soak.c tests/load/gauges.c WITH engine game_parts)
add_test_program(starve SOURCES tests/load/starve.c tests/load/famine.c tests/load/gauges.c WITH engine)
foreach(name malloc calloc realloc aligned_alloc posix_memalign memory_image_copy)
  target_link_options(starve PRIVATE LINKER:--wrap=${name})
endforeach()

file(GLOB fuzzer_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
add_test_program(fuzzer SOURCES ${fuzzer_sources} WITH engine game_parts)
if(CRATON_FUZZ)
  # The vector kernels are left out: they parse nothing, and would be slowed the most.
  target_compile_options(engine PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(game_parts PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_definitions(fuzzer PRIVATE CRATON_LIBFUZZER)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_library(fake_gamepad MODULE tests/apps/game/fake_gamepad.c)
target_include_directories(fake_gamepad PRIVATE ${glfw3_INCLUDE_DIRS})
set_target_properties(fake_gamepad PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${native} C_VISIBILITY_PRESET default)

# The examples see only what a user's program does: the public headers, the library and GLFW.
file(GLOB example_sources CONFIGURE_DEPENDS examples/*.c)
foreach(source ${example_sources})
  get_filename_component(name ${source} NAME_WE)
  set(example example_${name})
  add_executable(${example} ${source})
  target_include_directories(${example} PRIVATE csrc/include)
  target_compile_options(${example} PRIVATE $<TARGET_PROPERTY:craton_options,INTERFACE_COMPILE_OPTIONS>)
  target_link_options(${example} PRIVATE $<TARGET_PROPERTY:craton_options,INTERFACE_LINK_OPTIONS>)
  target_link_libraries(${example} PRIVATE library PkgConfig::glfw3 m)
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${native})
endforeach()

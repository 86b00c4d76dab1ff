# Builds the game, the library and the Python package into one folder, <build>/python/craton, laid
# out exactly as a wheel installs it.
cmake_minimum_required(VERSION 3.18)

file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(craton VERSION ${version} LANGUAGES C)

option(CRATON_WERROR "Treat warnings as errors" OFF)
option(CRATON_SANITIZE "Build with ASan and UBSan" OFF)
option(CRATON_FUZZ "With those and clang, build for libFuzzer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(package ${CMAKE_BINARY_DIR}/python/craton)
set(native ${package}/_native)

include(tools/cmake/dependencies.cmake)
include(tools/cmake/font.cmake)
include(tools/cmake/generated.cmake)
include(tools/cmake/python_module.cmake)

# Generation must give the same bits everywhere, so floats are never contracted or reassociated.
add_library(craton_options INTERFACE)
target_compile_options(craton_options INTERFACE
  -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
  -ffp-contract=off -fno-trapping-math -fno-math-errno
  $<$<BOOL:${CRATON_WERROR}>:-Werror>)
target_compile_definitions(craton_options INTERFACE _GNU_SOURCE CRATON_VERSION="${PROJECT_VERSION}")
target_include_directories(craton_options INTERFACE csrc csrc/include)
target_link_libraries(craton_options INTERFACE craton_dependencies glad)
if(CRATON_SANITIZE)
  set(sanitize -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(craton_options INTERFACE ${sanitize} -O1 -g1 -fno-omit-frame-pointer)
  target_link_options(craton_options INTERFACE ${sanitize})
endif()

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS csrc/*.c)
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS csrc/apps/game/*.c)
file(GLOB_RECURSE vector_sources CONFIGURE_DEPENDS csrc/*_vector.c)
list(REMOVE_ITEM engine_sources ${game_sources} ${vector_sources})

add_library(engine OBJECT ${engine_sources})
target_link_libraries(engine PUBLIC craton_options)

# Only the vector kernels are built for particular instruction sets, once for each. csrc/simd/dispatch.c
# chooses among them at run time. No vector crosses from one to another, so their ABI does not matter.
function(add_kernels instruction_set)
  set(target kernels_${instruction_set})
  add_library(${target} OBJECT ${vector_sources})
  target_link_libraries(${target} PRIVATE craton_options)
  target_compile_options(${target} PRIVATE ${ARGN} -Wno-psabi)
  target_compile_definitions(${target} PRIVATE INSTRUCTION_SET=${instruction_set})
  target_sources(engine INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(avx2_options -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernels(sse41 -msse4.1)
  add_kernels(avx2 ${avx2_options})
  add_kernels(avx512 ${avx2_options} -mavx512vl -mavx512bw -mavx512dq -mavx512vbmi -mavx512vbmi2
    -mprefer-vector-width=256)
  # So that clang-tidy and editors read each file once.
  set_target_properties(kernels_sse41 kernels_avx512 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  add_kernels(neon)
endif()

add_library(library SHARED)
target_link_libraries(library PRIVATE engine)

# All of the game but its main function, so that the tests' programs can link with it.
list(FILTER game_sources EXCLUDE REGEX "/main\\.c$")
add_library(game_parts STATIC ${game_sources})
target_link_libraries(game_parts PUBLIC craton_options PkgConfig::glfw3 PkgConfig::openal PkgConfig::vorbisfile)

add_executable(game csrc/apps/game/main.c)
target_link_libraries(game PRIVATE engine game_parts)

set_target_properties(library game PROPERTIES
  OUTPUT_NAME craton LIBRARY_OUTPUT_DIRECTORY ${native} RUNTIME_OUTPUT_DIRECTORY ${native})

# Not an extension module, since it runs after Python has shut down.
add_library(exit_hook MODULE python/craton/_bindings/exit_hook.c)
target_link_libraries(exit_hook PRIVATE craton_options library)
set_target_properties(exit_hook PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${native} C_VISIBILITY_PRESET default INSTALL_RPATH $ORIGIN)

# What `make play` builds: the game, and the library, which only links the same objects again.
add_custom_target(product)
add_dependencies(product game library exit_hook generated)

# cffi's wrappers only convert arguments, so optimizing them fully would just slow the build.
add_python_module(binding ${CMAKE_BINARY_DIR}/binding.c)
target_compile_options(binding_module PRIVATE -Og -w)
add_python_module(calls python/craton/_bindings/calls.c python/craton/_bindings/conversions.c)

# The library exports only the public API, so this module takes the codec from an archive.
add_library(engine_archive STATIC $<TARGET_OBJECTS:engine>)
file(GLOB nbt_module_sources CONFIGURE_DEPENDS python/craton/_bindings/nbt/*.c)
add_python_module(nbt ${nbt_module_sources})
target_link_libraries(nbt_module PRIVATE engine_archive craton_dependencies Python::NumPy)

if(SKBUILD)
  install(TARGETS library game exit_hook DESTINATION craton/_native)
  install(DIRECTORY ${native}/assets DESTINATION craton/_native)
else()
  include(tools/cmake/install.cmake)

  file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.c)
  add_executable(benchmark ${benchmark_sources})
  target_link_libraries(benchmark PRIVATE engine PkgConfig::zlib)
  if(avx2_options)  # a peer gets the instructions that the kernels get
    set_source_files_properties(benchmarks/stb_peer.c PROPERTIES COMPILE_OPTIONS "${avx2_options}")
  endif()
  set_target_properties(benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${native})
  include(tools/cmake/test_programs.cmake)

  file(GLOB_RECURSE python_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/python/craton
    python/craton/*.py python/craton/*.pyi python/craton/py.typed)
  # Links that are there already are left alone, since Python may be importing through them.
  file(GLOB_RECURSE links ${package}/*.py ${package}/*.pyi)
  foreach(link ${links})
    if(NOT EXISTS ${link})
      file(REMOVE ${link})
    endif()
  endforeach()
  foreach(source ${python_sources})
    if(NOT EXISTS ${package}/${source})
      get_filename_component(folder ${package}/${source} DIRECTORY)
      file(MAKE_DIRECTORY ${folder})
      file(CREATE_LINK ${CMAKE_SOURCE_DIR}/python/craton/${source} ${package}/${source} SYMBOLIC)
    endif()
  endforeach()
  # What lets pytest find the plugin, as it does in an installed package.
  set(metadata ${CMAKE_BINARY_DIR}/python/craton_build-${PROJECT_VERSION}.dist-info)
  file(CONFIGURE OUTPUT ${metadata}/METADATA
    CONTENT "Metadata-Version: 2.1\nName: craton-build\nVersion: ${PROJECT_VERSION}\n")
  file(CONFIGURE OUTPUT ${metadata}/entry_points.txt CONTENT "[pytest11]\ncraton = craton.testing.plugin\n")
endif()

# The system's libraries, as the target craton_dependencies. All that are missing are named at once.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)

set(engine_libraries cglm json-c libdeflate liblz4 libxxhash libzip stb yaml-0.1)
set(missing)
foreach(name ${engine_libraries} glfw3 zlib)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${name})
  # Older releases of libdeflate have no pkg-config file.
  if(name STREQUAL libdeflate AND NOT TARGET PkgConfig::libdeflate)
    find_library(deflate_library deflate)
    if(deflate_library)
      add_library(PkgConfig::libdeflate INTERFACE IMPORTED)
      target_link_libraries(PkgConfig::libdeflate INTERFACE ${deflate_library})
    endif()
  endif()
  if(NOT TARGET PkgConfig::${name})
    list(APPEND missing ${name})
  endif()
endforeach()
if(missing)
  list(JOIN missing ", " names)
  message(FATAL_ERROR
    "Craton needs these libraries and their headers: ${names}. "
    "On Debian and Ubuntu, `make build` installs them.")
endif()

add_library(craton_dependencies INTERFACE)
list(TRANSFORM engine_libraries PREPEND PkgConfig::)
target_link_libraries(craton_dependencies INTERFACE ${engine_libraries} Threads::Threads m ${CMAKE_DL_LIBS})

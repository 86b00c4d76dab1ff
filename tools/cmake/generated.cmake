# Everything that is generated at build time: the GL loader, cffi's binding and the assets.
file(MAKE_DIRECTORY ${native})

set(glad_folder ${CMAKE_BINARY_DIR}/glad)
set(egl_extensions
  EGL_EXT_device_base,EGL_EXT_device_enumeration,EGL_EXT_platform_base,EGL_EXT_platform_device,EGL_MESA_platform_surfaceless)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/src/egl.c
  COMMAND Python::Interpreter -m glad --quiet --reproducible --out-path ${glad_folder}
          --api gl:core=3.3,egl=1.5 --extensions GL_KHR_debug,${egl_extensions} c --loader
  COMMENT "Generating the GL loader" VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c ${glad_folder}/src/egl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

file(GLOB public_headers CONFIGURE_DEPENDS csrc/include/craton/*.h)
add_custom_command(
  OUTPUT ${CMAKE_BINARY_DIR}/binding.c
  COMMAND Python::Interpreter ${CMAKE_SOURCE_DIR}/tools/make_binding.py
          ${CMAKE_SOURCE_DIR}/csrc/include ${CMAKE_BINARY_DIR}/binding.c
  DEPENDS tools/make_binding.py ${public_headers}
  COMMENT "Deriving cffi's binding" VERBATIM)

file(GLOB_RECURSE asset_sources CONFIGURE_DEPENDS assets/* data/* tools/packgen/*.py)
file(GLOB_RECURSE sound_sources CONFIGURE_DEPENDS assets/sounds/* tools/soundgen/*.py)
list(REMOVE_ITEM asset_sources ${sound_sources})
# Renaming or deleting a file makes none newer, so each list is itself a source.
foreach(list asset_sources sound_sources)
  file(CONFIGURE OUTPUT ${list}.txt CONTENT "${${list}}" @ONLY)
  list(APPEND ${list} ${CMAKE_BINARY_DIR}/${list}.txt)
endforeach()
add_custom_command(
  OUTPUT ${CMAKE_BINARY_DIR}/assets.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${native}/assets
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_SOURCE_DIR}/assets/shaders ${native}/assets/shaders
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_SOURCE_DIR}/data ${native}/assets/data
  COMMAND ${CMAKE_COMMAND} -E make_directory ${native}/assets/font
  COMMAND ${CMAKE_COMMAND} -E copy ${CRATON_FONT} ${native}/assets/font/regular.ttf
  COMMAND ${CMAKE_COMMAND} -E copy ${CRATON_HEAVY_FONT} ${native}/assets/font/heavy.ttf
  COMMAND ${CMAKE_COMMAND} -E copy ${CRATON_FONT_LICENCE} ${native}/assets/font/LICENCE.txt
  COMMAND Python::Interpreter -B ${CMAKE_SOURCE_DIR}/tools/make_pack.py --bundle ${native}/assets/pack.zip
  COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_BINARY_DIR}/assets.stamp
  DEPENDS tools/make_pack.py ${asset_sources}
  COMMENT "Generating the assets" VERBATIM)

# The sounds are made apart from the other assets and copied in, so that neither remakes the other.
add_custom_command(
  OUTPUT ${CMAKE_BINARY_DIR}/sounds/effects.ogg
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${CMAKE_BINARY_DIR}/sounds
  COMMAND ${CMAKE_COMMAND} -E env OPENBLAS_NUM_THREADS=1 # its idle threads would spin
          ${Python_EXECUTABLE} -B ${CMAKE_SOURCE_DIR}/tools/make_sounds.py ${CMAKE_BINARY_DIR}/sounds --oggenc ${oggenc}
  DEPENDS tools/make_sounds.py ${sound_sources}
  COMMENT "Synthesising the music and sounds" VERBATIM)
add_custom_command(
  OUTPUT ${CMAKE_BINARY_DIR}/sounds.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${native}/assets/sounds
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_BINARY_DIR}/sounds ${native}/assets/sounds
  COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_BINARY_DIR}/sounds.stamp
  DEPENDS ${CMAKE_BINARY_DIR}/sounds/effects.ogg ${CMAKE_BINARY_DIR}/assets.stamp
  COMMENT "Copying the sounds" VERBATIM)

add_custom_target(generated ALL DEPENDS ${CMAKE_BINARY_DIR}/sounds.stamp)

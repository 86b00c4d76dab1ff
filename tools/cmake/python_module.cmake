# add_python_module(NAME SOURCES...) builds the extension module craton._native.NAME, linked with the
# library, as the target NAME_module. It uses only Python's stable ABI, so one wheel serves every
# supported Python.
function(add_python_module name)
  set(target ${name}_module)
  Python_add_library(${target} MODULE ${ARGN})
  target_compile_definitions(${target} PRIVATE Py_LIMITED_API=0x030A0000)
  target_link_libraries(${target} PRIVATE craton_options library)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}.abi3 LIBRARY_OUTPUT_DIRECTORY ${native}
    BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH $ORIGIN)
  add_dependencies(product ${target})
  if(SKBUILD)
    install(TARGETS ${target} DESTINATION craton/_native)
  endif()
endfunction()

option(JUDGE_UNITY "Compile each layer as one unit, which makes a full build much quicker" ON)

# add_layer(name [FOLDER path] LINKS target...) makes the library judge_<name> from a folder.
#
# Its headers are reached as "name/x.h" through an include folder that holds a link to this layer
# alone, so including a layer that is not linked fails to compile.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" FOLDER LINKS)
  if(NOT layer_FOLDER)
    set(layer_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer_FOLDER}/*.cpp")

  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  set_property(GLOBAL APPEND PROPERTY judge_unit_tests ${tests})
  list(FILTER sources EXCLUDE REGEX "(/main|_test|_fuzz|_benchmark)\\.cpp$")

  set(include_folder "${CMAKE_CURRENT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${include_folder}")
  file(CREATE_LINK "${layer_FOLDER}" "${include_folder}/${name}" SYMBOLIC)

  add_library(judge_${name} STATIC ${sources})
  target_include_directories(judge_${name} PUBLIC "${include_folder}")
  target_link_libraries(judge_${name} PUBLIC ${layer_LINKS})
  set_target_properties(judge_${name} PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

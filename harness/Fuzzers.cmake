# Each x_fuzz.cpp is a libFuzzer target in the `fuzz` preset. Elsewhere it is only linted.

file(GLOB fuzzers CONFIGURE_DEPENDS */*_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(JUDGE_FUZZ)
    add_executable(${name} "${source}")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  endif()
  target_link_libraries(${name} PRIVATE judge_judge)
  target_compile_definitions(${name} PRIVATE JUDGE_SOURCE_HOME="${PROJECT_SOURCE_DIR}")
endforeach()

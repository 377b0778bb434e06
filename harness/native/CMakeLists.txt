# Finds every solution in the repository and gives it its ctest entries. The C++ variants are also
# linked into a GoogleTest and a Google Benchmark program; all other files go through the judge.

include(Variants.cmake)

file(GLOB descriptions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/problem.json")
foreach(description IN LISTS descriptions)
  string(REGEX REPLACE ".*/([^/]+)/problem\\.json" "\\1" problem "${description}")
  set(folder "${PROJECT_SOURCE_DIR}/solutions/${problem}")

  file(GLOB solutions CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*/[Ss]olution.*")
  foreach(solution IN LISTS solutions)
    cmake_path(GET solution PARENT_PATH variant)
    add_judged_test(${problem} ${variant} "${folder}/${solution}" accepted solutions)
    if(solution MATCHES "\\.cpp$")
      generate_unit(units ${problem} ${variant} "${folder}/${solution}" "${description}")
      add_case_tests(${problem} ${variant})
    endif()
  endforeach()

  file(GLOB mistakes CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/rejected/*/*")
  foreach(mistake IN LISTS mistakes)
    string(REGEX MATCH "^rejected/([^/]+)/[^.]+" name "${mistake}")
    add_judged_test(${problem} ${name} "${folder}/${mistake}" ${CMAKE_MATCH_1} rejected)
  endforeach()
endforeach()

foreach(twin one two)
  generate_unit(twins twins ${twin} "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/${twin}.cpp"
    "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/problem.json")
endforeach()

add_library(judge_native STATIC variant.cpp linked_solution.cpp ../languages/cpp/wire.cpp)
target_include_directories(judge_native PUBLIC . ../languages/cpp)
target_compile_definitions(judge_native PRIVATE JUDGE_SOURCE_HOME="${PROJECT_SOURCE_DIR}")
target_link_libraries(judge_native PUBLIC judge_judge)

# At -O0 nothing is inlined, so two classes named Solution would run one's code if they could.
add_native_program(solutions_test -O0 GTest::gtest ${units} ${twins})
add_test(NAME native/variants-stay-apart COMMAND solutions_test --gtest_filter=Variants.*)

add_native_program(solutions_benchmark -O2 benchmark::benchmark ${units})
add_test(NAME native/benchmark-runs
  COMMAND solutions_benchmark --benchmark_filter=/n=8/ --benchmark_min_time=0.001)
set_tests_properties(native/benchmark-runs PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR|Failed to match")
set_tests_properties(native/variants-stay-apart native/benchmark-runs PROPERTIES LABELS "native;cpp")

# Reads a JSON file, and configures again when it changes.
function(read_json variable file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Sets `variable` to 0, 1, 2 and so on, one for each item of the list `key`.
function(json_indices variable json key)
  string(JSON count LENGTH "${json}" ${key})
  foreach(index RANGE ${count})
    list(APPEND indices ${index})
  endforeach()
  list(POP_BACK indices)
  set(${variable} ${indices} PARENT_SCOPE)
endfunction()

# list<int[]> becomes vector<vector<int>>.
function(spell_in_cpp variable type)
  string(REGEX MATCH "int|long|double|bool|char|string" spelling "${type}")
  string(REPLACE "long" "long long" spelling "${spelling}")
  string(REGEX MATCHALL "\\[]|>" containers "${type}")
  foreach(container IN LISTS containers)
    set(spelling "vector<${spelling}>")
  endforeach()
  set(${variable} "${spelling}" PARENT_SCOPE)
endfunction()

# Writes the unit that wraps one C++ solution, and appends it to the list `list`.
function(generate_unit list problem variant solution description)
  read_json(json "${description}")
  string(JSON method GET "${json}" method)
  json_indices(indices "${json}" params)
  foreach(index IN LISTS indices)
    string(JSON type GET "${json}" params ${index} type)
    spell_in_cpp(type "${type}")
    string(APPEND reads "    auto argument_${index} = reader.read<${type}>();\n")
    list(APPEND arguments argument_${index})
  endforeach()
  list(JOIN arguments ", " arguments)
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/units/${problem}/${variant}.cpp")
  configure_file(unit.cpp.in "${unit}" @ONLY)
  set(${list} ${${list}} "${unit}" PARENT_SCOPE)
endfunction()

# A program from <name>.cpp and the units that follow. A pasted solution's warnings are no errors.
function(add_native_program name optimisation framework)
  add_library(${name}_units OBJECT ${ARGN})
  target_include_directories(${name}_units PRIVATE . ../languages/cpp)
  target_compile_options(${name}_units PRIVATE ${optimisation} -w)
  target_precompile_headers(${name}_units PRIVATE ../languages/cpp/precompiled.h)
  set_target_properties(${name}_units PROPERTIES UNITY_BUILD OFF)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${name}_units judge_native ${framework})
endfunction()

# One entry for each case of a linked variant. The names match those in solutions_test.cpp.
function(add_case_tests problem variant)
  read_json(json "${PROJECT_SOURCE_DIR}/testdata/${problem}.json")
  json_indices(indices "${json}" cases)
  string(REPLACE "-" "_" suite "${problem}/${variant}")
  foreach(index IN LISTS indices)
    math(EXPR number "${index} + 1")
    string(JSON title ERROR_VARIABLE unnamed GET "${json}" cases ${index} name)
    if(unnamed)
      set(title case)
    endif()
    string(REGEX REPLACE "[^A-Za-z0-9]+" "-" name "${number}-${title}")
    set(name "${problem}/${variant}/cpp/${name}")
    add_test(NAME "${name}" COMMAND solutions_test --gtest_filter=${suite}.case_${number})
    # GoogleTest also succeeds when its filter matches nothing.
    set_tests_properties("${name}" PROPERTIES
      LABELS "native;cpp;${problem}" PASS_REGULAR_EXPRESSION "PASSED +\\] 1 test")
  endforeach()
endfunction()

# An entry that runs the judge on `file` and demands exactly `verdict`.
function(add_judged_test problem name file verdict label)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  set(language "${language_of_${extension}}")
  if(NOT language)
    return()
  endif()
  set(name "${problem}/${name}/${language}")
  add_test(NAME "${name}" COMMAND "${JUDGE_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/expect_verdict.py"
    "${PROJECT_SOURCE_DIR}" ${problem} ${language} "${file}" ${verdict})
  set_tests_properties("${name}" PROPERTIES
    LABELS "${label};${language};${problem}" ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77)
endfunction()

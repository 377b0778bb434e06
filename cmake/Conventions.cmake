# What every target shares: the language level, warnings, sanitizers and the test libraries.

include(GNUInstallDirs)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(JUDGE_FUZZ "Build the libFuzzer targets; needs clang" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${JUDGE_WERROR}>:-Werror>)
if(JUDGE_SANITIZE)
  add_compile_options(-fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${JUDGE_SANITIZE})
endif()

if(JUDGE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# find_package, with the cure if it fails.
macro(require_package name)
  find_package(${name} QUIET)
  if(NOT ${name}_FOUND)
    file(STRINGS "${PROJECT_SOURCE_DIR}/harness/setup/packages.txt" packages REGEX "^build ")
    string(REGEX REPLACE ";?build +" " " packages "${packages}")
    message(FATAL_ERROR "${name} was not found. Run ./judge or ./test.sh once to install what is "
                        "missing, or install these Debian packages:${packages}")
  endif()
endmacro()

require_package(Threads)
require_package(CLI11)
require_package(fmt)
require_package(nlohmann_json)

if(BUILD_TESTING)
  enable_testing()
  include(GoogleTest)
  require_package(GTest)
  require_package(benchmark)
endif()

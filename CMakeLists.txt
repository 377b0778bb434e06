cmake_minimum_required(VERSION 3.25)
project(interview-judge VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "An offline judge for LeetCode-style interview problems")

include(cmake/Conventions.cmake)

add_subdirectory(harness)
add_subdirectory(solutions/n-queens-ii/counter)

include(cmake/Packaging.cmake)

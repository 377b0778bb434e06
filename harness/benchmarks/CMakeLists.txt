# `cmake --build build --target judge_benchmark` measures the judge itself. See docs/figures.md.
add_custom_target(judge_benchmark
  COMMAND "${JUDGE_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/judge_benchmark.py" "$<TARGET_FILE:judge>"
  USES_TERMINAL)

"""Reports a syntax error in solution.py the way a compiler would."""

import sys

with open("solution.py", encoding="utf-8") as file:
    try:
        compile(file.read(), "solution.py", "exec")
    except SyntaxError as error:
        sys.excepthook(SyntaxError, error.with_traceback(None), None)
        sys.exit(1)

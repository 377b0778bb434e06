<?php

// What a solution finds around it.

namespace Judge;

$argv = $_SERVER['argv'] = [$argv[0]];
$argc = $_SERVER['argc'] = 1;
set_include_path(JUDGE_FOLDER . PATH_SEPARATOR . get_include_path());

// Each warning is told once: repeated in a loop, it would pass the limit on prints.
set_error_handler(function (int $level, string $message, string $file, int $line): bool {
    static $told = [];
    if (error_reporting() & $level && !isset($told[$file][$line])) {
        $told[$file][$line] = true;
        $name = $file === SOURCE ? FILE : $file;
        file_put_contents('php://stderr', "Warning: $message in $name on line $line\n");
    }
    return true;
}, E_WARNING | E_NOTICE);

/** Whether this line of the solution calls the function that was last begun at or above it. */
function isRecursiveCall(int $line): bool
{
    $lines = array_slice(file(SOURCE), 0, $line);
    $definition = '/(?|function\s+(\w+)|\$(\w+)\s*=\s*function)\s*\(/';
    preg_match_all($definition, implode($lines), $found);
    $name = end($found[1]);
    return $name && preg_match("/\\b$name\\(/", preg_replace($definition, '', end($lines)));
}

// The call stack lies on the heap, so endless recursion ends as a lack of memory, and with no
// trace. What gives it away is a small request, made by a recursive call.
const HEAP_CHUNK_BYTES = 2 << 20;
register_shutdown_function(function (): void {
    $error = error_get_last();
    $isFull = preg_match('/^Allowed memory .* allocate (\d+)/', $error['message'] ?? '', $request);
    if ($isFull && $error['file'] === SOURCE && $request[1] <= HEAP_CHUNK_BYTES) {
        ini_set('memory_limit', '-1');
        if (isRecursiveCall($error['line'])) {
            file_put_contents('php://stderr', "That line is a recursive call.\n");
        }
    }
});

/** Stands in for PHPUnit's, so that tests below a solution load. They never run. */
class TestCase
{
}

spl_autoload_register(function (string $name): void {
    if ($name === 'PHPUnit\Framework\TestCase') {
        class_alias(TestCase::class, $name);
    }
});

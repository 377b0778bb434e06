<?php

// Serves the judge's requests. See docs/adding-a-language.md for the protocol.
// The global scope, variables included, belongs to the solution.

namespace Judge;

use ArrayIterator;
use Closure;
use Countable;
use ReflectionClass;
use ReflectionFunction;
use Throwable;
use Traversable;

const MAX_DEPTH = 64;
const FATAL_ERRORS = E_ERROR | E_PARSE | E_COMPILE_ERROR | E_USER_ERROR;

define('Judge\SOURCE', $argv[1]);
define('JUDGE_FOLDER', $argv[2]); // Takes the place of __DIR__ in the solution.
define('Judge\FILE', $argv[3]);
define('Judge\METHOD', $argv[4]);
define('Judge\ARITY', (int) $argv[5]);

require __DIR__ . '/prelude.php';

/** @param ArrayIterator<int, string> $words */
function decode(ArrayIterator $words): mixed
{
    $word = $words->current();
    $words->next();
    $body = substr($word, 1);
    return match ($word[0]) {
        'a' => decodeMany($words, (int) $body),
        's' => hex2bin($body),
        'b' => $body === '1',
        'd' => (float) $body,
        'i' => (int) $body,
    };
}

/** @param ArrayIterator<int, string> $words */
function decodeMany(ArrayIterator $words, int $count): array
{
    return array_map(fn () => decode($words), array_fill(0, $count, null));
}

function encode(mixed $value, int $depth = 0): string
{
    if ($value instanceof Traversable && $value instanceof Countable) {
        $value = iterator_to_array($value);
    }
    // array_filter and its like leave gaps among the keys, and the result is still meant as a list.
    if (is_array($value) && $depth < MAX_DEPTH && !array_filter(array_keys($value), 'is_string')) {
        $items = array_map(fn ($item) => encode($item, $depth + 1), $value);
        return implode(' ', ['a' . count($items), ...$items]);
    }
    return match (true) {
        $value === null => 'n',
        is_string($value) => 's' . bin2hex($value),
        is_bool($value) => 'b' . (int) $value,
        is_int($value) => "i$value",
        // floor, round and ** give floats, and PHP prints a whole one as an integer.
        is_float($value) && abs($value) < 2 ** 53 && $value === floor($value) => 'i' . (int) $value,
        is_float($value) => 'd' . var_export($value, true),
        is_array($value) => 'o' . bin2hex('an array that is not a list'),
        default => 'o' . bin2hex('a ' . get_debug_type($value)),
    };
}

/** @return list<array{string, Closure}> Each owner's name, and the way to get a fresh method. */
function owners(): array
{
    $owners = [];
    foreach (get_declared_classes() as $name) {
        $class = new ReflectionClass($name);
        $method = $class->hasMethod(METHOD) ? $class->getMethod(METHOD) : null;
        if ($method?->getFileName() === SOURCE && ($method->isStatic() || !$class->isAbstract())) {
            $make = fn () => $method->getClosure($method->isStatic() ? null : new $name());
            $owners[] = [$class->getShortName(), $make];
        }
    }
    foreach (get_defined_functions()['user'] as $name) {
        $function = new ReflectionFunction($name);
        if ($function->getShortName() === METHOD && $function->getFileName() === SOURCE) {
            $owners[] = ['', $function->getClosure(...)];
        }
    }
    usort($owners, fn ($a, $b) => ($b[0] === 'Solution') <=> ($a[0] === 'Solution'));
    return $owners;
}

function answer(string $request, Closure $makeMethod): string
{
    $words = new ArrayIterator(explode(' ', rtrim($request)));
    $calls = [];
    for ($left = decode($words); $left > 0; $left--) {
        $calls[] = [$makeMethod(), decodeMany($words, ARITY)];
    }
    $start = hrtime(true);
    foreach ($calls as [$method, &$arguments]) {
        $value = $method(...$arguments);
    }
    return 'answer ' . (hrtime(true) - $start) . ' ' . encode($value);
}

function serve(): void
{
    [$requests, $replies] = [fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w')];
    $owners = owners();
    fwrite($replies, 'ready ' . encode(array_column($owners, 0)) . "\n");
    while ($request = fgets($requests)) {
        fwrite($replies, answer($request, $owners[0][1]) . "\n");
    }
}

// A script may end by exiting or by reading input. Its definitions stand all the same.
function serveOnce(): void
{
    static $isStarted = false;
    if (!$isStarted && !((error_get_last()['type'] ?? 0) & FATAL_ERRORS)) {
        $isStarted = true;
        serve();
    }
}

register_shutdown_function(serveOnce(...));
try {
    require SOURCE;
} catch (Throwable $error) {
    if (!preg_match('/\bstdin\b|\breadline\(/i', file_get_contents(SOURCE))) {
        throw $error;
    }
}
serveOnce();

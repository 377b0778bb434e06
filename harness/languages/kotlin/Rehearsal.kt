// Compiled once and never run. The classes that the compiler loads for it go into an archive, from
// which later builds start faster, so it uses what solutions commonly use.

import java.util.TreeSet

class Rehearsal {
    private val seen = TreeSet<Int>()

    fun rows(n: Int, mark: Char = 'Q'): List<String> {
        val grid = Array(n) { CharArray(n) { '.' } }
        var count = 0

        fun visit(row: Int) {
            for (column in 0 until n) {
                if (column in seen || (row shl 1) and column != 0) continue
                grid[row][column] = mark
                count += 1
            }
            while (count > n) count--
        }

        repeat(n) { visit(it) }
        return when (count) {
            0 -> mutableListOf("none of $n")
            else -> grid.map { it.joinToString("") }
        }
    }
}

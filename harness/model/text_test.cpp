#include "model/text.h"

#include <gtest/gtest.h>

#include "model/file.h"

namespace judge {
namespace {

TEST(Text, PrintableSpellsOutWhatATerminalWouldObey) {
    EXPECT_EQ(printable("\x1b[2J\r\xff \u009b é\n"), "\\x1b[2J\\x0d\\xff \\xc2\\x9b é\n");
}

TEST(Text, AbbreviateNeverSplitsACharacter) {
    EXPECT_EQ(abbreviate("a♛♛♛", 8), "a♛...");
    EXPECT_EQ(abbreviate("short", 5), "short");
}

TEST(Text, WideCharactersTakeTwoColumns) {
    EXPECT_EQ(display_width("n-皇后"), 6);
}

TEST(Text, TheNearestChoiceIsSuggested) {
    EXPECT_EQ(did_you_mean("pyhton", {"php", "python", "ruby"}), "Did you mean 'python'?");
    EXPECT_EQ(did_you_mean("array", {"naive", "array-flags"}), "Did you mean 'array-flags'?");
    EXPECT_EQ(did_you_mean("cobol", {"go", "c", "go"}), "There are: c go.");
}

TEST(Text, EveryEncodingAndLineEndDecodesAlike) {
    using std::string_literals::operator""s;
    EXPECT_EQ(decode_text("\uFEFFa\r\nb\rc\n"), "a\nb\nc\n");
    EXPECT_EQ(decode_text("\xFF\xFE\x5B\x26\r\0\n\0"s), "♛\n");
    EXPECT_EQ(decode_text("\xFE\xFF\x26\x5B"), "♛");
    EXPECT_EQ(decode_text("// \xBB\xCA!"), "// \uFFFD\uFFFD!");
}

}  // namespace
}  // namespace judge

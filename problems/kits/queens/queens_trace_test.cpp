#include "kits/queens/queens_trace.h"

#include <gmock/gmock.h>

#include "model/error.h"

namespace judge::queens {
namespace {

using enum TraceEvent;
using testing::HasSubstr;

struct Told {
    TraceEvent event;
    std::size_t depth;
    std::string values = "{}";
};

std::unique_ptr<Narrator> narrator_for(const Json& view, int n) {
    return QueensTraceKit().narrator(Field(view, "trace.json"), {{"n", n}});
}

/// The caption of the last record on a board of 4, or the narrator's complaint.
std::string last_words(const Json& view, const std::vector<Told>& records) {
    const auto narrator = narrator_for(view, 4);
    std::string words;
    try {
        for (const auto& [event, depth, text] : records) {
            const Json values = Json::parse(text);
            words = narrator->narrate(event, depth, Field(values, "record")).caption;
        }
    } catch (const Error& complaint) {
        words = complaint.what();
    }
    return words;
}

/// The same, for a scan that has put a queen in the corner and entered row 1.
std::string below_the_corner(std::vector<Told> records) {
    const std::string corner = R"({"column": 0})";
    records.insert(records.begin(),
                   {{enter, 0}, {choose, 0, corner}, {place, 0, corner}, {enter, 1}});
    return last_words("scan", records);
}

TEST(QueensTrace, ARejectionNamesTheQueenAndItsLine) {
    EXPECT_EQ(
        below_the_corner({{reject, 1, R"({"column": 0, "earlier": 0})"},
                          {reject, 1, R"({"column": 1, "earlier": 0})"}}),
        "Row 1, column 1 is out: the queen in row 0 is 1 up and 1 across, on the same diagonal.");
}

TEST(QueensTrace, AMoveThatCannotHaveHappenedIsRefused) {
    EXPECT_EQ(below_the_corner({{choose, 1, R"({"column": 0})"}}), "that square is attacked.");
    EXPECT_EQ(below_the_corner({{choose, 1, R"({"column": 2})"}}),
              "that is not the next square of the row.");
    EXPECT_EQ(below_the_corner({{reject, 1, R"({"column": 0, "earlier": 1})"}}),
              "earlier is not a filled row.");
    EXPECT_EQ(below_the_corner({{solution, 1}}), "the board is not full.");
    EXPECT_EQ(below_the_corner({{dead_end, 1}}), "the row has a free square.");
    EXPECT_EQ(below_the_corner({{backtrack, 0, R"({"column": 0})"}}),
              "the row below has squares that were never tried.");
    EXPECT_EQ(last_words("scan", {{enter, 0}, {reject, 0, R"({"column": 0})"}}),
              "that square is free.");
}

TEST(QueensTrace, StateThatDoesNotFitTheBoardIsRefused) {
    EXPECT_EQ(last_words("scan", {{enter, 0, R"({"queens": [2]})"}}),
              "queens are not those placed.");
    EXPECT_EQ(last_words("scan", {{enter, 0, R"({"row": 1})"}}),
              "row is not the depth of the call.");
    EXPECT_THAT(last_words("masks", {{enter, 0, R"({"columns": 0, "diagonals": 2})"}}),
                HasSubstr("diagonals does not fit"));
    EXPECT_THAT(last_words("flags", {{enter, 0, R"({"columns": [0, 1, 0, 0]})"}}),
                HasSubstr("columns does not flag"));
}

TEST(QueensTrace, TheAnswerMustBeWhatTheProbesSaw) {
    const auto narrator = narrator_for("scan", 1);
    const Json values = {{"column", 0}};
    for (const Told& record :
         {Told{enter, 0}, {choose, 0}, {place, 0}, {enter, 1}, {solution, 1}}) {
        narrator->narrate(record.event, record.depth, Field(values, "record"));
    }
    const Totals totals{.calls = 2, .tested = 1, .dead_ends = 0, .solutions = 1};
    EXPECT_EQ(narrator->conclude(Json::parse(R"([["Q"]])"), totals).answer,
              "The answer is 1 board.");
    EXPECT_THROW(narrator->conclude(Json::parse(R"([["."]])"), totals), Error);
    EXPECT_THROW(narrator->conclude(2, totals), Error);
}

}  // namespace
}  // namespace judge::queens

#include "judge/wire.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace judge {
namespace {

Json random_value(const Type& type) {
    if (!type.is_scalar()) {
        Json items = Json::array();
        for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
            items.push_back(random_value(type.item()));
        }
        return items;
    }
    switch (type.scalar) {
        case Scalar::int32:
            return *rc::gen::arbitrary<std::int32_t>();
        case Scalar::int64:
            return *rc::gen::arbitrary<std::int64_t>();
        case Scalar::real:
            return std::ldexp(*rc::gen::arbitrary<double>(), *rc::gen::inRange(-1100, 900));
        case Scalar::boolean:
            return *rc::gen::arbitrary<bool>();
        case Scalar::character:
            return *rc::gen::element<std::string>("Q", " ", "\n", "♛");
        case Scalar::string:
            return *rc::gen::arbitrary<std::string>();
    }
    return nullptr;
}

RC_GTEST_PROP(Wire, AnyValueOfAnyTypeSurvivesTheRoundTrip, ()) {
    const Type type{static_cast<Scalar>(*rc::gen::resize(100, rc::gen::inRange(0, 6))),
                    std::vector(*rc::gen::inRange<std::size_t>(0, 4), Container::list)};
    const Json value = random_value(type);
    const auto words = encode_value(value, type);
    RC_ASSERT(words.find('\n') == std::string::npos);
    RC_ASSERT(decode_value(words) == std::optional(value));
}

TEST(Wire, ARequestRepeatsItsArgumentsForEachCall) {
    Problem problem;
    problem.params = {{"row", *Type::parse("string"), {}, {}},
                      {"xs", *Type::parse("double[]"), {}, {}}};
    EXPECT_EQ(encode_request(problem, {{"row", "Q."}, {"xs", {3, 0.5}}}, 2),
              "i2 s512e a2 d3 d0.5 s512e a2 d3 d0.5\n");
}

TEST(Wire, ReadsNumbersAsEveryLanguageSpellsThem) {
    EXPECT_EQ(decode_value("d1.0E21"), Json(1e21));
    EXPECT_EQ(decode_value("d+Inf"), Json(HUGE_VAL));
    EXPECT_EQ(decode_value("d-Infinity"), Json(-HUGE_VAL));
    EXPECT_TRUE(std::isnan(decode_value("dNaN").value().get<double>()));
    EXPECT_EQ(decode_value("i100000000000000000000"), Json(1e20));
}

TEST(Wire, RubbishIsNoValue) {
    for (const auto* words : {"", "i", "i1x", "i1 i2", "a2 i1", "a-1", "a99999999999999999999",
                              "s1", "szz", "s-1", "b2", "nn", "x", "d"}) {
        EXPECT_FALSE(decode_value(words)) << words;
    }
    std::string deep;
    for (int level = 0; level < 100'000; ++level) {
        deep += "a1 ";
    }
    EXPECT_FALSE(decode_value(deep + "n"));
}

TEST(Wire, RubbishIsNoMessage) {
    EXPECT_FALSE(parse_ready("ready i1"));
    EXPECT_FALSE(parse_ready("already"));
    EXPECT_FALSE(parse_answer("answer -5 i1"));
    EXPECT_FALSE(parse_answer("xanswer 5 i1"));
    EXPECT_EQ(parse_ready("ready a2 s41 s").value().owners, (std::vector<std::string>{"A", ""}));
}

}  // namespace
}  // namespace judge

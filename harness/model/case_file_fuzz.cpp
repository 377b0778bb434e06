// Any bytes give cases that fit the signature, or an Error. Nothing else may escape.

#include <cstdint>
#include <cstdlib>

#include "model/case_file.h"
#include "model/error.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    const auto text = decode_text({reinterpret_cast<const char*>(data), size});
    const Parameter number{"n", *Type::parse("int"), 1, 9};
    const Parameter words{"words", *Type::parse("string[]"), {}, {}};
    const Parameter word{"s", *Type::parse("string"), {}, {}};
    for (const auto& params : {std::vector{number}, {words, number}, {word}, {}}) {
        Problem problem;
        problem.params = params;
        try {
            for (const Case& test : parse_cases(problem, text, "cases").cases) {
                for (const Parameter& param : params) {
                    if (type_mismatch(test.input.at(param.name), param.type, "")) {
                        std::abort();
                    }
                }
            }
        } catch (const Error&) {
            continue;
        }
    }
    return 0;
}

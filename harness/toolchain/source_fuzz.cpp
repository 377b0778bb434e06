// Any text can be searched and prepared in any language, and no line is ever lost.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "toolchain/languages.h"
#include "toolchain/source.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge;
    static const Languages languages({JUDGE_SOURCE_HOME "/harness/languages"});
    static const auto all = languages.all();
    if (size == 0) {
        return 0;
    }
    const Language& language = *all[data[0] % all.size()];
    const Source source(decode_text({reinterpret_cast<const char*>(data) + 1, size - 1}), language);
    source.line_of("solve");
    if (language.syntax.type) {
        source.owners_of("solve");
    }
    const auto prepared = source.prepared({{"method", "solve"}});
    if (std::ranges::count(prepared, '\n') < std::ranges::count(source.text(), '\n')) {
        std::abort();
    }
    return 0;
}

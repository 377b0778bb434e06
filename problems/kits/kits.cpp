#include "kits/kits.h"

#include "kits/queens/queens_kit.h"
#include "kits/queens/queens_trace.h"

namespace judge {

const Kit* find_kit(std::string_view name) {
    static const queens::QueensKit queens_kit;
    return name == "queens" ? &queens_kit : nullptr;
}

const TraceKit* find_trace_kit(std::string_view name) {
    static const queens::QueensTraceKit queens_kit;
    return name == "queens" ? &queens_kit : nullptr;
}

}  // namespace judge

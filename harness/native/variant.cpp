#include "variant.h"

#include <utility>

namespace judge {
namespace {

std::vector<Variant>& roll() {
    static std::vector<Variant> variants;
    return variants;
}

}  // namespace

bool enroll(Variant variant) {
    roll().push_back(std::move(variant));
    return true;
}

const std::vector<Variant>& enrolled_variants() {
    return roll();
}

}  // namespace judge

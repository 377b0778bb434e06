// One call of a solution, in three steps, so that only the middle one is timed.
#pragma once

#include <type_traits>
#include <utility>

#include "wire.h"

namespace judge_driver {

class Call {
public:
    virtual ~Call() = default;
    virtual void run() = 0;
    virtual void write_answer(Writer& writer) const = 0;
};

/// Stands in for the object when the solution is a free function.
struct NoOwner {};

/// A fresh `Owner`, and an `Invoke` that holds the arguments and calls its method.
template <class Owner, class Invoke>
class BoundCall final : public Call {
public:
    explicit BoundCall(Invoke invoke) : invoke_(std::move(invoke)) {}

    void run() override {
        if constexpr (std::is_void_v<Returned>) {
            invoke_(owner_);
        } else {
            answer_ = invoke_(owner_);
        }
    }

    void write_answer(Writer& writer) const override { writer.write(answer_); }

private:
    using Returned = decltype(std::declval<Invoke&>()(std::declval<Owner&>()));

    Owner owner_ = Owner();
    Invoke invoke_;
    std::conditional_t<std::is_void_v<Returned>, std::nullptr_t, Returned> answer_{};
};

/// The caller owns the result. It is no unique_ptr, which every solution would compile anew.
template <class Owner, class Invoke>
Call* bind_call(Invoke invoke) {
    return new BoundCall<Owner, Invoke>(std::move(invoke));
}

/// Reads one call's arguments. The generated entry.cpp defines it.
Call* prepare_call(Reader& reader);

}  // namespace judge_driver

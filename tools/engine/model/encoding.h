// A Job, an Answer, a Rubric, an Exercise or Evidence as bytes, for Parlor's own processes and
// caches. Both ends are always the same release.
#pragma once

#include <optional>
#include <string>

namespace parlor {

template <typename Value>
std::string encode(const Value& value);

// Nothing unless `bytes` are all that encode() gave for such a value.
template <typename Value>
std::optional<Value> decode(const std::string& bytes);

}  // namespace parlor

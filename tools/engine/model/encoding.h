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

// For a hash that users store. It stays the same when a struct gains a member, as long as that is
// an optional, a container or a flag, and is empty or false.
struct Exercise;
std::string lastingBytes(const Exercise& exercise);

}  // namespace parlor

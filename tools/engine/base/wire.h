// Turns values into bytes and back, for Parlor's own processes and caches. Both ends are always
// the same release, so a struct just lists its members, in a method `fields()`:
//
//   struct Letter {
//     std::string name;
//     double percent = 0;
//     auto fields() { return std::tie(name, percent); }
//   };
#pragma once

#include <iomanip>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "tools/engine/base/files.h"

namespace parlor {
namespace wire {

template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };
template <typename Value>
concept Pair = requires(Value value) { value.first; };
template <typename Value>
concept Struct = requires(Value value) { value.fields(); };

// A container's element, as it can be filled: a map's key is not const.
template <typename Container>
auto emptyElement() {
  if constexpr (requires { typename Container::mapped_type; }) {
    return std::pair<typename Container::key_type, typename Container::mapped_type>();
  } else {
    return typename Container::value_type();
  }
}

template <typename Value>
void write(std::ostream& out, const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    out << value << ' ';
  } else if constexpr (std::is_enum_v<Value>) {
    write(out, static_cast<int>(value));
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    const std::string& text = value;
    out << text.size() << ' ' << text << '\n';
  } else if constexpr (Optional<Value>) {
    write(out, value.has_value());
    if (value) write(out, *value);
  } else if constexpr (Pair<Value>) {
    write(out, value.first);
    write(out, value.second);
  } else if constexpr (Struct<Value>) {
    const auto writeEach = [&](const auto&... field) { (write(out, field), ...); };
    std::apply(writeEach, const_cast<Value&>(value).fields());
  } else {
    write(out, value.size());
    for (const auto& element : value) write(out, element);
  }
}

template <typename Value>
void read(std::istream& in, Value& value);

// A length, which damage must not turn into a huge allocation.
inline size_t readCount(std::istream& in) {
  size_t count = 0;
  in >> count;
  if (in && count <= static_cast<size_t>(in.rdbuf()->in_avail())) return count;
  in.setstate(std::ios::failbit);
  return 0;
}

template <typename Value>
void read(std::istream& in, Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    in >> value;
  } else if constexpr (std::is_enum_v<Value>) {
    int number = 0;
    in >> number;
    value = static_cast<Value>(number);
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    std::string text(readCount(in), '\0');
    in.ignore().read(text.data(), std::ssize(text));
    value = std::move(text);
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (readCount(in) > 0) read(in, value.emplace());
  } else if constexpr (Pair<Value>) {
    read(in, value.first);
    read(in, value.second);
  } else if constexpr (Struct<Value>) {
    std::apply([&](auto&... field) { (read(in, field), ...); }, value.fields());
  } else {
    value.clear();
    for (size_t left = readCount(in); left > 0 && in; --left) {
      auto element = emptyElement<Value>();
      read(in, element);
      value.insert(value.end(), std::move(element));
    }
  }
}

}  // namespace wire

template <typename Value>
std::string encode(const Value& value) {
  std::ostringstream out;
  wire::write(out << std::setprecision(17), value);
  return std::move(out).str() + "end";
}

// Nothing unless `bytes` are all that encode() gave for such a value.
template <typename Value>
std::optional<Value> decode(std::string bytes) {
  std::istringstream in(std::move(bytes));
  Value value;
  wire::read(in, value);
  std::string last;
  if (!(in >> last) || last != "end" || !in.eof()) return std::nullopt;
  return value;
}

}  // namespace parlor

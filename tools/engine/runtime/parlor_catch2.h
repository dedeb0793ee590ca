// Included in place of Catch2's headers: the course's own copy if it has one, else the system's.
// Tests that were written for one of versions 2 and 3 mostly compile under the other too.
#ifndef PARLOR_CATCH2_H
#define PARLOR_CATCH2_H

#if __has_include(<own_copy/catch.hpp>)
#include <own_copy/catch.hpp>
#elif __has_include(<own_copy/catch_amalgamated.hpp>)
#include <own_copy/catch_amalgamated.hpp>
#elif __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#define PARLOR_CATCH2_LIBRARY
#else
#include <catch2/catch.hpp>
#endif

#if CATCH_VERSION_MAJOR >= 3
using Catch::Approx;
#else
namespace Catch {
using Detail::Approx;
namespace Matchers {
inline StdString::ContainsMatcher ContainsSubstring(const std::string& part) {
  return Contains(part);
}
}  // namespace Matchers
}  // namespace Catch
#endif

#endif

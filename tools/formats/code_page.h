// A zip that was made on Windows has its names in the maker's code page, and does not say which.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

// The code page, for decodeText(), in which these names read most like a language. ICU's own
// detector cannot do this: it needs sentences, and knows none of the code pages of DOS.
std::string codePageOfNames(std::string_view names);

}  // namespace parlor

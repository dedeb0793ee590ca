#pragma once

#include <string>
#include <string_view>

namespace parlor {

enum class Encoding { kUtf8, kUtf16Little, kUtf16Big, kWindows1252 };

// A text file as people save it, and how it was saved.
struct DecodedText {
  std::string text;  // UTF-8, without a byte-order mark; line ends are as they were.
  Encoding encoding = Encoding::kUtf8;
  bool byteOrderMark = false;
};

// Reads UTF-8 and UTF-16, with or without a byte-order mark. Anything else is taken for
// Windows-1252, which includes Latin-1.
DecodedText decodeText(std::string_view bytes);

// The reverse. A character that the encoding lacks becomes "?".
std::string encodeText(const DecodedText& text);

}  // namespace parlor

// The one place where bytes become text. ICU does the work, and any guessing.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

// A text file as people save it, and how it was saved.
struct DecodedText {
  std::string text;                // UTF-8, without a byte-order mark; line ends are as they were.
  std::string encoding = "UTF-8";  // By ICU's name for it, such as "UTF-16LE" or "windows-1251".
  bool byteOrderMark = false;

  // Other encodings are told apart only by statistics, which a few letters do not settle.
  bool isUnicode() const { return encoding.starts_with("UTF-"); }
};

DecodedText decodeText(std::string_view bytes);

// For bytes whose encoding is known.
DecodedText decodeText(std::string_view bytes, const std::string& encoding);

// The reverse. A character that the encoding lacks becomes its substitute.
std::string encodeText(const DecodedText& text);

}  // namespace parlor

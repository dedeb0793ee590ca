#include "tools/course/report/plain_letters.h"

#include <unicode/translit.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace parlor {

std::string inPlainLetters(std::string_view text) {
  // Most text needs no transliterator, which is slow to make.
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::Transliterator> toAscii(
      icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
  if (toAscii == nullptr) throw std::runtime_error("ICU lacks its transliterator Latin-ASCII");
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  toAscii->transliterate(letters);
  std::string plain;
  return letters.toUTF8String(plain);
}

}  // namespace parlor

#include "tools/formats/encoding.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

std::string detectEncoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  const UCharsetMatch* const match = ucsdet_detect(detector.getAlias(), &status);
  return match != nullptr ? ucsdet_getName(match, &status) : "UTF-8";
}

}  // namespace

DecodedText decodeText(std::string_view bytes) {
  // ICU would take English in UTF-8 with up to three accents for Latin-1, and garble them.
  const bool isTextAlready = isUtf8(bytes) && bytes.find('\0') == std::string_view::npos;
  return decodeText(bytes, isTextAlready ? "UTF-8" : detectEncoding(bytes));
}

DecodedText decodeText(std::string_view bytes, const std::string& encoding) {
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), encoding.c_str())
      .toUTF8String(text);
  const std::string_view unmarked = withoutByteOrderMark(text);
  return {std::string(unmarked), encoding, unmarked.size() < text.size()};
}

std::string encodeText(const DecodedText& text) {
  const auto wide =
      icu::UnicodeString::fromUTF8(cat(text.byteOrderMark ? kByteOrderMark : "", text.text));
  const char* const encoding = text.encoding.c_str();
  std::string bytes(wide.extract(0, wide.length(), nullptr, 0, encoding), '\0');
  wide.extract(0, wide.length(), bytes.data(), bytes.size(), encoding);
  return bytes;
}

}  // namespace parlor

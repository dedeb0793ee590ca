#include "tools/base/encoding.h"

#include <array>
#include <cstdint>

#include "tools/base/text.h"

namespace parlor {
namespace {

// Windows-1252 is Latin-1 but for these, 0x80 to 0x9F.
constexpr std::u32string_view kWindowsExtras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
constexpr char32_t kByteOrderMark = 0xFEFF;

void appendUtf8(std::string& text, char32_t code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<uint8_t, 4> kLead = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[more] | code >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool big) {
  const auto unit = [&](size_t at) -> char32_t {
    return at + 1 < bytes.size() ? uint8_t(bytes[at + !big]) << 8 | uint8_t(bytes[at + big]) : 0;
  };
  std::string text;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at += 2) & 0x3FF));
    }
    appendUtf8(text, (code & 0xFFFFF800) == 0xD800 ? '?' : code);
  }
  return text;
}

Encoding guessEncoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::kUtf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::kUtf16Big;
  // In UTF-16 that is mostly ASCII, every other byte is zero.
  std::array<size_t, 2> zeros{};
  for (size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0';
  if (zeros[1] * 4 > bytes.size() && zeros[0] * 50 < bytes.size()) return Encoding::kUtf16Little;
  if (zeros[0] * 4 > bytes.size() && zeros[1] * 50 < bytes.size()) return Encoding::kUtf16Big;
  return isUtf8(bytes) ? Encoding::kUtf8 : Encoding::kWindows1252;
}

void appendEncoded(std::string& bytes, char32_t code, Encoding encoding) {
  if (encoding == Encoding::kUtf8) {
    appendUtf8(bytes, code);
  } else if (encoding == Encoding::kWindows1252) {
    const size_t extra = kWindowsExtras.find(code);
    bytes += static_cast<char>(extra != std::string::npos ? 0x80 + extra
                               : code < 0x100             ? code
                                                          : '?');
  } else if (code >= 0x10000) {
    appendEncoded(bytes, 0xD800 | (code - 0x10000) >> 10, encoding);
    appendEncoded(bytes, 0xDC00 | (code & 0x3FF), encoding);
  } else {
    const int first = encoding == Encoding::kUtf16Big ? 8 : 0;
    bytes += {static_cast<char>(code >> first), static_cast<char>(code >> (8 - first))};
  }
}

}  // namespace

DecodedText decodeText(std::string_view bytes) {
  DecodedText decoded = {.encoding = guessEncoding(bytes)};
  if (decoded.encoding == Encoding::kUtf8) {
    decoded.text = bytes;
  } else if (decoded.encoding == Encoding::kWindows1252) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    for (const uint8_t byte : bytes) {
      appendUtf8(decoded.text, byte >= 0x80 && byte < 0xA0 ? kWindowsExtras[byte - 0x80] : byte);
    }
  } else {
    decoded.text = fromUtf16(bytes, decoded.encoding == Encoding::kUtf16Big);
  }
  decoded.byteOrderMark = decoded.text.starts_with("\xEF\xBB\xBF");
  if (decoded.byteOrderMark) decoded.text.erase(0, 3);
  return decoded;
}

std::string encodeText(const DecodedText& text) {
  std::string bytes;
  if (text.byteOrderMark) appendEncoded(bytes, kByteOrderMark, text.encoding);
  for (std::string_view rest = text.text; !rest.empty();) {
    const Character character = firstCharacter(rest);
    appendEncoded(bytes, character.length > 0 ? character.code : '?', text.encoding);
    rest.remove_prefix(character.length > 0 ? character.length : 1);
  }
  return bytes;
}

}  // namespace parlor

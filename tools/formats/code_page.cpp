#include "tools/formats/code_page.h"

#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>

#include <array>

#include "tools/formats/encoding.h"

namespace parlor {
namespace {

struct CodePage {
  const char* name;
  const char* language;
  bool isLatin = false;
};

// Of those that do equally well, the first is taken.
constexpr std::array<CodePage, 9> kCodePages = {{{"GBK", "zh"},
                                                 {"Big5", "zh_Hant"},
                                                 {"Shift_JIS", "ja"},
                                                 {"EUC-KR", "ko"},
                                                 {"IBM866", "ru"},
                                                 {"IBM437", "de", true},
                                                 {"IBM850", "pt", true},
                                                 {"IBM852", "pl", true},
                                                 {"IBM852", "cs", true}}};

icu::UnicodeSet lettersOf(const char* language) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalULocaleDataPointer data(ulocdata_open(language, &status));
  icu::UnicodeSet letters;
  for (const auto kind : {ULOCDATA_ES_STANDARD, ULOCDATA_ES_AUXILIARY}) {
    icu::UnicodeSet some;
    ulocdata_getExemplarSet(data.getAlias(), some.toUSet(), USET_CASE_INSENSITIVE, kind, &status);
    letters.addAll(some);
  }
  return letters;
}

// The share of the characters beyond ASCII that are letters of the language. Those of another
// script do not count in the middle of a Latin word, and bytes that mean nothing count against it.
double likenessTo(const CodePage& page, std::string_view names) {
  const icu::UnicodeSet letters = lettersOf(page.language);
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(decodeText(names, page.name).text);
  const auto isLatin = [&](int at) { return (text[at] | 0x20) >= 'a' && (text[at] | 0x20) <= 'z'; };
  double fitting = 0;
  int all = 0;
  for (int at = 0; at < text.length(); ++at) {
    const bool isNothing = text[at] == u'\uFFFD' || text[at] == u'\x1A';
    if (text[at] < 0x80 && !isNothing) continue;
    ++all;
    const bool isInPlace = page.isLatin || !(isLatin(at - 1) || isLatin(at + 1));
    if (isInPlace && letters.contains(text[at]) != 0) ++fitting;
    if (isNothing) --fitting;
  }
  return all == 0 ? 0 : fitting / all;
}

}  // namespace

std::string codePageOfNames(std::string_view names) {
  std::string best = "IBM437";  // By the zip format's own rule.
  double most = 0;
  for (const CodePage& page : kCodePages) {
    const double likeness = likenessTo(page, names);
    if (likeness <= most) continue;
    most = likeness;
    best = page.name;
  }
  return best;
}

}  // namespace parlor

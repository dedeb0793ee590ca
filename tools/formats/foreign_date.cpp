// Dates in other languages, by ICU's names of the months.
#include <unicode/dtfmtsym.h>

#include "tools/formats/moment.h"

namespace parlor {
namespace {

Strings monthsIn(const char* language) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::DateFormatSymbols symbols(icu::Locale(language), status);
  int count = 0;
  const icu::UnicodeString* const names = symbols.getMonths(count);
  Strings months(count);
  for (int i = 0; i < count; ++i) names[i].toUTF8String(months[i]);
  return months;
}

// No two of these languages have one word for different months.
std::map<std::string, std::string> englishMonths() {
  const Strings english = monthsIn("en");
  std::map<std::string, std::string> months;
  for (const char* language :
       {"en", "da", "de", "el", "es", "fi", "fr", "it", "nb", "nl", "pl", "pt", "ru", "sv", "tr"}) {
    const Strings own = monthsIn(language);
    for (size_t i = 0; i < own.size(); ++i) months[columnKey(own[i])] = english.at(i);
  }
  return months;
}

}  // namespace

std::string plainTimeInAnyLanguage(std::string_view written) {
  if (std::string time = plainTime(written); !time.empty()) return time;
  static const std::map<std::string, std::string> kMonths = englishMonths();
  Strings words;
  bool hasMonth = false;
  for (const std::string& word : splitWords(written)) {
    const std::string key = columnKey(word);
    hasMonth |= kMonths.contains(key);
    if (kMonths.contains(key)) words.push_back(kMonths.at(key));
    if (isDigit(word[0]) || key == "am" || key == "pm") words.push_back(word);
  }
  return hasMonth ? plainTime(join(words, " ")) : "";
}

}  // namespace parlor

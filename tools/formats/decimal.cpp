#include "tools/formats/decimal.h"

#include <algorithm>
#include <set>

namespace parlor {
namespace {

// As in 1,234,567.
bool isGrouped(std::string whole, char separator) {
  if (whole.starts_with('-') || whole.starts_with('+')) whole.erase(0, 1);
  const Strings groups = split(whole, separator);
  const auto isThreeDigits = [](const std::string& it) { return it.size() == 3 && isDigits(it); };
  return isDigits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(), isThreeDigits);
}

// The number, if `mark` is the decimal mark and the other one stands between thousands.
std::optional<double> readWith(char mark, const std::string& text) {
  constexpr size_t kLongest = 50;
  const std::string other = mark == '.' ? "," : ".";
  const std::string whole = text.substr(0, text.find(mark));
  if (text.size() > kLongest || (contains(whole, other) && !isGrouped(whole, other[0]))) {
    return std::nullopt;
  }
  const std::string decimals = text.substr(whole.size());
  if (contains(decimals, other)) return std::nullopt;
  return parseNumber(replaceAll(whole, other, "") + replaceAll(decimals, ",", "."));
}

}  // namespace

std::optional<char> decimalMarkOf(const Strings& numbers) {
  std::set<char> shown;
  for (const std::string& text : numbers) {
    const bool withPoint = readWith('.', trim(text)).has_value();
    const bool withComma = readWith(',', trim(text)).has_value();
    if (withPoint != withComma) shown.insert(withPoint ? '.' : ',');
  }
  return shown.size() == 1 ? std::optional(*shown.begin()) : std::nullopt;
}

std::optional<double> parseDecimal(std::string_view text, std::optional<char> mark) {
  const std::optional<double> withPoint = readWith('.', trim(text));
  const std::optional<double> withComma = readWith(',', trim(text));
  if (!withPoint || !withComma || withPoint == withComma) return withPoint ? withPoint : withComma;
  if (mark) return mark == '.' ? withPoint : withComma;
  const auto [small, large] = std::minmax(*withPoint, *withComma);
  throw BadValue(
      cat(quote(text), " could be ", small, " or ", large, ". Write the one that you mean."));
}

}  // namespace parlor

#include "tools/mutate/noise.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

const std::string& anyOf(const Strings& texts, std::mt19937& chance) {
  return texts[chance() % texts.size()];
}

std::string withWordsChosen(std::string text, const Phrases& phrases, std::mt19937& chance) {
  for (size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open)) {
    const size_t length = text.find('>', open) - open;
    const auto word = phrases.words.find(text.substr(open + 1, length - 1));
    if (word == phrases.words.end()) {
      ++open;
    } else {
      text.replace(open, length + 1, anyOf(word->second, chance));
    }
  }
  return text;
}

std::string asLiteral(const std::string& text) { return cat("R\"noise(", text, ")noise\""); }

}  // namespace

std::string withPlacesMarked(const std::string& file, const std::string& source,
                             std::vector<NoisePlace>& places) {
  const Tokens tokens = tokensWithoutComments(source);
  std::string marked;
  size_t copied = 0;
  for (auto first = tokens.begin(); first != tokens.end();) {
    const auto last = std::find_if(first, tokens.end(), [](const Token& token) {
      return token.directive != 0 || token.text == ";" || token.text == "{" || token.text == "}";
    });
    if (last == tokens.end()) break;
    const std::string statement = source.substr(first->offset, last->end() - first->offset);
    const Strings head = splitWords(statement.substr(0, statement.find("<<")));
    if (last->text == ";" && head.size() == 1 && contains(statement, "<<") &&
        contains(head[0], "out")) {
      marked += cat(source.substr(copied, first->offset - copied), "{ NoisePlace noisePlace(",
                    places.size(), "); ", statement, " }");
      copied = last->end();
      places.push_back({file, first->line, statement});
    }
    first = last + 1;
  }
  return marked + source.substr(copied);
}

std::vector<Addition> someAdditions(const Phrases& phrases, const std::vector<NoisePlace>& places,
                                    std::mt19937& chance) {
  const Strings moments = {"before", "before", "after", "after", "within"};
  std::vector<Addition> additions(1 + chance() % 6);
  for (Addition& addition : additions) {
    addition.place = chance() % places.size();
    const std::string& statement = places[addition.place].statement;
    const auto isHere = [&](const std::string& part) { return contains(statement, part); };
    if (!phrases.prompts.empty() && std::ranges::any_of(phrases.questions, isHere) &&
        chance() % 3 == 0) {
      addition.when = "beside";
      addition.text = withWordsChosen(anyOf(phrases.prompts, chance), phrases, chance);
      continue;
    }
    Strings lines = phrases.lines;
    for (const auto& [part, more] : phrases.linesAt) {
      if (isHere(part) && chance() % 2 == 0) lines = more;
    }
    addition.when = anyOf(moments, chance);
    addition.text = withWordsChosen(anyOf(lines, chance), phrases, chance) + '\n';
  }
  return additions;
}

std::string sourceOf(const std::vector<Addition>& additions) {
  std::string source = "extern const char* const kNoise[] = {\n";
  for (const Addition& it : additions)
    source += cat(asLiteral(cat(it.place, ' ', it.when)), ", ", asLiteral(it.text), ",\n");
  return source + "nullptr};\n";
}

}  // namespace parlor

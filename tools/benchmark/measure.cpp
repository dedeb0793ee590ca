#include "tools/benchmark/measure.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

#include "tools/engine/base/tokens.h"
#include "tools/formats/hash.h"

namespace parlor {

double timed(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestOf3(const Measure& measure) { return std::min({measure(), measure(), measure()}); }

void show(const std::string& what, double seconds, double baseline, const std::string& goal) {
  std::printf("%s: %.3fx (%.3f s against %.3f s; goal: %s)\n", what.c_str(), seconds / baseline,
              seconds, baseline, goal.c_str());
  std::fflush(stdout);
}

void compare(const std::string& what, const Measure& work,
             const std::map<std::string, Measure>& baselines, const std::string& goal, int rounds) {
  std::map<std::string, std::vector<std::pair<double, double>>> times;
  for (int round = 0; round < rounds; ++round) {
    const double seconds = work();
    for (const auto& [name, baseline] : baselines) times[name].emplace_back(seconds, baseline());
  }
  for (auto& [name, pairs] : times) {
    std::ranges::sort(pairs, {}, [](const auto& it) { return it.first / it.second; });
    show(cat(what, ", against ", name), pairs[rounds / 2].first, pairs[rounds / 2].second, goal);
  }
}

Files personal(Files files, int n) {
  for (auto& [name, text] : files) {
    text += isSource(name) || isHeader(name)
                ? cat("enum { kExample", hashText(name).substr(0, 6), " = ", n, " };\n")
                : cat("# Example ", n, '\n');
  }
  return files;
}

Files scrambled(Files files, int n) {
  std::mt19937 chance(n);
  std::erase_if(files, [](const auto& it) { return !isSource(it.first) && !isHeader(it.first); });
  for (auto& [name, text] : files) {
    std::string renamed;
    size_t done = 0;
    for (const Token& token : tokensOf(text)) {
      if (token.kind != Token::Kind::kWord || token.text.size() < 7) continue;
      renamed += cat(text.substr(done, token.end() - done),
                     std::hash<std::string>()(cat(token.text, n)) % 20);
      done = token.end();
    }
    Strings lines = splitLines(renamed + text.substr(done));
    for (size_t swaps = lines.size() / 5; swaps > 0; --swaps) {
      const size_t first = chance() % lines.size();
      std::swap(lines[first], lines[chance() % lines.size()]);
    }
    text = join(lines, "\n");
  }
  return files;
}

}  // namespace parlor

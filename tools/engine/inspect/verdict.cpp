#include "tools/engine/inspect/verdict.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

constexpr std::string_view kFirstLine = "inspect\t1";
constexpr int kLargestCount = 1000;
constexpr int kLargestPercentage = 99;

const Strings kPercentageChecks = {"formatting", "naming", "magic_numbers", "function_comments"};
const Strings kCountChecks = splitWords(
    "header comments function_length history uses_functions uses_logical_operators uses_switch "
    "uses_for_loops uses_file_io uses_nested_conditionals uses_pointers uses_structs "
    "uses_allocation uses_strings uses_arrays uses_booleans");

std::string spell(const SourceCheck& check) {
  return check.subject.empty() ? cat(check.name, '=', check.threshold)
                               : cat(check.name, ':', check.subject);
}

std::string field(std::string_view text) {
  return replaceAll(replaceAll(printable(text), "\t", " "), "\n", " ");
}

template <typename Number>
Number required(const std::optional<Number>& number) {
  if (!number || *number < 0) throw std::runtime_error("inspect's answer has a damaged number");
  return *number;
}

}  // namespace

SourceCheck parseSourceCheck(std::string_view text) {
  for (const std::string rule : {"forbid", "recursive", "no_loops"}) {
    if (text.starts_with(rule + ':')) return {rule, 0, std::string(text.substr(rule.size() + 1))};
  }
  const Strings parts = split(text, '=');
  const std::string& name = parts.front();
  const bool isPercentage = contains(kPercentageChecks, name);
  if (!isPercentage && !contains(kCountChecks, name)) {
    Strings names = kCountChecks;
    append(names, kPercentageChecks);
    throw UsageError(cat("There is no source check ", quote(name), ".", didYouMean(name, names)));
  }
  const int least = isPercentage ? 0 : 1;
  const int most = isPercentage ? kLargestPercentage : kLargestCount;
  const long long threshold = parts.size() == 2 ? parseInteger(parts[1]).value_or(-1) : -1;
  if (threshold < least || threshold > most) {
    throw UsageError(
        cat("The source check ", name, " needs a whole number from ", least, " to ", most, "."));
  }
  return {name, static_cast<int>(threshold)};
}

Strings inspectArguments(const Inspection& inspection) {
  Strings arguments = {"--entry=" + inspection.entry, "--starter=" + inspection.starter,
                       "--cache=" + inspection.cache};
  for (const std::string& flag : inspection.cFlags) arguments.push_back("--c-flag=" + flag);
  for (const std::string& flag : inspection.cppFlags) arguments.push_back("--cpp-flag=" + flag);
  for (const std::string& root : inspection.roots) arguments.push_back("--root=" + root);
  for (const std::string& name : inspection.called) arguments.push_back("--called=" + name);
  for (const SourceCheck& check : inspection.checks) arguments.push_back(spell(check));
  if (inspection.traces) arguments.emplace_back("--trace");
  arguments.push_back("--");
  append(arguments, inspection.files);
  return arguments;
}

Inspection parseInspectArguments(const Strings& arguments) {
  Inspection inspection;
  auto next = arguments.begin();
  for (; next != arguments.end() && *next != "--"; ++next) {
    const std::string value = next->substr(next->find('=') + 1);
    if (next->starts_with("--entry=")) {
      inspection.entry = value;
    } else if (next->starts_with("--starter=")) {
      inspection.starter = value;
    } else if (next->starts_with("--cache=")) {
      inspection.cache = value;
    } else if (next->starts_with("--root=")) {
      inspection.roots.push_back(value);
    } else if (next->starts_with("--called=")) {
      inspection.called.push_back(value);
    } else if (next->starts_with("--c-flag=")) {
      inspection.cFlags.push_back(value);
    } else if (next->starts_with("--cpp-flag=")) {
      inspection.cppFlags.push_back(value);
    } else if (*next == "--trace") {
      inspection.traces = true;
    } else if (!next->starts_with("-")) {
      inspection.checks.push_back(parseSourceCheck(*next));
    } else {
      throw UsageError(cat("There is no option ", quote(*next), "."));
    }
  }
  if (inspection.entry.empty()) throw UsageError("Name the file with main: --entry=FILE.");
  if (next != arguments.end()) inspection.files.assign(next + 1, arguments.end());
  return inspection;
}

std::string formatVerdicts(const std::vector<Verdict>& verdicts) {
  std::string text = cat(kFirstLine, '\n');
  for (const Verdict& verdict : verdicts) {
    // Two decimals, rounded down, so that "nearly" never reads as full points.
    const double fraction = std::floor(verdict.fraction * 100 + 1e-9) / 100;
    text +=
        cat("check\t", spell(verdict.check), '\t', fraction, '\t', field(verdict.summary), '\n');
    for (const auto& [file, line, advice] : verdict.findings) {
      text += cat("finding\t", field(file), '\t', line, '\t', field(advice), '\n');
    }
  }
  return text + "end\n";
}

std::vector<Verdict> parseVerdicts(std::string_view output) {
  const Strings lines = splitLines(output);
  if (lines.empty() || lines.front() != kFirstLine || lines.back() != "end") {
    throw std::runtime_error(cat("inspect did not give a whole answer: ", quote(output)));
  }
  std::vector<Verdict> verdicts;
  for (size_t i = 1; i + 1 < lines.size(); ++i) {
    const Strings fields = split(lines[i], '\t');
    if (fields.size() == 4 && fields[0] == "check") {
      const double fraction = std::min(1.0, required(parseNumber(fields[2])));
      verdicts.push_back({parseSourceCheck(fields[1]), fraction, fields[3]});
    } else if (fields.size() == 4 && fields[0] == "finding" && !verdicts.empty()) {
      const size_t line = required(parseInteger(fields[2]));
      verdicts.back().findings.push_back({fields[1], line, fields[3]});
    } else {
      throw std::runtime_error(cat("inspect's answer has a damaged line: ", quote(lines[i])));
    }
  }
  return verdicts;
}

}  // namespace parlor

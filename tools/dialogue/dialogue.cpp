#include "tools/dialogue/dialogue.h"

#include <cstdio>

#include "tools/engine/process/left_files.h"
#include "tools/engine/process/terminal.h"

namespace parlor {
namespace {

constexpr char kEndOfInput = '\x04';
constexpr size_t kLongestLine = 4095;
constexpr int kEndsOfInput = 20;
constexpr int kFinalEnters = 3;
constexpr const char* kAddressOptions =
    "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:handle_abort=1:handle_sigill=1:color=never"
    ":print_legend=0:quarantine_size_mb=16:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
    ":detect_odr_violation=0";
constexpr const char* kUndefinedOptions =
    "UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1:color=never";

std::string describeKeys(std::string_view keys) {
  if (keys == "\n") return "We pressed Enter";
  if (keys.size() == 1) return "We ended the input (Ctrl-D)";
  const std::string_view text = keys.substr(0, keys.size() - 1);
  return cat("We typed ", quote(text), keys.back() == '\n' ? "" : " without Enter");
}

// The lines that are not blank; of too many, the first and the last.
std::string showReply(std::string_view reply, size_t most) {
  Strings lines = splitLines(reply);
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
  std::string text;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines.size() > most && i == most / 2) {
      const size_t skipped = lines.size() - most;
      text += cat("      (", counted(skipped, "more line"), ")\n");
      i += skipped;
    }
    text += cat("    | ", excerpt(lines[i], 200), '\n');
  }
  return text;
}

Strings normalisedLines(std::string_view text) {
  Strings lines;
  for (const std::string& line : splitLines(text)) {
    if (std::string plain = normalise(line); !plain.empty()) lines.push_back(std::move(plain));
  }
  return lines;
}

// Whether a cut just before text[at] would fall inside a number, as in 1|0, 1|.5, 1|,000 or -|1.
bool splitsNumber(std::string_view text, size_t at) {
  const auto isDigit = [&](size_t i) {
    return i < text.size() && text[i] >= '0' && text[i] <= '9';
  };
  if (at == 0 || at >= text.size()) return false;
  const auto groupsDigits = [&](size_t i) {
    return text[i] == ',' && isDigit(i - 1) && isDigit(i + 1) && isDigit(i + 2) && isDigit(i + 3) &&
           !isDigit(i + 4);
  };
  if (groupsDigits(at) || groupsDigits(at - 1)) return true;
  if (text[at] == '.') return isDigit(at - 1) && isDigit(at + 1);
  if (text[at - 1] == '.') return isDigit(at - 2) && isDigit(at);
  return isDigit(at) &&
         (isDigit(at - 1) ||
          (text[at - 1] == '-' && (at == 1 || text[at - 2] == ' ' || text[at - 2] == '\n')));
}

// Or inside a word, as in in|valid.
bool splitsWordOrNumber(std::string_view text, size_t at) {
  const auto isLetter = [&](size_t i) {
    return i < text.size() && std::isalpha(static_cast<unsigned char>(text[i])) != 0;
  };
  return (isLetter(at - 1) && isLetter(at)) || splitsNumber(text, at);
}

}  // namespace

size_t findPhrase(std::string_view text, std::string_view phrase, size_t from) {
  size_t at = text.find(phrase, from);
  while (at != std::string::npos &&
         (splitsWordOrNumber(text, at) || splitsWordOrNumber(text, at + phrase.size()))) {
    at = text.find(phrase, at + 1);
  }
  return at;
}

Command commandFor(const fs::path& program, const RunOptions& options, Limits limits,
                   const fs::path& scratch) {
  Command command = {.arguments = {program}, .environment = options.environment, .limits = limits};
  append(command.arguments, options.arguments);
  if (options.cpuSeconds > 0) command.limits.cpuSeconds = options.cpuSeconds;
  command.ownedFolder = std::make_shared<TemporaryFolder>(scratch, "run-");
  // One level down, so that a test may find its data as ../data, as it would from a build folder.
  command.folder = command.ownedFolder->path() / "here";
  fs::permissions(command.ownedFolder->path(), fs::perms(0711));
  writeFolder(command.folder, options.files);
  for (const fs::directory_entry& entry : fs::directory_iterator(command.folder)) {
    std::error_code taken;
    fs::create_symlink("here" / entry.path().filename(),
                       command.ownedFolder->path() / entry.path().filename(), taken);
  }
  for (const std::string& name : options.executables) {
    if (options.files.contains(name)) fs::permissions(command.folder / name, fs::perms(0755));
  }
  command.environment->insert(
      command.environment->end(),
      {cat("PARLOR_SEED=", options.seed), cat("PARLOR_PIN_RAND=", options.pinRand ? 1 : 0),
       "HOME=.", "TMPDIR=.", "TEST_TMPDIR=./", "PATH=/usr/bin:/bin", "TERM=xterm", "TZ=UTC0",
       "LANG=C.UTF-8", kAddressOptions, kUndefinedOptions});
  return command;
}

Files filesLeft(const Command& command, const Outcome& outcome) {
  if (outcome.kind == Outcome::Kind::kDisk) return {};
  return readLeftFolder(command.folder);
}

Dialogue::Dialogue(Command command, Diagnosis diagnosis)
    : diagnosis_(std::move(diagnosis)), terminal_(std::make_unique<Terminal>(std::move(command))) {
  listen("");
}

Dialogue::Dialogue(Dialogue&&) noexcept = default;
Dialogue& Dialogue::operator=(Dialogue&&) noexcept = default;

Dialogue::~Dialogue() {
  static const bool kTrace = !environmentVariable("PARLOR_TRACE").empty();
  if (kTrace && terminal_) std::fprintf(stderr, "A run:\n%s\n", replay(SIZE_MAX, 200).c_str());
}

Strings Dialogue::lines() const { return normalisedLines(reply()); }

bool Dialogue::waiting() const { return !terminal_->ended(); }
const Outcome& Dialogue::outcome() const { return terminal_->outcome(); }
bool Dialogue::brokeDown() const { return outcome().kind != Outcome::Kind::kExited; }
bool Dialogue::guessedWaiting() const { return terminal_->guessed(); }

Files Dialogue::files() const { return filesLeft(terminal_->command(), outcome()); }

void Dialogue::type(std::string_view line) { send(cat(line.substr(0, kLongestLine), '\n')); }

void Dialogue::typeWithoutEnter(std::string_view characters) { send(cat(characters, kEndOfInput)); }

void Dialogue::endInput() {
  for (int i = 0; i < kEndsOfInput && waiting(); ++i) send({kEndOfInput});
}

void Dialogue::send(std::string keys) {
  if (!waiting()) fail("it to wait for more input");
  if (typed_) typed_->push_back(keys);
  terminal_->send(keys);
  listen(std::move(keys));
}

void Dialogue::listen(std::string keys) {
  const bool endsAgain = keys == std::string{kEndOfInput} && steps_.back().keys == keys;
  if (!endsAgain) steps_.push_back({std::move(keys), ""});
  steps_.back().reply += stripTerminalCodes(terminal_->listen());
  matched_ = 0;
  if (!brokeDown() || !diagnosis_) return;
  Strings typed;
  for (size_t i = 1; i < steps_.size(); ++i) typed.push_back(steps_[i].keys);
  diagnosed_ = diagnosis_(outcome(), typed);
}

void Dialogue::expect(std::string_view text, std::string_view hint) {
  const std::string wanted = join(normalisedLines(text), " ");
  const std::string printed = join(lines(), " ");
  const size_t at = findPhrase(printed, wanted, matched_);
  if (at == std::string::npos) fail(cat("it to print ", quote(text)), hint);
  matched_ = at + wanted.size();
}

void Dialogue::expectEnd(std::string_view hint) {
  for (int i = 0; i < kFinalEnters && waiting(); ++i) type("");
  if (waiting() || brokeDown()) fail("it to end", hint);
}

std::string Dialogue::replay(size_t lastSteps, size_t linesPerStep) const {
  constexpr size_t kFirstSteps = 3;  // The rest cannot be followed without them.
  const size_t resumed = steps_.size() - std::min(lastSteps, steps_.size());
  std::string text;
  for (size_t i = 0; i < steps_.size(); ++i) {
    if (i == kFirstSteps && resumed > kFirstSteps + 1) {
      text += cat("  (", counted(resumed - i, "step"), " left out)\n");
      i = resumed;
    }
    std::string reply = steps_[i].reply;
    if (!diagnosed_.empty() && i + 1 == steps_.size()) {  // The diagnosis says it better.
      reply.resize(
          std::min({reply.size(), reply.find("=========="), reply.find("AddressSanitizer")}));
      if (const size_t at = reply.find(": runtime error: "); at != std::string::npos) {
        reply.resize(reply.find_last_of(" \n", at) + 1);  // From the file's name on.
      }
    }
    const std::string shown = showReply(reply, linesPerStep);
    text += cat(i + 1, ". ", i == 0 ? "We started your program" : describeKeys(steps_[i].keys),
                shown.empty() ? ", and it printed nothing.\n" : ", and it printed:\n", shown);
  }
  return text;
}

Failure Dialogue::failure(std::string_view expected, std::string_view hint) const {
  const size_t linesPerStep = outcome().kind == Outcome::Kind::kOutput ? 12 : 30;
  std::string message =
      cat(replay(5, linesPerStep), "We expected ", expected, expected.ends_with('.') ? "" : ".");
  if (brokeDown()) {
    message += "\nYour program " + describe(outcome(), terminal_->command().limits);
  } else if (!waiting()) {
    message += "\nYour program had ended by then.";
  } else if (trim(reply()).empty()) {
    message += "\nYour program was waiting for more input.";
  }
  if (!diagnosed_.empty()) message += "\n" + trim(diagnosed_);
  if (!hint.empty() && !brokeDown()) message += cat("\nHint: ", hint);
  return Failure(message, std::string(verdictOf(outcome().kind)));
}

void Dialogue::fail(std::string_view expected, std::string_view hint) const {
  throw failure(expected, hint);
}

}  // namespace parlor

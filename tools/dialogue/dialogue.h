// Plays a program on a terminal, as a person would.
//
//   Dialogue game = play("nim");
//   game.expect("Player 1");
//   game.type("three");
//   game.expect("Player 1", "Does your loop change player even when the move was refused?");
//
// After starting, and after each line typed, the program runs until it waits for input or ends.
// A step that goes wrong throws a Failure that replays the exchange. With PARLOR_TRACE set, every
// exchange is printed in full on standard error.
#pragma once

#include "tools/dialogue/failure.h"
#include "tools/engine/process/process.h"

namespace parlor {

class Terminal;

// What makes one run of a program differ from another.
struct RunOptions {
  int seed = 1;         // Decides the clocks, the process id and std::random_device.
  bool pinRand = true;  // The seed also decides rand(), and srand() does nothing.
  Files files;          // What the program's folder holds at the start.
  Strings arguments;
  Strings environment;    // NAME=VALUE.
  double cpuSeconds = 0;  // In place of the exercise's limit.
  Strings executables;    // Those of `files` that may be run.
};

// The command that runs `program`, which is linked with the shim, in a new folder below `scratch`.
Command commandFor(const fs::path& program, const RunOptions& options, Limits limits,
                   const fs::path& scratch);

// What such a command's folder holds after it has run.
Files filesLeft(const Command& command, const Outcome& outcome);

// A line as it is compared: in lower case, with single blanks, and without terminal codes, blanks
// at its ends or a final full stop.
std::string normalise(std::string_view line);

// Text without colour, cursor and clear-screen codes. Carriage returns and clearing break the line.
std::string stripTerminalCodes(std::string_view text);

// Where `phrase` next stands in `text`, other than inside a word or a number; else npos.
size_t findPhrase(std::string_view text, std::string_view phrase, size_t from = 0);

class Dialogue {
 public:
  // Says more about how the program ended, given all that was typed; "" if there is no more to say.
  // It is called once, when the program breaks down.
  using Diagnosis = std::function<std::string(const Outcome&, const Strings& keys)>;

  explicit Dialogue(Command command, Diagnosis diagnosis = {});
  Dialogue(Dialogue&&) noexcept;
  Dialogue& operator=(Dialogue&&) noexcept;
  ~Dialogue();

  // What the program has printed since the last typing: without terminal codes, and as normalised
  // lines that are not blank.
  const std::string& reply() const { return steps_.back().reply; }
  Strings lines() const;

  bool waiting() const;            // For input; if not, it has ended.
  const Outcome& outcome() const;  // How it ended.
  bool brokeDown() const;          // It crashed or was stopped at a limit.
  bool guessedWaiting() const;     // From a pause, since the kernel did not tell.
  Files files() const;             // What its folder holds now.

  // Types a line (a terminal keeps only its first 4095 bytes) and Enter. Fails if the program has
  // ended.
  void type(std::string_view line);
  // Hands over these characters with no Enter.
  void typeWithoutEnter(std::string_view characters);
  // Presses Ctrl-D each time that the program waits, up to 20 times. Check waiting() afterwards.
  void endInput();

  // Fails unless the rest of the reply holds `text`, both normalised; then passes over it.
  // "10" is not found in "100", nor "valid" in "invalid".
  void expect(std::string_view text, std::string_view hint = "");
  // Fails unless the program ends by itself; a "press Enter" is answered. Any exit status will do.
  void expectEnd(std::string_view hint = "");

  // The last steps of the exchange, then "We expected " + `expected`, how the program broke down if
  // it did, and the hint.
  Failure failure(std::string_view expected, std::string_view hint = "") const;
  [[noreturn]] void fail(std::string_view expected, std::string_view hint = "") const;

  // From now on, all that is typed is added to `keys`, as send() takes it.
  void keepKeysIn(std::shared_ptr<Strings> keys) { typed_ = std::move(keys); }

  // Sends raw keys, as a Diagnosis is given them.
  void send(std::string keys);

 private:
  struct Step {
    std::string keys;  // Empty for the start.
    std::string reply;
  };

  void listen(std::string keys);
  std::string replay(size_t lastSteps, size_t linesPerStep) const;

  Diagnosis diagnosis_;
  std::unique_ptr<Terminal> terminal_;
  std::vector<Step> steps_;
  std::shared_ptr<Strings> typed_;
  std::string diagnosed_;
  size_t matched_ = 0;  // How much of the reply expect() has passed over.
};

}  // namespace parlor

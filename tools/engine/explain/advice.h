// Finds the advice for a mistake: from a tool's message, or from the code alone.
#pragma once

#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/engine/explain/clues.h"
#include "tools/engine/explain/places.h"

namespace parlor {

using Finder = std::optional<Clue> (*)(const Symptom& symptom, const Files& sources);

struct KnownMistake {
  Strings patterns;  // Any one, anywhere in a line; * stands for any text.
  // $1 and $2 are what the stars matched, $name and $owner the clue's. See also inLanguageOf().
  std::string_view advice;
  Finder finder = nullptr;  // The row applies only if this finds a clue.
};

// The first row that matches wins, so the specific comes before the general.
using KnownMistakes = std::vector<KnownMistake>;
extern const KnownMistakes kKnownErrors;
extern const KnownMistakes kKnownWarnings;
extern const KnownMistakes kKnownCrashes;

// The line that stands for a signal in a table, such as "<signal 11>".
inline std::string signalLine(int number) { return cat("<signal ", number, '>'); }

struct Advice {
  std::string text;
  std::string evidence;  // The line that showed the mistake.
  Place place;           // The line to change.
};

// The advice of the table's first row that one of `lines` matches; empty if none does. A signal is
// given as its signalLine(). `place` is where the tool saw the mistake.
Advice adviceFor(const KnownMistakes& table, const Strings& lines, const Place& place,
                 const Files& sources);

// Advice may hold {{words for C++}} or {{words for C++|words for C}}. This chooses by the language
// of the student's file or, where that does not tell, of all their sources.
std::string inLanguageOf(const std::string& file, const Files& sources, std::string advice);

// Beginners' bugs that the compiler says nothing about. Where code may be right, none is reported.
std::vector<Advice> silentBugsIn(const Files& sources);

}  // namespace parlor

// Looks in the student's files for what a piece of advice takes for granted.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/explain/places.h"

namespace parlor {

struct Function {
  std::string name;   // "roll", "~Die" or "operator==".
  std::string owner;  // The class that it stands in, or that stands before its ::.
  int parameters = 0;
  int bodiesOwed = 0;  // 1 if it promises a body elsewhere, and -1 if it is such a body.
  Place place;         // Of its name.
  int lastLine = 0;

  bool looksLike(const Function& other) const {
    return name == other.name && parameters == other.parameters;
  }
};

// The functions that the student's files declare and define, also where these do not compile.
std::vector<Function> functionsIn(const Files& sources);

// A line that a tool printed, and that fits a pattern in the table of mistakes.
struct Symptom {
  std::string message;
  std::string subject;  // What the pattern's first * matched.
  Place place;
};

struct Clue {
  std::string name;   // Of a file or a function.
  std::string owner;  // The function's class.
  Place place;        // The line to change, if that is not the one in the message.
};

// Whether a file's name is nearly the wanted one: Die.h, die.hpp or die.h.txt for die.h, or
// fourty_two.cpp for forty_two.cpp.
bool mayBeMeantAs(const std::string& name, const std::string& wanted);

// A file that may be meant as the subject.
std::optional<Clue> misnamedFile(const Symptom& symptom, const Files& sources);

// The file where the subject, a class, leaves a function to its subclasses, with = 0.
std::optional<Clue> baseClassFile(const Symptom& symptom, const Files& sources);

// The file with "class NAME : BASE", and no public, for a class that the subject names.
std::optional<Clue> privateBaseFile(const Symptom& symptom, const Files& sources);

// The line has "else (".
std::optional<Clue> conditionAfterElse(const Symptom& symptom, const Files& sources);
// The line has a `for` with a comma, and fewer than two semicolons.
std::optional<Clue> forWithoutParts(const Symptom& symptom, const Files& sources);
// A function that the line names with no ( ) after it.
std::optional<Clue> uncalledFunction(const Symptom& symptom, const Files& sources);

// A member function whose body was written without "Class::". The error is inside that body, or
// else the linker misses the function or its class's vtable.
std::optional<Clue> strayMethod(const Symptom& symptom, const Files& sources);

}  // namespace parlor

// Takes a line of text apart, one word or number at a time.
#pragma once

#include <string>

// What is left of a line. The reading methods throw a Refusal when it does not hold what they need.
//
//   Words words("beans B 9");
//   words.next();                     // "beans"
//   words.next();                     // "b"
//   words.number("The pile", 1, 20);  // 9
class Words {
 public:
  explicit Words(const std::string& line);

  // Takes the next word, in lower case. It is empty at the end of the line.
  std::string next();

  // Takes a whole number from `low` to `high`. A refusal begins with `subject`.
  int number(const std::string& subject, int low, int high);

  // Takes all the remaining text as it was typed, without the spaces around it.
  std::string rest();

  // Refuses a line that has anything left on it.
  void finish() const;

 private:
  std::string remaining_;
};

// Whether `text` is one or more digits and nothing else.
bool isNumber(const std::string& text);

// The value of a text for which isNumber holds. One too big for an int gives the biggest int.
int toNumber(const std::string& text);

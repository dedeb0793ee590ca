// Drives Chromium or Chrome as a person would, through its DevTools protocol on a pair of pipes.
#pragma once

#include <nlohmann/json.hpp>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"

namespace parlor {

class Browser {
 public:
  // PARLOR_BROWSER, or the first of the usual names on PATH; empty if there is none.
  static fs::path find();

  explicit Browser(const fs::path& downloads);
  ~Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;

  void open(const fs::path& file);
  // The value of a JavaScript expression, as text. Throws if the expression does.
  std::string read(const std::string& expression);
  // Until the expression is true. Throws after half a minute.
  void waitFor(const std::string& expression);

  // Whether the page needs no scrolling sideways in a window 320 pixels wide.
  bool fitsAPhone();

  void click(const std::string& selector);  // With the mouse.
  void type(std::string_view keys);  // ASCII, with \n for Enter, \t for Tab and \x1b for Escape.
  void chooseFile(const std::string& selector, const fs::path& file);

  // What the pages have thrown, and each address outside a file that they have asked for.
  const std::string& complaints() const { return complaints_; }

 private:
  using Json = nlohmann::json;

  Json call(const std::string& method, Json parameters = Json::object());
  Json receive();

  TemporaryFolder home_{"/tmp"};  // A longer path would not fit a socket's address.
  Descriptor commands_;
  Descriptor replies_;
  pid_t process_ = 0;
  int calls_ = 0;
  std::string session_;
  std::string unread_;
  std::string complaints_;
};

}  // namespace parlor

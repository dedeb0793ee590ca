// Drives a browser as a person would: Chromium or Chrome, or Firefox if PARLOR_BROWSER_KIND is
// "firefox". browser.bzl runs a test in both.
#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"

// Begins a test or a SetUp() that needs a browser. Without one it is skipped, but fails in CI.
#define REQUIRE_BROWSER()                                              \
  do {                                                                 \
    if (!parlor::Browser::find().empty()) break;                       \
    if (parlor::environmentVariable("PARLOR_REQUIRE_BROWSER").empty()) \
      GTEST_SKIP() << parlor::Browser::howToInstall();                 \
    GTEST_FAIL() << parlor::Browser::howToInstall();                   \
  } while (false)

namespace parlor {

class BrowserDriver;

class Browser {
 public:
  // PARLOR_BROWSER (for Firefox, PARLOR_FIREFOX), or the first of the usual names on PATH; empty if
  // there is none.
  static fs::path find();
  static std::string howToInstall();

  // Each has a new profile. A download appears in `downloads` once it is whole.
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

  void click(const std::string& selector);  // With the mouse. Two are never a double click.
  // ASCII, with \n for Enter, \t for Tab, \b for Backspace and \x1b for Escape.
  void type(std::string_view keys);
  void chooseFile(const std::string& selector, const fs::path& file);

  // What the pages have thrown, and each address outside a file that they have asked for.
  const std::string& complaints() const;

 private:
  std::unique_ptr<BrowserDriver> driver_;
};

}  // namespace parlor

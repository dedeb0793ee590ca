// What the pages' tests rely on, in each browser: one that noticed nothing would pass them all.
#include "tests/end_to_end/browser.h"

#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

using Browsers = Workplace;

TEST_F(Browsers, TypeClickComplainAndStoreAsAUsersDo) {
  REQUIRE_BROWSER();
  write({{"a.html", "<!doctype html><input onclick='document.title += event.detail'>"},
         {"b.html", "<!doctype html><img src=absent.png><script>undeclared()</script>"}});
  Browser browser(here() / "downloads");
  browser.open(here() / "a.html");
  browser.click("input");
  browser.click("input");
  EXPECT_EQ(browser.read("document.title"), "11");
  browser.type("Ab?x\b");
  EXPECT_EQ(browser.read("document.querySelector('input').value"), "Ab?");
  for (const size_t length : {1, 200, 70000}) {  // A WebSocket has three ways to give a length.
    const std::string text(length, 'x');
    EXPECT_EQ(browser.read(cat('"', text, '"')), text);
  }
  EXPECT_THROW(browser.read("undeclared"), std::runtime_error);
  browser.read("localStorage.mark = 5");
  EXPECT_EQ(browser.complaints(), "");

  browser.open(here() / "b.html");
  const bool storesByFile = contains(browser.read("navigator.userAgent"), "Firefox");
  EXPECT_EQ(browser.read("localStorage.mark"), storesByFile ? "undefined" : "5");
  EXPECT_HOLDS(browser.complaints(), "undeclared");
  EXPECT_HOLDS(browser.complaints(), "absent.png");
}

}  // namespace
}  // namespace parlor

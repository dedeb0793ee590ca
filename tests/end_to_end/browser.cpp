#include "tests/end_to_end/browser.h"

#include <thread>

#include "tests/end_to_end/browser_driver.h"
#include "tools/engine/process/process.h"

namespace parlor {
namespace {

constexpr WindowSize kDesktop = {1300, 800};
constexpr WindowSize kPhone = {320, 640};

bool wantsFirefox() { return environmentVariable("PARLOR_BROWSER_KIND") == "firefox"; }

std::string elementFor(const std::string& selector) {
  return cat("document.querySelector(", nlohmann::json(selector).dump(), ')');
}

}  // namespace

fs::path Browser::find() {
  const Strings chromiums = {environmentVariable("PARLOR_BROWSER", "google-chrome"), "chromium",
                             "chromium-browser"};
  const Strings firefoxes = {environmentVariable("PARLOR_FIREFOX", "firefox-esr"), "firefox"};
  for (const std::string& name : wantsFirefox() ? firefoxes : chromiums) {
    // A snap may not read the tests' folders.
    const fs::path path = findProgram(name);
    if (!path.empty() && !contains(readFile(path).substr(0, 2000), "/snap/bin")) return path;
  }
  return {};
}

std::string Browser::howToInstall() {
  return wantsFirefox() ? "Install Firefox, or name one in PARLOR_FIREFOX."
                        : "Install Chromium or Chrome, or name one in PARLOR_BROWSER.";
}

Browser::Browser(const fs::path& downloads)
    : driver_(wantsFirefox() ? startFirefox(find(), downloads) : startChromium(find(), downloads)) {
  driver_->resize(kDesktop);
}

Browser::~Browser() = default;

void Browser::open(const fs::path& file) {
  read("window.isOld = true");
  driver_->navigate("file://" + file.string());
  waitFor("!window.isOld && document.readyState === 'complete'");
}

std::string Browser::read(const std::string& expression) {
  return driver_->evaluate(cat("String(", expression, ')'))["value"];
}

void Browser::waitFor(const std::string& expression) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  std::string last;
  while (std::chrono::steady_clock::now() < deadline) {
    try {
      last = read(expression);
    } catch (const std::runtime_error& error) {  // The page may be changing just now.
      last = error.what();
    }
    if (last == "true") return;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw std::runtime_error(cat("waited in vain for ", expression, ": ", last));
}

bool Browser::fitsAPhone() {
  driver_->resize(kPhone);
  waitFor(cat("innerWidth === ", kPhone.width));
  const bool fits = read("document.documentElement.scrollWidth <= innerWidth") == "true";
  driver_->resize(kDesktop);
  waitFor(cat("innerWidth === ", kDesktop.width));
  return fits;
}

void Browser::click(const std::string& selector) {
  read(elementFor(selector) + ".scrollIntoView({block: 'center'})");
  const auto box = nlohmann::json::parse(
      read(cat("JSON.stringify(", elementFor(selector), ".getClientRects()[0])")));
  driver_->clickAt(box["x"].get<int>() + 5, box["y"].get<int>() + 5);
}

void Browser::type(std::string_view keys) { driver_->type(keys); }

void Browser::chooseFile(const std::string& selector, const fs::path& file) {
  driver_->chooseFile(driver_->evaluate(elementFor(selector)), file);
}

const std::string& Browser::complaints() const { return driver_->complaints(); }

}  // namespace parlor

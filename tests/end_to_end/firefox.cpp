// Firefox, through WebDriver BiDi on a loopback port that the system picks.
#include <optional>
#include <thread>

#include "tests/end_to_end/browser_driver.h"
#include "tests/end_to_end/web_socket.h"

namespace parlor {
namespace {

constexpr std::string_view kPreferences = R"(
// Firefox's own settings for automation would give all files one storage, unlike any user's.
user_pref("remote.prefs.recommended", false);

// Of those, what driving it needs: focus, files, and input however soon or fast it comes.
user_pref("focusmanager.testmode", true);
user_pref("dom.file.createInChild", true);
user_pref("dom.input_events.security.minNumTicks", 0);
user_pref("dom.input_events.security.minTimeElapsedInMS", 0);
user_pref("dom.navigation.navigationRateLimit.count", 0);
user_pref("dom.max_script_run_time", 0);
user_pref("apz.content_response_timeout", 60000);

// No traffic of its own. The first two stop whatever the others miss.
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.downloads.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("dom.push.connection.enabled", false);

// No first-run pages, and no panels that take the keyboard.
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.panel.shown", true);

// Less to start.
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.newtabpage.activity-stream.testing.shouldInitializeFeeds", false);
user_pref("browser.pagethumbnails.capturing_disabled", true);
user_pref("browser.translations.enable", false);
user_pref("browser.ml.enable", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("extensions.webextensions.remote", false);

// Downloads go to browser.download.dir.
user_pref("browser.download.folderList", 2);
)";

// Firefox tells of no request for a file that does not exist.
constexpr std::string_view kReportMissingImages = R"(() => addEventListener("error", (event) => {
  if (event.target instanceof HTMLImageElement) throw new Error(event.target.src);
}, true))";

// Firefox makes an empty file of a download's name, and later moves a .part file over it. A test
// that waits for the name must not see the empty one.
void deliverDownloads(const std::stop_token& stop, const fs::path& from, const fs::path& to) {
  while (!stop.stop_requested()) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      const fs::path& file = entry.path();
      std::error_code gone;
      if (file.extension() == ".part" || fs::is_empty(file, gone) || gone) continue;
      fs::create_directories(to);
      fs::rename(file, to / file.filename());
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

int waitForPort(const fs::path& profile) {
  const fs::path file = profile / "WebDriverBiDiServer.json";
  for (int tries = 0; tries < 3000; ++tries) {
    if (fs::exists(file) && nlohmann::json::accept(readFile(file)))
      return nlohmann::json::parse(readFile(file)).at("ws_port");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw std::runtime_error("Firefox did not start within a minute");
}

class Firefox final : public BrowserDriver {
 public:
  Firefox(const fs::path& program, const fs::path& downloads) {
    const fs::path profile = home() / "profile";
    const fs::path arriving = home() / "arriving";
    fs::create_directory(arriving);
    delivery_ = std::jthread(deliverDownloads, arriving, downloads);
    writeFile(profile / "user.js", cat(kPreferences, "user_pref(\"browser.download.dir\", ",
                                       Json(arriving.string()).dump(), ");\n"));
    start({.arguments = {program, "--headless", "--no-remote", "--profile", profile,
                         "--remote-debugging-port=0", "about:blank"},
           .environment = {"TMPDIR=" + home().string(), "MOZ_CRASHREPORTER_DISABLE=1",
                           // Without this it ignores services.settings.server.
                           "MOZ_REMOTE_SETTINGS_DEVTOOLS=1"}});
    socket_.emplace(waitForPort(profile), "/session");
    call("session.new", {{"capabilities", Json::object()}});
    tab_ = call("browsingContext.getTree")["contexts"][0]["context"];
    call("session.subscribe", {{"events", Strings{"log.entryAdded", "network.beforeRequestSent"}}});
    call("script.addPreloadScript", {{"functionDeclaration", kReportMissingImages}});
  }

  void navigate(const std::string& address) override {
    call("browsingContext.navigate", {{"context", tab_}, {"url", address}, {"wait", "complete"}});
  }

  Json evaluate(const std::string& script) override {
    const Json answer =
        call("script.evaluate",
             {{"expression", script}, {"target", {{"context", tab_}}}, {"awaitPromise", false}});
    if (answer.contains("exceptionDetails"))
      throw std::runtime_error(script + ": " + answer["exceptionDetails"]["text"].dump());
    return answer["result"];
  }

  void resize(WindowSize size) override {
    call("browsingContext.setViewport",
         {{"context", tab_}, {"viewport", {{"width", size.width}, {"height", size.height}}}});
  }

  void clickAt(int x, int y) override {
    perform("pointer", {{{"type", "pointerMove"}, {"x", x}, {"y", y}},
                        {{"type", "pointerDown"}, {"button", 0}},
                        {{"type", "pointerUp"}, {"button", 0}}});
    call("input.releaseActions", {{"context", tab_}});  // Or the next would be a double click.
  }

  void type(std::string_view keys) override {
    const std::map<char, std::string> named = {
        {'\n', "\uE006"}, {'\t', "\uE004"}, {'\b', "\uE003"}, {'\x1b', "\uE00C"}};
    Json steps = Json::array();
    for (const char key : keys) {
      for (const char* step : {"keyDown", "keyUp"})
        steps.push_back(
            {{"type", step}, {"value", named.contains(key) ? named.at(key) : cat(key)}});
    }
    perform("key", steps);
  }

  void chooseFile(const Json& input, const fs::path& file) override {
    call("input.setFiles", {{"context", tab_},
                            {"element", {{"sharedId", input.at("sharedId")}}},
                            {"files", {file.string()}}});
  }

 private:
  void perform(const std::string& device, const Json& steps) {
    const Json source = {{"type", device}, {"id", device}, {"actions", steps}};
    call("input.performActions", {{"context", tab_}, {"actions", Json::array({source})}});
  }

  void send(Json command) override { socket_->send(command.dump()); }
  Json receive() override { return Json::parse(socket_->receive()); }

  void notice(const std::string& event, Json details) override {
    if (event == "log.entryAdded" && details["type"] == "javascript" && details["level"] == "error")
      complain(details.dump());
    if (event == "network.beforeRequestSent")
      noticeRequest(details["request"]["url"], details["request"]["destination"] == "image");
  }

  std::jthread delivery_;
  std::optional<WebSocket> socket_;
  std::string tab_;
};

}  // namespace

std::unique_ptr<BrowserDriver> startFirefox(const fs::path& program, const fs::path& downloads) {
  return std::make_unique<Firefox>(program, downloads);
}

}  // namespace parlor

// Chromium or Chrome, through its DevTools protocol on a pair of pipes.
#include "tools/benchmark/chromium.h"

#include <unistd.h>

#include "tests/end_to_end/browser_driver.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

class Chromium final : public BrowserDriver {
 public:
  Chromium(const fs::path& program, const fs::path& downloads) {
    startWithPipes(program);
    call("Browser.setDownloadBehavior",
         {{"behavior", "allow"}, {"downloadPath", downloads.string()}});
    const Json tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"];
    call("Runtime.enable");
    call("Network.enable");
  }

  void navigate(const std::string& address) override { call("Page.navigate", {{"url", address}}); }

  Json evaluate(const std::string& script) override {
    const Json answer = call("Runtime.evaluate", {{"expression", script}});
    if (answer.contains("exceptionDetails"))
      throw std::runtime_error(script + ": " + answer["result"].dump());
    return answer["result"];
  }

  void resize(WindowSize size) override {
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width},
                                                {"height", size.height},
                                                {"deviceScaleFactor", 1},
                                                {"mobile", false}});
  }

  void clickAt(int x, int y) override {
    for (const char* step : {"mousePressed", "mouseReleased"}) {
      call("Input.dispatchMouseEvent",
           {{"type", step}, {"button", "left"}, {"clickCount", 1}, {"x", x}, {"y", y}});
    }
  }

  void type(std::string_view keys) override {
    const std::map<char, Json> named = {
        {'\n', {{"key", "Enter"}, {"windowsVirtualKeyCode", 13}, {"text", "\r"}}},
        {'\t', {{"key", "Tab"}, {"windowsVirtualKeyCode", 9}}},
        {'\b', {{"key", "Backspace"}, {"windowsVirtualKeyCode", 8}}},
        {'\x1b', {{"key", "Escape"}, {"windowsVirtualKeyCode", 27}}}};
    for (const char key : keys) {
      Json event =
          named.contains(key) ? named.at(key) : Json{{"key", cat(key)}, {"text", cat(key)}};
      for (const char* step : {"keyDown", "keyUp"}) {
        event["type"] = step;
        call("Input.dispatchKeyEvent", event);
      }
    }
  }

  void chooseFile(const Json& input, const fs::path& file) override {
    call("DOM.setFileInputFiles", {{"objectId", input.at("objectId")}, {"files", {file.string()}}});
  }

 private:
  void startWithPipes(const fs::path& program) {
    Strings arguments = headlessChromium(program, home());
    append(arguments, {"--remote-debugging-pipe", "--window-size=1300,800"});
    Pipe commands;
    Pipe replies;
    start({.arguments = arguments,
           .descriptors = {commands.reader.get(), replies.writer.get()},
           .quitsByItself = true});
    commands_ = std::move(commands.writer);
    replies_ = std::move(replies.reader);
  }

  void send(Json command) override {
    if (!session_.empty()) command["sessionId"] = session_;
    commands_.writeAll(command.dump() + '\0', "write to the browser");
  }

  Json receive() override {
    while (unread_.find('\0') == std::string::npos) {
      if (replies_.readInto(unread_) <= 0) throw std::runtime_error("the browser has quit");
    }
    const size_t end = unread_.find('\0');
    Json message = Json::parse(unread_.substr(0, end));
    unread_.erase(0, end + 1);
    return message;
  }

  void notice(const std::string& event, Json details) override {
    if (event == "Runtime.exceptionThrown") complain(details.dump());
    if (event == "Network.requestWillBeSent")
      noticeRequest(details["request"]["url"], details["type"] == "Image");
  }

  Descriptor commands_;
  Descriptor replies_;
  std::string session_;
  std::string unread_;
};

}  // namespace

std::unique_ptr<BrowserDriver> startChromium(const fs::path& program, const fs::path& downloads) {
  return std::make_unique<Chromium>(program, downloads);
}

}  // namespace parlor

#include "tests/end_to_end/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "tools/engine/process/process.h"

namespace parlor {
namespace {

// The browser reads commands from descriptor 3 and answers on 4.
pid_t start(Strings arguments, Strings environment, const Pipe& commands, const Pipe& replies) {
  const auto pointersTo = [](Strings& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
  };
  // Out of the way of 3 and 4, which the pipes themselves may have.
  const Descriptor input(fcntl(commands.reader.get(), F_DUPFD_CLOEXEC, 10));
  const Descriptor output(fcntl(replies.writer.get(), F_DUPFD_CLOEXEC, 10));
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.get(), 3);
  posix_spawn_file_actions_adddup2(&streams, output.get(), 4);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error = posix_spawn(&process, arguments[0].c_str(), &streams, nullptr,
                                pointersTo(arguments).data(), pointersTo(environment).data());
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("could not start " + arguments[0]);
  return process;
}

std::string elementFor(const std::string& selector) {
  return cat("document.querySelector(", nlohmann::json(selector).dump(), ')');
}

}  // namespace

fs::path Browser::find() {
  for (const std::string& name : Strings{environmentVariable("PARLOR_BROWSER", "google-chrome"),
                                         "chromium", "chromium-browser"}) {
    // A snap may not read the tests' folders.
    const fs::path path = findProgram(name);
    if (!path.empty() && !contains(readFile(path).substr(0, 2000), "/snap/bin")) return path;
  }
  return {};
}

Browser::Browser(const fs::path& downloads) {
  Strings arguments = {find(),
                       "--headless",
                       "--disable-gpu",
                       "--disable-quic",
                       "--no-first-run",
                       "--disable-background-networking",
                       "--disable-component-update",
                       "--disable-sync",
                       "--remote-debugging-pipe",
                       "--window-size=1300,800",
                       "--user-data-dir=" + home_.path().string()};
  if (geteuid() == 0) arguments.emplace_back("--no-sandbox");
  Pipe commands;
  Pipe replies;
  process_ =
      start(arguments, {"HOME=" + home_.path().string(), "PATH=" + environmentVariable("PATH")},
            commands, replies);
  commands_ = std::move(commands.writer);
  replies_ = std::move(replies.reader);
  replies.writer = Descriptor();

  call("Browser.setDownloadBehavior",
       {{"behavior", "allow"}, {"downloadPath", downloads.string()}});
  const Json tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
  session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"];
  call("Runtime.enable");
  call("Network.enable");
}

Browser::~Browser() {
  commands_ = Descriptor();  // At which it quits.
  waitpid(process_, nullptr, 0);
}

Browser::Json Browser::receive() {
  while (unread_.find('\0') == std::string::npos) {
    if (replies_.readInto(unread_) <= 0) throw std::runtime_error("the browser has quit");
  }
  const size_t end = unread_.find('\0');
  const Json message = Json::parse(unread_.substr(0, end));
  unread_.erase(0, end + 1);
  return message;
}

Browser::Json Browser::call(const std::string& method, Json parameters) {
  Json command = {{"id", ++calls_}, {"method", method}, {"params", std::move(parameters)}};
  if (!session_.empty()) command["sessionId"] = session_;
  commands_.writeAll(command.dump() + '\0', "write to the browser");
  while (true) {
    Json message = receive();
    if (message["method"] == "Runtime.exceptionThrown") complaints_ += message["params"].dump();
    if (message["method"] == "Network.requestWillBeSent") {
      const std::string address = message["params"]["request"]["url"];
      if (address.starts_with("http") || message["params"]["type"] == "Image")
        complaints_ += address;
    }
    if (message["id"] != calls_) continue;
    if (message.contains("error"))
      throw std::runtime_error(method + ": " + message["error"].dump());
    return message["result"];
  }
}

void Browser::open(const fs::path& file) {
  read("window.isOld = true");
  call("Page.navigate", {{"url", "file://" + file.string()}});
  waitFor("!window.isOld && document.readyState === 'complete'");
}

std::string Browser::read(const std::string& expression) {
  const Json answer = call("Runtime.evaluate", {{"expression", cat("String(", expression, ')')}});
  if (answer.contains("exceptionDetails"))
    throw std::runtime_error(expression + ": " + answer["result"].dump());
  return answer["result"]["value"];
}

void Browser::waitFor(const std::string& expression) {
  std::string last;
  for (int tries = 0; tries < 3000; ++tries) {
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
  call("Emulation.setDeviceMetricsOverride",
       {{"width", 320}, {"height", 640}, {"deviceScaleFactor", 1}, {"mobile", false}});
  waitFor("innerWidth === 320");
  const bool fits = read("document.documentElement.scrollWidth <= 320") == "true";
  call("Emulation.clearDeviceMetricsOverride");
  return fits;
}

void Browser::click(const std::string& selector) {
  read(elementFor(selector) + ".scrollIntoView({block: 'center'})");
  const Json box =
      Json::parse(read(cat("JSON.stringify(", elementFor(selector), ".getClientRects()[0])")));
  for (const char* step : {"mousePressed", "mouseReleased"}) {
    call("Input.dispatchMouseEvent", {{"type", step},
                                      {"button", "left"},
                                      {"clickCount", 1},
                                      {"x", box["x"].get<double>() + 5},
                                      {"y", box["y"].get<double>() + 5}});
  }
}

void Browser::type(std::string_view keys) {
  const std::map<char, Json> named = {
      {'\n', {{"key", "Enter"}, {"windowsVirtualKeyCode", 13}, {"text", "\r"}}},
      {'\t', {{"key", "Tab"}, {"windowsVirtualKeyCode", 9}}},
      {'\x1b', {{"key", "Escape"}, {"windowsVirtualKeyCode", 27}}}};
  for (const char key : keys) {
    Json event = named.contains(key) ? named.at(key) : Json{{"key", cat(key)}, {"text", cat(key)}};
    for (const char* step : {"keyDown", "keyUp"}) {
      event["type"] = step;
      call("Input.dispatchKeyEvent", event);
    }
  }
}

void Browser::chooseFile(const std::string& selector, const fs::path& file) {
  const Json input =
      call("Runtime.evaluate", {{"expression", elementFor(selector)}})["result"]["objectId"];
  call("DOM.setFileInputFiles", {{"objectId", input}, {"files", {file.string()}}});
}

}  // namespace parlor

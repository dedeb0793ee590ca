// What class Browser needs of each kind of browser, and what their two protocols have in common.
#pragma once

#include <sys/types.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

struct WindowSize {
  int width = 0;
  int height = 0;
};

class BrowserDriver {
 public:
  using Json = nlohmann::json;

  virtual ~BrowserDriver();

  virtual void navigate(const std::string& address) = 0;
  // The protocol's account of the result, in which a text is "value". Throws if the script does.
  virtual Json evaluate(const std::string& script) = 0;
  virtual void resize(WindowSize size) = 0;
  virtual void clickAt(int x, int y) = 0;
  virtual void type(std::string_view keys) = 0;
  virtual void chooseFile(const Json& input, const fs::path& file) = 0;  // `input` is evaluate()'s.

  const std::string& complaints() const { return complaints_; }

 protected:
  struct Launch {
    Strings arguments;
    Strings environment;           // Besides HOME and PATH.
    std::vector<int> descriptors;  // It gets these as 3, 4 and so on, and none of the others.
    bool quitsByItself = false;    // When those are closed. Otherwise it is killed at the end.
  };

  void start(Launch launch);
  const fs::path& home() const { return home_.path(); }

  // Sends a command and returns its result. What arrives meanwhile goes to notice().
  Json call(const std::string& method, Json parameters = Json::object());
  void complain(const std::string& complaint) { complaints_ += complaint; }
  void noticeRequest(const std::string& address, bool isImage);

 private:
  virtual void send(Json command) = 0;
  virtual Json receive() = 0;
  virtual void notice(const std::string& event, Json details) = 0;

  TemporaryFolder home_{"/tmp"};  // A longer path would not fit a socket's address.
  pid_t process_ = 0;
  bool quitsByItself_ = false;
  int calls_ = 0;
  std::string complaints_;
};

std::unique_ptr<BrowserDriver> startChromium(const fs::path& program, const fs::path& downloads);
std::unique_ptr<BrowserDriver> startFirefox(const fs::path& program, const fs::path& downloads);

}  // namespace parlor

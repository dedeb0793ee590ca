#include "starter/nim/referee/setting_checks.h"

#include <algorithm>

namespace nim {
namespace {

// Typed at the start of a game, where a needless restart does not show.
void refusesBadValue(const Feature& feature, const std::string& bad) {
  Demands demands = habits().demands;
  demands.messageOnRefusal = false;
  Match match = startWith(demands);
  match.set(feature.examples.front());
  match.refuse(bad, cat("\"", bad, "\" has a bad value"));
  match.checkSettings();

  // A bad value that was stored may show only when the game starts again.
  match = startWith(demands);
  match.refuse(bad, cat("\"", bad, "\" has a bad value"));
  match.set(feature.examples.back());
  match.checkSettings();
}

}  // namespace

void restartsTheGame(const Feature& feature) {
  Match match = start();
  match.take();
  match.set(feature.examples.front());
  match.expectBoard("Show the board after a setting.");
  match.checkSettings();
}

void keepsOtherSettings(const Feature& feature) {
  const std::string& setting = feature.examples.front();
  expectToWork({setting});
  for (const std::string& earlier : undisturbedBy(setting)) {
    if (!isFleeting(earlier)) {
      expectToWork({earlier, setting});
    }
  }
  if (isFleeting(setting)) {
    expectToWork({setting, notDisturbing(setting).front()});
  }
}

void refusesBadValues(const Feature& feature) {
  static std::map<std::string, Once> tried;
  tried[feature.task].run([&] {
    for (const std::string& bad : feature.badValues) {
      refusesBadValue(feature, bad);
    }
  });
}

void playsOnAfterABadValue(const Feature& feature) {
  for (const std::string& bad : feature.badValues) {
    Match match = start({feature.examples.front()});
    match.take();
    match.refuse(bad, cat("\"", bad, "\" has a bad value"));
    match.checkSettings();
  }
}

Strings sharingAFault(SettingCheck check) {
  Strings faulty;
  size_t working = 0;
  for (const Feature& feature : features()) {
    if (works({feature.examples.front()})) {
      ++working;
      if (!passes([&] { check(feature); })) {
        faulty.push_back(feature.task);
      }
    }
  }
  return faulty.size() > 1 && 2 * faulty.size() > working ? faulty : Strings{};
}

void checkOnce(const std::string& task, SettingCheck check) {
  try {
    check(featureFor(task));
  } catch (const parlor::Failure&) {
    const Strings sharing = sharingAFault(check);
    if (!parlor::contains(sharing, task) || sharing.front() == task) {
      throw;
    }
    dependOn(false, cat("the same test of ", sharing.front(), " to pass"));
  }
}

void expectBadValuesRefused(const std::string& task) {
  refusesBadValues(featureFor(task));
  checkOnce(task, playsOnAfterABadValue);
}

void expectTheLastTakerNamed(const Strings& settings, bool lastBeanWins) {
  for (int doubles = 0; doubles < 3; ++doubles) {
    Match match = start(settings);
    for (int i = 0; i < doubles; ++i) {
      match.take({match.biggestPile(), std::min(2, match.position.board[match.biggestPile()])});
    }
    match.position.lastBeanWins = lastBeanWins;
    match.checkSettings();
  }
}

}  // namespace nim

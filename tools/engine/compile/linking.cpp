#include "tools/engine/compile/linking.h"

#include <algorithm>

namespace parlor {
namespace {

bool offers(const Object* object, const std::string& name) {
  return object->symbols.defined.contains(name) || object->symbols.inlined.contains(name);
}

bool clash(const Object* a, const Object* b) {
  return std::ranges::any_of(a->symbols.defined,
                             [&](auto& it) { return b->symbols.defined.contains(it); });
}

// twice, for twice and for twice(int). Something in a class or a namespace matches no C name.
std::string plainName(const std::string& symbol) {
  const std::string readable = demangled(symbol);
  return readable.substr(0, readable.find('('));
}

}  // namespace

Objects withNeeded(Objects taken, const Objects& spare) {
  for (size_t i = 0; i < taken.size(); ++i) {
    for (const std::string& name : taken[i]->symbols.needed) {
      const auto offering = [&](const Object* object) { return offers(object, name); };
      if (std::ranges::any_of(taken, offering)) continue;
      const auto found = std::ranges::find_if(spare, offering);
      if (found != spare.end()) taken.push_back(*found);
    }
  }
  return taken;
}

Objects withSelfStarting(Objects taken, const Objects& spare) {
  for (const Object* object : spare) {
    const auto rulesOut = [&](const Object* it) { return it == object || clash(it, object); };
    const bool hasMain = offers(object, "main");
    if (!object->symbols.runsBeforeMain || hasMain || std::ranges::any_of(taken, rulesOut))
      continue;
    taken.push_back(object);
    taken = withNeeded(std::move(taken), spare);
  }
  return taken;
}

Strings undefinedIn(const Object& link, const Objects& objects) {
  Strings undefined;
  const std::string messages = replaceAll(link.messages, "`", "'");
  for (const Object* object : objects) {
    for (const std::string& name : object->symbols.needed) {
      // It goes into a line of assembly, and a student can shape it.
      const bool isPlain = std::ranges::all_of(
          name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; });
      const bool isNamed = contains(messages, cat("undefined reference to '", name, '\''));
      if (isPlain && isNamed && !contains(undefined, name)) undefined.push_back(name);
    }
  }
  return undefined;
}

Strings bridgeLanguages(Strings& undefined, Objects& taken, const Objects& spare) {
  Strings flags;
  std::erase_if(undefined, [&](const std::string& wanted) {
    for (const Object* object : spare) {
      if (isCSource(object->source) != wanted.starts_with("_Z")) continue;
      for (const std::string& offered : object->symbols.defined) {
        if (plainName(offered) != plainName(wanted)) continue;
        flags.push_back(cat("-Wl,--defsym=", wanted, '=', offered));
        if (std::ranges::count(taken, object) == 0) taken.push_back(object);
        return true;
      }
    }
    return false;
  });
  taken = withNeeded(std::move(taken), spare);
  return flags;
}

std::string gapFor(const std::string& symbol, size_t number) {
  constexpr size_t kGapSize = 256;  // As in missing.c.
  return cat("__asm__(\".globl ", symbol, "\\n.set ", symbol, ", parlor_void + ", number * kGapSize,
             "\");\n");
}

bool showsWaiting(std::string_view text) {
  static const Strings kSigns = splitWords(
      "pthread_create thrd_create _M_start_thread timedwait clockwait timedlock clocklock "
      "_M_futex_wait_until");
  return std::ranges::any_of(kSigns, [&](const std::string& it) { return contains(text, it); });
}

}  // namespace parlor

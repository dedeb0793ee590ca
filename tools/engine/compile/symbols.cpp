#include "tools/engine/compile/symbols.h"

#include <cxxabi.h>
#include <elf.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace parlor {
namespace {

std::string_view part(std::string_view bytes, uint64_t offset, uint64_t size = UINT64_MAX) {
  return offset <= bytes.size() ? bytes.substr(offset, size) : std::string_view();
}

// All zeros if the record is not within `bytes`.
template <typename Record>
Record recordAt(std::string_view bytes, uint64_t index) {
  Record record = {};
  if (index < bytes.size() / sizeof record) {
    std::memcpy(&record, bytes.data() + index * sizeof record, sizeof record);
  }
  return record;
}

struct SymbolTable {
  std::string_view entries;
  std::string_view names;
  bool runsBeforeMain = false;

  size_t size() const { return entries.size() / sizeof(Elf64_Sym); }

  std::string_view nameOf(const Elf64_Sym& symbol) const {
    constexpr size_t kLongestName = 4096;
    const std::string_view name = part(names, symbol.st_name, kLongestName);
    return name.substr(0, name.find('\0'));
  }
};

SymbolTable symbolTableOf(std::string_view object) {
  const auto header = recordAt<Elf64_Ehdr>(object, 0);
  const std::string_view sections = part(object, header.e_shoff);
  SymbolTable table;
  for (size_t i = 0; i < sections.size() / sizeof(Elf64_Shdr); ++i) {
    const auto section = recordAt<Elf64_Shdr>(sections, i);
    table.runsBeforeMain |= section.sh_type == SHT_INIT_ARRAY;
    if (section.sh_type != SHT_SYMTAB || !table.entries.empty()) continue;
    const auto names = recordAt<Elf64_Shdr>(sections, section.sh_link);
    table.names = part(object, names.sh_offset, names.sh_size);
    table.entries = part(object, section.sh_offset, section.sh_size);
  }
  return table;
}

}  // namespace

Symbols readSymbols(std::string_view object) {
  const SymbolTable table = symbolTableOf(object);
  Symbols symbols = {.runsBeforeMain = table.runsBeforeMain};
  for (size_t i = 0; i < table.size(); ++i) {
    const auto symbol = recordAt<Elf64_Sym>(table.entries, i);
    const int binding = ELF64_ST_BIND(symbol.st_info);
    if (binding == STB_LOCAL) continue;
    auto& defined = binding == STB_GLOBAL ? symbols.defined : symbols.inlined;
    (symbol.st_shndx == SHN_UNDEF ? symbols.needed : defined).emplace(table.nameOf(symbol));
  }
  return symbols;
}

std::string withMainRenamed(std::string object) {
  const SymbolTable table = symbolTableOf(object);
  for (size_t i = 0; i < table.size(); ++i) {
    auto symbol = recordAt<Elf64_Sym>(table.entries, i);
    if (table.nameOf(symbol) != "main" || ELF64_ST_BIND(symbol.st_info) != STB_GLOBAL) continue;
    symbol.st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol.st_info));
    symbol.st_name += 1;  // "ain": other names may share these letters, so they cannot change.
    const size_t offset = table.entries.data() - object.data() + i * sizeof symbol;
    std::memcpy(&object[offset], &symbol, sizeof symbol);
  }
  return object;
}

std::string withSymbolsRenamed(std::string object, const std::set<std::string>& names) {
  const SymbolTable table = symbolTableOf(object);
  for (size_t i = 0; i < table.size(); ++i) {
    auto symbol = recordAt<Elf64_Sym>(table.entries, i);
    // As for main: "_Z5twicei" loses its _.
    if (!names.contains(std::string(table.nameOf(symbol)))) continue;
    symbol.st_name += 1;
    const size_t offset = table.entries.data() - object.data() + i * sizeof symbol;
    std::memcpy(&object[offset], &symbol, sizeof symbol);
  }
  return object;
}

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return symbol;
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name ? name.get() : symbol;
}

std::string demangledText(std::string_view text) {
  std::string readable;
  for (size_t at = 0; (at = text.find("_Z")) != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of("'`:, ()[]+.\n", at), text.size());
    readable.append(text.substr(0, at)).append(demangled(std::string(text.substr(at, end - at))));
    text.remove_prefix(end);
  }
  return readable.append(text);
}

}  // namespace parlor

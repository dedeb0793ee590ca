#include "tools/engine/compile/symbols.h"

#include <elf.h>

#include <cstring>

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

}  // namespace

Symbols readSymbols(std::string_view object) {
  constexpr size_t kLongestName = 4096;
  const std::string_view sections = part(object, recordAt<Elf64_Ehdr>(object, 0).e_shoff);
  Elf64_Shdr table = {};
  for (size_t i = 0; i < sections.size() / sizeof table && table.sh_type != SHT_SYMTAB; ++i) {
    table = recordAt<Elf64_Shdr>(sections, i);
  }
  if (table.sh_type != SHT_SYMTAB) return {};
  const auto nameTable = recordAt<Elf64_Shdr>(sections, table.sh_link);
  const std::string_view names = part(object, nameTable.sh_offset, nameTable.sh_size);
  const std::string_view entries = part(object, table.sh_offset, table.sh_size);

  Symbols symbols;
  for (size_t i = 0; i < entries.size() / sizeof(Elf64_Sym); ++i) {
    const auto symbol = recordAt<Elf64_Sym>(entries, i);
    const int binding = ELF64_ST_BIND(symbol.st_info);
    if (binding == STB_LOCAL) continue;
    const std::string_view name = part(names, symbol.st_name, kLongestName);
    auto& kind = symbol.st_shndx == SHN_UNDEF ? symbols.needed
                 : binding == STB_GLOBAL      ? symbols.defined
                                              : symbols.inlined;
    kind.emplace(name.substr(0, name.find('\0')));
  }
  return symbols;
}

}  // namespace parlor

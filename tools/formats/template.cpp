#include "tools/formats/template.h"

#include <stdexcept>

namespace parlor {

Data record(std::initializer_list<Field> fields) {
  Data data;
  for (const Field& field : fields) data[field.name] = std::move(field.value);
  return data;
}

Data listOf(const Strings& texts) {
  return listOf(texts, [](const std::string& text) { return Data(text); });
}

Data section(Data list) {
  const size_t count = list.list_value().size();
  return count == 0 ? Data(false) : record({{"count", count}, {"items", std::move(list)}});
}

std::string render(Template& page, const Data& data) {
  std::string text;
  const Template::render_handler append = [&](const std::string& part) { text += part; };
  page.render(data, append);
  if (!page.is_valid()) throw std::runtime_error("a template is damaged: " + page.error_message());
  return text;
}

}  // namespace parlor

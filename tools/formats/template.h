// Fills in mustache templates.
#pragma once

#include <kainjow/mustache.hpp>

#include "tools/engine/base/text.h"

namespace parlor {

using Data = kainjow::mustache::data;
using Template = kainjow::mustache::mustache;

// A value of a template. Empty text counts as false, so {{#name}} asks whether there is any.
struct Field {
  Field(const char* name, const std::string& text)
      : name(name), value(text.empty() ? Data(false) : Data(text)) {}
  Field(const char* name, const char* text) : Field(name, std::string(text)) {}
  Field(const char* name, double number) : Field(name, formatNumber(number)) {}
  Field(const char* name, size_t number) : Field(name, std::to_string(number)) {}
  Field(const char* name, bool flag) : name(name), value(flag) {}
  Field(const char* name, Data data) : name(name), value(std::move(data)) {}

  const char* name;
  mutable Data value;  // So that record() can move it out of an initializer list.
};

Data record(std::initializer_list<Field> fields);

template <typename Item, typename Convert>
Data listOf(const std::vector<Item>& items, Convert convert) {
  Data list(Data::type::list);
  for (const Item& item : items) list.push_back(convert(item));
  return list;
}

Data listOf(const Strings& texts);

// For a list with a heading: false if it is empty, else its `items` and their `count`.
Data section(Data list);

// {{name}} is escaped for HTML, and {{{name}}} is not.
std::string render(Template& page, const Data& data);

}  // namespace parlor

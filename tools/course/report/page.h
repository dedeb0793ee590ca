// What all the pages share. Each is one file that loads nothing else; templates/ holds their looks.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/formats/template.h"

namespace parlor {

// From templates/ of a package in tools/course.
std::string templateFile(const std::string& name, const char* package = "report");

// Gives the page its {{>head}}, {{>scoreBlock}} and {{{style}}}: style.css, and with `showsCode`
// also code.css.
std::string renderPage(Template& page, Data data, bool showsCode = false);

// A file's or folder's name as part of a link.
std::string inLink(std::string_view name);

// A test's or a compiler's message, for a <pre>. Its paragraphs were wrapped for a terminal, and on
// a phone they flow again.
std::string messageHtml(std::string_view message);

// Rounded, but 0 and 100 stand only for none and all.
double percent(double part, double whole);

// Bars of these heights, each with its `count`, `height` and `from`, which rises by `step`.
Data histogram(const std::vector<size_t>& counts, double step);

// Writes a file, unless one of that name is there which lacks `signature`, and so is not Parlor's.
void replaceOwnFile(const fs::path& file, std::string_view contents, std::string_view signature);
inline constexpr std::string_view kPageSignature = R"(<meta name="generator" content="Parlor">)";

}  // namespace parlor

#include "tools/course/policy/mark_log.h"

#include <algorithm>
#include <cstdint>

namespace parlor {
namespace {

auto contentOf(const Mark& it) {
  return std::tie(it.id, it.task, it.points, it.reason, it.file, it.line);
}

// The same for all who share an upload.
std::string teamKey(const Seat& seat) {
  std::string first = seat.who.student;
  for (const std::string& partner : seat.who.partners) first = std::min(first, partner);
  return cat(seat.group.empty() ? first : "group " + seat.group, '\n',
             seat.handIn->evidence.submissionHash);
}

// FNV-1a, without spaces, which a spreadsheet changes unasked.
uint32_t hashOfCells(std::string_view text) {
  uint32_t hash = 2166136261U;
  for (const unsigned char byte : text) {
    if (byte > ' ') hash = (hash ^ byte) * 16777619U;
  }
  return hash;
}

// Whether a member's own rows leave room for a partner's.
bool lacks(const Marks& own, const Mark& row) {
  return std::ranges::none_of(own, [&](const Mark& it) {
    const bool isSameComment =
        std::tie(it.reason, it.file, it.line) == std::tie(row.reason, row.file, row.line);
    const bool isSameMark = it.points && row.points && row.task != kAdjust && it.task == row.task;
    // Whoever wrote a sheet by hand for both members has said all that there is for each.
    const bool areBothPlain =
        !it.plainSheet.empty() && !row.plainSheet.empty() && it.upload == row.upload;
    return it.id == row.id || (isSameComment && it.task == row.task) || areBothPlain ||
           (isSameMark && it.reach == Subject::Reach::kStudent);
  });
}

}  // namespace

bool areForTheSame(const Mark& a, const Mark& b) {
  return a.task == b.task && (a.task != kAdjust || commentKey(a.reason) == commentKey(b.reason));
}

Marks currentRows(const Marks& rows) {
  const auto ageOf = [](const Mark& it) { return std::pair(it.at, it.isCorrected); };
  std::map<std::string, std::pair<long long, bool>> newest;
  for (const Mark& row : rows) newest[row.id] = std::max(newest[row.id], ageOf(row));
  Marks current;
  for (const Mark& row : rows) {  // The narrowest come first.
    const auto hides = [&](const Mark& it) {
      return contentOf(it) == contentOf(row) ||
             (it.points && row.points && it.reach < row.reach && areForTheSame(it, row));
    };
    if (ageOf(row) == newest[row.id] && std::ranges::none_of(current, hides))
      current.push_back(row);
  }
  return current;
}

void shareWithinTeams(const std::vector<Seat>& seats, std::vector<Marks>& bySeat) {
  std::map<std::string, std::vector<size_t>> teams;
  for (size_t i = 0; i < seats.size(); ++i) {
    if (seats[i].handIn != nullptr) teams[teamKey(seats[i])].push_back(i);
  }
  for (const auto& [key, members] : teams) {
    if (members.size() < 2) continue;
    const std::string upload = uploadTag(seats[members[0]].handIn->evidence.submissionHash);
    Marks shared;
    for (const size_t member : members) {
      for (Mark row : currentRows(bySeat[member])) {
        row.reach = Subject::Reach::kGroup;
        if (row.upload == upload && !row.isRemoval()) shared.push_back(row);
      }
    }
    for (const size_t member : members) {
      const Marks own = bySeat[member];
      std::ranges::copy_if(shared, std::back_inserter(bySeat[member]),
                           [&](auto& it) { return lacks(own, it); });
      std::ranges::stable_sort(bySeat[member], {}, &Mark::reach);
    }
  }
}

std::string commentKey(const std::string& text) { return foldCase(join(splitWords(text), " ")); }

std::string plainIdOf(const Mark& row) {
  const std::string points = row.points ? cat(row.task, *row.points) : "";
  return cat('r',
             hashOfCells(cat(lowerCase(row.who), '|', points, '|', row.reason, '|', row.line)));
}

std::string checkOf(const std::string& points, const std::string& reason, const std::string& line) {
  return cat('c', hashOfCells(cat(replaceAll(points, ",", "."), '|', reason, '|', line)));
}

}  // namespace parlor

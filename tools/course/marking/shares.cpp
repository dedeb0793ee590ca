// Shares a class out among its markers.
#include <algorithm>

#include "tools/course/marking/marking.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

using Team = std::vector<const SubmissionToMark*>;

std::string teamOf(const Result& result) {
  if (!result.group.empty()) return "group " + result.group;
  std::string first = result.who.student;
  for (const std::string& partner : result.who.partners) first = std::min(first, partner);
  return "with " + first;
}

// The larger first, which evens the shares out; then in an order that owes nothing to the alphabet.
std::vector<Team> teamsOf(const std::vector<SubmissionToMark>& submissions) {
  std::map<std::string, Team> byName;
  for (const SubmissionToMark& submission : submissions)
    byName[pseudonym(submission.team)].push_back(&submission);
  std::vector<Team> teams;
  for (const auto& [name, team] : byName) teams.push_back(team);
  std::ranges::stable_sort(teams, std::greater(), [](const Team& it) { return it.size(); });
  return teams;
}

// The marker that any of these students has, or "".
std::string markerOf(const Team& team, const Shares& shares) {
  for (const SubmissionToMark* submission : team) {
    for (const Result* member : submission->members) {
      if (shares.contains(member->who.student)) return shares.at(member->who.student);
    }
  }
  return "";
}

}  // namespace

std::vector<SubmissionToMark> submissionsToMark(const std::vector<Result>& results) {
  std::vector<SubmissionToMark> submissions;
  std::map<std::pair<std::string, std::string>, size_t> places;  // By team and upload.
  for (const bool owners : {true, false}) {
    for (const Result& result : results) {
      if (result.status == Status::kMissing || result.hasLeft || isOfOwnUpload(result) != owners)
        continue;
      const auto [place, isNew] =
          places.try_emplace({teamOf(result), result.submissionHash}, submissions.size());
      if (isNew) submissions.push_back({.team = teamOf(result)});
      submissions[place->second].members.push_back(&result);
    }
  }
  return submissions;
}

Shares shareOut(const std::vector<SubmissionToMark>& submissions, const Strings& markers,
                const Shares& earlier) {
  Shares shares = earlier;
  std::erase_if(shares, [&](const auto& it) { return !contains(markers, it.second); });
  std::map<std::string, size_t> loads;
  for (const std::string& marker : markers) loads[marker] = 0;

  const auto give = [&](const Team& team, const std::string& marker) {
    for (const SubmissionToMark* submission : team) {
      const std::string had = markerOf({submission}, shares);
      const std::string chosen = had.empty() ? marker : had;
      for (const Result* member : submission->members) shares[member->who.student] = chosen;
      ++loads[chosen];
    }
  };
  std::vector<Team> fresh;
  for (const Team& team : teamsOf(submissions)) {
    const std::string marker = markerOf(team, shares);
    if (marker.empty()) {
      fresh.push_back(team);
    } else {
      give(team, marker);
    }
  }
  for (const Team& team : fresh)
    give(team,
         std::ranges::min_element(loads, {}, [](const auto& it) { return it.second; })->first);
  return shares;
}

Shares shareOutBySection(const std::vector<SubmissionToMark>& submissions, const Strings& markers,
                         const MarkersBySection& sections, Shares earlier) {
  Strings free = markers;
  for (const auto& [section, own] : sections)
    std::erase_if(free, [&own = own](auto& it) { return contains(own, it); });
  std::map<Strings, std::vector<SubmissionToMark>> byMarkers;
  for (const SubmissionToMark& submission : submissions) {
    const auto own = sections.find(columnKey(submission.members[0]->who.section));
    byMarkers[own != sections.end() ? own->second
              : free.empty()        ? markers
                                    : free]
        .push_back(submission);
  }
  std::erase_if(earlier, [&](const auto& it) { return !contains(markers, it.second); });
  for (const auto& [some, theirs] : byMarkers) {
    const Shares shares = shareOut(theirs, some, earlier);
    for (const SubmissionToMark& submission : theirs) {
      for (const Result* member : submission.members)
        earlier[member->who.student] = shares.at(member->who.student);
    }
  }
  return earlier;
}

}  // namespace parlor

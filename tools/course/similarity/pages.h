// similarity.csv and similarity.html.
#pragma once

#include "tools/course/similarity/ranking.h"

namespace parlor {

std::string similarityCsv(const Ranking& ranking);

struct SimilarityPage {
  std::string title;  // The exercise's, if there is one.
  Files starter;
  bool anonymous = false;     // It has pseudonyms for names, and no comments.
  bool isWithGrades = false;  // It lies beside the class's page.
};

std::string similarityHtml(const Ranking& ranking, const SimilarityPage& page, int jobs = 1);

}  // namespace parlor

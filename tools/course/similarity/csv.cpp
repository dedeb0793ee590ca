// similarity.csv.
#include "tools/course/similarity/pages.h"
#include "tools/formats/table.h"

namespace parlor {

std::string similarityCsv(const Ranking& ranking) {
  Strings cells;
  for (const ComparedCode& work : ranking.works)
    cells.push_back(csvCell(work.label(work.who.student)));
  std::string csv = "first,second,score,through\n";
  for (const Pair& pair : ranking.pairs) {
    csv += cat(cells[pair.first], ',', cells[pair.second], ',', std::to_string(pair.score), ',',
               pair.through ? cells[*pair.through] : "", '\n');
  }
  return csv;
}

}  // namespace parlor

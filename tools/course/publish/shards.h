// Splits a class among machines, and joins it again. docs/cluster.md says how.
#pragma once

#include "tools/course/intake/intake.h"
#include "tools/course/publish/publisher.h"

namespace parlor {

// Leaves just this shard's students in `uploads`. Returns a hash of the whole class, by which
// findShards() tells that the shards are of one download.
std::string takeShard(std::vector<Upload>& uploads, Shard shard, const Exercise& exercise);

struct Shards {
  RunRecord whole;
  std::map<int, fs::path> folders;  // By index.
};

// Throws unless these folders hold each shard of one class, finished, and just once.
Shards findShards(const std::vector<fs::path>& folders);

// Publishes them as one class.
Published mergeShards(const Shards& shards, const Publisher& publisher, int jobs);

}  // namespace parlor

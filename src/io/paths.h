#pragma once

#include <string>
#include <string_view>

#include "graph/sightings.h"
#include "io/names.h"

namespace tracebias {

// Gathers paths a hop at a time, by the rules on the help page of read_paths().
class Paths {
 public:
  void begin(std::string_view source);
  // The next node, or a gap if it is empty, "*" or a set of ASes.
  void visit(std::string_view name);
  // The same for a hop that has a number. Only the first reply to it counts.
  void visit(std::string_view name, int hop);
  // Call once after the last path.
  void finish();

  NameIndex nodes;
  NameIndex sources;
  Buffer<int> paths_of_source;
  Buffer<char> is_end;  // by node: whether some path ends there
  Sightings sightings;
  double gaps = 0;
  double skipped = 0;  // records that hold no path

 private:
  void end_stretch();
  Node node_of(std::string_view name);

  int source_ = 0;
  int hop_ = 0;
  Node previous_ = -1;
  Node last_ = -1;
  bool is_alone_ = false;
};

bool is_address(std::string_view text);
// An IPv6 address as RFC 5952 has it, or as IPv4 if it stands for that. Other
// text stays.
std::string spell_address(std::string_view text);
// Whether the address means something else at each site.
bool is_private(std::string_view text);

// A file of one format. `label` names the source if the file does not.
struct PathFile {
  std::string path;
  std::string label;
  double skip;      // lines of titles
  bool is_numeric;  // whether a word among the hops would be a mistake
};

void read_bgp(const PathFile& file, Paths& paths);
void read_path_lines(const PathFile& file, Paths& paths);
void read_traceroute(const PathFile& file, Paths& paths);
void read_json_traces(const PathFile& file, Paths& paths);

}  // namespace tracebias

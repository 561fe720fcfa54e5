// Paths in text: BGP dumps, a path a line, and what traceroute prints.

#include <algorithm>
#include <charconv>
#include <vector>

#include "io/paths.h"
#include "io/rows.h"

namespace tracebias {
namespace {

using Words = std::vector<std::string_view>;
constexpr auto kNowhere = std::string_view::npos;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_number(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}
inline bool is_separator(char c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' ||
         c == '"' || c == '>';
}

// Whatever stands in brackets is a set or a confederation, and becomes "*".
// Says whether each bracket was closed.
bool split_hops(std::string_view text, Words& hops) {
  hops.clear();
  int breaks = 0;  // two in a row enclose an empty cell, which is a silent hop
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_separator(text[at])) {
      breaks += static_cast<int>(text[at] != ' ' && text[at] != '"');
      if (breaks == 2 && !hops.empty()) hops.emplace_back("*");
      continue;
    }
    breaks = 0;
    if (text[at] == '{' || text[at] == '(' || text[at] == '[') {
      at = text.find_first_of("})]", at);
      if (at == kNowhere) return false;
      hops.emplace_back("*");
      continue;
    }
    const std::size_t first = at;
    while (at < text.size() && !is_separator(text[at])) ++at;
    std::string_view hop = text.substr(first, at - first);
    if (hop.back() == '-' && text.substr(at, 1) == ">") hop.remove_suffix(1);
    if (!hop.empty()) hops.push_back(hop == "NA" ? "*" : hop);
    --at;
  }
  return true;
}

bool is_numeric_hop(std::string_view hop) {
  return hop == "*" || hop.find_first_not_of("0123456789.") == kNowhere ||
         is_address(hop);
}

// Calls read(rows) on each row that is no title, comment or blank.
template <class Read>
void for_each_row(const PathFile& file, Dialect dialect, Read read) {
  dialect.comment = "#";
  dialect.skip = file.skip;
  for (Rows rows(file.path, dialect); rows.next();) {
    if (!std::all_of(rows.text().begin(), rows.text().end(), is_separator))
      read(rows);
  }
}

// Whole lines, or words, in which a quote is a character like any other.
Dialect unquoted(char separator) {
  Dialect dialect;
  dialect.separator = separator;
  return dialect;
}

// BGP tools write bars. A spreadsheet may have saved another separator, with
// quotes.
Dialect bgp_dialect(const PathFile& file) {
  Rows first(file.path, unquoted('\n'));
  std::size_t at = kNowhere;
  while (at == kNowhere && first.next()) {
    const std::string_view text = first.text();
    if (first.line() > file.skip && text[0] != '#')
      at = text.find_first_of("|;,\t");
  }
  Dialect dialect = unquoted(at == kNowhere ? '|' : first.text()[at]);
  dialect.has_quotes = dialect.separator != '|';
  // bgpdump's path comes early in its line.
  if (at != kNowhere && (first.text()[0] == 'T' || first.text()[0] == 'B'))
    dialect.most_fields = 9;
  return dialect;
}

std::string_view without_quotes(std::string_view field) {
  while (!field.empty() && field.front() == '"') field.remove_prefix(1);
  while (!field.empty() && field.back() == '"') field.remove_suffix(1);
  return field;
}

// Where a line of BGP keeps its route, and how many fields it has if whole.
struct RouteFields {
  std::string_view type;
  std::size_t address;
  std::size_t as;
  std::size_t path;
  std::size_t least;
};

// bgpdump puts an id before the path of ADD-PATH records. BGPStream 2 has two
// fields for the router where version 1 has none.
RouteFields find_route(const Words& fields) {
  if (fields[0].size() > 1) {
    const std::size_t id = fields[0].find("_AP") != kNowhere ? 1 : 0;
    return {fields[2], 3, 4, 6 + id, 14 + id};
  }
  const std::size_t router = fields.size() > 7 && is_number(fields[7]) ? 2 : 0;
  const bool is_marker = fields[1] == "B" || fields[1] == "E";
  return {is_marker ? "S" : fields[1], 6 + router, 5 + router, 9 + router,
          13 + router};
}

// The first address of a line of traceroute. A name may look like one, so one
// in brackets right after it comes first.
std::string_view first_reply(const Words& words) {
  const auto unbracketed = [](std::string_view word) {
    const bool is_closed =
        word.size() > 2 && (word.back() == ')' || word.back() == ']');
    return is_closed ? word.substr(1, word.size() - 2) : word;
  };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!is_address(unbracketed(words[i]))) continue;
    const bool is_name = i + 1 < words.size() && words[i + 1][0] == '(' &&
                         is_address(unbracketed(words[i + 1]));
    return unbracketed(words[is_name ? i + 1 : i]);
  }
  return {};
}

}  // namespace

void read_bgp(const PathFile& file, Paths& paths) {
  Words fields;
  Words hops;
  std::string source;
  for_each_row(file, bgp_dialect(file), [&](const Rows& row) {
    const auto refuse = [&] {
      row.refuse("is cut short, or is no line of `bgpdump -m` or bgpreader.");
    };
    fields.resize(row.fields().size());
    std::transform(row.fields().begin(), row.fields().end(), fields.begin(),
                   without_quotes);
    if (fields.size() < 5) refuse();
    const RouteFields route = find_route(fields);
    if (route.type == "W" || route.type == "S" || route.type == "STATE") {
      ++paths.skipped;
      return;
    }
    if (fields.size() < (row.lacks_line_end() ? route.least : route.path + 2) ||
        !is_address(fields[route.address]) ||
        !split_hops(fields[route.path], hops) ||
        !std::all_of(hops.begin(), hops.end(), [](std::string_view hop) {
          return is_digit(hop[0]) || hop == "*";
        }))
      refuse();
    source.assign(fields[route.address]).append(" AS").append(fields[route.as]);
    paths.begin(source);
    for (const std::string_view hop : hops) paths.visit(hop);
  });
}

void read_path_lines(const PathFile& file, Paths& paths) {
  Words hops;
  for_each_row(file, unquoted('\n'), [&](const Rows& row) {
    const std::string_view line = row.text();
    // A comment may follow, and the path may be written as a list.
    std::string_view path = line.substr(0, line.find(" #"));
    if (path.size() > 1 && path.front() == '[' && path.back() == ']')
      path = path.substr(1, path.size() - 2);
    if (!split_hops(path, hops))
      row.refuse("has a bracket that is not closed.");
    if (file.is_numeric &&
        !std::all_of(hops.begin(), hops.end(), is_numeric_hop))
      row.refuse(
          "has a hop that is no number or address, unlike the other "
          "lines. To read it as it is, set `format` to \"lines\".");
    if (hops.empty()) return;
    const bool names_source = hops[0] != "*" && !is_private(hops[0]);
    paths.begin(names_source ? hops[0] : file.label);
    for (const std::string_view hop : hops) paths.visit(hop);
  });
}

// Headings come in many languages, so a trace is told by its hops: it ends
// where their numbers start again, or else at an English heading.
void read_traceroute(const PathFile& file, Paths& paths) {
  constexpr int kNoTrace = 256;
  int hop = kNoTrace;
  for_each_row(file, unquoted(' '), [&](const Rows& row) {
    const std::string_view line = row.text();
    const Words& words = row.fields();
    const std::string_view reply = first_reply(words);
    const bool is_timed = line.find("ms") != kNowhere;
    if (is_number(words[0]) && words[0].size() <= 3 &&
        (is_timed || words.size() == 1 || line.find('*') != kNowhere ||
         (words.size() > 1 && is_address(words[1])) || row.lacks_line_end())) {
      const int before = hop;
      std::from_chars(words[0].data(), words[0].data() + words[0].size(), hop);
      if (hop <= before) paths.begin(file.label);
      if (row.lacks_line_end() && (!is_timed && line.find('*') == kNowhere))
        row.refuse("is cut short.");
      if (reply.empty() && line.find(" ms") != kNowhere)
        row.refuse("has a reply with no address.");
    } else if (line[0] != ' ' && line[0] != '\t') {
      if (line.find(" to ") != kNowhere) hop = kNoTrace;
      return;
    }
    if (hop != kNoTrace && paths.sources.size() > 0) paths.visit(reply, hop);
  });
}

}  // namespace tracebias

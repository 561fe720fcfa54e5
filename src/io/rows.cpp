#include "io/rows.h"

#include <algorithm>

namespace tracebias {
namespace {

constexpr std::size_t kOpen = std::string_view::npos;
constexpr const char* kUnclosed =
    "opens a quote that does not close at the end of its field.";

}  // namespace

Rows::Rows(const std::string& path, Dialect dialect)
    : lines_(path), dialect_(std::move(dialect)) {
  while (lines_.number() < dialect_.skip && lines_.next(text_)) {
  }
}

std::size_t Rows::filled() const {
  return fields_.rend() -
         std::find_if(fields_.rbegin(), fields_.rend(),
                      [](std::string_view field) { return !field.empty(); });
}

inline std::size_t Rows::skip_padding(std::size_t at) const {
  while (at < text_.size() && is_padding(text_[at])) ++at;
  return at;
}

inline bool Rows::is_comment() {
  constexpr std::size_t kMostKept = 1000;
  constexpr std::size_t kLongestKept = 1000;
  const std::size_t at = skip_padding(0);
  if (at == text_.size() ||
      std::none_of(dialect_.comment.begin(), dialect_.comment.end(),
                   [&](char c) { return c == text_[at]; }))
    return false;
  const bool is_like_row = at + 1 < text_.size() &&
                           !is_padding(text_[at + 1]) &&
                           std::any_of(text_.begin() + at, text_.end(),
                                       [&](char c) { return ends_field(c); });
  if (is_like_row && comments_.size() < kMostKept)
    comments_.emplace_back(text_.substr(at, kLongestKept));
  return true;
}

// Each of these takes the field that starts at `at`, and returns its end.
inline std::size_t Rows::take_plain(std::size_t at) {
  std::size_t end = at;
  // After two ends, NetworkX writes a dictionary, and people write remarks.
  if (dialect_.separator == ' ' && fields_.size() >= 2 &&
      (text_[at] == '{' || text_[at] == '#'))
    end = text_.size();
  while (end < text_.size() && !ends_field(text_[end])) ++end;
  std::size_t last = end;
  while (last > at && is_padding(text_[last - 1])) --last;
  fields_.emplace_back(text_.data() + at, last - at);
  return end;
}

std::size_t Rows::take_quoted(std::size_t at) {
  // With room for the whole row, earlier fields never move.
  if (unquoted_.empty()) unquoted_.reserve(text_.size());
  const std::size_t first = unquoted_.size();
  while (true) {
    const std::size_t quote = text_.find('"', at + 1);
    if (quote == kOpen) return kOpen;
    unquoted_.append(text_.substr(at + 1, quote - at - 1));
    at = quote + 1;
    if (at == text_.size() || text_[at] != '"') break;
    unquoted_.push_back('"');
  }
  fields_.emplace_back(unquoted_.data() + first, unquoted_.size() - first);
  if (dialect_.separator != ' ') at = skip_padding(at);
  if (at < text_.size() && !ends_field(text_[at])) refuse(kUnclosed);
  return at;
}

// False if the row ends inside a quote.
bool Rows::split() {
  fields_.clear();
  unquoted_.clear();
  // A row that may have been cut short is counted to its end.
  const std::size_t most = lacks_line_end() ? SIZE_MAX : dialect_.most_fields;
  for (std::size_t at = 0; at <= text_.size() && fields_.size() < most; ++at) {
    at = skip_padding(at);
    if (at == text_.size() && dialect_.separator == ' ') break;
    at = dialect_.has_quotes && at < text_.size() && text_[at] == '"'
             ? take_quoted(at)
             : take_plain(at);
    if (at == kOpen) return false;
  }
  return true;
}

bool Rows::next() {
  constexpr int kMostLinesInRow = 100;
  while (lines_.next(text_)) {
    line_ = lines_.number();
    if (is_comment()) continue;
    for (int lines = 1; !split(); ++lines) {
      joined_ = std::string(text_) + '\n';
      text_ = joined_;
      std::string_view more;
      if (lines == kMostLinesInRow || joined_.size() > kLongestLine ||
          !lines_.next(more))
        refuse(kUnclosed);
      text_ = joined_.append(more);
    }
    if (dialect_.keeps_blanks || filled() > 0) return true;
  }
  return false;
}

}  // namespace tracebias

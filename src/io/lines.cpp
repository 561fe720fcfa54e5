#include "io/lines.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "support/error.h"
#include "support/interrupt.h"

namespace tracebias {
namespace {

// In short stretches, since a file may have only one of the two kinds of end.
const char* find_line_end(const char* first, const char* last) {
  constexpr std::size_t kStretch = 128;
  while (first < last) {
    const std::string_view part(first,
                                std::min<std::size_t>(kStretch, last - first));
    const std::size_t feed = part.find('\n');
    const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return first + end;
    first += part.size();
  }
  return last;
}

}  // namespace

Lines::Lines(const std::string& path)
    : source_(open_bytes(path)), buffer_(std::size_t{1} << 16) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  refill();
  if (std::string_view(buffer_.data(), end_).substr(0, 3) == kByteOrderMark)
    begin_ = 3;
}

bool Lines::refill() {
  check_interrupt();
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  if (end_ > kLongestLine)
    refuse_line(number_ + 1, {buffer_.data(), end_},
                "is longer than " + show_bytes(kLongestLine) + ".");
  if (2 * end_ > buffer_.size()) buffer_.resize(2 * buffer_.size());
  const std::size_t added =
      source_->read(buffer_.data() + end_, buffer_.size() - end_);
  if (std::memchr(buffer_.data() + end_, 0, added) != nullptr)
    throw tracebias_error(
        "it is not UTF-8 text. If it is text, give its `encoding`, such as "
        "\"UTF-16\".");
  end_ += added;
  return added > 0;
}

bool Lines::next(std::string_view& line) {
  std::size_t length = 0;
  while (true) {
    const char* first = buffer_.data() + begin_;
    const char* last = buffer_.data() + end_;
    const char* stop = find_line_end(first + length, last);
    length = stop - first;
    // A carriage return may be half of a line end, so one more byte is needed.
    if (last - stop >= 2 || !refill()) break;
  }
  if (begin_ == end_) return false;
  line = {buffer_.data() + begin_, length};
  begin_ += length;
  lacks_line_end_ = begin_ == end_;
  if (begin_ < end_ && buffer_[begin_] == '\r') ++begin_;
  if (begin_ < end_ && buffer_[begin_] == '\n') ++begin_;
  ++number_;
  return true;
}

void refuse_line(double number, std::string_view text,
                 const std::string& fault) {
  constexpr std::size_t kShown = 120;
  std::string shown(text.substr(0, kShown));
  // Only plain characters reach the console.
  std::replace_if(
      shown.begin(), shown.end(),
      [](char c) { return c != '\t' && (c < ' ' || c > '~'); }, '?');
  throw tracebias_error("line " + show_number(number) + ", \"" + shown +
                        (text.size() > kShown ? "...\", " : "\", ") + fault);
}

}  // namespace tracebias

#pragma once

// Splits lines into fields, as RFC 4180 has it.

#include <vector>

#include "io/lines.h"

namespace tracebias {

struct Dialect {
  char separator = ' ';  // a space stands for any run of spaces and tabs
  std::string comment;   // the characters that start a comment line
  double skip = 0;       // lines at the top
  bool has_quotes = false;
  bool keeps_blanks = false;
  std::size_t most_fields = SIZE_MAX;  // the rest of a row is not split
};

class Rows {
 public:
  Rows(const std::string& path, Dialect dialect);

  // Moves to the next row that is not blank or a comment.
  bool next();
  const std::vector<std::string_view>& fields() const { return fields_; }
  // Up to the last field that is not empty.
  std::size_t filled() const;
  double line() const { return line_; }
  std::string_view text() const { return text_; }
  // Whether this is a last line that may have been cut short.
  bool lacks_line_end() const { return lines_.lacks_line_end(); }
  bool is_quoted() const { return !text_.empty() && text_[0] == '"'; }
  [[noreturn]] void refuse(const std::string& fault) const {
    refuse_line(line_, text_, fault);
  }

  // The first comment lines that hold a separator, which may have been rows.
  const std::vector<std::string>& comments() const { return comments_; }

 private:
  bool is_padding(char c) const {
    return c == ' ' || (c == '\t' && dialect_.separator != '\t');
  }
  bool ends_field(char c) const {
    return c == dialect_.separator || (c == '\t' && dialect_.separator == ' ');
  }
  std::size_t skip_padding(std::size_t at) const;
  bool is_comment();
  bool split();
  std::size_t take_plain(std::size_t at);
  std::size_t take_quoted(std::size_t at);

  Lines lines_;
  Dialect dialect_;
  double line_ = 0;
  std::string_view text_;
  std::string joined_;    // the row, if it spans lines
  std::string unquoted_;  // the fields that had quotes
  std::vector<std::string_view> fields_;
  std::vector<std::string> comments_;
};

}  // namespace tracebias

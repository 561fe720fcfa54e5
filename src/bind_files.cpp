#include "bind.h"
#include "io/names.h"
#include "io/rows.h"
#include "support/error.h"

using namespace tracebias;
using Rcpp::Named;

namespace {

// Moves past the rows that `dialect` has above its data.
Rows open_rows(const std::string& path, const Rcpp::List& dialect) {
  Rows rows(path, {Rcpp::as<std::string>(dialect["sep"])[0],
                   Rcpp::as<std::string>(dialect["comment"]),
                   Rcpp::as<double>(dialect["skip"]),
                   Rcpp::as<bool>(dialect["quotes"]),
                   Rcpp::as<bool>(dialect["blanks"])});
  for (int above = dialect["above"]; above > 0; --above) rows.next();
  return rows;
}

Rcpp::IntegerVector release(Buffer<int>& values) {
  Rcpp::IntegerVector wrapped = wrap_nodes(values.data(), values.size(), 0);
  Buffer<int>().swap(values);
  return wrapped;
}

// `names` is NULL if all ids are plain numbers. Else the columns are positions.
Rcpp::List wrap_ids(Ids& ids, std::vector<Buffer<int>>& columns,
                    const Rows& rows) {
  const bool are_numbers = ids.are_numbers();
  Rcpp::List wrapped(columns.size());
  for (R_xlen_t i = 0; i < wrapped.size(); ++i) {
    if (!are_numbers) ids.to_positions(columns[i]);
    wrapped[i] = release(columns[i]);
  }
  Rcpp::RObject names;
  if (!are_numbers)
    names = wrap_texts(ids.size(), [&](std::size_t i) { return ids.name(i); });
  const auto& comments = rows.comments();
  return Rcpp::List::create(
      Named("names") = names, Named("columns") = wrapped,
      Named("comments") = wrap_texts(comments.size(), [&](std::size_t i) {
        return std::string_view(comments[i]);
      }));
}

void require_rows(std::size_t count) {
  if (static_cast<double>(count) >= kMaxSize)
    throw tracebias_error("it has more than " + show_number(kMaxSize) +
                          " entries. See ?tracebias_limits.");
}

}  // namespace

// Up to `most` bytes, unpacked.
// [[Rcpp::export(rng = false)]]
Rcpp::RawVector cpp_read_bytes(const std::string& path, double most) {
  constexpr std::size_t kBlock = std::size_t{1} << 16;
  const auto source = open_bytes(path);
  Buffer<char> bytes;
  for (std::size_t added = 1;
       added > 0 && static_cast<double>(bytes.size()) < most;
       check_interrupt()) {
    bytes.resize(bytes.size() + kBlock);
    added = source->read(&bytes[bytes.size() - kBlock], kBlock);
    bytes.resize(bytes.size() - kBlock + added);
  }
  Rcpp::RawVector wrapped(Rcpp::unwindProtect([&] {
    return Rf_allocVector(RAWSXP, static_cast<R_xlen_t>(bytes.size()));
  }));
  std::copy(bytes.begin(), bytes.end(), wrapped.begin());
  return wrapped;
}

// [[Rcpp::export(rng = false)]]
double cpp_count_line_ends(const std::string& path) {
  Lines lines(path);
  for (std::string_view line; lines.next(line);) {
  }
  return lines.number() - (lines.lacks_line_end() ? 1 : 0);
}

// The fields of the first rows, up to so many rows or about a million bytes.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_first_rows(const std::string& path, const Rcpp::List& dialect,
                          int most) {
  constexpr std::size_t kMostBytes = 1'000'000;
  Rows rows = open_rows(path, dialect);
  std::vector<std::string> fields;
  std::vector<int> widths;
  std::vector<bool> quoted;
  for (std::size_t bytes = 0; (bytes < kMostBytes || widths.size() < 3) &&
                              most-- > 0 && rows.next();) {
    for (const std::string_view field : rows.fields())
      bytes += 1 + fields.emplace_back(field).size();
    require_memory(100 * static_cast<double>(fields.size()),
                   "Reading this file");
    widths.push_back(static_cast<int>(rows.fields().size()));
    quoted.push_back(rows.is_quoted());
  }
  return Rcpp::List::create(
      Named("fields") = wrap_texts(
          fields.size(),
          [&](std::size_t i) { return std::string_view(fields[i]); }),
      Named("widths") = widths, Named("quoted") = quoted);
}

// Some columns, counted from 1, of every row. The first `required` must be
// filled in, or else the error says `lacking`. With a `ragged` message, all
// rows must be as wide as the first, but for empty fields.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_read_columns(const std::string& path, const Rcpp::List& dialect,
                            const std::vector<int>& chosen, int required,
                            const std::string& lacking,
                            const std::string& ragged) {
  Rows rows = open_rows(path, dialect);
  Ids ids;
  std::vector<Buffer<int>> columns(chosen.size());
  std::size_t narrowest = std::numeric_limits<std::size_t>::max();
  std::size_t most_filled = 0;
  while (rows.next()) {
    const auto& fields = rows.fields();
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      const auto at = static_cast<std::size_t>(chosen[i] - 1);
      const std::string_view field =
          at < fields.size() ? fields[at] : std::string_view();
      if (field.empty() && static_cast<int>(i) < required) rows.refuse(lacking);
      columns[i].push_back(ids.code(field));
    }
    require_rows(columns[0].size());
    narrowest = std::min(narrowest, fields.size());
    most_filled = std::max(most_filled, rows.filled());
    if (most_filled > narrowest && !ragged.empty()) rows.refuse(ragged);
  }
  return wrap_ids(ids, columns, rows);
}

// All fields of all rows in one column, and how many each row has.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_read_fields(const std::string& path, const Rcpp::List& dialect) {
  Rows rows = open_rows(path, dialect);
  Ids ids;
  std::vector<Buffer<int>> columns(1);
  Buffer<int> widths;
  while (rows.next()) {
    const std::size_t width = rows.filled();
    for (std::size_t i = 0; i < width; ++i)
      columns[0].push_back(ids.code(rows.fields()[i]));
    widths.push_back(static_cast<int>(width));
    require_rows(std::max(columns[0].size(), widths.size()));
  }
  Rcpp::List wrapped = wrap_ids(ids, columns, rows);
  wrapped["widths"] = release(widths);
  return wrapped;
}

// Throws an error that shows a row, counted from 1, with its line.
// [[Rcpp::export(rng = false)]]
void cpp_refuse_row(const std::string& path, const Rcpp::List& dialect, int row,
                    const std::string& fault) {
  Rows rows = open_rows(path, dialect);
  while (row-- > 0) {
    if (!rows.next()) throw tracebias_error("a row " + fault);
  }
  rows.refuse(fault);
}

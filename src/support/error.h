#pragma once

#include <stdexcept>
#include <string>

// Outside any namespace and in R's spelling, because Rcpp names the R
// condition's class after the C++ type.
class tracebias_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace tracebias {

// A number for a message: in full if it is short and whole, else to 3 digits.
std::string show_number(double value);
std::string show_bytes(double bytes);

}  // namespace tracebias

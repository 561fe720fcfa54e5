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

// For a message, in any locale: in full if it is whole and below 1e12.
std::string show_number(double value, int digits = 4);
std::string show_bytes(double bytes);

}  // namespace tracebias

#include "support/error.h"

#include <cmath>
#include <locale>
#include <sstream>

namespace tracebias {

std::string show_number(double value) {
  const bool is_short = std::abs(value) < 1e7 && value == std::floor(value);
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(is_short ? 7 : 3);
  text << value;
  return text.str();
}

std::string show_bytes(double bytes) {
  if (bytes >= 1e12) return show_number(bytes / 1e12) + " TB";
  if (bytes >= 1e9) return show_number(bytes / 1e9) + " GB";
  return show_number(bytes / 1e6) + " MB";
}

}  // namespace tracebias

#include "support/error.h"

#include <cmath>
#include <cstdint>
#include <locale>
#include <sstream>

namespace tracebias {

std::string show_number(double value, int digits) {
  if (std::isinf(value)) return value > 0 ? "Inf" : "-Inf";
  if (std::abs(value) < 1e12 && value == std::floor(value)) {
    std::string text =
        std::to_string(static_cast<std::int64_t>(std::abs(value)));
    for (auto at = static_cast<int>(text.size()) - 3; at > 0; at -= 3)
      text.insert(at, ",");
    return value < 0 ? "-" + text : text;
  }
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(digits);
  text << value;
  return text.str();
}

std::string show_bytes(double bytes) {
  if (bytes >= 1e12) return show_number(bytes / 1e12, 3) + " TB";
  if (bytes >= 1e9) return show_number(bytes / 1e9, 3) + " GB";
  return show_number(bytes / 1e6, 3) + " MB";
}

}  // namespace tracebias

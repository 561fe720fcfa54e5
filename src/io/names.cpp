#include "io/names.h"

#include <functional>
#include <string>

#include "graph/edge_list.h"

namespace tracebias {

int NameIndex::add(std::string_view text) {
  const auto hash =
      static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  const auto known = entries_.find(Query{hash, text, *this});
  if (known != entries_.end()) return known->number;
  require_size(static_cast<double>(size() + 1), 0);
  const auto number = static_cast<int>(size());
  entries_.insert(Entry{hash, number});
  letters_.insert(letters_.end(), text.begin(), text.end());
  start_.push_back(letters_.size());
  return number;
}

int Ids::code(std::string_view id) {
  constexpr std::size_t kMostDigits = 9;
  bool is_plain = !id.empty() && id.size() <= kMostDigits &&
                  (id[0] != '0' || id.size() == 1);
  int value = 0;
  for (std::size_t i = 0; is_plain && i < id.size(); ++i) {
    is_plain = id[i] >= '0' && id[i] <= '9';
    value = 10 * value + (id[i] - '0');
  }
  return is_plain ? value : ~texts_.add(id);
}

void Ids::to_positions(Buffer<int>& codes) {
  for_each_index(codes.size(), [&](std::size_t i) {
    const int text =
        codes[i] < 0 ? ~codes[i] : texts_.add(std::to_string(codes[i]));
    position_.resize(texts_.size(), 0);
    if (position_[text] == 0) {
      order_.push_back(text);
      position_[text] = static_cast<int>(order_.size());
    }
    codes[i] = position_[text];
  });
}

}  // namespace tracebias

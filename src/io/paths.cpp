#include "io/paths.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace tracebias {
namespace {

std::optional<std::array<unsigned, 4>> parse_ipv4(std::string_view text) {
  std::array<unsigned, 4> parts{};
  const char* at = text.data();
  const char* end = at + text.size();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0 && (at == end || *at++ != '.')) return {};
    const auto read = std::from_chars(at, end, parts[i]);
    if (read.ec != std::errc() || parts[i] > 255) return {};
    at = read.ptr;
  }
  return at == end ? std::optional(parts) : std::nullopt;
}

// The count of colons sets it apart from a time of day.
bool is_ipv6(std::string_view text) {
  text = text.substr(0, text.find('%'));
  return (text.find("::") != std::string_view::npos ||
          std::count(text.begin(), text.end(), ':') == 7) &&
         text.find_first_not_of("0123456789abcdefABCDEF:.") ==
             std::string_view::npos;
}

}  // namespace

bool is_address(std::string_view text) {
  return parse_ipv4(text) || is_ipv6(text);
}

// RFC 1918, 6598 (shared), 3927 and 4291 (link-local), 4193, and loopback.
bool is_private(std::string_view text) {
  if (const auto parts = parse_ipv4(text)) {
    const unsigned a = (*parts)[0];
    const unsigned b = (*parts)[1];
    return a == 10 || a == 127 || (a == 172 && b / 16 == 1) ||
           (a == 192 && b == 168) || (a == 100 && b / 64 == 1) ||
           (a == 169 && b == 254);
  }
  unsigned group = 0;
  std::from_chars(text.data(), text.data() + text.size(), group, 16);
  return is_ipv6(text) && (text == "::1" || group >> 9 == 0xfc00 >> 9 ||
                           group >> 6 == 0xfe80 >> 6);
}

std::string spell_address(std::string_view text) {
  constexpr std::string_view kMapped = "::ffff:";
  if (!is_ipv6(text)) return std::string(text);
  const std::string_view zone =
      text.substr(std::min(text.find('%'), text.size()));
  const std::string address(text.substr(0, text.size() - zone.size()));
  in6_addr bytes{};
  std::array<char, INET6_ADDRSTRLEN> letters{};
  if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1)
    return std::string(text);
  const std::string spelt =
      inet_ntop(AF_INET6, &bytes, letters.data(), letters.size());
  const bool is_ipv4 =
      spelt.rfind(kMapped, 0) == 0 && parse_ipv4(spelt.substr(kMapped.size()));
  return spelt.substr(is_ipv4 ? kMapped.size() : 0).append(zone);
}

Node Paths::node_of(std::string_view name) {
  constexpr std::size_t kShortestIpv4 = 7;
  if (name.size() < kShortestIpv4 && name.find(':') == std::string_view::npos)
    return nodes.add(name);
  std::string text = spell_address(name);
  if (is_private(text)) text.append("@").append(sources.name(source_));
  return nodes.add(text);
}

void Paths::end_stretch() {
  if (is_alone_) sightings.add(previous_, previous_, source_);
  is_alone_ = false;
  previous_ = -1;
}

void Paths::finish() {
  end_stretch();
  is_end.resize(nodes.size(), 0);
  if (last_ >= 0) is_end[last_] = 1;
  last_ = -1;
}

void Paths::begin(std::string_view source) {
  finish();
  source_ = sources.add(source);
  paths_of_source.resize(sources.size(), 0);
  ++paths_of_source[source_];
  hop_ = -1;
}

void Paths::visit(std::string_view name) {
  if (name.empty() || name == "*" || name[0] == '{') return end_stretch();
  const Node node = node_of(name);
  if (node == previous_) return;
  if (previous_ >= 0) sightings.add(previous_, node, source_);
  is_alone_ = previous_ < 0;
  if (is_alone_ && last_ >= 0) ++gaps;
  previous_ = last_ = node;
}

void Paths::visit(std::string_view name, int hop) {
  if (hop == hop_ || name.empty() || name == "*") return;
  if (hop - 1 != hop_) end_stretch();
  hop_ = hop;
  visit(name);
}

}  // namespace tracebias

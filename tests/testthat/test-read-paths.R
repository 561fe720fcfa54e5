paths_in <- function(lines, ...) suppressMessages(read_paths(file_with(lines), ...))
sizes_of <- function(paths) {
  c(sum(paths$paths), length(paths$sources), n_nodes(paths), n_edges(paths))
}

bgpdump <- c(
  "TABLE_DUMP2|1|B|192.0.2.1|64496|198.51.100.0/24|64496 64497 64498|IGP|192.0.2.1|0|0||NAG||",
  "BGP4MP|2|W|192.0.2.1|64496|203.0.113.0/24",
  "BGP4MP|3|STATE|192.0.2.1|64496|3|2",
  "BGP4MP_AP|4|A|192.0.2.2|64499|203.0.113.0/24|7|64499 64497|IGP|192.0.2.2|0|0||NAG||"
)
linux <- c(
  "traceroute to example.org (203.0.113.9), 30 hops max, 60 byte packets",
  " 1  gateway (192.168.1.1)  0.4 ms  0.3 ms  0.3 ms",
  " 2  a.example (192.0.2.1) [AS64496]  1.1 ms b.example (192.0.2.2)  1.2 ms *",
  " 3  * 192.0.2.3  2.0 ms",
  "    c.example (192.0.2.4)  2.1 ms",
  " 4  * * *",
  " 5  198.51.100.1 (192.0.2.9)  3.0 ms !H  3.1 ms !H",
  "traceroute6 to 2001:db8::9 (2001:db8::9), 30 hops max",
  " 1  2001:DB8::1  0.4 ms",
  " 2  2001:db8::9  0.9 ms"
)
atlas <- paste0(
  '{"prb_id":7,"type":"traceroute","result":[',
  '{"hop":1,"result":[{"x":"*"},{"from":"192.0.2.1","rtt":1},{"from":"192.0.2.7","rtt":1}]},',
  '{"hop":2,"result":[{"from":"192.0.2.8","late":1},{"from":"192.0.2.2","rtt":1}]},',
  '{"hop":3,"result":[{"from":"192.0.2.8","late":2}]},{"hop":4,"error":"no route"},',
  '{"hop":254,"result":[{"from":"192.0.2.5","rtt":1}]},',
  '{"hop":255,"result":[{"from":"192.0.2.9","rtt":1}]}]}'
)

test_that("published files give their listed figures", {
  listed <- list(
    "ris-2000.txt.gz" = c(452018, 7, 6534, 11753),
    "routeviews-2008.txt.gz" = c(139291, 44, 1376, 2999),
    "routeviews-ipv6-2015.txt.gz" = c(149578, 27, 3491, 9062),
    "atlas-5719599.json.gz" = c(962, 962, 1319, 1345),
    "atlas-lines.jsonl" = c(14, 1, 10, 9),
    "scamper.json.gz" = c(1000, 1, 949, 985)
  )
  for (file in names(listed)) {
    expect_equal(sizes_of(suppressMessages(read_paths(published("paths", file)))), listed[[file]])
  }
})

test_that("repeats count once, and no edge crosses a gap", {
  expect_equal(edge_key(paths_in("64496 64497 64497 64497 64498")), "64496-64497 64497-64498")
  expect_equal(edge_key(paths_in("64496 64497 {64498,64499}")), "64496-64497")
  expect_message(
    expect_message(silent <- read_paths(file_with("192.0.2.1 * * * 192.0.2.9")), "1 gap"),
    "no edge"
  )
  expect_equal(degrees(silent), c(`192.0.2.1` = 0, `192.0.2.9` = 0))
})

test_that("a path a line may have titles, commas and empty rows, but no stray words", {
  clean <- paths_in(c("1 2 3", "4 2 5"))
  expect_same_network(paths_in(c("My paths", "as_path", "", "1,2,3,", ",,", "\"4 2 5\"")), clean)
  expect_refusal(paths_in(c("1 2 3", "4 2 5", "Total 2")), "line 3")
  expect_equal(edge_key(paths_in(c("a b", "c b"))), "a-b b-c")
})

test_that("private addresses belong to their source", {
  hops <- c(
    "192.168.1.1",
    "10.0.0.1",
    "172.31.0.1",
    "100.64.0.1",
    "fe80::1",
    "fd00::1",
    "172.32.0.1"
  )
  expect_equal(n_nodes(suppressMessages(as_paths(list(a = hops, b = hops)))), 13)
  both <- suppressMessages(read_paths(c(file_with(linux), file_with(linux))))
  expect_equal(sizes_of(both), c(4, 2, 7, 4))
})

test_that("traceroute and tracert give the first address that replied", {
  paths <- paths_in(linux)
  expect_equal(
    sub("@.*", "", edge_keys(paths)),
    c("192.0.2.1-192.0.2.3", "192.0.2.1-192.168.1.1", "2001:db8::1-2001:db8::9")
  )
  expect_true("192.0.2.9" %in% all_names(paths))
  windows <- paths_in(c(
    "Tracing route to example.org [203.0.113.9]",
    "over a maximum of 30 hops:",
    "  1    <1 ms    <1 ms    <1 ms  192.0.2.1",
    "  2     2 ms     *        3 ms  a.example [192.0.2.2]",
    "  3     *        *        *     Request timed out.",
    "  4     9 ms     9 ms     9 ms  example.org [203.0.113.9]",
    "Trace complete."
  ))
  expect_equal(degrees(windows), c(`192.0.2.1` = 1, `192.0.2.2` = 1, `203.0.113.9` = 0))
})

test_that("Atlas errors, late replies and last tries make no edge, in any layout", {
  expect_equal(edge_key(paths_in(atlas)), "192.0.2.1-192.0.2.2")
  array <- c("[", gsub(",", ",\n", atlas), ",", atlas, "]")
  expect_equal(sizes_of(paths_in(array)), c(2, 1, 4, 1))
  expect_refusal(paths_in(array[-5]), "cut short")
  expect_refusal(paths_in(c(atlas, substr(atlas, 1, 90)), "atlas"), "line [23]")
  expect_refusal(paths_in(paste0('{"a":', strrep("[", 1e6))), "not JSON")
})

test_that("BGP records with no path are counted, and a cut line is refused", {
  expect_message(paths <- read_paths(file_with(bgpdump)), "2 records")
  expect_equal(edge_key(paths), "64496-64497 64497-64498 64497-64499")
  expect_equal(paths$sources, c("192.0.2.1 AS64496", "192.0.2.2 AS64499"))
  expect_refusal(
    read_paths(file_with(paste0(bgpdump[1], "\n", substr(bgpdump[1], 1, 56)), end = "")),
    "line 2"
  )
  streamed <- paths_in(c(
    "R|B|1|ris|rrc00",
    "R|R|1|ris|rrc00|64496|192.0.2.1|198.51.100.0/24|192.0.2.1|64496 64497 64498|64498|||",
    "U|W|2|ris|rrc00|||64496|192.0.2.1|203.0.113.0/24||||||",
    "U|A|2|ris|rrc00|||64499|192.0.2.2|203.0.113.0/24|192.0.2.2|64499 64497|64497|||"
  ))
  expect_identical(streamed, paths)
  expect_identical(paths_in(paste0('"', gsub("|", '", "', bgpdump, fixed = TRUE), '"')), paths)
})

test_that("binary dumps get the command that converts them", {
  path <- withr::local_tempfile()
  writeBin(as.raw(c(1, 2, 3, 4, 0, 13, 0, 1, 0, 0, 0, 9)), path)
  expect_refusal(read_paths(path), "bgpdump -m")
  writeBin(as.raw(c(0x12, 5, 0, 1, 0, 0, 0, 9)), path)
  expect_refusal(read_paths(path), "sc_warts2json")
})

test_that("lists and tables make the same paths, which can be mapped and cut down", {
  from_list <- suppressMessages(as_paths(list(s = c("a", "b", NA, "d"), t = c("e", "b", "c"))))
  hops <- data.frame(
    source = rep(c("s", "t"), each = 3),
    path = 1,
    hop = c(4, 2, 1, 1:3),
    node = c("d", "b", "a", "e", "b", "c")
  )
  expect_identical(suppressMessages(as_paths(hops)), from_list)
  expect_equal(degrees(as_paths(from_list, "s")), c(a = 1, b = 1, d = 0))
  routers <- data.frame(address = c("a", "e", "c"), router = c("r", "r", NA))
  expect_message(mapped <- as_paths(from_list, map = routers), "not in `map`: 2")
  expect_equal(degrees(mapped), c(r = 1, b = 1, d = 0))
  expect_equal(edge_key(paths_in(c("a b", "e b c"), map = routers)), "b-r")
  expect_refusal(as_paths(from_list, "u"), "`sources`")
})

test_that("damaged files of paths give results or classed errors", {
  withr::local_seed(1)
  path <- withr::local_tempfile()
  for (lines in list(bgpdump, linux, atlas, c("1 2 {3,4}", "5 2 * 6"))) {
    expect_survives_damage(lines, path, function(path) suppressMessages(read_paths(path)))
  }
})

test_that("other notations give the same paths, and other tables are refused", {
  clean <- paths_in(c("1 2 3", "4 2 5"))
  expect_same_network(paths_in(c("[1, 2, 3]", "4 2 5 # a note")), clean)
  expect_same_network(paths_in(c("1->2->3", "4 -> 2 > 5")), clean)
  expect_equal(edge_key(paths_in("1,2,,3, ,4")), "1-2")
  expect_refusal(paths_in(c("1 2 3 i", "4 2 5 i")), "line 1")
  expect_refusal(paths_in(c("source,path,hop,node", "1,1,1,5")), "as_paths")
  map <- data.frame(address = "2001:DB8::1", router = "r")
  expect_equal(edge_key(paths_in("2001:DB8::1 2001:db8::2", map = map)), "2001:db8::2-r")
  spellings <- c("2001:0db8:0:0:0:0:0:0001 2001:db8:0::2", "2001:db8::2 ::FFFF:192.0.2.1")
  expect_equal(edge_key(paths_in(spellings, map = map)), "192.0.2.1-2001:db8::2 2001:db8::2-r")
  expect_equal(n_nodes(paths_in(c("192.0.2.1 ::1", "192.0.2.2 ::1"))), 4)
})

test_that("merging nodes forgets the size of the whole", {
  seen <- explore(sample_network(model_ba(500, 2), 1), probe_traceroute(3, 100), 1)
  merged <- as_paths(seen, map = data.frame(node = 1:500, group = 1:500 %/% 10))
  expect_null(merged$whole)
  expect_null(merged$probe$targets)
})

test_that("many sources with one target count as one tree", {
  paths <- as_paths(lapply(1:20, function(source) c(100 + source, source %% 4 + 1, 99)))
  expect_equal(paths$probe, probe_traceroute(1, 20))
})

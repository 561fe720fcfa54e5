# Files as people have them. A slash ends a line.
read_text <- function(text, extension = ".txt", ...) {
  suppressMessages(read_network(file_with(strsplit(text, " / ")[[1]], extension), ...))
}

test_that("a column that holds no ids is never taken for them", {
  expect_equal(edge_key(read_text("A pp B / A pp C / B pp C", ".sif")), "A-B A-C B-C")
  expect_refusal(read_text("A pp B / A pp C / B pp C"), "1 and 3 do.*`columns`")
  expect_refusal(read_text("20 1 2 / 40 1 3 / 60 2 3"), "2 and 3 do.*`columns`")
  expect_equal(n_edges(read_text("20 1 2 / 40 1 3 / 60 2 3", columns = 2:3)), 3)
  path <- file_with(c("id,user_a,user_b", "1,10,11", "2,10,12", "3,11,12"))
  expect_message(network <- read_network(path), "columns \"user_a\" and \"user_b\"")
  expect_equal(edge_key(network), "10-11 10-12 11-12")
  expect_equal(
    edge_key(suppressMessages(read_network(path, columns = c("id", "user_a")))),
    "1-10 2-10 3-11"
  )
  expect_refusal(read_network(path, columns = c("id", "who")), "no column \"who\"")
})

test_that("ragged rows are no edge list", {
  for (text in c("1 2 3 4 / 2 3 / 3 4 5", "3549 701 / 3333 286 701 80")) {
    expect_refusal(read_text(text), "line 2.*`format`.*read_paths")
  }
  expect_equal(n_edges(read_text("1 2 3 4 / 2 3 / 3 4 5 / 6", format = "adjlist")), 6)
  expect_equal(n_edges(read_text("1 2 3 4 / 2 3 / 3 4 5", format = "edges")), 3)
})

test_that("a line that counts the nodes and rows is no edge", {
  expect_refusal(read_text("4 3 / 1 2 / 2 3 / 1 4"), "count the nodes.*`header`")
  path <- file_with(c("100 99", paste(1:99, 2:100)))
  expect_message(network <- read_network(path), "1 row as")
  expect_equal(n_edges(network), 99)
  expect_message(read_network(path, header = FALSE), "1 repeated edge")
})

test_that("a header is not an edge because its words recur", {
  expect_refusal(read_text("user,friend / user,bo / bo,cy"), "`header`")
  expect_equal(edge_key(read_text("gene,partner,note / a,b,partner / b,c,x")), "a-b b-c")
})

test_that("a quoted field may span lines", {
  expect_equal(edge_key(read_text("from,to,note / a,b,\"one / two\" / b,c,x")), "a-b b-c")
})

test_that("adjacency matrices are read, with labels or without", {
  for (text in c(
    ",Ana,Bo,Cy / Ana,0,1,1 / Bo,1,0,0 / Cy,1,0,0",
    "Ana Bo Cy / Ana 0 2 1 / Bo 2 0 0 / Cy 1 0 0",
    ";Ana;Bo;Cy / Ana;;1;1 / Bo;1;; / Cy;1;;"
  )) {
    expect_equal(edge_key(read_text(text)), "Ana-Bo Ana-Cy")
  }
  expect_equal(degrees(read_text("0,1,1 / 1,0,0 / 1,0,0")), c(2, 1, 1))
  expect_equal(degrees(read_text("0 1 1 / 0 0 0 / 0 1 0", directed = TRUE), "in"), c(0, 2, 1))
  expect_refusal(read_text("0 1 / 1 0 1 / 0 x", format = "matrix"), "line 3")
})

test_that("ids are neither merged nor invented", {
  expect_refusal(read_text("1.23457E+18,5 / 1.23457E+18,6"), "line 1.*rounded")
  expect_equal(n_nodes(read_text("from,to / '-a,b / -a,b")), 3)
  expect_equal(n_nodes(read_text("\"from\",\"to\" / \"'-a\",b / \"-a\",b")), 3)
  expect_refusal(read_text("192.0.2.1 192.0.2.2 / 192.0.2.2 * / * 192.0.2.9"), "read_paths")
  rows <- c(paste(1:300, 2:301), "5 X")
  expect_equal(n_edges(read_lines(rows, FALSE, " ", 1:2, 0, "")), 301)
  expect_equal(n_nodes(read_text("% bipolar disorder network / 1 2 / 2 3 / 3 1")), 3)
})

test_that("markup is read whole or not at all", {
  skip_if_not_installed("igraph")
  graphml <- function(inside) {
    paste0(
      "<graphml><graph edgedefault='undirected'><node id='a'/><node id='b'/>",
      inside,
      "</graphml>"
    )
  }
  for (inside in c(
    "<node id='c'><graph><node id='d'/></graph></node></graph>",
    "<hyperedge><endpoint node='a'/></hyperedge></graph>",
    "</graph><graph><node id='c'/></graph>"
  )) {
    expect_refusal(read_lines(graphml(inside)), "nested graphs")
  }
  gml <- paste(
    "Creator \"x\" graph [ node [ id 1 label \"Z\u00fcrich\" ]",
    "node [ id 2 label \"b\" ] edge [ source 1 target 2 ] ]"
  )
  pajek <- "*Vertices 2\n1 \"Z\u00fcrich\"\n2 \"b\"\n*Edges\n1 2\n"
  path <- withr::local_tempfile()
  for (text in c(gml, pajek)) {
    expect_equal(n_edges(read_lines(text)), 1)
    writeBin(iconv(text, "UTF-8", "latin1", toRaw = TRUE)[[1]], path)
    expect_equal(all_names(read_network(path, encoding = "latin1")), c("Z\u00fcrich", "b"))
    expect_refusal(read_network(path), "`encoding`")
  }
})

test_that("GEXF and METIS follow their specifications", {
  skip_if_not_installed("xml2")
  gexf <- paste0(
    "<gexf xmlns='http://gexf.net/1.3'><graph defaultedgetype='directed'>",
    "<nodes><node id='1' label='a'>",
    "<nodes><node id='2' label='b'/></nodes></node><node id='3' label='c'/></nodes><edges>",
    "<edge source='1' target='2'/><edge source='2' target='3' type='undirected'/>",
    "</edges></graph></gexf>"
  )
  expect_equal(degrees(read_lines(gexf, directed = TRUE), "in"), c(a = 0, b = 2, c = 1))
  expect_refusal(read_lines(sub("target='2'", "target='9'", gexf)), "own id")
  expect_equal(degrees(read_text("% c / 4 2 / 2 / 1 4 /  / 2", ".graph")), c(1, 2, 0, 1))
  expect_equal(degrees(read_text("3 2 011 / 7 2 9 / 7 1 9 3 4 / 7 2 4", ".graph")), c(1, 2, 1))
  expect_refusal(read_text("3 2 / 2 / 1", ".graph"), "declares 2 edges")
  expect_refusal(read_text("2 1 / 2 / 5", ".graph"), "line 3")
})

test_that("a complex entry is zero only if both its parts are", {
  banner <- "%%MatrixMarket matrix coordinate complex general"
  expect_equal(n_edges(read_lines(c(banner, "3 3 2", "2 1 0 1.5", "3 1 0 0"))), 1)
})

test_that("compression is told by the name, and never hides damage", {
  expect_equal(n_edges(read_text("BZhang,Li / Li,Wu")), 2)
  for (packer in list(list(gzfile, ".gz"), list(bzfile, ".bz2"), list(xzfile, ".xz"))) {
    path <- withr::local_tempfile(fileext = packer[[2]])
    for (mode in c("wb", "ab")) {
      connection <- packer[[1]](path, mode)
      writeLines(paste(1:5000, 5001 + (mode == "ab")), connection)
      close(connection)
    }
    expect_equal(n_edges(read_network(path)), 1e4)
    bytes <- readBin(path, "raw", 1e6)
    writeBin(head(bytes, -30), path)
    expect_refusal(read_network(path), "Could not read")
    if (packer[[2]] == ".gz") {
      writeBin(c(bytes, raw(512)), path)
      expect_equal(n_edges(read_network(path)), 1e4)
    }
  }
})

test_that("a huge line is refused", {
  withr::local_options(tracebias.memory_limit = 5e8)
  expect_refusal(read_lines(strrep("1 ", 2e7)), "longer than 16 MB")
})

test_that("what is no network is named", {
  expect_refusal(read_text("1 500 / 2 120 / 3 40 / 4 22 / 7 1"), "read_degrees")
  expect_refusal(read_text("degree,count / 1,5 / 2,9"), "read_degrees")
  expect_refusal(read_text("{\"nodes\": [1, 2]}"), "JSON")
  expect_refusal(
    read_text("TABLE_DUMP2|1|B|192.0.2.1|64496|192.0.2.0/24|64496 64497|IGP"),
    "read_paths"
  )
  path <- withr::local_tempfile()
  writeBin(as.raw(c(0x50, 0x4b, 3, 4, 0, 0)), path)
  expect_refusal(read_network(path), "workbook")
  writeBin(as.raw(c(0x56, 0x35, 0xaa, 0x60, 0, 13, 0, 1, 0, 0, 2, 0)), path)
  expect_refusal(read_network(path), "MRT.*bgpdump -m")
})

test_that("degrees are read as a list or a histogram", {
  expected <- degree_counts(degrees_a)
  rows <- paste(expected$degree, expected$count, sep = ",")
  for (lines in list(
    degrees_a,
    c("My degrees", "", "k", format(degrees_a, scientific = TRUE)),
    rows,
    c("Frequency;Degree", paste(expected$count, expected$degree, sep = ";")),
    c("node\tdegree", paste0("n", seq_along(degrees_a), "\t", degrees_a))
  )) {
    expect_equal(read_degrees(file_with(lines)), expected)
  }
  by_node <- file_with(paste(seq_along(degrees_a), degrees_a))
  expect_refusal(read_degrees(by_node), "`columns`")
  expect_equal(read_degrees(by_node, 2), expected)
  expect_refusal(read_degrees(file_with(c(1, 2, 2.5))), "line 3")
  expect_refusal(read_degrees(file_with(c("degree count", "1 5", "1 3"))), "repeats a degree")
})

test_that("published files are read from the path alone", {
  skip_if_not_installed("xml2")
  expected <- list(
    galFiltered.sif = c(330, 358),
    karate.adjlist = c(34, 78),
    celegans_adjacency_matrix.csv = c(125, 972),
    biogrid_tab3_excerpt.txt = c(99, 50),
    "as-caida-20071112.txt.gz" = c(26389, 52861),
    HuRI.tsv.gz = c(8272, 52068),
    string_interactions.tsv = c(270, 384),
    intact_10075675.mitab = c(3, 2),
    jazz.graph = c(198, 2742),
    LesMiserables.gexf = c(77, 254),
    string_protein.links.detailed_excerpt.txt = c(19, 18),
    openflights_usa.edges.gz = c(546, 2781)
  )
  for (name in names(expected)) {
    network <- suppressMessages(read_network(published("formats", name)))
    expect_equal(c(n_nodes(network), n_edges(network)), expected[[name]], label = name)
  }
  gamma <- function(name, ...) {
    fit_exponent(read_degrees(published("degrees", name)), "mle", ...)$gamma
  }
  expect_equal(
    unname(vapply(
      c(
        "csn-words.txt",
        "plfit-discrete_data.txt",
        "plfit-celegans-indegree.dat",
        "voitalov-CAIDA_KONECT.dat"
      ),
      gamma,
      0
    )),
    c(1.95273, 2.58330, 2.99720, 2.09188),
    tolerance = 1e-5
  )
  expect_lt(abs(gamma("csn-weblinks.hist", 3684) - 2.336), 0.009)
  expect_refusal(read_degrees(published("degrees", "konect-sequences.csv.gz")), "not one histogram")
  expect_refusal(read_network(published("degrees", "voitalov-CAIDA_KONECT.dat")), "read_degrees")
})

test_that("a byte order mark is no part of the first name", {
  expect_equal(edge_key(read_lines(c("\ufeffa b", "b c", "c a"), header = FALSE)), "a-b a-c b-c")
})

test_that("the log of a walk counts each user once", {
  expected <- degree_counts(c(5, 9, 5))
  log <- c("step,User ID,friend_count", "1,17,5", "2,4,9", "3,17,5", "4,8,5")
  expect_message(counts <- read_degrees(file_with(log)), "1 row that repeated")
  expect_equal(counts, expected)
  expect_equal(read_degrees(file_with(c("year,node,degree", "1,a,5", "1,b,5", "2,a,9"))), expected)
  expect_equal(read_degrees(file_with(c("degree,id", "5,1", "9,2", "5,3"))), expected)
  expect_refusal(read_degrees(file_with(c("user_id", 1:3))), "only ids")
  expect_refusal(read_degrees(file_with(c("id,degree", paste0(1:12, ",3"), "Total,36"))), "total")
})

test_that("lists may have a header", {
  expect_equal(
    edge_key(read_lines(c("node friends", "a b c"), TRUE, format = "adjlist")),
    "a-b a-c"
  )
  expect_equal(edge_key(read_lines(c("source type target", "a pp b"), TRUE, format = "sif")), "a-b")
})

test_that("an argument that a format has no use for is an error", {
  expect_refusal(read_lines("a b c", format = "adjlist", columns = 1:2), "`columns` has no meaning")
  banner <- "%%MatrixMarket matrix coordinate pattern general"
  expect_refusal(read_lines(c(banner, "2 2 1", "1 2"), skip = 1), "`skip` .* \"mtx\"")
  expect_refusal(read_lines(c("2 1", "2", "1"), format = "metis", sep = ","), "`sep`")
  expect_equal(n_edges(read_lines(c("title", "2 1", "2", "1"), format = "metis", skip = 1)), 1)
})

test_that("any heading of degrees marks the header, also below a title with a number", {
  path <- file_with(c("Survey,2024", "user,friend_count", "a,3", "b,3", "a,3", "c,1"))
  expect_equal(suppressMessages(read_degrees(path)), degree_counts(c(3, 3, 1)))
})

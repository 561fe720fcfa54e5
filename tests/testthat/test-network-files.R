test_that("ids are names, read as text", {
  expect_output(print(read_lines(c("1 2", "2 3", "3 7"))), "4 nodes and 3 edges")
  expect_equal(n_nodes(read_lines(c("9007199254740992 5", "9007199254740993 5"))), 3)
  expect_equal(
    degrees(read_lines(c("from,to", "ZA,NA", "NA,BW", "BW,ZA"))),
    c(ZA = 2, `NA` = 2, BW = 2)
  )
  # Far past the rows that are looked at first.
  long <- paste(1:3000, 2:3001)
  expect_equal(n_nodes(read_lines(c(long, "007 7"))), 3002)
  expect_equal(n_nodes(read_lines(c(long, "5000000000 7"))), 3002)
  expect_equal(n_nodes(read_lines(c("1e+05 2", "100000 3", "2.0 3"))), 3)
  expect_equal(n_nodes(read_lines(c("1E5 2", "100000 3"))), 4)
  expect_equal(n_nodes(read_lines(c("1.10 1.1", "1.1 1.0"))), 3)
})

test_that("re-savings give the same network", {
  for (ids in list(c("1", "2", "30", "4"), c("a", "b", "C\u00f4te", "d"))) {
    expected <- as_network(cbind(ids[c(1, 2, 3)], ids[c(2, 3, 4)]))
    for (sep in c(",", ";", "\t", "|", " ", ", ", "   ")) {
      rows <- paste(ids[1:3], ids[2:4], sep = sep)
      header <- paste("Source", "Target", sep = sep)
      for (lines in list(
        rows,
        c(header, rows),
        c("My network, in 2020", "", toupper(header), rows),
        c("# a comment", rows[1], "% another, with 'many' \"words", "", " ", sep, rows[-1], ""),
        paste(rows, "0.5", sep = sep),
        gsub("([^,;\t| ]+)", "\"\\1\"", rows),
        c(paste0("\ufeff", header), rows),
        c(paste("y", "z", "weight", sep = sep), paste(rows, 1, sep = sep)),
        paste0(rows, "\r")
      )) {
        expect_same_network(read_lines(lines), expected)
      }
    }
    expect_same_network(read_network(file_with(rows, end = "\r")), expected)
  }
})

test_that("separators are told from what only looks like them", {
  expect_equal(edge_key(read_lines(c("1 2 0,5", "7 8 1,5"))), "1-2 7-8")
  expect_equal(edge_key(read_lines(c("1\t2", "2 3", "3 \t4"))), "1-2 2-3 3-4")
  expect_equal(edge_key(read_lines(c("a b {'w': 1, 'c': 2}", "b c {'w': 1, 'c': 2}"))), "a-b b-c")
  expect_equal(n_nodes(read_lines(c("New York,San Jose", "San Jose,Los Angeles"))), 3)
  expect_equal(edge_key(read_lines(c("a:b", "b:c"), sep = ":")), "a-b b-c")
})

test_that("the ends are found among other columns", {
  edges <- data.frame(u = c(1, 5, 6, 7), v = c(2, 6, 7, 9))[-1, ]
  path <- withr::local_tempfile()
  for (write in list(write.csv, write.csv2, write.table)) {
    write(edges, path)
    expect_same_network(suppressMessages(read_network(path)), as_network(edges))
  }
  expect_equal(edge_key(read_lines(c("Id,Target,Source", "0,a,b"))), "a-b")
  expect_equal(edge_key(read_lines(c(",from,to", ",1,2", ",2,3"))), "1-2 2-3")
  expect_equal(edge_key(read_lines(c("9 1 2", "9 2 3"), columns = 2:3)), "1-2 2-3")
  expect_equal(edge_key(read_lines(c("% bip unweighted", "1 1", "2 1"))), "L1-R1 L2-R1")
})

test_that("doubt is an error that names the argument", {
  lines <- c("left right", "a b", "b c")
  expect_refusal(read_lines(lines), "line 1.*`header`")
  expect_equal(n_edges(read_lines(lines, header = TRUE)), 2)
  expect_equal(n_edges(read_lines(lines, header = FALSE)), 3)
  expect_equal(n_edges(read_lines(lines, skip = 1)), 2)
  tags <- c("a,b", "#r,a", "b,c")
  expect_refusal(read_lines(tags), "`comment`")
  expect_equal(n_edges(read_lines(tags, comment = "")), 3)
  expect_equal(n_edges(read_lines(tags, comment = "#")), 2)
  expect_message(read_network(file_with(c("left right", "1 2"))), "1 row as a title")
  expect_refusal(read_lines(c("from,to,type", "#r,data science,reply", "b,c,reply")), "`comment`")
  expect_refusal(read_lines(c("s,a", "a,target", "source,target")), "`header`")
  expect_refusal(read_lines(c("from to", "1 2 5", "2 3 7")), "`columns`")
  expect_refusal(as_network(as.data.frame(1 - diag(3))), "adjacency")
})

test_that("a first edge is not taken for a header", {
  for (weight in c("1e-05", ".5", "NA")) {
    expect_equal(n_edges(read_lines(c(paste("A B", weight), "B C 0.1", "C A 0.2"))), 3)
  }
  expect_equal(n_edges(read_lines(c("a b", "b c", "1 2", "2 3"))), 4)
  expect_equal(n_edges(read_lines(c("a,1", "2,3", "3,4", "4,a"))), 4)
  expect_equal(n_edges(read_lines(c(rep("junk", 500), "1 2"), skip = 500)), 1)
})

test_that("a malformed row is an error with its line", {
  long <- paste(1:3000, 2:3001, sep = ",")
  expect_refusal(read_lines(c("# note", "", "1 2", "3", "4 5")), "line 4")
  expect_refusal(read_lines(c("5", "1 2", "2 3")), "line 1")
  expect_refusal(read_lines(c("from,to", long, "", "7,", long)), "line 3,003")
  expect_refusal(read_lines(c("1,2,1", ",,1")), "line 2")
  expect_refusal(read_lines(c("1\t2\t1", "1\t\t5", "2\t3\t1")), "line 2")
  expect_refusal(read_lines(c(long, "from,to", long)), "line 3,001")
  expect_refusal(read_lines(c("1,2", "2,3", "3,NA")), "line 3")
  expect_refusal(read_lines(c("from,to", "a,b", "\"b,c", "c,d")), "line 3.*quote")
  expect_refusal(read_lines(c(paste0(long, ",x"), "5,6,\"open", "7,8,\"q\"")), "line 3,001.*quote")
  expect_refusal(read_lines(c("1\t2\ta b", "2\t\t7", "3\t1\tx")), "line 2")
  expect_refusal(read_lines(c("1,2", "#REF!,3", "2,3")), "`comment`")
  expect_message(read_network(file_with(c("1,2", "2,3", "3,about 4"))), "\"about 4\" is not")
  expect_refusal(read_lines("# nothing"), "no rows")
  expect_refusal(read_network(tempfile()), "file that exists")
})

test_that("other encodings are read when named", {
  path <- withr::local_tempfile()
  for (encoding in c("latin1", "UTF-16LE")) {
    writeBin(iconv("from,to\n\u00e9,b\n", "UTF-8", encoding, toRaw = TRUE)[[1]], path)
    expect_refusal(read_network(path), "`encoding`")
    expect_equal(all_names(read_network(path, encoding = encoding)), c("\u00e9", "b"))
  }
})

test_that("a compressed file is read whole or not at all", {
  network <- sample_network(model_ba(5000), 1)
  path <- withr::local_tempfile(fileext = ".txt.gz")
  write_network(network, path)
  bytes <- readBin(path, "raw", 1e6)
  expect_equal(bytes[1:2], as.raw(c(0x1f, 0x8b)))
  expect_same_network(read_network(path), network)
  withr::with_options(
    list(tracebias.memory_limit = 2 * length(bytes)),
    expect_refusal(read_network(path), "memory")
  )
  for (kept in length(bytes) - c(3, 500:510)) {
    writeBin(bytes[seq_len(kept)], path)
    expect_refusal(read_network(path), "compressed data")
  }
})

test_that("Matrix Market files keep their size and check their entries", {
  banner <- "%%MatrixMarket matrix coordinate real general"
  expect_equal(
    degrees(read_lines(c(banner, "% c", "4 4 3", "1 2 0.5", "2\t1 1", "3 1 0"))),
    c(1, 1, 0, 0)
  )
  expect_refusal(read_lines(c(banner, "4 4 2", "1 2 1")), "declares 2 entries")
  expect_refusal(read_lines(c(banner, "4 4 1", "1 5 1")), "line 3")
  expect_refusal(read_lines(c(banner, "4 3 1", "1 2 1")), "size line")
  expect_refusal(read_lines(c("%%MatrixMarket matrix array real general", "1 1", "1")), "dense")
})

test_that("awkward names survive a round trip, and stay text", {
  names <- c(
    "=1+1",
    "'=x",
    "-2",
    "@a",
    " b ",
    "a,b",
    "say \"hi\"",
    "#tag",
    "NA",
    "007",
    "\u00e9\t\u4e2d",
    "to",
    "'",
    "1.0"
  )
  network <- suppressMessages(as_network(cbind(names, c(names[c(2:13, 1)], "1.0"))))
  for (extension in c(".csv", ".tsv")) {
    path <- withr::local_tempfile(fileext = extension)
    expect_message(write_network(network, path), "1 node with no edge")
    expect_same_network(suppressMessages(read_network(path)), network)
    cells <- read.csv(path, sep = if (extension == ".csv") "," else "\t", colClasses = "character")
    expect_false(any(grepl("^[-=+@]", unlist(cells))))
  }
})

test_that("graph formats make a round trip", {
  skip_if_not_installed("igraph")
  numbered <- sample_network(model_er(30, 0.05), 1)
  for (extension in c(".graphml", ".gml", ".net", ".mtx")) {
    path <- withr::local_tempfile(fileext = extension)
    for (network in c(list(numbered), if (extension != ".mtx") list(network_of("ab-c c-d e-e")))) {
      write_network(network, path)
      expect_same_network(read_network(path), network)
    }
  }
  expect_refusal(read_lines("<graphml><graph"), "Could not read")
})

test_that("a failed write leaves the old file", {
  folder <- withr::local_tempdir()
  for (name in c("a.mtx", "a.csv")) {
    path <- file.path(folder, name)
    writeLines("precious", path)
    expect_refusal(write_network(cbind("line\nbreak", "b"), path), "cannot hold")
    expect_equal(readLines(path), "precious")
  }
  expect_length(list.files(folder, all.files = TRUE, no.. = TRUE), 2)
  expect_refusal(write_network(cbind(1, 2), file.path(folder, "no", "a.csv")), "folder that exists")
  expect_refusal(write_network(cbind(1, 2), file.path(folder, "a.gml.gz")), "edge list")
})

test_that("published networks are read with no argument but the path", {
  skip_if_not_installed("igraph")
  expected <- list(
    as20000102.txt = c(6474, 12572, 1458, 2.06684, 6),
    out.as20000102 = c(6474, 12572, 1458, 2.06684, 6),
    "19980101.as-rel.txt" = c(3233, 5773, 646, 2.19795, 5),
    "tech-routers-rf.mtx" = c(2113, 6632, 109, 2.74105, 14),
    out.moreno_propro_propro = c(1870, 2203, 56, 3.03755, 5),
    USAir97.net = c(332, 2126, 139, 1.82190, 5),
    Kdl.graphml = c(754, 895, 7, 6.1229, 4)
  )
  for (name in names(expected)) {
    network <- suppressMessages(read_network(published("networks", name)))
    fit <- fit_exponent(network, "mle")
    found <- c(n_nodes(network), n_edges(network), max(degrees(network)), fit$gamma, fit$k_min)
    expect_lt(max(abs(found - expected[[name]])), 5e-5)
  }
})

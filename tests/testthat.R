library(testthat)
library(tracebias)

test_check("tracebias")

# The peers in R. `Rscript peers.R JOB ARGUMENT...` prints the job's seconds and its quality.
# Without the job's package, the exit status is 3.

need <- function(package) {
    if (!suppressMessages(require(package, character.only = TRUE, quietly = TRUE))) quit(status = 3)
}

seconds <- function(work) {
    start <- Sys.time()
    force(work)
    as.numeric(Sys.time() - start, units = "secs")
}

# Quality: the quantization error.
online_som <- function(table, epochs) {
    need("kohonen")
    rows <- as.matrix(read.csv(table))
    grid <- somgrid(30, 30, "rectangular", neighbourhood.fct = "gaussian")
    took <- seconds(map <- som(rows, grid, rlen = as.integer(epochs), alpha = c(0.85, 0), radius = c(15, 0.1)))
    c(took, mean(sqrt(rowSums((rows - getCodes(map)[map$unit.classif, ])^2))))
}

# The settings are the best for MovieLens 100k that a small search found.
fit_als <- function(ratings, rank, iterations) {
    lgr::get_logger("rsparse")$set_threshold("error")
    model <- WRMF$new(rank, lambda = 12, dynamic_lambda = FALSE, feedback = "explicit", with_user_item_bias = TRUE,
                      with_global_bias = TRUE, precision = "float")
    took <- seconds(users <- model$fit_transform(ratings, n_iter = iterations, convergence_tol = -Inf))
    list(seconds = took, users = float::dbl(users), items = t(float::dbl(model$components)), mean = model$global_bias)
}

rmse <- function(fit, test) {
    guess <- rowSums(fit$users[test[[1]], ] * fit$items[test[[2]], ]) + fit$mean
    sqrt(mean((pmin(5, pmax(1, guess)) - test[[3]])^2))
}

sparse <- function(lines, rows) {
    Matrix::sparseMatrix(lines[rows, 1], lines[rows, 2], x = lines[rows, 3], dims = c(max(lines[1]), max(lines[2])))
}

# The median time and the mean RMSE of the five folds.
als_folds <- function(file, rank, iterations) {
    need("rsparse")
    lines <- read.table(file)
    folds <- sapply(rep(0:4, 4), function(fold) {
        test <- fold * 20000 + 1:20000
        fit <- fit_als(sparse(lines, -test), as.integer(rank), as.integer(iterations))
        c(fit$seconds, rmse(fit, lines[test, ]))
    })
    c(median(folds[1, ]), mean(folds[2, ]))
}

# One iteration, from the difference between two runs. Quality: the longer run's RMSE on a twentieth held out.
als_iteration <- function(file, rank, few, many) {
    need("rsparse")
    lines <- data.table::fread(file, data.table = FALSE)
    lines[[1]] <- match(lines[[1]], unique(lines[[1]]))
    test <- seq(1, nrow(lines), 20)
    ratings <- sparse(lines, -test)
    counts <- as.integer(c(few, many))
    fits <- lapply(counts, function(count) fit_als(ratings, as.integer(rank), count))
    c((fits[[2]]$seconds - fits[[1]]$seconds) / diff(counts), rmse(fits[[2]], lines[test, ]))
}

set.seed(1)
words <- commandArgs(trailingOnly = TRUE)
cat(do.call(words[1], as.list(words[-1])), "\n")

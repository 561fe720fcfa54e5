#include "numeric/r_math.h"

#include <R_ext/Applic.h>

#include <Rcpp/Lightest>
#include <cmath>
#include <exception>

#include "support/interrupt.h"

namespace tracebias {

double log_normal_survival(double x) { return R::pnorm(x, 0, 1, 0, 1); }

double log_gamma_survival(double x, double shape) {
  return R::pgamma(x, shape, 1, 0, 1);
}

double log_poisson_survival(double x, double mean) {
  return R::ppois(x, mean, 0, 1);
}

double binomial_survival(double x, double trials, double p) {
  return R::pbinom(x, trials, p, 0, 0);
}

double beta_below(double x, double a, double b) {
  return R::pbeta(x, a, b, 1, 0);
}

Maximum maximise(const std::function<double(const double*)>& objective,
                 std::vector<double> start) {
  constexpr double kVeryBad = 1e35;
  constexpr int kMostRestarts = 6;
  constexpr int kMostCalls = 400;
  constexpr double kTolerance = 1e-13;
  // No exception may pass through R's C code.
  std::exception_ptr interrupt;
  auto loss = [&](const double* at) {
    try {
      if (interrupt) return kVeryBad;
      check_interrupt();
      const double value = objective(at);
      return std::isfinite(value) ? -value : kVeryBad;
    } catch (...) {
      interrupt = std::current_exception();
      return kVeryBad;
    }
  };
  const auto call = [](int /*size*/, double* at, void* function) {
    return (*static_cast<decltype(loss)*>(function))(at);
  };
  Maximum best{start, -kVeryBad};
  for (int restart = 0; restart < kMostRestarts; ++restart) {
    double lowest = 0;
    int failed = 0;
    int calls = 0;
    // The factors for reflecting, contracting and expanding are optim()'s.
    nmmin(static_cast<int>(start.size()), start.data(), best.at.data(), &lowest,
          call, &failed, -kVeryBad, kTolerance, &loss, 1.0, 0.5, 2.0, 0, &calls,
          kMostCalls);
    if (interrupt) std::rethrow_exception(interrupt);
    const double gain = -lowest - best.value;
    best.value = -lowest;
    start = best.at;
    if (gain < 1e-6) break;
  }
  return best;
}

}  // namespace tracebias

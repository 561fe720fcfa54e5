#' Put one plot inside another
#'
#' @param plot,inset ggplot objects. The inset loses its legend, and its text
#'   and points are made smaller.
#' @param left,bottom,width,height Where the inset goes, as shares of the panel.
#' @return A ggplot object.
#' @examples
#' runs <- simulate_exploration(model_ba(1e4), probe_tree(0.5), 20, seed = 1)
#' add_inset(plot(runs), plot(runs, rescale = 3))
#' @export
add_inset <- function(plot, inset, left = 0.55, bottom = 0.56, width = 0.44, height = 0.43) {
  if (missing(plot) || !inherits(plot, "ggplot")) {
    abort_argument("plot", "a ggplot object", plot)
  }
  if (missing(inset) || !inherits(inset, "ggplot")) {
    abort_argument("inset", "a ggplot object", inset)
  }
  place <- Map(
    check_probability,
    list(left, bottom, width, height),
    c("left", "bottom", "width", "height")
  )
  inset <- inset +
    ggplot2::theme(
      text = ggplot2::element_text(size = 9),
      legend.position = "none",
      plot.background = ggplot2::element_blank(),
      plot.margin = ggplot2::margin(3, 3, 0, 0)
    )
  viewport <- do.call(grid::viewport, c(place, list(just = c(0, 0))))
  plot +
    ggplot2::layer(
      geom = inset_geom(),
      stat = "identity",
      position = "identity",
      data = data.frame(row = 1),
      mapping = ggplot2::aes(group = .data$row),
      inherit.aes = FALSE,
      show.legend = FALSE,
      params = list(inset = inset, viewport = viewport)
    )
}

# annotation_custom() cannot span a logarithmic panel in every ggplot2.
inset_geom <- function() {
  ggplot2::ggproto(
    "GeomInset",
    ggplot2::Geom,
    draw_panel = function(data, panel_params, coord, inset, viewport) {
      grid::grobTree(ggplot2::ggplotGrob(inset), vp = viewport)
    }
  )
}

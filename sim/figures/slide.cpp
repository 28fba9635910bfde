#include "sim/figures/slide.h"

#include "sim/figures/caption.h"
#include "sim/figures/compare.h"
#include "sim/scenario/quantity.h"

namespace replab {

Figure figure_of(const Slide& slide, const Run& run, const Run* changed, const Scenario& lesson) {
    ChartView view = slide.view;
    view.is_excerpt = true;
    Figure figure = changed != nullptr ? figure_of(*slide.chart, run, *changed, view)
                                       : figure_of(*slide.chart, run, view);
    figure.footer = changed != nullptr ? footer_of(run, *changed, lesson) : footer_of(run, lesson);
    if (figure.kind() == Figure::Kind::stacks)
        figure.footer += " · " + moment_text(view.from) + " to " + moment_text(view.to);
    if (!slide.title.empty()) figure.title = slide.title;
    return figure;
}

}  // namespace replab

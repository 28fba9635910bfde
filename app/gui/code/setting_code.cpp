#include "app/gui/code/code_blocks.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
CodeLines setting_code(const Scenario& scenario, const std::string& path) {
    const Setting setting = *find_setting(scenario, path);
    const Field& field = *setting.field;
    const Snippet& snippet = field.snippet;
    const bool is_of_another_attribute = snippet.choices.empty() && snippet.title != setting.group;
    if (snippet.lines.empty() || is_of_another_attribute) return {};

    // One with no choices is changed in its Blueprint graph.
    CodeLines lines{{.before = "// " + qt_text(snippet.title),
                     .path = qt_text(path),
                     .choices = qt_text(snippet.choices).split(u'\n', Qt::SkipEmptyParts),
                     .choice = static_cast<int>(setting.get(scenario)),
                     .listed = true}};
    const QString chosen = qt_text(quantity_text(field, setting.get(scenario)));
    for (const QString& line : qt_text(snippet.lines).split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype bar = line.indexOf(u'|');
        const QString code = line.mid(bar + 1);
        if (bar < 0 || line.left(bar).split(u' ').contains(chosen))
            lines.push_back({.opens = lines.size() == 1 && !snippet.choices.empty(),
                             .indented = code.startsWith(u' '),
                             .before = code,
                             .chosen = bar >= 0});
    }
    return lines;
}

}  // namespace replab

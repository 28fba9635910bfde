#include "sim/code/library.h"

#include <fmt/format.h>

#include "sim/base/invariant.h"
#include "sim/code/parser.h"

namespace replab::code {

Library::Library(std::string_view classes, std::vector<EngineFunction> functions)
    : rows(std::move(functions)) {
    sources = {Source{"the engine's classes", std::string{classes}}, Source{"the engine's functions", ""}};
    for (const EngineFunction& row : rows) {
        sources[1].text += fmt::format("namespace {} {{ {} {} }}\n", row.owner, row.signature,
                                       row.native != nullptr ? ";" : fmt::format("{{ {} }}", row.body));
    }
    Notes notes;
    Parser{preprocessor.run(sources[0].text, 0, notes), notes}.file(declarations);
    // With no macros, since some of its functions are named like them.
    Parser{Preprocessor{}.run(sources[1].text, 1, notes), notes}.file(declarations);
    invariant(notes.empty() && declarations.functions.size() == rows.size(),
              "the engine's own code is valid");
}

}  // namespace replab::code

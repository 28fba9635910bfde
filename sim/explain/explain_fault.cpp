#include "sim/explain/narrator.h"

namespace replab {

void explain_fault(Narrator& story, const Fault& fault) {
    const bool is_crash = story.incident.kind == Incident::Kind::crash;
    const std::string machine =
        story.incident.client == nobody ? "the server" : fmt::format("client {}", story.client);
    const std::string line = story.at_line(fault.sites.empty() ? -1 : fault.sites.front());
    story.told.question = fmt::format(
        is_crash ? fmt::runtime("Why did {} crash?") : fmt::runtime("Why did an ensure fail on {}?"),
        machine);
    const code::Program& program = *story.scenario.program;
    if (!fault.because.empty()) story.say(fault.time, "{}", fault.because);
    for (std::size_t at = std::min<std::size_t>(fault.sites.size(), 4); at > 1; --at) {
        story.say(
            fault.time, "In {}, {} called {}.", program.sites[fault.sites[at - 1]].function->full_name(),
            program.line_text(fault.sites[at - 1]), program.sites[fault.sites[at - 2]].function->full_name());
    }
    const std::string function = fault.sites.empty() || fault.sites.front() < 0
                                     ? "the engine"
                                     : program.sites[fault.sites.front()].function->full_name();
    story.say(fault.time, "In {}{}, {}.", function, line, fault.text);
    if (!fault.rule.empty()) return story.rule(fault.rule, Confidence::reported);
    story.rule(is_crash ? "Each machine runs the same code on what it has, so a line that is safe on one can "
                          "crash another."
                        : "An ensure counts a failure on the machine that runs it, and the game goes on.");
}

}  // namespace replab

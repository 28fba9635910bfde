#include "sim/lesson/judge.h"

#include <fmt/core.h>

#include "sim/run/run.h"

namespace replab {

std::string Requirement::failure_in(const World& world) const {
    const auto missed = std::ranges::find_if(checks, [&](const Claim& check) { return !check.holds(world); });
    if (missed == checks.end()) return "";
    if (otherwise.empty()) return fmt::format("{} is false: {}.", missed->text, missed->readings(world));
    const std::size_t blank = otherwise.find("{}");
    if (blank == std::string::npos) return otherwise;
    const Reading reading = missed->left_reading(world);
    return std::string{otherwise}.replace(blank, 2,
                                          !reading                   ? "none"
                                          : std::abs(*reading) < 100 ? number_text(*reading, 2)
                                                                     : count_text(std::llround(*reading)));
}

Hunt hunt_for(const Lesson& lesson, Scenario scenario, std::vector<Claim> more) {
    std::vector<Requirement> holds = lesson.holds;
    if (!more.empty()) holds.push_back({.checks = std::move(more)});
    Hunt plan{std::move(scenario), {.minds_desyncs = holds.empty()}};
    plan.standard.false_claim = [holds](const World& world) {
        for (const Requirement& each : holds) {
            if (std::string failure = each.failure_in(world); !failure.empty()) return failure;
        }
        return std::string{};
    };
    plan.last_moment = last_moment_for_moves(plan.scenario);
    if (!lesson.ticket) return plan;
    // From the code as it came, or a fix could keep moves away by being slow.
    if (const Result<Lesson> unedited = as_step_opens(lesson, {});
        unedited && unedited->scenario.duration == plan.scenario.duration)
        plan.last_moment = last_moment_for_moves(unedited->scenario);
    plan.standard.cheater = lesson.ticket->cheater;
    plan.kinds = lesson.ticket->moves;
    return plan;
}

Result<FixVerdict> judge_fix(const Lesson& lesson, const HuntHooks& hooks) {
    for (const Requirement& each : lesson.ticket.value_or(Ticket{}).works) {
        const Result<World> world =
            simulate(lesson.scenario_for({.settings = each.settings}), hooks.cancelled);
        if (!world) return world.errors();
        if (std::string failure = each.failure_in(*world); !failure.empty())
            return FixVerdict{std::move(failure), each.settings};
    }
    const Result<HuntResult> hunted = hunt(hunt_for(lesson, lesson.scenario), hooks);
    if (!hunted) return hunted.errors();
    return FixVerdict{.hunted = *hunted};
}

Result<CheckReport> check_ticket(const Lesson& lesson, const HuntHooks& hooks) {
    const Ticket ticket = lesson.ticket.value_or(Ticket{});
    CheckReport report;
    const auto expect = [&](bool holds, int line, const std::string& otherwise) {
        ++report.claims_tested;
        if (!holds) report.failures.push_back({otherwise, lesson.source, line});
    };

    const Result<HuntResult> broken = hunt(hunt_for(lesson, lesson.scenario), hooks);
    if (!broken) return broken.errors();
    expect(broken->is_broken(), 0, fmt::format("{} tries did not break it", broken->tries));
    expect(!broken->is_broken() || size_of(broken->moves) == ticket.par, 0,
           fmt::format("its par is {}, but it breaks with {}: {}", ticket.par, broken->moves.size(),
                       story_of(broken->moves, broken->failure)));
    for (const bool is_right : {true, false}) {
        for (const Ticket::Fix& fix : is_right ? ticket.solutions : ticket.wrong_fixes) {
            const Result<Lesson> edited = with_edits(lesson, fix.edits);
            const Result<FixVerdict> verdict = edited ? judge_fix(*edited, hooks) : edited.errors();
            if (!verdict) return verdict.errors();
            expect(verdict->is_accepted() == is_right, fix.line,
                   is_right ? "this solution is refused: " + verdict->unmet +
                                  story_of(verdict->hunted.moves, verdict->hunted.failure)
                            : "this wrong fix is accepted");
        }
    }
    return report;
}

}  // namespace replab

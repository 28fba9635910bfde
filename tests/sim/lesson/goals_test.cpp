#include "sim/lesson/check.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

TEST_CASE("a goal is not met by settings under which its own words are false") {
    struct WrongFix {
        std::string lesson;
        int step;
        std::string goal;
        Settings settings;
    };
    for (const WrongFix& fix : std::vector<WrongFix>{
             {"reliable-overflow", 6, "Clients get the whole count", {"property.ShotCount.replicated=true"}},
             {"reliable-overflow",
              6,
              "Clients get the whole count",
              {"property.ShotCount.replicated=true", "rule.scoreboard.enabled=false",
               "actor.GameState.net_update_frequency=0.4"}},
             {"reliable-overflow",
              6,
              "Client 2 rides out a 1 s blackout",
              {"event.blackout.enabled=false", "net.loss=0"}},
             {"first-shot", 3, "Client 2 sees every shot", {"rule.shoot.enabled=false", "net.loss=20%"}},
             {"late-joiner", 4, "Flashes play, and none waits in a queue", {"event.blackout.enabled=false"}},
             {"ghost-projectile", 3, "The shooter sees each rocket once", {"weapon.kind=rifle"}},
             {"rubber-banding", 4, "Sprinting at 400 ms, with no corrections", {"bots.move=false"}},
             {"trust-nothing", 4, "No forged shot is fired", {"client.2.cheat=none"}},
             {"bulk-send",
              4,
              "No kick, and half the slots stay free",
              {"rule.send.times=250", "engine.reliable_buffer=256"}},
             {"out-of-sight", 2, "Nobody is left with a shut chest", {"rule.announce.enabled=false"}},
         }) {
        CAPTURE(fix.lesson, fix.goal, fix.settings);
        const Lesson lesson = *read_lesson(project_file("lessons/" + fix.lesson + ".toml"), fix.lesson);
        Scenario scenario = lesson.scenario_for({.step = fix.step - 1});
        for (const std::string& setting : fix.settings) assign(scenario, assignment_of(scenario, setting));
        const std::vector<Goal>& goals = lesson.steps.at(fix.step - 1).goals;
        const auto goal = std::ranges::find(goals, fix.goal, &Goal::text);
        REQUIRE(goal != goals.end());
        CHECK_FALSE(judge_goals({*goal}, scenario)->front().met);
    }
}

}  // namespace
}  // namespace replab
